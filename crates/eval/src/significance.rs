//! How far a mean score, or a difference between two systems, can be trusted.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use crate::Error;

/// Enough that a p-value near 0.05 has a standard error of 0.002.
const RESAMPLES: usize = 10_000;

/// The resampled means that lie beyond each end of a 95% interval.
const TAIL: usize = RESAMPLES / 40;

/// A mean with its 95% confidence interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Interval {
    /// The mean of the scores.
    pub mean: f64,
    /// The lower end of the interval.
    pub low: f64,
    /// The upper end of the interval.
    pub high: f64,
}

/// The outcome of [`paired_test`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Comparison {
    /// The first system's score less the second's.
    pub difference: Interval,
    /// The chance of a difference at least this large, either way, between equally good systems.
    pub p_value: f64,
}

/// The mean of the scores, with a 95% percentile interval from 10,000 resamples.
///
/// # Errors
/// [`Error::NoScores`] and [`Error::NotFinite`].
pub fn bootstrap(scores: &[f64], seed: u64) -> Result<Interval, Error> {
    if scores.is_empty() {
        return Err(Error::NoScores);
    }
    if let Some(index) = scores.iter().position(|score| !score.is_finite()) {
        return Err(Error::NotFinite { index });
    }
    let mut random = Rng::with_seed(seed);
    let count = scores.len() as u64;
    let mut resample = || (0..count).map(|_| scores[random.u64(..count) as usize]).sum::<f64>();
    let mut sums: Vec<f64> = (0..RESAMPLES).map(|_| resample()).collect();
    let mut nth = |rank| *sums.select_nth_unstable_by(rank, f64::total_cmp).1;
    let [mean, low, high] =
        [scores.iter().sum(), nth(TAIL), nth(RESAMPLES - 1 - TAIL)].map(|sum| sum / count as f64);
    Ok(Interval { mean, low, high })
}

/// Compares two systems' scores on the same topics, in the same order, by a two-sided
/// randomisation test: 10,000 times, each topic's two scores are swapped on the toss of a coin.
///
/// # Errors
/// [`Error::Unpaired`], [`Error::NoScores`] and [`Error::NotFinite`].
pub fn paired_test(first: &[f64], second: &[f64], seed: u64) -> Result<Comparison, Error> {
    if first.len() != second.len() {
        return Err(Error::Unpaired { first: first.len(), second: second.len() });
    }
    let differences: Vec<f64> = first.iter().zip(second).map(|(a, b)| a - b).collect();
    let difference = bootstrap(&differences, seed)?;
    // Sums that are equal but for rounding must count as ties.
    let rounding = 1e-12 * differences.iter().map(|d| d.abs()).sum::<f64>();
    let observed = differences.iter().sum::<f64>().abs() - rounding;
    let mut random = Rng::with_seed(seed);
    let mut swapped =
        || differences.iter().map(|&d| if random.bool() { d } else { -d }).sum::<f64>();
    let as_large = (0..RESAMPLES).filter(|_| swapped().abs() >= observed).count();
    // The observed arrangement counts as one more, so that p is never zero.
    Ok(Comparison { difference, p_value: (as_large + 1) as f64 / (RESAMPLES + 1) as f64 })
}
