//! Fits a logistic regression on hinge functions, by Adam (Kingma and Ba) on standardised features.

use rand::{Rng, SeedableRng, rngs::SmallRng, seq::SliceRandom};

const BATCH: usize = 256;

/// Some features, and the chance that a model should give for them.
#[derive(Clone, Debug, PartialEq)]
pub struct Example {
    /// All examples of one fit have as many.
    pub features: Vec<f32>,
    /// From 0 to 1.
    pub target: f32,
    /// How much it counts beside the others.
    pub weight: f32,
}

/// The settings of a fit of σ(b + Σₕ vₕ · max(0, cₕ + wₕ · x)) that minimises cross-entropy.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Descent {
    /// How many batches of 256 examples are read.
    pub steps: usize,
    /// The first step's size, which falls evenly to zero.
    pub rate: f32,
    /// How strongly the weights w are drawn towards zero.
    pub decay: f32,
    /// The share of the features that is hidden from each example, so that none is leant on.
    pub dropout: f32,
    /// Where b starts.
    pub bias: f32,
}

/// A row for each feature, and then rows for c, for v and, in its first place, for b.
type Table<const HINGES: usize> = Vec<[f32; HINGES]>;

impl Descent {
    /// The numbers of the fitted model: w by feature and then by hinge, followed by c, v and b.
    /// There are none without an example. The same examples and seed give the same numbers.
    pub fn fit<const HINGES: usize>(&self, mut examples: Vec<&Example>, seed: u64) -> Vec<f32> {
        let Some(count) = examples.first().map(|first| first.features.len()) else {
            return Vec::new();
        };
        let mut random = SmallRng::seed_from_u64(seed);
        let scaling = Scaling::of(&examples, count);
        let row = |_| std::array::from_fn(|_| random.random_range(-0.15..0.15));
        let mut table: Table<HINGES> = (0..count + 3).map(row).collect();
        table[count + 2][0] = self.bias;
        let zeros = vec![[0.0_f32; HINGES]; table.len()];
        let (mut means, mut squares) = (zeros.clone(), zeros.clone());
        let (mut features, mut next) = (Vec::new(), examples.len());
        for step in 1..=self.steps {
            let mut gradient = zeros.clone();
            for _ in 0..BATCH {
                if next == examples.len() {
                    examples.shuffle(&mut random);
                    next = 0;
                }
                scaling.apply(&examples[next].features, &mut features);
                for feature in features.iter_mut().filter(|_| self.dropout > 0.0) {
                    *feature *=
                        f32::from(random.random::<f32>() >= self.dropout) / (1.0 - self.dropout);
                }
                add_gradient(&mut gradient, &table, &features, examples[next]);
                next += 1;
            }
            let rate = self.rate * (1.0 - (step - 1) as f32 / self.steps as f32);
            let unbias =
                (1.0 - 0.999_f32.powi(step as i32)).sqrt() / (1.0 - 0.9_f32.powi(step as i32));
            for row in 0..table.len() {
                let decay = if row < count { self.decay } else { 0.0 };
                let (own, gradient) = (&mut table[row], &gradient[row]);
                let (means, squares) = (&mut means[row], &mut squares[row]);
                for h in 0..HINGES {
                    means[h] += 0.1 * (gradient[h] - means[h]);
                    squares[h] += 0.001 * (gradient[h] * gradient[h] - squares[h]);
                    own[h] -=
                        rate * (unbias * means[h] / (squares[h].sqrt() + 1e-6) + decay * own[h]);
                }
            }
        }
        scaling.fold_into(&mut table);
        table.into_iter().flatten().take((count + 2) * HINGES + 1).collect()
    }
}

fn add_gradient<const HINGES: usize>(
    gradient: &mut Table<HINGES>,
    table: &Table<HINGES>,
    features: &[f32],
    example: &Example,
) {
    let count = features.len();
    let (mut sums, outputs) = (table[count], &table[count + 1]);
    for (feature, row) in features.iter().zip(table) {
        (0..HINGES).for_each(|h| sums[h] += feature * row[h]);
    }
    let logit =
        table[count + 2][0] + (0..HINGES).map(|h| sums[h].max(0.0) * outputs[h]).sum::<f32>();
    let error = example.weight * (1.0 / (1.0 + (-logit).exp()) - example.target);
    let errors: [f32; HINGES] =
        std::array::from_fn(|h| if sums[h] > 0.0 { error * outputs[h] } else { 0.0 });
    for (feature, row) in features.iter().chain([&1.0]).zip(gradient.iter_mut()) {
        (0..HINGES).for_each(|h| row[h] += feature * errors[h]);
    }
    (0..HINGES).for_each(|h| gradient[count + 1][h] += error * sums[h].max(0.0));
    gradient[count + 2][0] += error;
}

/// For each feature its mean and its scale, which is zero if it never varies.
struct Scaling(Vec<(f32, f32)>);

impl Scaling {
    fn of(examples: &[&Example], count: usize) -> Self {
        let mut sums = vec![(0.0_f64, 0.0_f64); count];
        for example in examples {
            for ((sum, squares), &value) in sums.iter_mut().zip(&example.features) {
                *sum += f64::from(value);
                *squares += f64::from(value) * f64::from(value);
            }
        }
        let scaling = |(sum, squares): (f64, f64)| {
            let mean = sum / examples.len() as f64;
            let variance = squares / examples.len() as f64 - mean.powi(2);
            // A rare feature is not blown up to the size of the others.
            (mean as f32, if variance > 1e-8 { 1.0 / (variance as f32 + 0.01).sqrt() } else { 0.0 })
        };
        Self(sums.into_iter().map(scaling).collect())
    }

    fn apply(&self, features: &[f32], scaled: &mut Vec<f32>) {
        scaled.clear();
        scaled.extend(
            features.iter().zip(&self.0).map(|(value, (mean, scale))| (value - mean) * scale),
        );
    }

    /// Rewrites the table so that it takes the features as they are.
    fn fold_into<const HINGES: usize>(&self, table: &mut Table<HINGES>) {
        let offsets = self.0.len();
        for (f, (mean, scale)) in self.0.iter().enumerate() {
            table[f] = table[f].map(|weight| weight * scale);
            table[offsets] = std::array::from_fn(|h| table[offsets][h] - table[f][h] * mean);
        }
    }
}
