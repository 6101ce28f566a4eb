//! The search by which a store outside memory answers [`Known::recall`](crate::Known::recall).

use foldhash::HashMap;
use tidings_text::{Key, Sentence};

use crate::claim::Claim;

/// How many index entries one search reads: as many as a search of a [`History`](crate::History).
const EFFORT: usize = 1200;
/// How many sentences are recalled for each new one: a few more than novelty compares.
const RECALLED: usize = 8;

/// Searches an inverted index that is kept elsewhere, reading each list at most once.
///
/// `read(key, most)` gives the latest `most` items that hold a key, in rising order. The work of a
/// search is bounded however long the lists are.
pub struct Recall<F> {
    read: F,
    lists: HashMap<Key, Vec<u32>>,
    sums: HashMap<u32, f32>,
}

impl<E, F: FnMut(Key, usize) -> Result<Vec<u32>, E>> Recall<F> {
    /// A search over the index that `read` reads.
    pub fn new(read: F) -> Self {
        Self { read, lists: HashMap::default(), sums: HashMap::default() }
    }

    /// The known sentences that [`Novelty`](crate::Novelty) needs to judge `sentence`, from an
    /// index of the keys of each one's [content terms](Sentence::content_terms). Some may repeat.
    ///
    /// # Errors
    ///
    /// Those of `read`.
    pub fn sentences(&mut self, sentence: Sentence<'_>) -> Result<Vec<u32>, E> {
        let claim = Claim::new(sentence);
        let mut found = self.best(claim.keys(), claim.size().div_ceil(6), RECALLED)?;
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
        let mut lists: Vec<&[u32]> = keys.iter().map(|key| &self.lists[key][..]).collect();
        lists.retain(|list| !list.is_empty());
        lists.sort_by_key(|list| list.len());
        let weight = |list: &[u32]| 1.0 + 0.2 / (1.0 + list.len() as f32).log2();
        let (mut effort, mut cut) = (EFFORT, 0);
        for list in &lists {
            let read = list.len().min(effort);
            effort -= read;
            cut += usize::from(read < list.len() || read == EFFORT);
            for &holder in &list[list.len() - read..] {
                *self.sums.entry(holder).or_default() += weight(list);
            }
        }
        let least = least.saturating_sub(cut) as f32;
        let sums = self.sums.drain().filter(|&(_, sum)| sum >= least);
        // The bits of positive floats sort as the floats do.
        let mut found: Vec<(u32, u32)> = sums.map(|(id, sum)| (sum.to_bits(), id)).collect();
        if found.len() > count {
            found.select_nth_unstable_by(count, |a, b| b.cmp(a));
            found.truncate(count);
        }
        found.sort_unstable_by(|a, b| b.cmp(a));
        Ok(found.into_iter().map(|(_, id)| id).collect())
    }

    fn load(&mut self, key: Key) -> Result<(), E> {
        if !self.lists.contains_key(&key) {
            self.lists.insert(key, (self.read)(key, EFFORT)?);
        }
        Ok(())
    }
}

impl<F> std::fmt::Debug for Recall<F> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Recall").field("lists", &self.lists.len()).finish_non_exhaustive()
    }
}
