//! How many known documents hold each term, and each two neighbouring terms.

use foldhash::HashMap;
use rayon::prelude::*;
use tidings_text::{Corpus, Key};

/// With fewer sentences, handing work to another thread costs more than it saves.
const FEWEST_SHARED: usize = 4096;
/// Each shard reads every token, so more than this would gain little.
const MOST_SHARDS: usize = 8;

/// The keys are dealt out to shards, so that each thread fills a table of its own.
#[derive(Clone, Debug)]
pub(crate) struct Frequencies {
    shards: Vec<HashMap<Key, Count>>,
    documents: u32,
}

#[derive(Clone, Copy, Debug, Default)]
struct Count {
    documents: u32,
    /// The last document that was counted, from 1.
    last: u32,
}

impl Count {
    fn add(&mut self, document: u32) {
        self.documents += u32::from(std::mem::replace(&mut self.last, document) != document);
    }
}

impl Frequencies {
    /// Empty tables for about so many sentences.
    pub(crate) fn new(sentences: usize) -> Self {
        let shards = if sentences < FEWEST_SHARED { 1 } else { rayon::current_num_threads() };
        Self { shards: vec![HashMap::default(); shards.min(MOST_SHARDS)], documents: 0 }
    }

    pub(crate) fn get(&self, key: Key) -> usize {
        let count = self.shards[shard_of(key, self.shards.len())].get(&key);
        count.map_or(0, |count| count.documents as usize)
    }

    pub(crate) fn add(&mut self, corpus: &Corpus) {
        let (shards, before) = (self.shards.len(), self.documents);
        let keys: Vec<Key> = corpus.terms().iter().map(|term| term.key).collect();
        self.shards.par_iter_mut().enumerate().for_each(|(shard, counts)| {
            let is_own = |key: Key| shard_of(key, shards) == shard;
            counts.reserve(keys.len() * 4 / shards);
            let (mut terms, mut pairs) = (vec![Count::default(); keys.len()], Vec::new());
            for (index, document) in (0..corpus.documents().len()).zip(before + 1..) {
                for tokens in corpus.document_sentences(index).map(|sentence| sentence.tokens()) {
                    tokens.iter().for_each(|token| terms[token.term().index()].add(document));
                    let key = |at: usize| keys[tokens[at].term().index()];
                    let all = (1..tokens.len()).map(|at| key(at - 1).then(key(at)));
                    pairs.extend(all.filter(|&pair| is_own(pair)));
                }
                // Look-ups that follow each other closely wait for memory together.
                pairs.drain(..).for_each(|pair| counts.entry(pair).or_default().add(document));
            }
            for (&key, count) in keys.iter().zip(terms).filter(|&(&key, _)| is_own(key)) {
                counts.entry(key).or_default().documents += count.documents;
            }
        });
        self.documents += corpus.documents().len() as u32;
    }
}

fn shard_of(key: Key, shards: usize) -> usize {
    (((key.0 >> 32) * shards as u64) >> 32) as usize
}

#[cfg(test)]
mod tests {
    use tidings_text::{Document, Language};

    use super::*;

    #[test]
    fn any_number_of_shards_counts_each_document_once() {
        let texts = ["The dam failed. The dam failed twice.", "A dam held. Failed pumps stood."];
        let documents = texts.map(|text| Document::new(text, text)).into();
        let corpus = Corpus::new(documents, Language::ENGLISH).unwrap();
        let key = |text| Language::ENGLISH.terms(text).map(|t| t.key).reduce(Key::then).unwrap();
        for shards in 1..=MOST_SHARDS {
            let mut all = Frequencies { shards: vec![HashMap::default(); shards], documents: 0 };
            (0..2).for_each(|_| all.add(&corpus));
            let counts = ["dam", "dam failed", "held failed", "river"].map(|t| all.get(key(t)));
            assert_eq!(counts, [4, 2, 0, 0]);
        }
    }
}
