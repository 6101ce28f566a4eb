//! Latent semantic analysis by a randomised truncated SVD (Halko, Martinsson and Tropp).

use linfa_linalg::eigh::{EigSort, Eigh};
use ndarray::{Array1, Array2, ArrayView1, Axis};
use rand::{Rng, SeedableRng, rngs::SmallRng};
use sprs::CsVecViewI;
use tidings_text::SentenceId;

use crate::TermMatrix;

/// The directions are fitted on at most this many sentences, evenly spread.
const MOST_FITTED: usize = 4000;
/// Directions followed beyond those wanted, and rounds of refinement: both add accuracy.
const OVERSAMPLING: usize = 8;
const ROUNDS: usize = 3;
/// A direction with less than this share of the strongest's variance is rounding noise.
const NOISE: f64 = 1e-6;

/// Sentences in the space of the strongest directions of word co-occurrence.
///
/// With A the term matrix in rows of length 1, the directions are A's leading right singular
/// vectors, which are the leading eigenvectors of the co-occurrence matrix AᵀA. Two sentences can
/// then be alike without sharing a word. The same input always gives the same result.
#[derive(Clone, Debug)]
pub struct Lsa {
    singular_values: Vec<f32>,
    /// A row for each term.
    directions: Array2<f32>,
    /// A row of length 1, or of zeros, for each sentence.
    sentences: Array2<f32>,
}

type Row<'a> = (CsVecViewI<'a, f32, u32>, f32);

impl Lsa {
    /// Keeps `rank` directions, or as many as the matrix has. Above 4,000 sentences they are
    /// fitted on a sample.
    pub fn new(matrix: &TermMatrix, rank: usize) -> Self {
        let (count, terms) = matrix.sparse().shape();
        let ids = (0..count as u32).map(SentenceId);
        let rows: Vec<Row<'_>> = ids.map(|id| (matrix.row(id), matrix.norm(id))).collect();
        let fitted: Vec<Row<'_>> =
            rows.iter().step_by(count.div_ceil(MOST_FITTED).max(1)).copied().collect();
        let width = rank.saturating_add(OVERSAMPLING).min(fitted.len());
        let mut random = SmallRng::seed_from_u64(0);
        let mut basis =
            Array2::from_shape_simple_fn((fitted.len(), width), || random.random_range(-1.0..1.0));
        for _ in 0..ROUNDS {
            let spread = transposed_times(&fitted, terms, &basis);
            basis = left_singular(&times(&fitted, &spread), width).1;
        }
        let (singular_values, directions) =
            left_singular(&transposed_times(&fitted, terms, &basis), rank);
        let mut sentences = times(&rows, &directions);
        for mut row in sentences.rows_mut() {
            row /= length(row.view());
        }
        Self { singular_values, directions, sentences }
    }

    /// The singular values that were kept, the largest first.
    pub fn singular_values(&self) -> &[f32] {
        &self.singular_values
    }

    /// The cosine of two sentences in the latent space, from −1 to 1.
    ///
    /// # Panics
    ///
    /// If either is not from the matrix's corpus.
    pub fn cosine(&self, a: SentenceId, b: SentenceId) -> f32 {
        self.sentences.row(a.index()).dot(&self.sentences.row(b.index()))
    }

    /// The cosine, in the latent space, of every sentence to a vector that is indexed by term id.
    pub fn cosines(&self, vector: &[f32]) -> Vec<f32> {
        let mut latent = Array1::zeros(self.directions.ncols());
        for (direction, &value) in self.directions.rows().into_iter().zip(vector) {
            if value != 0.0 {
                latent.scaled_add(value, &direction);
            }
        }
        latent /= length(latent.view());
        self.sentences.dot(&latent).to_vec()
    }
}

fn length(vector: ArrayView1<'_, f32>) -> f32 {
    vector.dot(&vector).sqrt().max(f32::MIN_POSITIVE)
}

/// A × `dense`.
fn times(rows: &[Row<'_>], dense: &Array2<f32>) -> Array2<f32> {
    let mut product = Array2::zeros((rows.len(), dense.ncols()));
    for ((row, norm), mut sum) in rows.iter().zip(product.rows_mut()) {
        row.iter().for_each(|(term, value)| sum.scaled_add(value / norm, &dense.row(term)));
    }
    product
}

/// Aᵀ × `dense`.
fn transposed_times(rows: &[Row<'_>], terms: usize, dense: &Array2<f32>) -> Array2<f32> {
    let mut product = Array2::zeros((terms, dense.ncols()));
    for ((row, norm), factor) in rows.iter().zip(dense.rows()) {
        row.iter()
            .for_each(|(term, value)| product.row_mut(term).scaled_add(value / norm, &factor));
    }
    product
}

/// At most `rank` singular values and left singular vectors of a tall matrix, from the
/// eigenvectors of its small Gram matrix.
fn left_singular(tall: &Array2<f32>, rank: usize) -> (Vec<f32>, Array2<f32>) {
    let precise = tall.mapv(f64::from);
    let gram = precise.t().dot(&precise);
    let has_variance = gram.iter().any(|&value| value > 0.0);
    let Some(Ok(eigen)) = has_variance.then(|| gram.eigh()) else {
        return (Vec::new(), Array2::zeros((tall.nrows(), 0)));
    };
    let (variances, mut rotation) = eigen.sort_eig_desc();
    let kept = variances.iter().take(rank).take_while(|&&value| value > NOISE * variances[0]);
    let values: Array1<f64> = kept.map(|variance| variance.sqrt()).collect();
    rotation.slice_axis_inplace(Axis(1), (..values.len()).into());
    let vectors = tall.dot(&(rotation / &values).mapv(|value| value as f32));
    (values.iter().map(|&value| value as f32).collect(), vectors)
}

#[cfg(test)]
mod tests {
    use tidings_text::{Corpus, Document, Language};

    use super::*;
    use crate::Idf;

    fn lsa(text: &str, rank: usize) -> Lsa {
        let corpus = Corpus::new(vec![Document::new("a", text)], Language::ENGLISH).unwrap();
        Lsa::new(&TermMatrix::new(&corpus, &Idf::None.weights(&corpus)), rank)
    }

    const CHAIN: &str = "Ferry harbour. Harbour ship. Ship cargo. Bread flour.";

    /// AAᵀ is a chain of three with cosines ½, and one sentence apart: its eigenvalues are
    /// 1 + cos(jπ/4) for j = 1, 2, 3, and 1.
    #[test]
    fn singular_values_are_those_of_a_chain() {
        let expected = [1.0 + 0.5_f32.sqrt(), 1.0, 1.0, 1.0 - 0.5_f32.sqrt()];
        let lsa = lsa(CHAIN, 10);
        assert_eq!(lsa.singular_values().len(), 4);
        for (found, expected) in lsa.singular_values().iter().zip(expected) {
            assert!((found * found - expected).abs() < 1e-4, "{found} {expected}");
        }
        assert!((lsa.cosine(SentenceId(0), SentenceId(1)) - 0.5).abs() < 1e-4);
    }

    #[test]
    fn truncation_joins_sentences_that_share_no_word() {
        assert!(lsa(CHAIN, 1).cosine(SentenceId(0), SentenceId(2)) > 0.99);
    }

    #[test]
    fn a_text_without_content_has_no_direction() {
        assert_eq!(lsa("It is so. So it is.", 5).cosines(&[1.0; 3]), [0.0, 0.0]);
        assert!(lsa("", 5).singular_values().is_empty());
    }
}
