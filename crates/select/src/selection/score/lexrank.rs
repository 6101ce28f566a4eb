//! Erkan and Radev's LexRank.

use tidings_similarity::TermMatrix;
use tidings_text::SentenceId;

/// The iteration ends when the ranks, which sum to 1, change by less than this in all.
const TOLERANCE: f32 = 1e-4;
const MOST_ROUNDS: usize = 100;
/// A smaller sum of cosines is the rounding error of a sentence that is linked to none.
const LEAST_DEGREE: f32 = 1e-4;

/// Continuous LexRank: how often a walk stands at each sentence, if it follows links in proportion
/// to their cosines and, with probability `jump`, starts afresh. It starts at a sentence in
/// proportion to `prior`; an empty one is uniform. The scores sum to 1.
///
/// The graph is never built. With N the matrix in rows of length 1, the links are NNᵀ − I, so a
/// round takes time in proportion to the length of the text.
pub fn lexrank(matrix: &TermMatrix, prior: &[f32], jump: f32) -> Vec<f32> {
    let (count, terms) = matrix.sparse().shape();
    let rows: Vec<_> = (0..count as u32)
        .map(SentenceId)
        .map(|id| (matrix.row(id).into_raw_storage(), matrix.norm(id).max(f32::MIN_POSITIVE)))
        .collect();
    let mut sums = vec![0.0_f32; terms];
    let mut follow_links = |from: &[f32]| -> Vec<f32> {
        sums.fill(0.0);
        for (&((terms, values), norm), amount) in rows.iter().zip(from) {
            let share = amount / norm;
            terms
                .iter()
                .zip(values)
                .for_each(|(&term, value)| sums[term as usize] += share * value);
        }
        let arrived = rows.iter().zip(from).map(|(&((terms, values), norm), own)| {
            let products =
                terms.iter().zip(values).map(|(&term, value)| sums[term as usize] * value);
            (products.sum::<f32>() / norm - own).max(0.0)
        });
        arrived.collect()
    };
    let mut start: Vec<f32> =
        (0..count).map(|i| prior.get(i).map_or(0.0, |p| p.max(0.0))).collect();
    if total(&start) <= 0.0 {
        start.fill(1.0);
    }
    let sum = total(&start);
    start.iter_mut().for_each(|share| *share /= sum);

    let (degrees, mut ranks) = (follow_links(&vec![1.0; count]), start.clone());
    for _ in 0..MOST_ROUNDS {
        let leaving = ranks.iter().zip(&degrees).map(|(rank, &degree)| {
            if degree > LEAST_DEGREE { (1.0 - jump) * rank / degree } else { 0.0 }
        });
        let mut next = follow_links(&leaving.collect::<Vec<_>>());
        let jumping = (1.0 - total(&next)).max(0.0);
        next.iter_mut().zip(&start).for_each(|(rank, share)| *rank += jumping * share);
        let change: f32 = next.iter().zip(&ranks).map(|(new, old)| (new - old).abs()).sum();
        ranks = next;
        if change < TOLERANCE {
            break;
        }
    }
    ranks
}

fn total(values: &[f32]) -> f32 {
    values.iter().map(|&value| f64::from(value)).sum::<f64>() as f32
}
