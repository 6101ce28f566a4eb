//! The sparse sentence × term matrix.

use std::ops::Range;

use rayon::prelude::*;
use sprs::{CsMatI, CsVecViewI};
use tidings_text::{Corpus, SentenceId};

/// So many rows take about a millisecond, which is worth handing to another thread.
const BLOCK: usize = 4096;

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
        let block = |start: usize| Rows::new(corpus, weights, start..rows.min(start + BLOCK));
        let Rows { lengths, columns, values, norms } = if rows <= BLOCK
            || rayon::current_num_threads() == 1
        {
            Rows::new(corpus, weights, 0..rows)
        } else {
            Rows::joined(&(0..rows).into_par_iter().step_by(BLOCK).map(block).collect::<Vec<_>>())
        };
        let mut starts = vec![0; rows + 1];
        (0..rows).for_each(|row| starts[row + 1] = starts[row] + lengths[row]);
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
        if length == 0.0 {
            return vec![0.0; self.norms.len()];
        }
        let (starts, columns, values) =
            (self.matrix.proper_indptr(), self.matrix.indices(), self.matrix.data());
        let cosine = |(row, norm): (usize, &f32)| {
            let row = starts[row] as usize..starts[row + 1] as usize;
            let entries = columns[row.clone()].iter().zip(&values[row]);
            let dot =
                entries.map(|(&term, value)| value * vector.get(term as usize).unwrap_or(&0.0));
            ratio(dot.sum(), norm * length)
        };
        self.norms.par_iter().enumerate().with_min_len(BLOCK).map(cosine).collect()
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

/// Neighbouring rows of a matrix.
#[derive(Default)]
struct Rows {
    lengths: Vec<u32>,
    columns: Vec<u32>,
    values: Vec<f32>,
    norms: Vec<f32>,
}

impl Rows {
    fn new(corpus: &Corpus, weights: &[f32], sentences: Range<usize>) -> Self {
        let (mut rows, mut terms) = (Self::default(), Vec::new());
        rows.lengths.reserve(sentences.len());
        rows.norms.reserve(sentences.len());
        for sentence in sentences.map(|id| corpus.sentence(SentenceId(id as u32))) {
            // Every term is written and only a weighted one kept, since a branch here is a coin toss.
            terms.resize(sentence.tokens().len(), 0);
            let mut kept = 0;
            for term in sentence.tokens().iter().map(|token| token.term().0) {
                terms[kept] = term;
                kept += usize::from(weights.get(term as usize).is_some_and(|&weight| weight > 0.0));
            }
            terms.truncate(kept);
            terms.sort_unstable();
            let (start, mut squares) = (rows.columns.len(), 0.0_f32);
            for run in terms.chunk_by(|a, b| a == b) {
                let value = run.len() as f32 * weights[run[0] as usize];
                squares += value * value;
                rows.columns.push(run[0]);
                rows.values.push(value);
            }
            rows.lengths.push((rows.columns.len() - start) as u32);
            rows.norms.push(squares.sqrt());
        }
        rows
    }

    fn joined(blocks: &[Self]) -> Self {
        fn all<T: Copy>(blocks: &[Rows], part: fn(&Rows) -> &[T]) -> Vec<T> {
            blocks.iter().map(part).collect::<Vec<_>>().concat()
        }
        let ((lengths, columns), (norms, values)) = rayon::join(
            || (all(blocks, |rows| &rows.lengths), all(blocks, |rows| &rows.columns)),
            || (all(blocks, |rows| &rows.norms), all(blocks, |rows| &rows.values)),
        );
        Self { lengths, columns, values, norms }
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
    fn a_large_matrix_is_the_same_on_any_number_of_threads() {
        let text: String =
            (0..2 * BLOCK + 7).map(|n| format!("Ferry {} sank {n}. ", n % 9)).collect();
        let corpus = Corpus::new(vec![Document::new("a", text)], Language::ENGLISH).unwrap();
        assert!(corpus.sentences().len() > 2 * BLOCK);
        let weights = Idf::Sentences.weights(&corpus);
        let [one, three] = [1, 3].map(|threads| {
            rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| {
                let matrix = TermMatrix::new(&corpus, &weights);
                (matrix.cosines(&matrix.centroid()), matrix.matrix)
            })
        });
        assert!(one == three);
    }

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
