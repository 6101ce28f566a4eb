//! A genetic algorithm over genes that lie between 0 and 1.

use rand::{Rng, SeedableRng, rngs::SmallRng};
use serde::{Deserialize, Serialize};

/// A parent is the fittest of this many, drawn at random.
const TOURNAMENT: usize = 3;
/// A child's gene lies between its parents', or beyond either by this share of their distance.
const REACH: f64 = 0.3;
/// The chance that a gene mutates, and the most that it then moves.
const MUTATION: f64 = 0.15;
const STEP: f64 = 0.3;

/// The effort and the seed of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Evolution {
    /// How many sets of parameters are scored in all; at least one is.
    pub evaluations: usize,
    /// How many of them live at a time; at least two do.
    pub population: usize,
    /// The same seed gives the same result, on any number of threads.
    pub seed: u64,
}

impl Default for Evolution {
    fn default() -> Self {
        Self { evaluations: 2000, population: 32, seed: 0 }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Individual {
    pub(super) genes: Vec<f64>,
    pub(super) fitness: f64,
}

impl Evolution {
    /// The first generation is `start` and random individuals. Each later one is the fittest of the
    /// parents and their children. `fitness` scores several individuals at a time.
    ///
    /// The very fittest owes part of its lead to chance, so the last evaluation goes to the mean of
    /// the fitter half, which is the result if it is nearly as fit.
    pub(super) fn run(
        &self,
        start: Vec<f64>,
        mut fitness: impl FnMut(&[Vec<f64>]) -> Vec<f64>,
    ) -> Individual {
        let (size, length) = (self.population.max(2), start.len());
        let mut random = SmallRng::seed_from_u64(self.seed);
        let mut score = |genomes: Vec<Vec<f64>>| -> Vec<Individual> {
            let scores = fitness(&genomes);
            genomes
                .into_iter()
                .zip(scores)
                .map(|(genes, fitness)| Individual { genes, fitness })
                .collect()
        };
        let mut population = score(vec![start]);
        let (first, mut left) = (population[0].fitness, self.evaluations.saturating_sub(2));
        while left > 0 {
            let children = (0..left.min(size)).map(|_| match population.len() {
                1 => (0..length).map(|_| random.random()).collect(),
                _ => breed(&population, &mut random),
            });
            population.extend(score(children.collect()));
            left = left.saturating_sub(size);
            population.sort_by(|a, b| b.fitness.total_cmp(&a.fitness));
            population.truncate(size);
        }
        let (best, fitter) = (&population[0], &population[..population.len().div_ceil(2)]);
        let mean =
            |gene: usize| fitter.iter().map(|i| i.genes[gene]).sum::<f64>() / fitter.len() as f64;
        let centre =
            (self.evaluations > 1).then(|| score(vec![(0..length).map(mean).collect()]).remove(0));
        let least = first + 0.75 * (best.fitness - first);
        centre.filter(|centre| centre.fitness > least).unwrap_or_else(|| best.clone())
    }
}

/// `population` is sorted, the fittest first.
fn breed(population: &[Individual], random: &mut SmallRng) -> Vec<f64> {
    let mut parent = || {
        let drawn = (0..TOURNAMENT).map(|_| random.random_range(0..population.len()));
        &population[drawn.min().unwrap_or(0)].genes
    };
    let (mother, father) = (parent(), parent());
    let gene = |(a, b): (&f64, &f64)| {
        let mut gene = a + (b - a) * random.random_range(-REACH..1.0 + REACH);
        if random.random_bool(MUTATION) {
            gene += random.random_range(-STEP..STEP);
        }
        gene.clamp(0.0, 1.0)
    };
    mother.iter().zip(father).map(gene).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const PEAK: [f64; 4] = [0.2, 0.9, 0.5, 0.0];

    fn climb(evolution: Evolution, start: [f64; 4]) -> (Vec<f64>, usize) {
        let mut evaluations = 0;
        let height =
            |genes: &Vec<f64>| -genes.iter().zip(PEAK).map(|(g, p)| (g - p).abs()).sum::<f64>();
        let found = evolution.run(start.into(), |genomes| {
            evaluations += genomes.len();
            genomes.iter().map(height).collect()
        });
        (found.genes, evaluations)
    }

    #[test]
    fn search_finds_a_known_peak_and_repeats_itself() {
        let evolution = Evolution { evaluations: 600, ..Evolution::default() };
        let (genes, _) = climb(evolution, [1.0; 4]);
        assert!(genes.iter().zip(PEAK).all(|(gene, peak)| (gene - peak).abs() < 0.03), "{genes:?}");
        assert_eq!(climb(evolution, [1.0; 4]).0, genes);
        assert_ne!(climb(Evolution { seed: 1, ..evolution }, [1.0; 4]).0, genes);
    }

    #[test]
    fn search_spends_its_evaluations_and_never_loses_its_start() {
        for evaluations in [1, 2, 3, 50] {
            let evolution = Evolution { evaluations, ..Evolution::default() };
            assert_eq!(climb(evolution, PEAK), (PEAK.into(), evaluations));
        }
    }
}
