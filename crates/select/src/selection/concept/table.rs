//! Finds the concepts of some sentences.

use tidings_text::{Corpus, SentenceId, TermId};

use super::{
    Background, Salience,
    history::{self, HISTORY_FEATURES},
    occurrences::{Occurrences, packed},
    pairs::{self, PAIR_FEATURES, TASK_FEATURES},
    words::{self, WORD_FEATURES},
};
use crate::Excerpt;

/// How many numbers describe a concept: its own, those of each of its two terms, the batch's, and
/// those of the history.
pub const FEATURES: usize = PAIR_FEATURES + 2 * WORD_FEATURES + TASK_FEATURES + HISTORY_FEATURES;

/// The concepts of some sentences of a corpus, numbered in order of first appearance.
#[derive(Clone, Debug)]
pub struct Concepts {
    pub(super) occurrences: Occurrences,
    pub(super) pair_features: Vec<[f32; PAIR_FEATURES]>,
    /// Indexed by term id.
    pub(super) word_features: Vec<[f32; WORD_FEATURES]>,
    pub(super) task_features: [f32; TASK_FEATURES],
    /// For each concept; empty if nothing is known.
    pub(super) history_features: Vec<[f32; HISTORY_FEATURES]>,
}

impl Concepts {
    /// Counts the concepts of `sentences`, which are in reading order and hold no copies.
    pub fn new(
        corpus: &Corpus,
        sentences: &[SentenceId],
        salience: &Salience,
        background: Background<'_>,
    ) -> Self {
        let occurrences = Occurrences::new(corpus, sentences);
        let words = words::describe(corpus, &occurrences, salience, background);
        let keys = occurrences
            .pairs
            .iter()
            .map(|pair| pair.terms.map(|term| corpus.term(TermId(term)).key));
        let known: Vec<f32> = match background.known_share {
            Some(share) => keys.map(|[first, second]| share(first.then(second))).collect(),
            None => Vec::new(),
        };
        Self {
            history_features: history::describe(corpus, &occurrences, salience, &known),
            pair_features: pairs::describe(corpus, &occurrences, &words, salience, &known),
            word_features: words.features,
            task_features: pairs::describe_task(&occurrences, background),
            occurrences,
        }
    }

    /// How many concepts there are.
    pub fn len(&self) -> usize {
        self.occurrences.pairs.len()
    }

    /// Whether no sentence has two words.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The two terms of a concept.
    pub fn terms(&self, concept: usize) -> [TermId; 2] {
        self.occurrences.pairs[concept].terms.map(TermId)
    }

    /// How many documents hold a concept.
    pub fn documents(&self, concept: usize) -> usize {
        self.occurrences.pairs[concept].documents as usize
    }

    /// The numbers that describe a concept, as the model reads them.
    pub fn features(&self, concept: usize) -> [f32; FEATURES] {
        let mut all = [0.0; FEATURES];
        let [first, second] = self.terms(concept).map(|term| &self.word_features[term.index()]);
        let values = self.pair_features[concept]
            .iter()
            .chain(first)
            .chain(second)
            .chain(&self.task_features)
            .chain(self.history_features.get(concept).into_iter().flatten());
        all.iter_mut().zip(values).for_each(|(slot, value)| *slot = *value);
        all
    }

    /// The concepts of a sentence, with repeats; none if it was not counted.
    pub fn of_sentence(&self, sentence: SentenceId) -> &[u32] {
        self.occurrences
            .sentences
            .binary_search(&sentence)
            .map_or(&[], |index| self.occurrences.at(index))
    }

    /// The same for an excerpt of it. Words that a cut brings together may make a concept too.
    pub fn of(&self, excerpt: &Excerpt, corpus: &Corpus) -> Vec<u32> {
        let (whole, tokens) =
            (self.of_sentence(excerpt.sentence()), corpus.sentence(excerpt.sentence()).tokens());
        if excerpt.is_whole() || whole.is_empty() {
            return whole.to_vec();
        }
        let (mut held, mut last) = (Vec::with_capacity(whole.len()), None);
        for (index, token) in tokens.iter().enumerate().filter(|(_, token)| excerpt.keeps(token)) {
            match last.replace(index) {
                Some(last) if last + 1 == index => held.push(whole[last]),
                Some(last) => held.extend(
                    self.occurrences.ids.get(&packed([tokens[last].term().0, token.term().0])),
                ),
                None => {}
            }
        }
        held
    }
}
