//! The regression that turns a concept's numbers into its weight.

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Concepts, FEATURES,
    history::HISTORY_FEATURES,
    occurrences::Pair,
    pairs::{PAIR_FEATURES, TASK_FEATURES},
    words::WORD_FEATURES,
};

const HINGES: usize = ConceptModel::HINGES;
/// Fewer concepts than this are not worth handing to another thread.
const SMALLEST_SHARE: usize = 8192;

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
        let (rows, bias) = self.numbers.as_chunks::<HINGES>();
        let (pair_rows, rows) = rows.split_at(PAIR_FEATURES);
        let (first_rows, rows) = rows.split_at(WORD_FEATURES);
        let (second_rows, rows) = rows.split_at(WORD_FEATURES);
        let (task_rows, rows) = rows.split_at(TASK_FEATURES);
        let (history_rows, rows) = rows.split_at(HISTORY_FEATURES);
        let (offsets, outputs) = (accumulate(rows[0], &concepts.task_features, task_rows), rows[1]);
        // A term's part of the sums is the same in every concept that holds it.
        let parts: Vec<[[f32; HINGES]; 2]> = (concepts.word_features.iter())
            .map(|word| {
                [
                    accumulate(offsets, word, first_rows),
                    accumulate([0.0; HINGES], word, second_rows),
                ]
            })
            .collect();
        let weigh = |(index, (pair, features)): (usize, (&Pair, &[f32; PAIR_FEATURES]))| {
            let [first, second] = pair.terms;
            let words =
                std::array::from_fn(|h| parts[first as usize][0][h] + parts[second as usize][1][h]);
            let mut sums = accumulate(words, features, pair_rows);
            if let Some(features) = concepts.history_features.get(index) {
                sums = accumulate(sums, features, history_rows);
            }
            let hinged: [f32; HINGES] = std::array::from_fn(|h| sums[h].max(0.0) * outputs[h]);
            // Summed by halves, which the compiler can do in vector registers.
            let quarters: [f32; 4] = std::array::from_fn(|h| {
                (hinged[h] + hinged[h + 4]) + (hinged[h + 8] + hinged[h + 12])
            });
            bias[0] + (quarters[0] + quarters[2]) + (quarters[1] + quarters[3])
        };
        let pairs = concepts.occurrences.pairs.par_iter().zip(&concepts.pair_features).enumerate();
        let mut weights: Vec<f32> = pairs.with_min_len(SMALLEST_SHARE).map(weigh).collect();
        weights.iter_mut().for_each(|logit| *logit = logistic(*logit));
        weights
    }

    /// The model as little-endian bytes, the form in which the shipped one is embedded.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.numbers.iter().flat_map(|number| number.to_le_bytes()).collect()
    }
}

/// 1 / (1 + e⁻ˣ) to within 0.1%, in plain arithmetic that vectorises and that is the same on every
/// platform: a series for e to the 32nd part of x, squared five times.
fn logistic(x: f32) -> f32 {
    let part = x.clamp(-14.0, 14.0) / -32.0;
    let mut power =
        1.0 + part * (1.0 + part * (0.5 + part * (1.0 / 6.0 + part * (1.0 / 24.0 + part / 120.0))));
    (0..5).for_each(|_| power *= power);
    1.0 / (1.0 + power)
}

#[inline]
fn accumulate<const N: usize>(
    mut sums: [f32; HINGES],
    features: &[f32; N],
    rows: &[[f32; HINGES]],
) -> [f32; HINGES] {
    for (feature, row) in features.iter().zip(&rows[..N]) {
        for (sum, weight) in sums.iter_mut().zip(row) {
            *sum += feature * weight;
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
