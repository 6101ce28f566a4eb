//! Keeps a sentence from following one that would give it a false sense.

use std::iter::successors;

use tidings_text::{Corpus, Sentence};

use super::cues::Cues;
use crate::Excerpt;

/// A pronoun's antecedent is at most this many sentences back.
const LONGEST_CHAIN: usize = 4;

/// Finds the excerpts, in a summary's order, that [need their antecedent](Cues::needs_antecedent)
/// and do not follow it. One of them may open the summary, where it follows nothing: one whose
/// antecedent the reader `knows`, or the first if there is nothing else. The rest are passed over.
pub fn follow_antecedents(
    excerpts: &mut Vec<Excerpt>,
    corpus: &Corpus,
    cues: &Cues,
    knows: impl Fn(Sentence<'_>) -> bool,
) {
    // Runs of excerpts in which each but the first follows its antecedent.
    let follows = |earlier: &Excerpt, later: &Excerpt| {
        let sentence = corpus.sentence(later.sentence());
        chain(sentence, cues).any(|before| before.id() == earlier.sentence())
    };
    let mut runs: Vec<&[Excerpt]> = excerpts.chunk_by(follows).collect();
    let antecedent = |run: &[Excerpt]| chain(corpus.sentence(run[0].sentence()), cues).last();
    let opener = runs.iter().position(|run| antecedent(run).is_some_and(&knows));
    let opener = opener.or_else(|| runs.iter().all(|run| antecedent(run).is_some()).then_some(0));
    let first = opener.filter(|_| !runs.is_empty()).map(|index| runs.remove(index));
    runs.retain(|run| antecedent(run).is_none());
    *excerpts = first.into_iter().chain(runs).flatten().cloned().collect();
}

/// The sentences that one leans on, nearest first: "He left. He was angry." share an antecedent.
fn chain<'a>(sentence: Sentence<'a>, cues: &Cues) -> impl Iterator<Item = Sentence<'a>> {
    let before = |later: &Sentence<'a>| later.previous().filter(|_| cues.needs_antecedent(*later));
    successors(before(&sentence), before).take(LONGEST_CHAIN)
}
