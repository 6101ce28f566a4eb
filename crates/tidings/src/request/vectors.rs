//! What the methods that work on term vectors need of a request, each worked out once.

use tidings_select::score::{self, Topic};
use tidings_similarity::{Idf, Lsa, Neighbours, TermMatrix, TermSpace};
use tidings_text::{Sentence, kept};
use tidings_update::{novelty_factors, phrase_novelty};

use super::{Candidate, Request};

/// Cosines to what is known reach back this many sentences, or twice as many as are new. A long
/// history then costs each batch no more than a short one.
const RECENT_SENTENCES: usize = 2000;

/// The dimensions of the latent space. Time grows with their square.
const LSA_RANK: usize = 32;

/// The factor for a sentence that does not answer the query.
const OFF_QUERY: f32 = 0.01;

impl<'a> Request<'a> {
    /// For each sentence, the mean novelty factor of its words, and that of its word pairs. The
    /// best has 1.
    pub(crate) fn newness(&self) -> &[Vec<f32>; 2] {
        kept(&self.newness, || {
            let words =
                score::mean_of_terms(self.corpus, &novelty_factors(self.corpus, self.history));
            let mut factors = [words, phrase_novelty(self.corpus, self.history)];
            factors.iter_mut().for_each(|factors| score::normalise(factors));
            factors
        })
    }

    /// For each sentence, a factor that puts it last if it is off the query, and lower if it is
    /// probably old. Scores that reward what is common would otherwise drown a side issue.
    pub(crate) fn relevance(&self) -> &[f32] {
        kept(&self.sifted.relevance, || {
            let factor = |sentence| if self.answers_query(sentence) { 1.0 } else { OFF_QUERY };
            let mut factors: Vec<f32> = self.corpus.sentences().map(factor).collect();
            let judged = if self.screened { self.candidates() } else { &[] };
            for id in judged.iter().map(Candidate::id) {
                factors[id.index()] *= 1.0 - self.verdicts.of(id).known_chance;
            }
            factors
        })
        .as_slice()
    }

    /// The weight of each term.
    pub(crate) fn rarity(&self) -> &[f32] {
        kept(&self.rarity, || Idf::General.weights(self.corpus)).as_slice()
    }

    pub(crate) fn space(&self) -> TermSpace<'_> {
        TermSpace::new(self.corpus, self.rarity())
    }

    pub(crate) fn matrix(&self) -> &TermMatrix {
        kept(&self.matrix, || TermMatrix::new(self.corpus, self.rarity()))
    }

    pub(crate) fn lsa(&self) -> &Lsa {
        kept(&self.lsa, || Lsa::new(self.matrix(), LSA_RANK))
    }

    /// The query, or without one, the centroid.
    pub(crate) fn topic(&self) -> &Topic {
        kept(&self.topic, || {
            Topic::new(self.corpus, self.query.as_ref().map_or("", |query| query.text()))
        })
    }

    /// The latest known sentences, oldest first.
    pub(crate) fn recent_known(&self) -> Vec<Sentence<'a>> {
        let most = RECENT_SENTENCES.max(2 * self.corpus.sentences().len());
        let mut sentences: Vec<_> = self.history.sentences().rev().take(most).collect();
        sentences.reverse();
        sentences
    }

    /// Each sentence's highest cosine to one of those; empty if nothing is known.
    pub(crate) fn known_cosines(&self) -> &[f32] {
        kept(&self.known_cosines, || {
            let (space, known) = (self.space(), self.known_neighbours());
            self.corpus
                .sentences()
                .filter(|_| !self.history.is_empty())
                .map(|s| known.highest_cosine(&space.vector([s])))
                .collect()
        })
        .as_slice()
    }

    pub(crate) fn known_neighbours(&self) -> Neighbours {
        self.recent_known().into_iter().map(|sentence| self.space().vector([sentence])).collect()
    }
}
