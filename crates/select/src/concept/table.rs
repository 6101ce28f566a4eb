//! Counts the concepts of some sentences and describes each by numbers.

use foldhash::{HashMap, HashMapExt};
use tidings_text::{Corpus, Sentence, SentenceId, TermId};

use super::{
    Background, FEATURES, Salience, squash,
    words::{self, Describer, WORD_FEATURES},
};
use crate::{Cues, Excerpt};

pub(super) const PAIR_FEATURES: usize = 24;
/// The model was fitted on batches of about this many documents.
const USUAL_DOCUMENTS: f32 = 10.0;

#[derive(Clone, Copy, Default)]
struct PairCounts {
    terms: [u32; 2],
    /// One more than the index of the last sentence and document that were counted.
    last: [u32; 2],
    sentences: f32,
    documents: f32,
    early: f32,
    earliest: f32,
    leads: f32,
    central: f32,
    most_central: f32,
    fresh: f32,
    asked: f32,
    most_asked: f32,
    titled: f32,
    parted: f32,
    quoted: f32,
    recency: f32,
    depth: f32,
}

/// The concepts of some sentences of a corpus, numbered in order of first appearance.
#[derive(Clone, Debug)]
pub struct Concepts {
    ids: HashMap<[u32; 2], u32>,
    pub(super) pairs: Vec<[u32; 2]>,
    pub(super) pair_features: Vec<[f32; PAIR_FEATURES]>,
    /// Indexed by term id.
    pub(super) word_features: Vec<[f32; WORD_FEATURES]>,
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
        let tokens: usize = sentences.iter().map(|&id| corpus.sentence(id).tokens().len()).sum();
        let mut ids = HashMap::with_capacity(tokens);
        let mut counts: Vec<PairCounts> = Vec::with_capacity(tokens);
        let mut documents = 0.0_f32;
        for run in sentences.chunk_by(|&a, &b| {
            corpus.sentence(a).document_index() == corpus.sentence(b).document_index()
        }) {
            documents += 1.0;
            run.iter().for_each(|&id| count(corpus.sentence(id), salience, &mut ids, &mut counts));
        }
        let scale = (USUAL_DOCUMENTS / documents.max(1.0)).min(2.0);
        let word_counts = words::count(corpus, sentences, salience);
        let describer = Describer::new(corpus, cues, salience, background, scale);
        let word_features = (word_counts.iter().zip(0..))
            .map(|(counts, id)| {
                if counts.count > 0.0 {
                    describer.describe(TermId(id), counts)
                } else {
                    [0.0; WORD_FEATURES]
                }
            })
            .collect();
        // Held to the range that the model has seen.
        let room = squash((background.words as f32).clamp(100.0, 250.0) / 100.0);
        let size = squash((tokens as f32 * scale).clamp(2000.0, 9000.0) / 4000.0);
        let has_query = f32::from(background.query.iter().any(|&count| count > 0.0));
        let describe = |pair: &PairCounts| {
            let [first, second] = pair.terms.map(|term| corpus.term(TermId(term)).key);
            let [first_count, second_count] =
                pair.terms.map(|term| word_counts[term as usize].count);
            let each = 1.0 / pair.sentences;
            [
                squash(pair.sentences * scale),
                squash(pair.documents * scale),
                pair.documents / documents.max(5.0),
                f32::from(pair.documents == 1.0),
                squash(pair.early * scale),
                pair.earliest,
                squash(pair.leads * scale),
                squash(pair.central * scale),
                pair.most_central,
                squash(pair.fresh * scale),
                squash(pair.asked * scale),
                pair.most_asked,
                squash(pair.titled * scale),
                pair.parted * each,
                pair.quoted * each,
                pair.recency * each,
                pair.depth * each,
                pair.sentences / (first_count + 1.0),
                pair.sentences / (second_count + 1.0),
                background.known_share.map_or(0.0, |known_share| known_share(first.then(second))),
                f32::from(background.known_share.is_some()),
                has_query,
                room,
                size,
            ]
        };
        Self {
            ids,
            pairs: counts.iter().map(|pair| pair.terms).collect(),
            pair_features: counts.iter().map(describe).collect(),
            word_features,
        }
    }

    /// The two terms of each concept.
    pub fn terms(&self) -> impl ExactSizeIterator<Item = [TermId; 2]> {
        self.pairs.iter().map(|pair| pair.map(TermId))
    }

    /// Whether a concept stands in one document only.
    pub fn is_singleton(&self, concept: usize) -> bool {
        self.pair_features[concept][3] > 0.0
    }

    /// The numbers that describe a concept, as the model reads them.
    pub fn features(&self, concept: usize) -> [f32; FEATURES] {
        let mut all = [0.0; FEATURES];
        let [first, second] = self.pairs[concept].map(|term| &self.word_features[term as usize]);
        let values = self.pair_features[concept].iter().chain(first).chain(second);
        all.iter_mut().zip(values).for_each(|(slot, value)| *slot = *value);
        all
    }

    /// The concepts that an excerpt holds, with repeats.
    pub fn of(&self, excerpt: &Excerpt, corpus: &Corpus) -> Vec<u32> {
        let terms = excerpt.tokens(corpus).map(|token| token.term().0);
        terms
            .clone()
            .zip(terms.skip(1))
            .filter_map(|(a, b)| self.ids.get(&[a, b]).copied())
            .collect()
    }
}

fn count(
    sentence: Sentence<'_>,
    salience: &Salience,
    ids: &mut HashMap<[u32; 2], u32>,
    counts: &mut Vec<PairCounts>,
) {
    let (index, tokens) = (sentence.id().index(), sentence.tokens());
    let here = [index as u32 + 1, sentence.document_index() as u32 + 1];
    let early = 1.0 / (1 + sentence.position()) as f32;
    let dated = sentence.document().date.is_some();
    let recency = if dated {
        (here[1] as f32 - 0.5) / sentence.corpus().documents().len() as f32
    } else {
        0.5
    };
    let quoted =
        f32::from(sentence.is_inside_quotation() || sentence.text().contains(['"', '“', '`', '«']));
    let (central, asked) = (salience.central[index], salience.asked[index]);
    let text = sentence.document().text.as_bytes();
    for (place, two) in tokens.windows(2).enumerate() {
        let terms = [two[0].term().0, two[1].term().0];
        let id = *ids.entry(terms).or_insert_with(|| {
            counts.push(PairCounts { terms, ..PairCounts::default() });
            counts.len() as u32 - 1
        });
        let pair = &mut counts[id as usize];
        if pair.last[0] == here[0] {
            continue;
        }
        if pair.last[1] != here[1] {
            pair.documents += 1.0;
            pair.leads += f32::from(sentence.position() < 3);
        }
        pair.last = here;
        pair.sentences += 1.0;
        pair.early += early;
        pair.earliest = pair.earliest.max(early);
        pair.central += central;
        pair.most_central = pair.most_central.max(central);
        pair.fresh += salience.fresh[index];
        pair.asked += asked;
        pair.most_asked = pair.most_asked.max(asked);
        pair.titled += salience.titled[index];
        pair.parted += f32::from(text.get(two[0].span().end) == Some(&b','));
        pair.quoted += quoted;
        pair.recency += recency;
        pair.depth += place as f32 / tokens.len() as f32;
    }
}
