//! Sentences of any corpus as vectors over the terms of one.

use tidings_text::{Corpus, Key, Sentence, TermId};

/// The weighted terms of one corpus, in which sentences of other corpora can be placed too.
#[derive(Clone, Copy, Debug)]
pub struct TermSpace<'a> {
    corpus: &'a Corpus,
    weights: &'a [f32],
    heaviest: f32,
}

/// The direction of a text in a [`TermSpace`]. Words from outside the space count towards its
/// length of 1, but are not kept.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct UnitVector(Vec<(TermId, f32)>);

impl<'a> TermSpace<'a> {
    /// `weights` is indexed by term id, and usually comes from [`Idf::weights`](crate::Idf::weights).
    /// A word that the corpus lacks weighs as much as its heaviest.
    pub fn new(corpus: &'a Corpus, weights: &'a [f32]) -> Self {
        Self { corpus, weights, heaviest: weights.iter().copied().fold(0.0, f32::max) }
    }

    /// The vector of some sentences taken as one text: each term's count times its weight.
    pub fn vector<'s>(&self, sentences: impl IntoIterator<Item = Sentence<'s>>) -> UnitVector {
        let (mut inside, mut outside) = (Vec::<TermId>::new(), Vec::<Key>::new());
        for sentence in sentences {
            if std::ptr::eq(sentence.corpus(), self.corpus) {
                inside.extend(sentence.content_terms());
                continue;
            }
            for key in sentence.content_terms().map(|term| sentence.corpus().term(term).key) {
                match self.corpus.term_id(key) {
                    Some(term) => inside.push(term),
                    None => outside.push(key),
                }
            }
        }
        inside.sort_unstable();
        outside.sort_unstable();
        let weight = |term: TermId| self.weights.get(term.index()).copied().unwrap_or(0.0);
        let runs = inside.chunk_by(|a, b| a == b);
        let mut entries: Vec<_> =
            runs.map(|run| (run[0], run.len() as f32 * weight(run[0]))).collect();
        entries.retain(|entry| entry.1 > 0.0);
        let unseen = outside.chunk_by(|a, b| a == b).map(|run| run.len() as f32 * self.heaviest);
        let values = entries.iter().map(|entry| entry.1).chain(unseen);
        let length = values.map(|value| value * value).sum::<f32>().sqrt();
        entries.iter_mut().for_each(|entry| entry.1 /= length);
        UnitVector(entries)
    }
}

impl UnitVector {
    /// Its terms in order, with their values.
    pub fn entries(&self) -> &[(TermId, f32)] {
        &self.0
    }

    /// The cosine to another vector of the same space. It is exact if either text is from the
    /// space's own corpus.
    pub fn cosine(&self, other: &Self) -> f32 {
        let (short, long) =
            if self.0.len() <= other.0.len() { (self, other) } else { (other, self) };
        let product = |&(term, value): &(TermId, f32)| {
            let at = long.0.binary_search_by_key(&term, |entry| entry.0).ok()?;
            Some(value * long.0[at].1)
        };
        short.0.iter().filter_map(product).sum()
    }
}

#[cfg(test)]
mod tests {
    use tidings_text::{Document, Language};

    use super::*;
    use crate::{Idf, Neighbours};

    #[test]
    fn words_from_outside_the_space_lower_the_cosine() {
        let corpus = |text| Corpus::new(vec![Document::new("a", text)], Language::ENGLISH).unwrap();
        let (new, old) = (corpus("The ferry sank."), corpus("Bread rose. A red ferry left port."));
        let weights = Idf::None.weights(&new);
        let space = TermSpace::new(&new, &weights);
        let sank = space.vector(new.sentences());
        let known: Neighbours = old.sentences().map(|sentence| space.vector([sentence])).collect();
        assert!((known.highest_cosine(&sank) - 1.0 / 8_f32.sqrt()).abs() < 1e-6);
        assert!((sank.cosine(&space.vector(old.sentences())) - 1.0 / 12_f32.sqrt()).abs() < 1e-6);
    }
}
