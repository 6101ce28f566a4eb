//! Grows a clustering one cluster at a time and keeps the k with the best Davies-Bouldin index.

use tidings_kmeans::ndarray::Array2;
use tidings_kmeans::{Error, Means, Rule};

fn main() -> Result<(), Error> {
    let towns = [[0.0, 0.0], [10.0, 1.0], [4.0, 12.0]];
    let houses = Array2::from_shape_fn((60, 2), |(house, axis)| {
        towns[house % 3][axis] + ((house * (axis + 2)) as f64).sin()
    });

    let mut means = Means::new(houses.view(), Rule::Gain)?;
    let mut best = (f64::INFINITY, means.clustering().clone());
    while means.clustering().k() < 8 && means.grow() {
        let index = means.davies_bouldin().unwrap_or(f64::INFINITY);
        println!("k = {}: Davies-Bouldin {index:.3}", means.clustering().k());
        if index < best.0 {
            best = (index, means.clustering().clone());
        }
    }
    println!("best k: {}", best.1.k());
    Ok(())
}
