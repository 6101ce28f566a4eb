//! The votes of several scorers as one score.

use crate::choose::ranking;

/// A sentence this many places down a ranking gets half the vote of the first.
const HALF_VOTE_RANK: f32 = 20.0;

/// What one scorer thinks of some sentences.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vote<'a> {
    /// A score for each sentence, on any scale. One that is not positive and finite is no vote.
    pub scores: &'a [f32],
    /// How much the scorer counts.
    pub weight: f32,
}

/// The weighted mean of the scorers' votes for each sentence, from 0 to 1.
///
/// A vote is (1 − `rank_share`) · score ÷ the scorer's highest + `rank_share` · 20 / (20 + rank),
/// where the rank is the number of sentences that score higher.
pub fn fuse(votes: &[Vote<'_>], rank_share: f32) -> Vec<f32> {
    let mut fused = vec![0.0; votes.iter().map(|vote| vote.scores.len()).max().unwrap_or(0)];
    let counted = votes.iter().filter(|vote| vote.weight > 0.0 && vote.weight.is_finite());
    let total: f32 = counted.clone().map(|vote| vote.weight).sum();
    for &Vote { scores, weight } in counted {
        let mut ranked = ranking(scores);
        ranked.retain(|&index| scores[index] > 0.0 && scores[index].is_finite());
        let mut rank = 0.0;
        for equals in ranked.chunk_by(|&a, &b| scores[a] == scores[b]) {
            let vote = (1.0 - rank_share) * scores[equals[0]] / scores[ranked[0]]
                + rank_share * HALF_VOTE_RANK / (HALF_VOTE_RANK + rank);
            equals.iter().for_each(|&index| fused[index] += vote * weight / total);
            rank += equals.len() as f32;
        }
    }
    fused
}
