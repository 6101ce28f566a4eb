//! Sentence scores. Each scorer gives one number for each sentence, and higher is better.

mod centrality;

pub use centrality::{length_score, local_centrality, radev_centroid};

/// Divides scores by the highest, so that the best is 1.
pub fn normalise(scores: &mut [f32]) {
    let highest = scores.iter().copied().fold(0.0, f32::max);
    if highest > 0.0 {
        scores.iter_mut().for_each(|score| *score /= highest);
    }
}
