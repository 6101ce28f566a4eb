//! Where the concepts of some sentences stand.

use foldhash::{HashMap, HashMapExt};
use tidings_text::{Corpus, SentenceId};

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
    pub(super) ids: HashMap<u64, u32>,
    pub(super) pairs: Vec<Pair>,
    pub(super) sentences: Vec<SentenceId>,
    /// The concepts of all sentences in order, and where those of each sentence start.
    sequence: Vec<u32>,
    starts: Vec<usize>,
    pub(super) documents: usize,
}

impl Occurrences {
    pub(super) fn new(corpus: &Corpus, sentences: &[SentenceId]) -> Self {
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

pub(super) fn packed([first, second]: [u32; 2]) -> u64 {
    u64::from(first) << 32 | u64::from(second)
}
