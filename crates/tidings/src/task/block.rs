//! Sentences few enough to be clustered together, with the known ones that they are set against.

use foldhash::{HashMap, HashSet};
use rayon::prelude::*;
use tidings_similarity::CbseasAnalysis;
use tidings_text::Sentence;
use tidings_update::{Difference, Judgement, Verdict};

use crate::{
    parameter::LEAST_THRESHOLD,
    request::{Candidate, Request},
};

/// The most new and known sentences in one dense similarity matrix.
const MOST_NEW: usize = 1000;
const MOST_KNOWN: usize = 500;
/// A large budget gets a sentence to choose from for every this many of its words.
const BUDGET_WORDS_PER_SENTENCE: usize = 12;

#[derive(Debug)]
pub(crate) struct Block {
    pub(crate) candidates: Vec<Candidate>,
    /// For each candidate, with the place in the analysis of the known sentence that it is nearest to.
    verdicts: Vec<(Verdict, Difference, Option<usize>)>,
    /// How many known sentences come before the candidates in the analysis.
    pub(crate) old: usize,
    pub(crate) analysis: CbseasAnalysis,
}

/// One block, unless the budget needs more sentences than one holds.
pub(crate) fn blocks(request: &Request<'_>) -> Vec<Block> {
    let wanted = MOST_NEW.max(request.allowance.words() / BUDGET_WORDS_PER_SENTENCE);
    let candidates = request.shortlist(wanted);
    let size = candidates.len().div_ceil(candidates.len().div_ceil(MOST_NEW).max(1));
    candidates.par_chunks(size.max(1)).map(|chunk| Block::new(request, chunk)).collect()
}

impl Block {
    fn new(request: &Request<'_>, candidates: &[Candidate]) -> Self {
        let new = candidates.iter().map(|candidate| request.corpus.sentence(candidate.id()));
        request.verdicts.prepare(candidates.iter().map(Candidate::id));
        let judgements = new.clone().map(|s| request.verdicts.of(s.id()));
        let original = |j: &Judgement| j.evidence.first().map(|&id| request.history.sentence(id));
        let nearest = judgements.clone().filter_map(original);
        let latest =
            request.history.sentences().rev().take(2 * MOST_KNOWN).filter(Sentence::is_closed);
        let mut seen = HashSet::default();
        let known: Vec<_> = nearest
            .chain(latest)
            .filter(|s| seen.insert(s.fingerprint()))
            .take(MOST_KNOWN)
            .collect();
        let places: HashMap<u64, usize> =
            known.iter().map(Sentence::fingerprint).zip(0..).collect();
        let place = |j| places.get(&original(j)?.fingerprint()).copied();
        let verdicts = judgements.map(|j| (j.verdict, j.difference, place(j))).collect();
        let old = known.len();
        let sentences = known.into_iter().chain(new);
        Self {
            analysis: CbseasAnalysis::new(
                sentences,
                request.query.as_ref().map(|query| &query.corpus),
                LEAST_THRESHOLD as f32,
            ),
            candidates: candidates.iter().map(|candidate| request.trim(candidate)).collect(),
            verdicts,
            old,
        }
    }

    /// Bossard's similarity is blind to a changed figure or a denial, and sees only part of a
    /// rewording. This corrects its value for a known and a new sentence by the verdict on the new.
    pub(crate) fn corrected(
        &self,
        a: usize,
        b: usize,
        similarity: f32,
        same_fact: Option<f32>,
    ) -> f32 {
        let new = a.max(b).checked_sub(self.old).filter(|_| a.min(b) < self.old);
        let Some((new, same_fact)) = new.zip(same_fact) else {
            return similarity;
        };
        match self.verdicts[new] {
            (Verdict::Known(_), _, Some(original)) if original == a.min(b) => 1.0,
            (Verdict::Known(_), _, Some(_)) => similarity.min(1.0_f32.next_down()),
            (Verdict::Known(_), _, None) => similarity.max(same_fact),
            (Verdict::Revises(_), ..) => 0.0,
            (_, Difference::Marked, _) => similarity.min(same_fact.next_down()),
            _ => similarity,
        }
    }
}
