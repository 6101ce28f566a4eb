//! The search by which a store outside memory answers [`Known::recall`](crate::Known::recall).

use foldhash::HashMap;
use tidings_text::{Key, Sentence};

use crate::{
    claim::Claim,
    postings::{SEARCH_EFFORT, Tally},
};

/// How many sentences are recalled for each new one: a few more than novelty compares.
const RECALLED: usize = 8;

/// Searches an inverted index that is kept elsewhere, reading each list at most once.
///
/// `read(key, most)` gives the latest `most` items that hold a key, in rising order. The work of a
/// search is bounded however long the lists are.
pub struct Recall<F> {
    read: F,
    lists: HashMap<Key, Vec<u32>>,
    tally: Tally,
}

impl<E, F: FnMut(Key, usize) -> Result<Vec<u32>, E>> Recall<F> {
    /// A search over the index that `read` reads.
    pub fn new(read: F) -> Self {
        Self { read, lists: HashMap::default(), tally: Tally::default() }
    }

    /// The known sentences that [`Novelty`](crate::Novelty) needs to judge `sentence`, from an
    /// index of the keys of each one's [content terms](Sentence::content_terms). Some may repeat.
    ///
    /// # Errors
    ///
    /// Those of `read`.
    pub fn sentences(&mut self, sentence: Sentence<'_>) -> Result<Vec<u32>, E> {
        let claim = Claim::new(sentence);
        let mut found = self.best(claim.keys(), claim.least_shared(), RECALLED)?;
        // A toll may share no word with the one that it corrects, and a name or an outcome
        // counts as news unless some known sentence has it.
        let marked = claim.words.iter().filter(|word| word.name || word.sense.is_polar());
        for key in marked.map(|word| word.key).chain(claim.casualty_keys()) {
            self.load(key)?;
            found.extend(self.lists[&key].last());
        }
        Ok(found)
    }

    /// At most `count` items that hold at least `least` of the keys, those with the most and the
    /// rarest keys first, and the later of two equals first.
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
        keys.iter().try_for_each(|&key| self.load(key))?;
        Ok(self.tally.best(keys.iter().map(|key| &self.lists[key][..]).collect(), least, count))
    }

    fn load(&mut self, key: Key) -> Result<(), E> {
        if !self.lists.contains_key(&key) {
            self.lists.insert(key, (self.read)(key, SEARCH_EFFORT)?);
        }
        Ok(())
    }
}

impl<F> std::fmt::Debug for Recall<F> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Recall").field("lists", &self.lists.len()).finish_non_exhaustive()
    }
}
