//! From counts of shared units to recall, precision and F.

use serde::{Deserialize, Serialize};

/// One ROUGE measure of one summary. Each figure lies between 0 and 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Score {
    /// The share of the references' units that the summary holds: the figure that NIST reports.
    pub recall: f64,
    /// The share of the summary's units that the references hold.
    pub precision: f64,
    /// The harmonic mean of the two.
    pub f: f64,
}

/// All ROUGE measures of one summary.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Scores {
    /// Words.
    pub rouge_1: Score,
    /// Pairs of neighbouring words.
    pub rouge_2: Score,
    /// Words, and pairs with at most four words between them.
    pub rouge_su4: Score,
    /// Longest common subsequences, with each line taken as a sentence.
    pub rouge_l: Score,
}

/// The units that a summary shares with one reference, and how many each of the two has.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Overlap {
    pub(super) hits: usize,
    pub(super) reference: usize,
    pub(super) summary: usize,
}

impl Score {
    /// Pools the counts over the references, as ROUGE's `-f A` does.
    pub(super) fn pooled(overlaps: &[Overlap]) -> Self {
        Self::without(overlaps, None)
    }

    pub(super) fn without(overlaps: &[Overlap], left_out: Option<usize>) -> Self {
        let sum = |count: fn(&Overlap) -> usize| {
            let all: usize = overlaps.iter().map(count).sum();
            (all - left_out.map_or(0, |reference| count(&overlaps[reference]))) as f64
        };
        let (hits, reference, summary) =
            (sum(|o| o.hits), sum(|o| o.reference), sum(|o| o.summary));
        if hits == 0.0 {
            return Self::default();
        }
        let f = 2.0 * hits / (reference + summary);
        Self { recall: hits / reference, precision: hits / summary, f }
    }

    pub(super) fn jackknifed(overlaps: &[Overlap]) -> Self {
        if overlaps.len() < 2 {
            return Self::pooled(overlaps);
        }
        let scores: Vec<Self> =
            (0..overlaps.len()).map(|left_out| Self::without(overlaps, Some(left_out))).collect();
        let mean = |of: fn(&Self) -> f64| scores.iter().map(of).sum::<f64>() / scores.len() as f64;
        Self { recall: mean(|s| s.recall), precision: mean(|s| s.precision), f: mean(|s| s.f) }
    }
}
