//! What the methods that work on term vectors need of a task, each worked out once.

use std::sync::Arc;

use rayon::prelude::*;
use tidings_select::score::{self, Topic};
use tidings_similarity::{Idf, Neighbours, TermMatrix, TermSpace};
use tidings_text::Sentence;
use tidings_update::{novelty_factors, phrase_novelty};

use super::{Candidate, Task};

/// Cosines to what is known reach back this many sentences, or twice as many as are new. A long
/// history then costs each batch no more than a short one.
const RECENT_SENTENCES: usize = 2000;

/// The weight of each term.
pub(crate) struct Rarity(pub(crate) Vec<f32>);

/// The candidates with their slight cuts.
pub(crate) struct Trimmed(pub(crate) Vec<Candidate>);

/// For each sentence, the mean novelty factor of its words and of its word pairs. The best has 1.
pub(crate) struct Newness {
    pub(crate) words: Vec<f32>,
    pub(crate) phrases: Vec<f32>,
}

/// For each sentence, a factor that puts it last if it has no bearing on the query. Scores that
/// reward what is common would otherwise drown a query about a side issue.
pub(crate) struct Bearing(pub(crate) Vec<f32>);

/// The factor for a sentence whose document has no word of the query.
const OFF_TOPIC: f32 = 0.01;
/// If the query matches no more than this share of the sentences, all others get that factor too.
const NARROW_QUERY: f32 = 0.2;

impl<'a> Task<'a> {
    pub(crate) fn newness(&self) -> Arc<Newness> {
        self.cached(|| {
            let mut words =
                score::mean_of_terms(self.corpus, &novelty_factors(self.corpus, self.history));
            let mut phrases = phrase_novelty(self.corpus, self.history);
            score::normalise(&mut words);
            score::normalise(&mut phrases);
            Newness { words, phrases }
        })
    }

    pub(crate) fn bearing(&self) -> Arc<Bearing> {
        self.cached(|| {
            let matches: Vec<bool> =
                self.corpus.sentences().map(|s| self.matches_query(s)).collect();
            let matching = matches.iter().filter(|&&matches| matches).count();
            let narrow = matching > 0 && matching as f32 <= NARROW_QUERY * matches.len() as f32;
            let mut factors = Vec::with_capacity(matches.len());
            for document in 0..self.corpus.documents().len() {
                let own =
                    &matches[factors.len()..][..self.corpus.document_sentences(document).len()];
                let bears = self.query.is_none()
                    || !narrow && (own.contains(&true) || self.title_matches_query(document));
                factors.extend(own.iter().map(|&own| if bears || own { 1.0 } else { OFF_TOPIC }));
            }
            for id in self.candidates().iter().map(Candidate::id).filter(|_| self.screened) {
                factors[id.index()] *= 1.0 - self.verdicts.of(id).known_chance;
            }
            Bearing(factors)
        })
    }

    pub(crate) fn rarity(&self) -> Arc<Rarity> {
        self.cached(|| Rarity(Idf::General.weights(self.corpus)))
    }

    pub(crate) fn matrix(&self) -> Arc<TermMatrix> {
        self.cached(|| TermMatrix::new(self.corpus, &self.rarity().0))
    }

    pub(crate) fn query_text(&self) -> &str {
        self.query.as_ref().map_or("", |query| &query.documents()[0].text)
    }

    /// The query, or without one, the centroid.
    pub(crate) fn topic(&self) -> Arc<Topic> {
        self.cached(|| Topic::new(self.corpus, self.query_text()))
    }

    pub(crate) fn trimmed(&self) -> Arc<Trimmed> {
        self.cached(|| {
            let candidates = self.candidates().par_iter().with_min_len(1024);
            Trimmed(candidates.map(|candidate| self.trim(candidate)).collect())
        })
    }

    /// A candidate without the words whose loss costs next to nothing, such as stale weekdays.
    pub(crate) fn trim(&self, candidate: &Candidate) -> Candidate {
        self.variants(candidate).next().unwrap_or_else(|| candidate.clone())
    }

    /// The shorter ways to tell a candidate, the slightest cut first; none if edits are off.
    pub(crate) fn variants(&self, candidate: &Candidate) -> impl Iterator<Item = Candidate> {
        let sentence = self.corpus.sentence(candidate.id());
        let excerpts = if self.verbatim { Vec::new() } else { self.cues.shorten(sentence) };
        excerpts.into_iter().map(|excerpt| self.priced(excerpt))
    }

    /// The latest known sentences, oldest first.
    pub(crate) fn recent_known(&self) -> Vec<Sentence<'a>> {
        let most = RECENT_SENTENCES.max(2 * self.corpus.sentences().len());
        let mut sentences: Vec<_> = self.history.sentences().rev().take(most).collect();
        sentences.reverse();
        sentences
    }

    pub(crate) fn known_neighbours(&self, space: TermSpace<'_>) -> Neighbours {
        self.recent_known().into_iter().map(|sentence| space.vector([sentence])).collect()
    }
}
