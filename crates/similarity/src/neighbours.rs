//! The nearest of many vectors, through an inverted index.

use foldhash::HashMap;
use tidings_text::TermId;

use crate::UnitVector;

/// How many index entries one search reads.
const EFFORT: usize = 1000;

/// A growing set of vectors that tells how near a further one comes to any of them.
///
/// A search reads at most 1,000 index entries: all those of the rare terms, and the latest of the
/// common ones. It is exact for some hundred sentences, and beyond that may answer too low.
#[derive(Clone, Debug, Default)]
pub struct Neighbours {
    postings: HashMap<TermId, Vec<(u32, f32)>>,
    count: u32,
}

impl Neighbours {
    /// Adds a vector.
    pub fn add(&mut self, vector: &UnitVector) {
        for &(term, value) in vector.entries() {
            self.postings.entry(term).or_default().push((self.count, value));
        }
        self.count += 1;
    }

    /// The highest cosine of a vector to any that was added; zero if none was.
    pub fn highest_cosine(&self, vector: &UnitVector) -> f32 {
        let list = |&(term, value): &(TermId, f32)| Some((&self.postings.get(&term)?[..], value));
        let mut lists: Vec<_> = vector.entries().iter().filter_map(list).collect();
        lists.sort_by_key(|(list, _)| list.len());
        let entries: usize = lists.iter().map(|(list, _)| list.len()).sum();
        let mut sums: HashMap<u32, f32> = HashMap::default();
        sums.reserve(entries.min(EFFORT));
        let mut effort = EFFORT;
        for (index, &(list, value)) in lists.iter().enumerate() {
            let read = list.len().min(effort / (lists.len() - index));
            effort -= read;
            for &(holder, other) in &list[list.len() - read..] {
                *sums.entry(holder).or_default() += value * other;
            }
        }
        sums.into_values().fold(0.0, f32::max).min(1.0)
    }
}

impl FromIterator<UnitVector> for Neighbours {
    fn from_iter<I: IntoIterator<Item = UnitVector>>(vectors: I) -> Self {
        let mut neighbours = Self::default();
        vectors.into_iter().for_each(|vector| neighbours.add(&vector));
        neighbours
    }
}
