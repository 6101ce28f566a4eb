//! Sentence scores. Each scorer gives one number for each sentence, and higher is better.

mod centrality;
mod cortex;
mod fusion;
mod lexrank;
mod proximity;
mod retrieval;
mod topic;

pub use centrality::{consensus, length_score, local_centrality, mean_of_terms, radev_centroid};
pub use cortex::neo_cortex;
pub use fusion::{Vote, fuse};
pub use lexrank::lexrank;
pub use proximity::{compactness, ngram_gap};
pub use retrieval::{lnu_ltc, okapi, prosit};
pub use topic::Topic;

/// Divides scores by the highest, so that the best is 1.
pub fn normalise(scores: &mut [f32]) {
    let highest = scores.iter().copied().fold(0.0, f32::max);
    if highest > 0.0 {
        scores.iter_mut().for_each(|score| *score /= highest);
    }
}
