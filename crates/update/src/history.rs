//! What the reader knows.

use std::sync::{Arc, OnceLock};

use foldhash::HashMap;
use serde::{Deserialize, Serialize};
use tidings_text::{Corpus, Key, Sentence, SentenceId, kept};

use crate::{frequencies::Frequencies, postings::Postings};

/// Documents that were read at one time.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Batch {
    /// The documents.
    pub corpus: Arc<Corpus>,
    /// The sentences of them that made their summary, if there was one.
    pub summary: Option<Vec<SentenceId>>,
}

/// The number of a sentence in a [`History`], counted through all its batches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct KnownId(pub u32);

/// What a reader has read, oldest batch first. Adding a batch takes time in proportion to that
/// batch alone, and each index is built only once something asks for it.
#[derive(Clone, Debug, Default)]
pub struct History {
    batches: Vec<Batch>,
    /// The id of each batch's first sentence.
    starts: Vec<u32>,
    sentences: u32,
    documents: usize,
    fingerprints: HashMap<u64, KnownId>,
    postings: OnceLock<Postings>,
    frequencies: OnceLock<Frequencies>,
}

impl History {
    /// A reader who has read nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a batch that has been read, with the sentences of its summary if it had one.
    pub fn push(&mut self, corpus: impl Into<Arc<Corpus>>, summary: Option<Vec<SentenceId>>) {
        let corpus = corpus.into();
        self.starts.push(self.sentences);
        self.fingerprints.reserve(corpus.sentences().len());
        for sentence in corpus.sentences() {
            self.fingerprints.insert(sentence.fingerprint(), KnownId(self.sentences));
            self.sentences += 1;
        }
        if let Some(postings) = self.postings.get_mut() {
            postings.add_all(&corpus);
        }
        if let Some(frequencies) = self.frequencies.get_mut() {
            frequencies.add(&corpus);
        }
        self.documents += corpus.documents().len();
        self.batches.push(Batch { corpus, summary });
    }

    /// The batches, oldest first.
    pub fn batches(&self) -> &[Batch] {
        &self.batches
    }

    /// Whether no sentence is known.
    pub fn is_empty(&self) -> bool {
        self.sentences == 0
    }

    /// How many sentences are known.
    pub fn sentence_count(&self) -> usize {
        self.sentences as usize
    }

    /// How many documents are known.
    pub fn document_count(&self) -> usize {
        self.documents
    }

    /// The known sentences, oldest first.
    pub fn sentences(&self) -> impl DoubleEndedIterator<Item = Sentence<'_>> + Clone {
        self.batches.iter().flat_map(|batch| batch.corpus.sentences())
    }

    /// The sentence with an id from this history.
    pub fn sentence(&self, id: KnownId) -> Sentence<'_> {
        let batch = self.batch_of(id);
        self.batches[batch].corpus.sentence(SentenceId(id.0 - self.starts[batch]))
    }

    /// Whether a sentence is from a later report than another: by their dates if both have one,
    /// and else by their batches.
    pub(crate) fn is_later(&self, id: KnownId, than: KnownId) -> bool {
        let date = |id| self.sentence(id).document().date;
        match date(id).zip(date(than)).filter(|(own, other)| own != other) {
            Some((own, other)) => own.is_after(other),
            None => self.batch_of(id) > self.batch_of(than),
        }
    }

    fn batch_of(&self, id: KnownId) -> usize {
        self.starts.partition_point(|&start| start <= id.0) - 1
    }

    /// The latest known sentence with a [fingerprint](tidings_text::fingerprint).
    pub fn find(&self, fingerprint: u64) -> Option<KnownId> {
        self.fingerprints.get(&fingerprint).copied()
    }

    /// How many known documents hold a term, or two neighbouring terms joined by [`Key::then`].
    pub fn document_frequency(&self, key: Key) -> usize {
        let frequencies = kept(&self.frequencies, || {
            let mut frequencies = Frequencies::new(self.sentences as usize);
            self.batches.iter().for_each(|batch| frequencies.add(&batch.corpus));
            frequencies
        });
        frequencies.get(key)
    }

    /// How many known sentences hold a content term.
    pub fn sentence_frequency(&self, key: Key) -> usize {
        self.postings().holders(key).len()
    }

    pub(crate) fn postings(&self) -> &Postings {
        kept(&self.postings, || {
            let mut postings = Postings::default();
            self.batches.iter().for_each(|batch| postings.add_all(&batch.corpus));
            postings
        })
    }
}
