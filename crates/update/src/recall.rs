//! The search by which a store outside memory finds the known sentences that bear on new ones.

use foldhash::HashMap;
use tidings_text::{Key, Sentence};

use crate::{
    novelty::NEAR,
    postings::{SEARCH_EFFORT, content_keys, most_shared},
};

/// Searches an inverted index that is kept elsewhere, reading each list at most once.
///
/// `read(key, most)` gives the latest `most` items that hold a key, in rising order. The work of a
/// search is bounded however long the lists are.
pub struct Recall<F> {
    read: F,
    lists: HashMap<Key, Vec<u32>>,
}

impl<E, F: FnMut(Key, usize) -> Result<Vec<u32>, E>> Recall<F> {
    /// A search over the index that `read` reads.
    pub fn new(read: F) -> Self {
        Self { read, lists: HashMap::default() }
    }

    /// The known sentences that [`Novelty`](crate::Novelty) needs to judge `sentence`, from an
    /// index of the keys of each one's [content terms](Sentence::content_terms).
    ///
    /// # Errors
    ///
    /// Those of `read`.
    pub fn sentences(&mut self, sentence: Sentence<'_>) -> Result<Vec<u32>, E> {
        self.best(content_keys(sentence).into_iter(), 1, NEAR)
    }

    /// At most `count` items that hold at least `least` of the keys, those with the most and
    /// the rarest keys first, and the later of two equals first.
    ///
    /// # Errors
    ///
    /// Those of `read`.
    pub fn best(
        &mut self,
        keys: impl Iterator<Item = Key>,
        least: usize,
        count: usize,
    ) -> Result<Vec<u32>, E> {
        let keys: Vec<Key> = keys.collect();
        for &key in &keys {
            if !self.lists.contains_key(&key) {
                self.lists.insert(key, (self.read)(key, SEARCH_EFFORT)?);
            }
        }
        Ok(most_shared(keys.iter().map(|key| &self.lists[key][..]).collect(), least, count))
    }
}

impl<F> std::fmt::Debug for Recall<F> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Recall").field("lists", &self.lists.len()).finish_non_exhaustive()
    }
}
