//! Carbonell and Goldstein's maximal marginal relevance.

use std::{cmp::Reverse, collections::BinaryHeap};

/// The first this many picks are exact. After them, a candidate is compared with this many of the
/// latest picks at a time, and keeps its turn if it has lost no more than `SLACK`.
const EXACT_PICKS: usize = 64;
const SLACK: f32 = 0.05;
/// Values are queued as integers of this many steps to 1.
const STEPS: f32 = 1e7;

/// Bossard, Eq. 1: takes in turn the candidate that fits and has the highest
/// λ · relevance − (1 − λ) · its highest similarity to one taken. Similarities are at most 1.
/// `admits` is asked about each pick, and may refuse it.
///
/// The choice is exact for 64 picks, and approximate beyond, in time linear in the candidates.
pub fn marginal_relevance(
    relevance: &[f32],
    similarity: impl Fn(usize, usize) -> f32,
    lambda: f32,
    cost: impl Fn(usize) -> usize,
    limit: usize,
    mut admits: impl FnMut(usize) -> bool,
) -> Vec<usize> {
    let entry = |candidate: usize, nearest: f32| {
        let value = lambda * relevance[candidate] - (1.0 - lambda) * nearest;
        ((value * STEPS) as i64, Reverse(candidate))
    };
    // A value only falls, so a stale one is a bound, and is brought up to date when it is on top.
    let mut queue: BinaryHeap<_> = (0..relevance.len()).map(|index| entry(index, 0.0)).collect();
    let mut compared = vec![(0_usize, 0.0_f32); relevance.len()];
    let (mut taken, mut room) = (Vec::new(), limit);
    while let Some((_, Reverse(candidate))) = queue.pop().filter(|_| room > 0) {
        if cost(candidate) > room {
            continue;
        }
        let (seen, before) = compared[candidate];
        let unseen = taken[seen..].iter().rev().take(EXACT_PICKS);
        let nearest = unseen.map(|&other| similarity(candidate, other)).fold(before, f32::max);
        compared[candidate] = (taken.len(), nearest);
        if nearest - before > if taken.len() < EXACT_PICKS { 0.0 } else { SLACK } {
            queue.push(entry(candidate, nearest));
        } else if admits(candidate) {
            room -= cost(candidate);
            taken.push(candidate);
        }
    }
    taken
}
