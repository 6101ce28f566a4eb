//! The sparse sentence × term matrix.

use sprs::{CsMatI, CsVecViewI};
use tidings_text::{Corpus, SentenceId};

/// A sparse matrix with a row for each sentence of a corpus and a column for each term, holding
/// the term's count times its weight.
#[derive(Clone, Debug)]
pub struct TermMatrix {
    matrix: CsMatI<f32, u32>,
    norms: Vec<f32>,
}

impl TermMatrix {
    /// Weighs each term by its entry in `weights`, usually from [`Idf::weights`](crate::Idf::weights).
    /// Terms with no positive weight are left out.
    pub fn new(corpus: &Corpus, weights: &[f32]) -> Self {
        let rows = corpus.sentences().len();
        let (mut starts, mut norms) = (Vec::with_capacity(rows + 1), Vec::with_capacity(rows));
        let (mut columns, mut values, mut terms) = (Vec::new(), Vec::new(), Vec::new());
        starts.push(0);
        for sentence in corpus.sentences() {
            terms.clear();
            let all = sentence.tokens().iter().map(|token| token.term().0);
            terms.extend(all.filter(|&term| weights.get(term as usize).is_some_and(|&w| w > 0.0)));
            terms.sort_unstable();
            let mut squares = 0.0_f32;
            for run in terms.chunk_by(|a, b| a == b) {
                let value = run.len() as f32 * weights[run[0] as usize];
                squares += value * value;
                columns.push(run[0]);
                values.push(value);
            }
            starts.push(columns.len() as u32);
            norms.push(squares.sqrt());
        }
        Self { matrix: CsMatI::new((rows, corpus.terms().len()), starts, columns, values), norms }
    }

    /// The matrix itself, in compressed rows.
    pub fn sparse(&self) -> &CsMatI<f32, u32> {
        &self.matrix
    }

    /// A sentence's row, indexed by term id.
    ///
    /// # Panics
    ///
    /// If the sentence is not from the matrix's corpus.
    pub fn row(&self, sentence: SentenceId) -> CsVecViewI<'_, f32, u32> {
        self.matrix.outer_view(sentence.index()).expect("a sentence of this corpus")
    }

    /// The Euclidean length of a sentence's row.
    pub fn norm(&self, sentence: SentenceId) -> f32 {
        self.norms[sentence.index()]
    }

    /// The cosine of two sentences; zero if either has no weighted term.
    pub fn cosine(&self, a: SentenceId, b: SentenceId) -> f32 {
        ratio(self.row(a).dot(self.row(b)), self.norm(a) * self.norm(b))
    }

    /// The cosine of every sentence to a vector that is indexed by term id.
    pub fn cosines(&self, vector: &[f32]) -> Vec<f32> {
        let length = vector.iter().map(|x| x * x).sum::<f32>().sqrt();
        let dot = |row: CsVecViewI<'_, f32, u32>| -> f32 {
            row.iter().map(|(term, value)| value * vector.get(term).unwrap_or(&0.0)).sum()
        };
        let rows = self.matrix.outer_iterator().zip(&self.norms);
        rows.map(|(row, norm)| ratio(dot(row), norm * length)).collect()
    }

    /// The sum of all rows, indexed by term id: the direction of the collection's centroid.
    pub fn centroid(&self) -> Vec<f32> {
        let mut sum = vec![0.0; self.matrix.cols()];
        for (&term, value) in self.matrix.indices().iter().zip(self.matrix.data()) {
            sum[term as usize] += value;
        }
        sum
    }
}

fn ratio(dot: f32, norms: f32) -> f32 {
    if norms > 0.0 { dot / norms } else { 0.0 }
}

#[cfg(test)]
mod tests {
    use tidings_text::{Document, Language};

    use super::*;
    use crate::Idf;

    #[test]
    fn cosine_matches_a_case_worked_on_paper() {
        let text = "The ferry sank. The ferry docked. It is so.";
        let corpus = Corpus::new(vec![Document::new("a", text)], Language::ENGLISH).unwrap();
        let matrix = TermMatrix::new(&corpus, &Idf::Sentences.weights(&corpus));
        let (shared, own) = (2.5_f32.ln().powi(2), 4_f32.ln().powi(2));
        let [first, second, empty] = [0, 1, 2].map(SentenceId);
        assert!((matrix.cosine(first, second) - shared / (shared + own)).abs() < 1e-6);
        assert_eq!(matrix.cosine(first, empty), 0.0);
        assert_eq!(matrix.cosines(&matrix.centroid())[2], 0.0);
    }
}
