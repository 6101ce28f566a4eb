//! Which of the new sentences say the same.

use serde::{Deserialize, Serialize};
use tidings_text::{Sentence, Token};

use crate::{
    claim::{Claim, Word},
    comparison::{Change, Comparison},
    corrections::corrects,
    postings::{Postings, Tally},
};

/// How many earlier sentences are compared with each one.
const COMPARED: usize = 12;
/// A sentence repeats another that holds this share of its facts and all of its figures.
const REPEATS: f32 = 0.58;
/// The same when they also share a figure, which is seldom chance.
const REPEATS_WITH_FIGURE: f32 = 0.5;
/// Below this share, a sentence with an outcome of its own ("blocked") is no repeat.
const NEAR_COPY: f32 = 0.8;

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

/// A growing set of sentences from one corpus, which tells how a further one bears on them.
#[derive(Debug, Default)]
pub struct Redundancy<'a> {
    claims: Vec<Claim<'a>>,
    postings: Postings,
    tally: Tally,
    lenient: bool,
}

impl<'a> Redundancy<'a> {
    /// An empty set.
    pub fn new() -> Self {
        Self::default()
    }

    /// From now on, two sentences with no figure are no repeats if each has two words of its own.
    /// That suits a summary with room to spare, where a repeat costs less than lost news.
    pub fn be_lenient(&mut self) {
        self.lenient = true;
    }

    /// How a sentence bears on those in the set.
    pub fn overlaps(&mut self, sentence: Sentence<'a>) -> Vec<Overlap> {
        self.compare(&Claim::new(sentence))
    }

    /// Adds a sentence, and tells how it bears on those added before.
    pub fn add(&mut self, sentence: Sentence<'a>) -> Vec<Overlap> {
        let claim = Claim::new(sentence);
        let overlaps = self.compare(&claim);
        self.push(claim);
        overlaps
    }

    /// Adds those of a sentence's tokens that `keeps` accepts, unless they repeat a sentence added
    /// before.
    ///
    /// # Errors
    ///
    /// The index of the sentence that it repeats.
    pub fn add_part_if_fresh(
        &mut self,
        sentence: Sentence<'a>,
        keeps: impl Fn(&Token) -> bool,
    ) -> Result<(), usize> {
        let claim = Claim::of_part(sentence, &keeps);
        for overlap in self.compare(&claim) {
            if let Overlap::Repeats(earlier) = overlap {
                return Err(earlier);
            }
        }
        self.push(claim);
        Ok(())
    }

    fn push(&mut self, claim: Claim<'a>) {
        self.postings.add(claim.sentence);
        self.claims.push(claim);
    }

    fn compare(&mut self, claim: &Claim<'a>) -> Vec<Overlap> {
        let least = if claim.figures.is_empty() { claim.size().div_ceil(4).min(2) } else { 1 };
        let similar = self.postings.search(
            claim.keys().chain(claim.casualty_keys()),
            least,
            COMPARED,
            &mut self.tally,
        );
        let overlap = |index: usize| {
            let other = &self.claims[index];
            if !may_overlap(claim, other) {
                None
            } else if corrects(claim, other) {
                Some(Overlap::Corrects(index))
            } else if corrects(other, claim) {
                Some(Overlap::CorrectedBy(index))
            } else {
                (repeats(claim, other, self.lenient) || repeats(other, claim, self.lenient))
                    .then_some(Overlap::Repeats(index))
            }
        };
        similar.into_iter().filter_map(|index| overlap(index as usize)).collect()
    }
}

/// A quick test that spares most pairs the full comparison.
pub(crate) fn may_overlap(a: &Claim<'_>, b: &Claim<'_>) -> bool {
    let shared = a
        .words
        .iter()
        .filter(|word| word.counts() && b.words.iter().any(|other| other.key == word.key));
    let figures = a.figures.iter().filter(|figure| b.has_figure(figure.value));
    (shared.count() + figures.count()) * 3 >= a.size().min(b.size())
        || a.casualties() & b.casualties() != 0
}

fn repeats<'a>(new: &Claim<'a>, old: &Claim<'a>, lenient: bool) -> bool {
    let comparison = Comparison::new(new, old);
    let least = if new.figures.is_empty() { REPEATS } else { REPEATS_WITH_FIGURE };
    // Sentences of one build that differ in a name or an outcome are separate facts.
    let parallel = comparison.unused().count() <= comparison.shared();
    let distinct = || match comparison.change(|_| true) {
        Some(Change::Figure | Change::Reversal) => parallel,
        Some(Change::Particular) => parallel && comparison.shared() < 8,
        _ => false,
    };
    let is_outcome = |word: &Word<'_>| word.sense.is_polar() && !word.name;
    let own_outcome = comparison.left_over().any(is_outcome) && comparison.coverage() < NEAR_COPY
        || comparison.unused().any(is_outcome) && comparison.unused().count() < comparison.shared();
    let enough = comparison.coverage() >= least && comparison.new_figures().next().is_none();
    let own_words = lenient && comparison.left_over().count().min(comparison.unused().count()) > 1;
    enough && !((own_outcome || own_words) && new.figures.is_empty()) && !distinct()
}
