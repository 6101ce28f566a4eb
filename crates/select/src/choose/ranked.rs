//! Choosers that go down a ranking.

/// The indices of `scores` from the highest to the lowest; equal scores keep their order.
pub fn ranking(scores: &[f32]) -> Vec<usize> {
    let mut indices: Vec<usize> = (0..scores.len()).collect();
    indices.sort_by(|&a, &b| scores[b].total_cmp(&scores[a]));
    indices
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

/// Takes the best candidate that still fits from each cluster, the best clusters first.
/// `clusters` gives each candidate's cluster, or `None` for one that may not be taken.
pub fn one_per_cluster(
    scores: &[f32],
    clusters: &[Option<usize>],
    cost: impl Fn(usize) -> usize,
    limit: usize,
) -> Vec<usize> {
    let mut told = foldhash::HashSet::default();
    let cluster = |candidate: usize| clusters.get(candidate).copied().flatten();
    fill(ranking(scores), cost, limit, |candidate, _| {
        cluster(candidate).is_some_and(|c| told.insert(c))
    })
}
