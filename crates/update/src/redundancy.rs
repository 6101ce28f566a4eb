//! Which of the new sentences say the same, and which correct each other.

use serde::{Deserialize, Serialize};
use tidings_text::Sentence;

use crate::{
    claim::Claim,
    comparison::{Change, Comparison},
    postings::{Postings, Tally},
};

/// How many earlier sentences are compared with each one.
const COMPARED: usize = 12;
/// A sentence repeats another that holds this share of its facts and all of its figures.
const REPEATS: f32 = 0.58;
/// The same when they also share a figure, which is seldom chance.
const REPEATS_WITH_FIGURE: f32 = 0.45;

/// How a sentence bears on one that was added before it, which is given by its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Overlap {
    /// One of the two tells little that the other does not.
    Repeats(usize),
    /// They disagree, and this one is the later report.
    Corrects(usize),
    /// They disagree, and the other is the later report.
    CorrectedBy(usize),
}

/// A growing set of sentences, which tells how a further one bears on them.
#[derive(Debug, Default)]
pub struct Redundancy<'a> {
    claims: Vec<Claim<'a>>,
    postings: Postings,
    tally: Tally,
}

impl<'a> Redundancy<'a> {
    /// An empty set.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a sentence, and tells how it bears on those added before.
    pub fn add(&mut self, sentence: Sentence<'a>) -> Vec<Overlap> {
        let claim = Claim::new(sentence);
        let overlaps = self.compare(&claim);
        self.push(claim);
        overlaps
    }

    /// Adds a sentence unless it repeats one added before, and tells whether it did.
    pub fn add_if_fresh(&mut self, sentence: Sentence<'a>) -> bool {
        let claim = Claim::new(sentence);
        let fresh =
            !self.compare(&claim).iter().any(|overlap| matches!(overlap, Overlap::Repeats(_)));
        if fresh {
            self.push(claim);
        }
        fresh
    }

    fn push(&mut self, claim: Claim<'a>) {
        self.postings.add(claim.sentence);
        self.claims.push(claim);
    }

    fn compare(&mut self, claim: &Claim<'a>) -> Vec<Overlap> {
        let keys = claim.keys().chain(claim.casualty_keys());
        let least = if claim.figures.is_empty() { claim.size().div_ceil(4).min(3) } else { 1 };
        let similar = self.postings.search(keys, least, COMPARED, &mut self.tally);
        let overlap = |index: usize| {
            let other = &self.claims[index];
            if !may_overlap(claim, other) {
                return None;
            }
            let (forth, back) = (Comparison::new(claim, other), Comparison::new(other, claim));
            if corrects(&forth) {
                Some(Overlap::Corrects(index))
            } else if corrects(&back) {
                Some(Overlap::CorrectedBy(index))
            } else {
                (repeats(&forth) || repeats(&back)).then_some(Overlap::Repeats(index))
            }
        };
        similar.into_iter().filter_map(|index| overlap(index as usize)).collect()
    }
}

/// A quick test that spares most pairs the full comparison.
fn may_overlap(a: &Claim<'_>, b: &Claim<'_>) -> bool {
    let shared = a
        .words
        .iter()
        .filter(|word| word.counts() && b.words.iter().any(|other| other.key == word.key));
    let figures = a.figures.iter().filter(|figure| b.has_figure(figure.value));
    let casualties =
        |claim: &Claim<'_>| claim.figures.iter().fold(0, |all, figure| all | figure.casualties);
    (shared.count() + figures.count()) * 5 >= a.size().min(b.size()) * 2
        || casualties(a) & casualties(b) != 0
}

fn repeats(comparison: &Comparison<'_, '_>) -> bool {
    let least = if comparison.new.figures.is_empty() { REPEATS } else { REPEATS_WITH_FIGURE };
    // Short sentences that differ in a name or an outcome are separate facts.
    let distinct = comparison
        .change(|_| true)
        .is_some_and(|change| change != Change::Particular || comparison.shared() < 6);
    comparison.coverage() >= least && comparison.new_figures().next().is_none() && !distinct
}

/// Whether the comparison's new claim is a later report that gives another figure or outcome.
fn corrects(comparison: &Comparison<'_, '_>) -> bool {
    let (new, old) = (comparison.new, comparison.old);
    let marked = new.words.iter().any(|word| word.sense.corrects)
        && !old.words.iter().any(|word| word.sense.corrects);
    let later = match (new.sentence.document().date, old.sentence.document().date) {
        _ if new.sentence.document_index() == old.sentence.document_index() => {
            marked && new.sentence.id() > old.sentence.id()
        }
        (Some(new), Some(old)) => new.is_after(old),
        _ => false,
    };
    if !later
        || comparison.swaps_name()
        || comparison.new_figures().any(|figure| figure.is_year()) && !new.prospective
    {
        return false;
    }
    match comparison.change(|_| true) {
        // A toll only grows unless the report says otherwise: a smaller one counts some part.
        Some(Change::Figure) => comparison.recounts(|figure| {
            let grown = old
                .figures
                .iter()
                .all(|old| !old.measures_same(figure) || old.value < figure.value);
            figure.casualties == 0 || marked || grown || comparison.coverage() >= REPEATS
        }),
        Some(Change::Reversal) => comparison.unused().count() + comparison.left_over().count() <= 2,
        _ => false,
    }
}
