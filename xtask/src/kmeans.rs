//! Times `tidings-kmeans` on given distance matrices, for every k up to a limit.

use std::{fs, path::PathBuf, time::Instant};

use anyhow::{Context, Result};
use rand::{Rng, SeedableRng, rngs::SmallRng};
use tidings_kmeans::{Medoids, Rule, ndarray::Array2};

/// Time k-medoids on seeded points, for every k from 1 up.
#[derive(clap::Args)]
pub(crate) struct Args {
    /// The number of points.
    #[arg(long, default_value_t = 5000, value_parser = clap::value_parser!(u16).range(1..=20_000))]
    points: u16,
    /// The largest number of clusters.
    #[arg(short, default_value_t = 100)]
    k: usize,
    /// Also write each matrix to this folder as little-endian f32, row by row, to time a peer on.
    #[arg(long)]
    save: Option<PathBuf>,
}

/// Points scattered around centres in the unit cube, and the power of their Euclidean distance.
struct Shape {
    name: &'static str,
    dimensions: usize,
    centres: usize,
    spread: f32,
    power: f32,
}

const SHAPES: [Shape; 5] = [
    Shape { name: "uniform-2d", dimensions: 2, centres: 1, spread: 1.0, power: 1.0 },
    Shape { name: "uniform-2d-squared", dimensions: 2, centres: 1, spread: 1.0, power: 2.0 },
    Shape { name: "uniform-10d", dimensions: 10, centres: 1, spread: 1.0, power: 1.0 },
    Shape { name: "blobs-2d", dimensions: 2, centres: 30, spread: 0.1, power: 1.0 },
    Shape { name: "blobs-32d", dimensions: 32, centres: 60, spread: 0.5, power: 1.0 },
];

impl Shape {
    fn distances(&self, count: usize) -> Array2<f32> {
        let mut random = SmallRng::seed_from_u64(0);
        let centres: Array2<f32> =
            Array2::from_shape_simple_fn((self.centres, self.dimensions), || random.random());
        let points = Array2::from_shape_fn((count, self.dimensions), |(point, axis)| {
            centres[[point % self.centres, axis]] + self.spread * random.random::<f32>()
        });
        Array2::from_shape_fn((count, count), |(a, b)| {
            let squares =
                points.row(a).into_iter().zip(points.row(b)).map(|(a, b)| (a - b).powi(2));
            squares.sum::<f32>().powf(self.power / 2.0)
        })
    }
}

pub(crate) fn run(args: &Args) -> Result<()> {
    println!("| points | rule | ms | k | loss |\n|---|---|---|---|---|");
    for shape in SHAPES {
        let distances = shape.distances(args.points.into());
        if let Some(folder) = &args.save {
            let file = folder.join(shape.name).with_extension("f32");
            let bytes: Vec<u8> = distances.iter().flat_map(|value| value.to_le_bytes()).collect();
            fs::create_dir_all(folder)
                .and_then(|()| fs::write(&file, bytes))
                .with_context(|| format!("cannot write {}", file.display()))?;
        }
        for rule in [Rule::Farthest, Rule::Gain, Rule::Swap] {
            let start = Instant::now();
            let mut medoids = Medoids::from_distances(distances.view(), rule)?;
            let clustering = medoids.grow_to(args.k);
            let ms = start.elapsed().as_secs_f64() * 1e3;
            let (k, loss) = (clustering.k(), clustering.loss());
            println!("| {} | {rule:?} | {ms:.1} | {k} | {loss:.3} |", shape.name);
        }
    }
    Ok(())
}
