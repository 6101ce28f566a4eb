//! Choosers that go down a ranking.

use rayon::slice::ParallelSliceMut;

/// The indices of `scores` from the highest to the lowest; equal scores keep their order.
pub fn ranking(scores: &[f32]) -> Vec<usize> {
    // One number holds a score, in the reverse of `total_cmp`'s order, and its index.
    let key = |(index, score): (usize, &f32)| {
        let bits = score.to_bits();
        let falling = if score.is_sign_negative() { bits } else { bits ^ (u32::MAX >> 1) };
        u64::from(falling) << 32 | index as u64
    };
    let mut keys: Vec<u64> = scores.iter().enumerate().map(key).collect();
    keys.par_sort_unstable();
    keys.into_iter().map(|key| key as u32 as usize).collect()
}

/// Takes each candidate in turn that still fits `limit` and that `admits` beside those taken.
/// `admits` is asked only about candidates that fit, and one that it admits is taken.
pub fn fill(
    ranked: impl IntoIterator<Item = usize>,
    cost: impl Fn(usize) -> usize,
    limit: usize,
    mut admits: impl FnMut(usize, &[usize]) -> bool,
) -> Vec<usize> {
    let (mut taken, mut room) = (Vec::new(), limit);
    for candidate in ranked {
        if room == 0 {
            break;
        }
        let cost = cost(candidate);
        if cost <= room && admits(candidate, &taken) {
            room -= cost;
            taken.push(candidate);
        }
    }
    taken
}

/// Takes the best candidate that still fits from each cluster, the best clusters first. If room is
/// left after that, further candidates fill it, the best first. `clusters` gives each candidate's
/// cluster. `admits` is asked about each pick, and may refuse it.
pub fn one_per_cluster(
    scores: &[f32],
    clusters: &[usize],
    cost: impl Fn(usize) -> usize,
    limit: usize,
    mut admits: impl FnMut(usize) -> bool,
) -> Vec<usize> {
    let (ranked, mut told) = (ranking(scores), foldhash::HashSet::default());
    let mut waiting = Vec::new();
    let mut taken = fill(ranked, &cost, limit, |candidate, _| {
        let cluster = clusters.get(candidate);
        if told.contains(&cluster) {
            waiting.push(candidate);
            return false;
        }
        admits(candidate) && told.insert(cluster)
    });
    let room = limit - taken.iter().map(|&candidate| cost(candidate)).sum::<usize>();
    taken.extend(fill(waiting, cost, room, |candidate, _| admits(candidate)));
    taken
}
