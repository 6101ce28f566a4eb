//! The regression that turns a concept's numbers into its weight.

use pulp::{Arch, Simd, WithSimd};
use serde::{Deserialize, Serialize};

use super::{
    Concepts, FEATURES,
    history::HISTORY_FEATURES,
    pairs::{PAIR_FEATURES, TASK_FEATURES},
    words::WORD_FEATURES,
};

const HINGES: usize = ConceptModel::HINGES;

/// A logistic regression on a few hinge functions of a concept's [features](Concepts::features):
/// weight = σ(b + Σₕ vₕ · max(0, cₕ + wₕ · x)).
///
/// As a list of numbers it is w by feature and then by hinge, followed by c, v and b. A list
/// that stops short of the features of the history, as those of version 0.1 do, gives them zeros.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<f32>", into = "Vec<f32>")]
pub struct ConceptModel {
    numbers: Vec<f32>,
}

/// A list of numbers that is no concept model.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a concept model is a list of {} finite numbers", ConceptModel::NUMBERS)]
pub struct InvalidModel;

impl ConceptModel {
    /// How many hinge functions there are.
    pub const HINGES: usize = 16;
    /// How many numbers a model has.
    pub const NUMBERS: usize = (FEATURES + 2) * HINGES + 1;

    /// The weight of every concept, between 0 and 1.
    pub fn weights(&self, concepts: &Concepts) -> Vec<f32> {
        Arch::new().dispatch(Weighing { numbers: &self.numbers, concepts })
    }

    /// The model as little-endian bytes, the form in which the shipped one is embedded.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.numbers.iter().flat_map(|number| number.to_le_bytes()).collect()
    }
}

/// Runs with the widest vector instructions that the processor has. No sum is reordered or fused,
/// so the weights are the same with any.
struct Weighing<'a> {
    numbers: &'a [f32],
    concepts: &'a Concepts,
}

impl WithSimd for Weighing<'_> {
    type Output = Vec<f32>;

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) -> Vec<f32> {
        let Self { numbers, concepts } = self;
        let (rows, bias) = numbers.as_chunks::<HINGES>();
        let (pair_rows, rows) = rows.split_at(PAIR_FEATURES);
        let (first_rows, rows) = rows.split_at(WORD_FEATURES);
        let (second_rows, rows) = rows.split_at(WORD_FEATURES);
        let (task_rows, rows) = rows.split_at(TASK_FEATURES);
        let (history_rows, rows) = rows.split_at(HISTORY_FEATURES);
        let offsets = accumulate(simd, rows[0], &concepts.task_features, task_rows);
        // A term's part of the sums is the same in every concept that holds it.
        let mut parts = Vec::with_capacity(concepts.word_features.len());
        for word in &concepts.word_features {
            let first = accumulate(simd, offsets, word, first_rows);
            parts.push([first, accumulate(simd, [0.0; HINGES], word, second_rows)]);
        }
        let mut weights = Vec::with_capacity(concepts.len());
        for (index, pair) in concepts.occurrences.pairs.iter().enumerate() {
            let [first, second] = pair.terms.map(|term| &parts[term as usize]);
            let mut sums = accumulate(simd, first[0], &[1.0], &second[1..]);
            sums = accumulate(simd, sums, &concepts.pair_features[index], pair_rows);
            if let Some(features) = concepts.history_features.get(index) {
                sums = accumulate(simd, sums, features, history_rows);
            }
            let outputs = S::as_simd_f32s(&rows[1]).0;
            for (sum, &output) in S::as_mut_simd_f32s(&mut sums).0.iter_mut().zip(outputs) {
                *sum = simd.mul_f32s(simd.max_f32s(*sum, simd.splat_f32s(0.0)), output);
            }
            let quarter = |h: usize| (sums[h] + sums[h + 4]) + (sums[h + 8] + sums[h + 12]);
            weights.push(bias[0] + (quarter(0) + quarter(2)) + (quarter(1) + quarter(3)));
        }
        for logit in &mut weights {
            *logit = logistic(*logit);
        }
        weights
    }
}

/// 1 / (1 + e⁻ˣ) to within 0.1%, in plain arithmetic that vectorises and that is the same on every
/// platform: a series for e to the 32nd part of x, squared five times.
#[inline(always)]
fn logistic(x: f32) -> f32 {
    let part = x.clamp(-14.0, 14.0) / -32.0;
    let mut power =
        1.0 + part * (1.0 + part * (0.5 + part * (1.0 / 6.0 + part * (1.0 / 24.0 + part / 120.0))));
    (0..5).for_each(|_| power *= power);
    1.0 / (1.0 + power)
}

#[inline(always)]
fn accumulate<S: Simd, const N: usize>(
    simd: S,
    mut sums: [f32; HINGES],
    features: &[f32; N],
    rows: &[[f32; HINGES]],
) -> [f32; HINGES] {
    for (&feature, row) in features.iter().zip(&rows[..N]) {
        let (feature, row) = (simd.splat_f32s(feature), S::as_simd_f32s(row).0);
        for (sum, &weight) in S::as_mut_simd_f32s(&mut sums).0.iter_mut().zip(row) {
            *sum = simd.add_f32s(*sum, simd.mul_f32s(feature, weight));
        }
    }
    sums
}

/// The shipped model, fitted on the DUC 2006, DUC 2007 update, TAC 2008, TAC 2010 and TAC 2011 topics.
impl Default for ConceptModel {
    fn default() -> Self {
        const BYTES: &[u8; ConceptModel::NUMBERS * 4] =
            include_bytes!("../../../data/concepts.bin");
        Self {
            numbers: BYTES.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect(),
        }
    }
}

impl TryFrom<Vec<f32>> for ConceptModel {
    type Error = InvalidModel;

    fn try_from(mut numbers: Vec<f32>) -> Result<Self, InvalidModel> {
        if numbers.len() + HISTORY_FEATURES * HINGES == Self::NUMBERS {
            let end = (FEATURES - HISTORY_FEATURES) * HINGES;
            numbers.splice(end..end, [0.0; HISTORY_FEATURES * HINGES]);
        }
        let valid =
            numbers.len() == Self::NUMBERS && numbers.iter().all(|number| number.is_finite());
        if valid { Ok(Self { numbers }) } else { Err(InvalidModel) }
    }
}

impl From<ConceptModel> for Vec<f32> {
    fn from(model: ConceptModel) -> Self {
        model.numbers
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_quick_logistic_is_close_to_the_real_one() {
        for x in (-140..=140).map(|tenths| tenths as f32 / 10.0) {
            assert!((super::logistic(x) * (1.0 + (-x).exp()) - 1.0).abs() < 1e-3, "{x}");
        }
    }
}
