//! The nearest of many vectors, through an inverted index.

use foldhash::HashMap;
use tidings_text::TermId;

use crate::UnitVector;

/// A search is exact if it needs no more than this many index entries.
const EXACT_EFFORT: usize = 600;
/// Otherwise it reads this many, and compares the few most promising vectors in full.
const EFFORT: usize = 240;
const FINALISTS: usize = 4;

/// A growing set of vectors that tells how near a further one comes to any of them.
///
/// A search is exact for some hundred sentences. Beyond that it follows a vector's rare terms and
/// the latest uses of its common ones, and may miss a neighbour that shares only common terms.
#[derive(Clone, Debug, Default)]
pub struct Neighbours {
    postings: HashMap<TermId, Vec<(u32, f32)>>,
    vectors: Vec<UnitVector>,
}

impl Neighbours {
    /// Adds a vector.
    pub fn add(&mut self, vector: UnitVector) {
        for &(term, value) in vector.entries() {
            self.postings.entry(term).or_default().push((self.vectors.len() as u32, value));
        }
        self.vectors.push(vector);
    }

    /// The highest cosine of a vector to any that was added; zero if none was.
    pub fn highest_cosine(&self, vector: &UnitVector) -> f32 {
        self.nearest(vector).map_or(0.0, |(_, cosine)| cosine)
    }

    /// The index of that vector with the cosine, if any shares a term with this one.
    pub fn nearest(&self, vector: &UnitVector) -> Option<(usize, f32)> {
        let list = |&(term, value): &(TermId, f32)| Some((&self.postings.get(&term)?[..], value));
        let mut lists: Vec<_> = vector.entries().iter().filter_map(list).collect();
        lists.sort_by_key(|(list, _)| list.len());
        let entries: usize = lists.iter().map(|(list, _)| list.len()).sum();
        let mut sums: HashMap<u32, f32> = HashMap::default();
        let mut effort = if entries <= EXACT_EFFORT { entries } else { EFFORT };
        sums.reserve(effort);
        // For each term whose list was cut short, the latest holder not read, and the term's share.
        let mut unread = Vec::new();
        for (index, &(list, value)) in lists.iter().enumerate() {
            let read = list.len().min(effort / (lists.len() - index));
            effort -= read;
            unread.extend(list[..list.len() - read].last().map(|last| (last.0, value * value)));
            for &(holder, other) in &list[list.len() - read..] {
                *sums.entry(holder).or_default() += value * other;
            }
        }
        let closer = |a: &(u32, f32), b: &(u32, f32)| a.1.total_cmp(&b.1).then(b.0.cmp(&a.0));
        let surest = sums.iter().map(|(&holder, &sum)| (holder, sum)).max_by(closer);
        // An older vector may hold the terms that were not read, and gets the benefit of the doubt.
        let hopeful = |(holder, sum): (u32, f32)| {
            let possible = unread.iter().filter(|term| holder <= term.0).map(|term| term.1);
            (holder, sum + possible.sum::<f32>())
        };
        let mut found: Vec<(u32, f32)> = sums.into_iter().map(hopeful).collect();
        if found.len() > FINALISTS {
            found.select_nth_unstable_by(FINALISTS, |a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
        }
        let finalists = found
            .iter()
            .take(FINALISTS)
            .map(|&(at, _)| (at, vector.cosine(&self.vectors[at as usize])));
        finalists.chain(surest).max_by(closer).map(|(at, cosine)| (at as usize, cosine.min(1.0)))
    }
}

impl FromIterator<UnitVector> for Neighbours {
    fn from_iter<I: IntoIterator<Item = UnitVector>>(vectors: I) -> Self {
        let mut neighbours = Self::default();
        vectors.into_iter().for_each(|vector| neighbours.add(vector));
        neighbours
    }
}

#[cfg(test)]
mod tests {
    use tidings_text::{Corpus, Document, Language};

    use super::*;
    use crate::{Idf, TermSpace};

    #[test]
    fn an_early_copy_is_found_among_thousands_that_share_its_common_words() {
        let lines = (0..3000).map(|number| format!("Ferry {number} left harbour."));
        let corpus =
            Corpus::new(vec![Document::from_sentences("a", lines)], Language::ENGLISH).unwrap();
        let weights = Idf::None.weights(&corpus);
        let space = TermSpace::new(&corpus, &weights);
        let all: Neighbours = corpus.sentences().map(|sentence| space.vector([sentence])).collect();
        let early = space.vector(corpus.sentences().nth(3));
        assert_eq!(all.highest_cosine(&early), 1.0);
    }
}
