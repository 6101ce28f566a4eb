//! Sentences few enough to be clustered together, with the known ones that they are set against.

use foldhash::HashSet;
use rayon::prelude::*;
use tidings_similarity::CbseasAnalysis;
use tidings_text::Sentence;
use tidings_update::{Difference, Judgement, Verdict};

use super::parameters::THRESHOLD;
use crate::{Task, task::Candidate};

/// The most new and known sentences in one dense similarity matrix.
const MOST_NEW: usize = 1000;
const MOST_KNOWN: usize = 500;
/// A large budget gets a sentence to choose from for every this many of its words.
const BUDGET_WORDS_PER_SENTENCE: usize = 12;

pub(super) struct Block {
    pub(super) candidates: Vec<Candidate>,
    pub(super) judgements: Vec<Judgement>,
    /// How many known sentences come before the candidates in the analysis.
    pub(super) old: usize,
    pub(super) analysis: CbseasAnalysis,
}

/// One block, unless the budget needs more sentences than one holds.
pub(super) fn blocks(task: &Task<'_>) -> Vec<Block> {
    let wanted = MOST_NEW.max(task.allowance.words() / BUDGET_WORDS_PER_SENTENCE);
    let candidates = task.shortlist(wanted);
    let size = candidates.len().div_ceil(candidates.len().div_ceil(MOST_NEW).max(1));
    candidates.par_chunks(size.max(1)).map(|chunk| Block::new(task, chunk)).collect()
}

impl Block {
    fn new(task: &Task<'_>, candidates: &[Candidate]) -> Self {
        let new = candidates.iter().map(|candidate| task.corpus.sentence(candidate.id()));
        task.verdicts.prepare(candidates.iter().map(Candidate::id));
        let judgements: Vec<Judgement> =
            new.clone().map(|s| task.verdicts.of(s.id()).clone()).collect();
        let nearest = judgements
            .iter()
            .filter_map(|j| j.evidence.first())
            .map(|&id| task.history.sentence(id));
        let latest =
            task.history.sentences().rev().take(2 * MOST_KNOWN).filter(Sentence::is_closed);
        let mut seen = HashSet::default();
        let known: Vec<_> = nearest
            .chain(latest)
            .filter(|s| seen.insert(s.fingerprint()))
            .take(MOST_KNOWN)
            .collect();
        let old = known.len();
        let sentences = known.into_iter().chain(new);
        Self {
            analysis: CbseasAnalysis::new(sentences, task.query.as_ref(), THRESHOLD.min as f32),
            candidates: candidates.iter().map(|candidate| task.trim(candidate)).collect(),
            judgements,
            old,
        }
    }

    /// Bossard's similarity is blind to a changed figure or a denial, and sees only part of a
    /// rewording. This corrects its value for a known and a new sentence by the verdict on the new.
    pub(super) fn corrected(&self, a: usize, b: usize, similarity: f32, same_fact: f32) -> f32 {
        let Some(new) = a.max(b).checked_sub(self.old).filter(|_| a.min(b) < self.old) else {
            return similarity;
        };
        match self.judgements[new] {
            _ if same_fact > 1.0 => similarity,
            Judgement { verdict: Verdict::Known(_), .. } => 1.0,
            Judgement { verdict: Verdict::Revises(_), .. } => 0.0,
            Judgement { difference: Difference::Marked, .. } => {
                similarity.min(same_fact.next_down())
            }
            _ => similarity,
        }
    }
}
