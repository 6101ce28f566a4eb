//! Pairs a removed unit with the added one that is another wording of it.
//!
//! A wrong pair hides nothing, since both texts are shown. The thresholds were set by reading the
//! differences of licences and changelogs.

use std::ops::Range;

use foldhash::HashMap;
use rayon::prelude::*;

use super::{
    alignment::Alignment,
    change::UnitKind,
    units::{CELL, Unit, Version},
    words::{hash, tokens},
};

/// The least share of words (Dice) for two units that are alone in one place, that are near each
/// other or under one heading, and that are anywhere.
const ALONE: f32 = 0.3;
const NEAR: f32 = 0.5;
const ANYWHERE: f32 = 0.65;
/// Units that are alone in one place and have so few words, as prices do, need share none.
const FEW_WORDS: usize = 2;
/// A word is looked up if no more removed units than this have it, and so many words a unit are.
const RARE: usize = 4;
const LOOKUPS: usize = 4;
/// So many units from a heading on are looked at.
const MOST_HEADED: usize = 40;

/// For each added unit that has one, the removed unit that it rewords.
pub(super) fn pair(
    old: &Version<'_>,
    new: &Version<'_>,
    alignment: &Alignment,
) -> HashMap<usize, usize> {
    let (removed, added): (Vec<usize>, Vec<usize>) =
        (alignment.unlinked_old().collect(), alignment.unlinked_new().collect());
    if removed.is_empty() || added.is_empty() {
        return HashMap::default();
    }
    let removed_words: Vec<Box<[u32]>> =
        removed.par_iter().with_min_len(256).map(|&at| words(old.key(at))).collect();
    let mut postings: HashMap<u32, (u32, [u32; RARE])> = HashMap::default();
    for (words, place) in removed_words.iter().zip(0..) {
        for &word in words {
            let (count, places) = postings.entry(word).or_default();
            places[(*count as usize).min(RARE - 1)] = place;
            *count += 1;
        }
    }
    let candidates = |run: &[usize], offset: usize| {
        let (is, own) = (run[offset], words(new.key(run[offset])));
        // Its place if the run was reworded unit by unit, counted from either end.
        let first =
            run[0].checked_sub(1).map_or(Some(0), |before| Some(alignment.old_of(before)? + 1));
        let after = run[run.len() - 1] + 1;
        let end =
            if after == new.units.len() { Some(old.units.len()) } else { alignment.old_of(after) };
        let is_alone = run.len() == 1 && first.is_some_and(|first| end == Some(first + 1));
        let level = [
            first.map(|first| first + offset),
            end.and_then(|end| end.checked_sub(run.len() - offset)),
        ];
        let beside = level.into_iter().flatten().flat_map(|at| at.saturating_sub(1)..at + 2);
        let beside = beside
            .filter(|&at| alignment.is_free_old(at))
            .filter_map(|at| removed.binary_search(&at).ok());
        let mut rare: Vec<_> = own
            .iter()
            .filter_map(|word| postings.get(word))
            .filter(|p| p.0 as usize <= RARE)
            .collect();
        rare.sort_by_key(|posting| posting.0);
        let sharing =
            rare.into_iter().take(LOOKUPS).flat_map(|(count, places)| &places[..*count as usize]);
        let mut places: Vec<(usize, bool)> = beside
            .map(|place| (place, false))
            .chain(sharing.map(|&place| (place as usize, true)))
            .collect();
        places.sort_unstable();
        places.dedup_by_key(|place| place.0);
        let scored = places.into_iter().filter_map(|(place, is_far)| {
            let (was, other) = (removed[place], &removed_words[place]);
            let [a, b] = [old.units[was], new.units[is]];
            let together = old.section(was).path == new.section(is).path;
            let is_row = a.kind == UnitKind::Row && b.kind == UnitKind::Row;
            let same_key = is_row
                && (together || !is_far)
                && old.key(was).split(CELL).next() == new.key(is).split(CELL).next();
            let is_level = level.contains(&Some(was));
            let least = match is_alone && is_level {
                _ if same_key || a.kind == UnitKind::Title && b.kind == a.kind && is_level => 0.0,
                true if own.len().max(other.len()) <= FEW_WORDS => 0.0,
                true => ALONE,
                false if together || !is_far => NEAR,
                false => ANYWHERE,
            };
            let share = dice(&own, other);
            let score =
                share + f32::from(same_key) + 0.02 * (f32::from(together) + f32::from(is_level));
            // Equal units were unlinked for having moved, and are shown in both places.
            (share >= least && a.hash != b.hash).then_some((-score, is as u32, was as u32))
        });
        let mut best: Vec<(f32, u32, u32)> = scored.collect();
        best.sort_by(|a, b| a.0.total_cmp(&b.0));
        best.truncate(3);
        best
    };
    let runs = added.par_chunk_by(|a, b| a + 1 == *b);
    let offsets = runs
        .flat_map(|run| (0..run.len()).into_par_iter().with_min_len(256).map(move |at| (run, at)));
    let mut scored: Vec<(f32, u32, u32)> =
        offsets.flat_map_iter(|(run, at)| candidates(run, at)).collect();
    scored.par_sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then((a.1, a.2).cmp(&(b.1, b.2))));
    let (mut pairs, mut taken) = (HashMap::default(), vec![false; old.units.len()]);
    for (_, is, was) in scored {
        if !taken[was as usize] && !pairs.contains_key(&(is as usize)) {
            taken[was as usize] = true;
            pairs.insert(is as usize, was as usize);
        }
    }
    // The headings of two releases are alike, but are one only if some of what they head is.
    let is_apart = |&(&is, &was): &(&usize, &usize)| {
        let (mut own, other) = (headed(new, is), headed(old, was));
        let partner = |at: usize| alignment.old_of(at).or_else(|| pairs.get(&at).copied());
        let heads_both = !own.is_empty() && !other.is_empty();
        heads_both && !own.any(|at| partner(at).is_some_and(|partner| other.contains(&partner)))
    };
    let apart: Vec<usize> = pairs.iter().filter(is_apart).map(|(&is, _)| is).collect();
    for is in apart {
        pairs.remove(&is);
    }
    pairs
}

/// The first units under a heading that has a figure, and none for any other unit.
fn headed(version: &Version<'_>, index: usize) -> Range<usize> {
    let is_heading = |unit: &&Unit| unit.kind == UnitKind::Heading;
    let rest = &version.units[index..version.units.len().min(index + MOST_HEADED)];
    let headings = rest.iter().take_while(is_heading).count();
    if headings == 0 || !version.key(index).contains(|c: char| c.is_ascii_digit()) {
        return 0..0;
    }
    let length = rest[headings..].iter().take_while(|unit| !is_heading(unit)).count();
    index + headings..index + headings + length
}

/// The hashes of its words in lower case, each once and in order.
fn words(key: &str) -> Box<[u32]> {
    let words =
        tokens(key).map(|span| &key[span]).filter(|word| word.contains(char::is_alphanumeric));
    let mut hashes: Vec<u32> = words
        .map(|word| (hash(word.chars().map(|c| c.to_ascii_lowercase())) >> 16) as u32)
        .collect();
    hashes.sort_unstable();
    hashes.dedup();
    hashes.into()
}

fn dice(a: &[u32], b: &[u32]) -> f32 {
    let (mut i, mut j, mut shared) = (0, 0, 0);
    while let (Some(x), Some(y)) = (a.get(i), b.get(j)) {
        shared += usize::from(x == y);
        (i, j) = (i + usize::from(x <= y), j + usize::from(y <= x));
    }
    2.0 * shared as f32 / (a.len() + b.len()).max(1) as f32
}
