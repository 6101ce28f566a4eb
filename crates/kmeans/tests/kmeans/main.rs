//! Tests of the public interface, mostly against brute force on seeded points.

mod means;
mod medoids;

use rand::{Rng, SeedableRng, rngs::SmallRng};
use tidings_kmeans::Rule;
use tidings_kmeans::ndarray::Array2;

const RULES: [Rule; 3] = [Rule::Farthest, Rule::Gain, Rule::Swap];

/// Values from 0 to 1.
fn random(shape: (usize, usize), seed: u64) -> Array2<f32> {
    let mut random = SmallRng::seed_from_u64(seed);
    Array2::from_shape_simple_fn(shape, || random.random())
}

fn lowest(values: impl IntoIterator<Item = f64>) -> f64 {
    values.into_iter().fold(f64::INFINITY, f64::min)
}
