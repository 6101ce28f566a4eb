//! What the retrieval scorers look for.

use tidings_similarity::{Idf, heaviest_terms};
use tidings_text::{Corpus, Sentence, TermId, words};

/// Without a query, the topic is this many terms of the centroid.
const CENTROID_TERMS: usize = 20;

/// The content words of a query that occur in one corpus, each with a weight.
#[derive(Clone, Debug)]
pub struct Topic {
    weights: Vec<f32>,
    /// In the query's order, with their spellings in lower case.
    pub(super) words: Vec<(TermId, String)>,
}

impl Topic {
    /// A word weighs as often as the query has it. If the corpus has no word of the query, as
    /// with an empty one, the topic is the corpus's centroid.
    pub fn new(corpus: &Corpus, query: &str) -> Self {
        let mut topic = Self { weights: vec![0.0; corpus.terms().len()], words: Vec::new() };
        let languages = corpus.languages();
        for word in words(query).map(|span| &query[span]) {
            corpus
                .content_ids(word, &languages)
                .into_iter()
                .for_each(|id| topic.push(id, word, 1.0));
        }
        if topic.words.is_empty() {
            let mut terms = heaviest_terms(corpus, &Idf::General.weights(corpus), CENTROID_TERMS);
            terms.sort_by_key(|&(term, _)| term);
            for (term, weight) in terms {
                topic.push(term, corpus.spelling(term), weight);
            }
        }
        topic
    }

    fn push(&mut self, term: TermId, word: &str, weight: f32) {
        self.weights[term.index()] += weight;
        self.words.push((term, word.to_lowercase()));
    }

    /// The same with some terms' weights raised. Terms of another corpus are ignored.
    #[must_use]
    pub fn enriched(&self, terms: impl IntoIterator<Item = (TermId, f32)>) -> Self {
        let mut topic = self.clone();
        for (term, more) in terms {
            topic.weights.get_mut(term.index()).into_iter().for_each(|weight| *weight += more);
        }
        topic
    }

    /// The topic as a vector indexed by term id: its own weights times `weights`.
    pub fn vector(&self, weights: &[f32]) -> Vec<f32> {
        self.weights.iter().zip(weights).map(|(own, other)| own * other).collect()
    }

    pub(super) fn weight(&self, term: TermId) -> f32 {
        self.weights.get(term.index()).copied().unwrap_or(0.0)
    }

    pub(super) fn total(&self) -> f32 {
        self.weights.iter().sum::<f32>().max(f32::MIN_POSITIVE)
    }

    /// Replaces `found` by the topic's terms in a sentence, sorted and with repeats.
    pub(super) fn find(&self, sentence: Sentence<'_>, found: &mut Vec<TermId>) {
        found.clear();
        let terms = sentence.tokens().iter().map(|token| token.term());
        found.extend(terms.filter(|&term| self.weight(term) > 0.0));
        found.sort_unstable();
    }

    /// For each sentence, the share of the topic's weight that it holds.
    pub(super) fn coverage(&self, corpus: &Corpus) -> Vec<f32> {
        let (total, mut found) = (self.total(), Vec::new());
        let share = |sentence| {
            self.find(sentence, &mut found);
            found.dedup();
            found.iter().map(|&term| self.weight(term)).sum::<f32>() / total
        };
        corpus.sentences().map(share).collect()
    }
}
