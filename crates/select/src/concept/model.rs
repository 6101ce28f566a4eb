//! The regression that turns a concept's numbers into its weight.

use serde::{Deserialize, Serialize};

use super::{
    Concepts, FEATURES,
    pairs::{PAIR_FEATURES, TASK_FEATURES},
    table::Pair,
    words::WORD_FEATURES,
};

const HINGES: usize = ConceptModel::HINGES;

/// A logistic regression on a few hinge functions of a concept's [features](Concepts::features):
/// weight = σ(b + Σₕ vₕ · max(0, cₕ + wₕ · x)).
///
/// As a list of numbers it is w by feature and then by hinge, followed by c, v and b.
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
        let weigh = |(pair, features): (&Pair, &[f32; PAIR_FEATURES])| {
            let [first, second] = pair.terms;
            let words =
                std::array::from_fn(|h| parts[first as usize][0][h] + parts[second as usize][1][h]);
            let sums = accumulate(words, features, pair_rows);
            let hinged: [f32; HINGES] = std::array::from_fn(|h| sums[h].max(0.0) * outputs[h]);
            1.0 / (1.0 + (-bias[0] - hinged.iter().sum::<f32>()).exp())
        };
        concepts.occurrences.pairs.iter().zip(&concepts.pair_features).map(weigh).collect()
    }

    /// The model as little-endian bytes, the form in which the shipped one is embedded.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.numbers.iter().flat_map(|number| number.to_le_bytes()).collect()
    }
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

/// The shipped model, fitted on the DUC 2006, DUC 2007 update, TAC 2010 and TAC 2011 topics.
impl Default for ConceptModel {
    fn default() -> Self {
        const BYTES: &[u8; ConceptModel::NUMBERS * 4] = include_bytes!("../../data/concepts.bin");
        Self {
            numbers: BYTES.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect(),
        }
    }
}

impl TryFrom<Vec<f32>> for ConceptModel {
    type Error = InvalidModel;

    fn try_from(numbers: Vec<f32>) -> Result<Self, InvalidModel> {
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
