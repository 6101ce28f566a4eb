//! What gives a list item or a row its sense: its version, its heading, the names of its columns.

use std::ops::Range;

use super::{layout::names_version, outline::Part};
use crate::{
    Block, BlockKind, Document, Language, TermKind, WordClass, one_line,
    words::{is_within, words},
};

/// A longer heading or outer item would bury what it leads.
const MOST_WORDS: usize = 12;
const MOST_BYTES: usize = 150;
/// An item of at most this many words is a value, and no statement.
const VALUE_WORDS: usize = 3;

/// A cell of a row, with the name of its column. Both are bytes of the document's text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cell {
    /// The name of the column, if the table gives one.
    pub column: Option<Range<usize>>,
    /// What the cell holds. It is never empty.
    pub span: Range<usize>,
}

/// A stretch of an item or a row as it is told.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stretch {
    /// The punctuation that parts it from the one before.
    pub after: &'static str,
    /// Its bytes in the document's text.
    pub span: Range<usize>,
    /// Whether it is the entry's own, and not a heading or the name of a column.
    pub is_own: bool,
}

/// One part of a document, among the others.
#[derive(Clone, Copy)]
pub(crate) struct Place<'a> {
    pub(crate) document: &'a Document,
    pub(crate) outline: &'a [Part],
    pub(crate) part: &'a Part,
}

impl<'a> Place<'a> {
    pub(crate) fn block(self) -> Option<&'a Block> {
        Some(&self.document.structure[self.part.block?])
    }

    pub(crate) fn ancestors(self) -> impl Iterator<Item = &'a Block> + Clone {
        let (outline, blocks) = (self.outline, &self.document.structure);
        let above = move |&block: &usize| {
            outline[outline.partition_point(|p| p.span.start < blocks[block].span[0])].parent
        };
        std::iter::successors(self.part.parent, above).map(|at| &blocks[at])
    }

    pub(crate) fn cells(self) -> Vec<Cell> {
        let Some(row) = self.block() else { return Vec::new() };
        // With more or fewer cells than names, any pairing might be false.
        let is_header =
            |b: &&Block| b.kind == BlockKind::Columns && b.cells.len() == row.cells.len();
        let header = self.ancestors().find(|above| above.kind != BlockKind::Row);
        let mut names = header.filter(is_header).map(|b| b.cell_ranges());
        let cell = |span| {
            let column = names
                .as_mut()
                .and_then(Iterator::next)
                .filter(|name| (1..=MOST_BYTES).contains(&name.len()));
            Cell { column, span }
        };
        row.cell_ranges().map(cell).filter(|cell| !cell.span.is_empty()).collect()
    }

    /// Its version, its nearest heading or label, and the item that holds it, outermost first.
    fn lead(self) -> Vec<Range<usize>> {
        let text = &self.document.text;
        let (mut lead, mut has_heading) = (Vec::new(), false);
        for (index, block) in self.ancestors().enumerate() {
            let Some(words) = text.get(block.range()).filter(|words| words.len() <= MOST_BYTES)
            else {
                continue;
            };
            let is_heading = matches!(block.kind, BlockKind::Heading { .. } | BlockKind::Label);
            if is_heading && let Some(version) = version(words) {
                lead.push(block.span[0] + version.start..block.span[0] + version.end);
                break;
            }
            let is_wanted =
                if is_heading { !has_heading } else { index == 0 && block.kind.is_entry() };
            // "Removed" holds for all that is under it, however deep.
            if (is_wanted || (is_heading || words.ends_with(':')) && turns(words))
                && is_within(words, MOST_WORDS)
                && says_something(words)
            {
                let length = words.trim_end_matches([':', '：', '.', ' ', '¶', '#']).len();
                lead.push(block.span[0]..block.span[0] + length);
                has_heading |= is_heading;
            }
        }
        lead.reverse();
        lead
    }

    /// How the sentence at `own` is told, if it is an item or a row.
    pub(crate) fn stretches(self, own: Range<usize>) -> Vec<Stretch> {
        if !self.block().is_some_and(|block| block.kind.is_entry()) {
            return Vec::new();
        }
        let stretch = |after, span, is_own| Stretch { after, span, is_own };
        let mut all: Vec<Stretch> =
            self.lead().into_iter().map(|s| stretch(", ", s, false)).collect();
        let cells = self.cells();
        if cells.is_empty() {
            all.push(stretch(": ", own, true));
        }
        for (index, Cell { column, span }) in cells.iter().cloned().enumerate() {
            // The first cell names the row, unless it is a bare figure.
            let names_row =
                index == 0 && self.document.text[span.clone()].contains(char::is_alphabetic);
            let column = column.filter(|_| !names_row);
            let is_value = column.is_some() || index == 1 && cells.len() == 2;
            all.extend(column.map(|name| stretch(", ", name, false)));
            all.push(stretch(if is_value { ": " } else { ", " }, span, true));
        }
        all[0].after = "";
        all
    }

    /// Whether an item means nothing apart from its lead: it stands under a version, a removal, a
    /// denial or an outcome, or is its heading's only value, as "Closed" is under "Saturday".
    pub(crate) fn is_bound(self, stretches: &[Stretch]) -> bool {
        let ([leads @ .., own], Some(at)) = (stretches, self.part.block) else { return false };
        let (text, blocks) = (&self.document.text, &self.document.structure);
        let is_value = is_within(&text[own.span.clone()], VALUE_WORDS)
            || blocks[..at].last().is_some_and(Block::opens_section)
                && blocks.get(at + 1).is_none_or(Block::opens_section);
        leads.iter().any(|lead| {
            let words = &text[lead.span.clone()];
            !lead.is_own && (is_value || decides(words) || is_outcome(words))
        })
    }

    /// The text of those stretches, if the same words elsewhere would be another fact: always in
    /// a row, and in an item that [is bound](Self::is_bound).
    pub(crate) fn identity(self, own: Range<usize>) -> Option<String> {
        let (stretches, text) = (self.stretches(own), &self.document.text);
        (self.block()?.kind == BlockKind::Row || self.is_bound(&stretches))
            .then(|| write(&stretches, text))
    }
}

pub(crate) fn write(stretches: &[Stretch], text: &str) -> String {
    stretches.iter().map(|s| format!("{}{}", s.after, one_line(&text[s.span.clone()]))).collect()
}

/// Whether a lead names a version, or turns the sense of what it leads.
pub(crate) fn decides(lead: &str) -> bool {
    names_version(lead) || turns(lead)
}

fn turns(lead: &str) -> bool {
    words(lead).map(|word| &lead[word]).any(|word| {
        Language::ENGLISH.classes(word).has(WordClass::Removal)
            || Language::ENGLISH.terms(word).any(|term| term.kind == TermKind::Negation)
    })
}

/// The name of the version in a heading, without the date or suite after it.
pub(crate) fn version(heading: &str) -> Option<Range<usize>> {
    let mut words = heading.split_inclusive(' ').scan(0, |end, word| {
        *end += word.len();
        Some((word.trim_end(), *end))
    });
    let is_debian = heading.contains("; urgency=");
    let (_, end) = words
        .find(|(word, _)| names_version(word))
        .filter(|_| is_debian || names_version(heading))?;
    let is_aside =
        is_debian || !heading[end..].starts_with(char::is_alphabetic) && !turns(&heading[end..]);
    let name =
        heading[..if is_aside { end } else { heading.len() }].trim_end_matches([' ', ':', ',']);
    let bare = name.strip_prefix('[').and_then(|name| name.strip_suffix(']'));
    Some(bare.map_or(0..name.len(), |bare| 1..1 + bare.len()))
}

/// "Fixed", "Cancelled:".
fn is_outcome(heading: &str) -> bool {
    !heading.contains(' ') && heading.trim_end_matches(':').ends_with("ed")
}

/// Whether it is more than "What's new", or the `[ Name ]` over a contributor's items.
fn says_something(heading: &str) -> bool {
    let mut all = words(heading).map(|word| &heading[word]);
    !heading.starts_with("[ ")
        && (is_outcome(heading)
            || all.any(|word| !Language::ENGLISH.classes(word).has(WordClass::Contents)))
}
