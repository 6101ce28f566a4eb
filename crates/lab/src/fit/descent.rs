//! Minimises the model's cross-entropy by Adam (Kingma and Ba) on standardised features.

use rand::{Rng, SeedableRng, rngs::SmallRng, seq::SliceRandom};
use tidings::ConceptModel;
use tidings_select::concept::FEATURES;

use super::Example;

const HINGES: usize = ConceptModel::HINGES;
/// Rows of the parameter table after those of the features, as `ConceptModel` lays them out.
const OFFSETS: usize = FEATURES;
const OUTPUTS: usize = FEATURES + 1;
/// Only the first number of this row is used.
const BIAS: usize = FEATURES + 2;

// Set by cross-validation on the NIST development sets; the results are flat around them.
const STEPS: usize = 5000;
const BATCH: usize = 256;
const RATE: f32 = 0.006;
const DECAY: f32 = 0.1;

type Table = [[f32; HINGES]; FEATURES + 3];

pub(super) fn descend(mut examples: Vec<&Example>, seed: u64) -> Vec<f32> {
    let mut random = SmallRng::seed_from_u64(seed);
    let scaling = Scaling::of(&examples);
    let mut table: Table =
        std::array::from_fn(|_| std::array::from_fn(|_| random.random_range(-0.15..0.15)));
    table[BIAS][0] = -4.0;
    let (mut means, mut squares) =
        ([[0.0_f32; HINGES]; FEATURES + 3], [[0.0_f32; HINGES]; FEATURES + 3]);
    // A small data set gets fewer steps, which keeps the model from learning it by heart.
    let (steps, mut next) = (STEPS.min(examples.len() / 8 + 100), examples.len());
    for step in 1..=steps {
        let mut gradient: Table = [[0.0; HINGES]; FEATURES + 3];
        for _ in 0..BATCH {
            if next == examples.len() {
                examples.shuffle(&mut random);
                next = 0;
            }
            add_gradient(&mut gradient, &table, examples[next], &scaling);
            next += 1;
        }
        let rate = RATE * (1.0 - (step - 1) as f32 / steps as f32);
        let unbias = (1.0 - 0.999_f32.powi(step as i32)).sqrt() / (1.0 - 0.9_f32.powi(step as i32));
        for row in 0..table.len() {
            let decay = if row < FEATURES { DECAY } else { 0.0 };
            for h in 0..HINGES {
                means[row][h] += 0.1 * (gradient[row][h] - means[row][h]);
                squares[row][h] += 0.001 * (gradient[row][h] * gradient[row][h] - squares[row][h]);
                table[row][h] -= rate
                    * (unbias * means[row][h] / (squares[row][h].sqrt() + 1e-6)
                        + decay * table[row][h]);
            }
        }
    }
    scaling.fold_into(&mut table);
    table.into_iter().flatten().take(ConceptModel::NUMBERS).collect()
}

fn add_gradient(gradient: &mut Table, table: &Table, example: &Example, scaling: &Scaling) {
    let features: [f32; FEATURES] =
        std::array::from_fn(|f| (example.features[f] - scaling.means[f]) * scaling.scales[f]);
    let mut sums = table[OFFSETS];
    for (feature, row) in features.iter().zip(table) {
        (0..HINGES).for_each(|h| sums[h] += feature * row[h]);
    }
    let logit =
        table[BIAS][0] + (0..HINGES).map(|h| sums[h].max(0.0) * table[OUTPUTS][h]).sum::<f32>();
    let error = example.weight * (1.0 / (1.0 + (-logit).exp()) - example.target);
    let errors: [f32; HINGES] =
        std::array::from_fn(|h| if sums[h] > 0.0 { error * table[OUTPUTS][h] } else { 0.0 });
    for (feature, row) in features.iter().chain([&1.0]).zip(gradient.iter_mut()) {
        (0..HINGES).for_each(|h| row[h] += feature * errors[h]);
    }
    (0..HINGES).for_each(|h| gradient[OUTPUTS][h] += error * sums[h].max(0.0));
    gradient[BIAS][0] += error;
}

struct Scaling {
    means: [f32; FEATURES],
    /// Zero for a feature that never varies, which the model then ignores.
    scales: [f32; FEATURES],
}

impl Scaling {
    fn of(examples: &[&Example]) -> Self {
        let (mut sums, mut squares) = ([0.0_f64; FEATURES], [0.0_f64; FEATURES]);
        for example in examples {
            for (f, &value) in example.features.iter().enumerate() {
                sums[f] += f64::from(value);
                squares[f] += f64::from(value) * f64::from(value);
            }
        }
        let count = examples.len() as f64;
        let variance = |f: usize| squares[f] / count - (sums[f] / count).powi(2);
        Self {
            means: sums.map(|sum| (sum / count) as f32),
            // A rare feature is not blown up to the size of the others.
            scales: std::array::from_fn(|f| {
                if variance(f) > 1e-8 { 1.0 / (variance(f) as f32 + 0.01).sqrt() } else { 0.0 }
            }),
        }
    }

    /// Rewrites the table so that it takes the features as they are.
    fn fold_into(&self, table: &mut Table) {
        for f in 0..FEATURES {
            table[f] = table[f].map(|weight| weight * self.scales[f]);
            table[OFFSETS] =
                std::array::from_fn(|h| table[OFFSETS][h] - table[f][h] * self.means[f]);
        }
    }
}
