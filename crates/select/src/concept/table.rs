//! Finds the concepts of some sentences.

use foldhash::{HashMap, HashMapExt};
use tidings_text::{Corpus, SentenceId, TermId};

use super::{
    Background, FEATURES, Salience,
    pairs::{self, PAIR_FEATURES, TASK_FEATURES},
    words::{self, WORD_FEATURES},
};
use crate::{Cues, Excerpt};

/// The model was fitted on batches of about this many documents.
const USUAL_DOCUMENTS: f32 = 10.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Pair {
    pub(super) terms: [u32; 2],
    pub(super) documents: u32,
    last_document: u32,
}

/// Where each concept stands.
#[derive(Clone, Debug)]
pub(super) struct Occurrences {
    ids: HashMap<u64, u32>,
    pub(super) pairs: Vec<Pair>,
    pub(super) sentences: Vec<SentenceId>,
    /// The concepts of all sentences in order, and where those of each sentence start.
    sequence: Vec<u32>,
    starts: Vec<usize>,
    pub(super) documents: usize,
}

impl Occurrences {
    fn new(corpus: &Corpus, sentences: &[SentenceId]) -> Self {
        let tokens: usize = sentences.iter().map(|&id| corpus.sentence(id).tokens().len()).sum();
        let (mut ids, mut pairs) = (HashMap::with_capacity(tokens), Vec::with_capacity(tokens));
        let (mut sequence, mut starts) = (Vec::with_capacity(tokens), vec![0]);
        let (mut documents, mut last_document) = (0, usize::MAX);
        for sentence in sentences.iter().map(|&id| corpus.sentence(id)) {
            documents += u32::from(
                std::mem::replace(&mut last_document, sentence.document_index()) != last_document,
            );
            sequence.extend(sentence.tokens().windows(2).map(|two| {
                let terms = [two[0].term().0, two[1].term().0];
                let id = *ids.entry(packed(terms)).or_insert_with(|| {
                    pairs.push(Pair { terms, documents: 0, last_document: 0 });
                    pairs.len() as u32 - 1
                });
                let pair: &mut Pair = &mut pairs[id as usize];
                pair.documents +=
                    u32::from(std::mem::replace(&mut pair.last_document, documents) != documents);
                id
            }));
            starts.push(sequence.len());
        }
        Self {
            ids,
            pairs,
            sentences: sentences.to_vec(),
            sequence,
            starts,
            documents: documents as usize,
        }
    }

    /// The concepts of the sentence at `index` of `sentences`, one for each token but the last.
    pub(super) fn at(&self, index: usize) -> &[u32] {
        &self.sequence[self.starts[index]..self.starts[index + 1]]
    }

    /// Brings counts to what they would be in the usual number of documents.
    pub(super) fn scale(&self) -> f32 {
        (USUAL_DOCUMENTS / self.documents.max(1) as f32).min(2.0)
    }

    pub(super) fn len(&self) -> usize {
        self.sequence.len()
    }
}

fn packed([first, second]: [u32; 2]) -> u64 {
    u64::from(first) << 32 | u64::from(second)
}

/// The concepts of some sentences of a corpus, numbered in order of first appearance.
#[derive(Clone, Debug)]
pub struct Concepts {
    pub(super) occurrences: Occurrences,
    pub(super) pair_features: Vec<[f32; PAIR_FEATURES]>,
    /// Indexed by term id.
    pub(super) word_features: Vec<[f32; WORD_FEATURES]>,
    pub(super) task_features: [f32; TASK_FEATURES],
}

impl Concepts {
    /// Counts the concepts of `sentences`, which are in reading order and hold no copies.
    pub fn new(
        corpus: &Corpus,
        sentences: &[SentenceId],
        cues: &Cues,
        salience: &Salience,
        background: Background<'_>,
    ) -> Self {
        let occurrences = Occurrences::new(corpus, sentences);
        let words = words::describe(corpus, &occurrences, cues, salience, background);
        Self {
            pair_features: pairs::describe(corpus, &occurrences, &words, salience, background),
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
            .chain(&self.task_features);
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
