//! What changed between two versions of some documents.
//!
//! The comparison is exact. Reflow, markup, the style of quotation marks and moved paragraphs are
//! no change, and any other difference is one.
//!
//! ```
//! use tidings_update::{diff::{ChangeKind, diff}, text::Document};
//!
//! let old = Document::new("may", "Fares are \"frozen\". A ticket\ncosts $40.");
//! let new = Document::new("june", "Fares are “frozen”.\nA ticket costs $55.");
//! let found = diff(&[old], &[new]);
//!
//! let [change] = found.changes() else { panic!() };
//! assert_eq!(change.kind(), ChangeKind::Changed);
//! assert_eq!(change.after().unwrap().marked().collect::<Vec<_>>(), ["$55"]);
//! ```

mod alignment;
mod change;
mod importance;
mod moves;
mod partners;
mod rewordings;
mod units;
mod words;

use std::sync::Arc;

use rayon::prelude::*;
use tidings_text::{Corpus, Document, Language};

pub use self::change::{Change, ChangeKind, Diff, DiffStatus, Segment, Side, UnitKind};
use self::{alignment::Alignment, units::Version};

/// Compares each document with its other version: the one with the same id, or else with the same
/// end of its path, whatever the extension. Those that have none are compared as one text, so two
/// single documents always are, and a renamed file is no change.
pub fn diff<'a>(
    old: impl IntoIterator<Item = &'a Document>,
    new: impl IntoIterator<Item = &'a Document>,
) -> Diff {
    let (old, new): (Vec<_>, Vec<_>) = (old.into_iter().collect(), new.into_iter().collect());
    let language = language(new.iter().chain(&old).copied());
    let groups = partners::groups(&old, &new).into_par_iter();
    let mut changes: Vec<Vec<Change>> =
        groups.map(|[old, new]| compare(&old, &new, language)).collect();
    Diff::new(if changes.len() == 1 {
        changes.remove(0)
    } else {
        changes.into_iter().flatten().collect()
    })
}

/// One language for both versions, so that they split alike.
fn language<'a>(documents: impl Iterator<Item = &'a Document>) -> Language {
    let sample = |d: &Document| Document::new("", &d.text[..d.text.floor_char_boundary(1000)]);
    Corpus::new(documents.take(3).map(sample).collect(), None)
        .map_or(Language::ENGLISH, |c| c.language())
}

fn compare(old: &[&Document], new: &[&Document], language: Language) -> Vec<Change> {
    let is_same = |(a, b): (&&Document, &&Document)| {
        (&a.text, &a.title, &a.structure) == (&b.text, &b.title, &b.structure)
    };
    if old.len() == new.len() && old.iter().zip(new).all(is_same) {
        return Vec::new();
    }
    let successor: Option<Arc<str>> =
        new.first().filter(|_| new.len() == 1).map(|d| d.id.as_str().into());
    let successor = successor.filter(|_| old.len() == 1);
    let (old, new) = rayon::join(|| Version::new(old, language), || Version::new(new, language));
    let mut alignment = Alignment::new(&old, &new);
    moves::unlink_meaningful(&old, &new, &mut alignment);
    let reworded = rewordings::pair(&old, &new, &alignment);

    // In the order of the new version, with what was removed after what it used to follow.
    let mut listed: Vec<(usize, Option<usize>, Option<usize>)> = Vec::new();
    let mut now = vec![None; old.units.len()];
    for index in alignment.unlinked_new() {
        listed.push((2 * index + 1, reworded.get(&index).copied(), Some(index)));
        reworded.get(&index).inspect(|&&was| now[was] = Some(index as u32));
    }
    let mut place = 0;
    for (index, now) in now.into_iter().enumerate() {
        match alignment.new_of(index).or(now.map(|at| at as usize)) {
            Some(at) => place = 2 * at + 2,
            None => listed.push((place, Some(index), None)),
        }
    }
    // Formats differ in whether they have a title at all.
    let is_lone_title = |own: &Version<'_>, other: &Version<'_>, index: usize| {
        own.units[index].kind == UnitKind::Title && !other.has_title && !other.units.is_empty()
    };
    listed.retain(|&(_, was, is)| match (was, is) {
        (Some(index), None) => !is_lone_title(&old, &new, index),
        (None, Some(index)) => !is_lone_title(&new, &old, index),
        _ => true,
    });
    listed.sort_unstable();
    let change = |(_, was, is): (_, Option<usize>, Option<usize>)| {
        Change::new(
            was.map(|index| old.side(index)),
            is.map(|index| new.side(index)),
            successor.clone(),
        )
    };
    listed.into_par_iter().with_min_len(256).map(change).collect()
}
