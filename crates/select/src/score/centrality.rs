//! The criteria by which CBSEAS picks a sentence from each cluster.

use tidings_text::Corpus;

/// Bossard, section 3.2: the member with the largest sum of similarities to the others scores 1,
/// and every other member its similarity to that one. The scores are in the order of `members`.
pub fn local_centrality(members: &[usize], similarity: impl Fn(usize, usize) -> f32) -> Vec<f32> {
    let sums = members.iter().map(|&a| (a, members.iter().map(|&b| similarity(a, b)).sum::<f32>()));
    let Some((centre, _)) = sums.reduce(|best, next| if next.1 > best.1 { next } else { best })
    else {
        return Vec::new();
    };
    members
        .iter()
        .map(|&member| if member == centre { 1.0 } else { similarity(centre, member) })
        .collect()
}

/// Bossard, Eq. 6: 1 at the wanted length, and e times less for every `scale` words away from it.
/// The paper's scale is 1.
pub fn length_score(words: usize, wanted: f32, scale: f32) -> f32 {
    (-(words as f32 - wanted).abs() / scale.max(f32::MIN_POSITIVE)).exp()
}

/// Radev's centroid score for each sentence: the centroid is the `size` terms with the highest
/// count × weight, and a sentence scores the sum of those that it holds, with 1 for the best.
/// `weights` is indexed by term id.
pub fn radev_centroid(corpus: &Corpus, weights: &[f32], size: usize) -> Vec<f32> {
    let mut values = vec![0.0_f32; corpus.terms().len()];
    for token in corpus.sentences().flat_map(|sentence| sentence.tokens()) {
        values[token.term().index()] += weights.get(token.term().index()).unwrap_or(&0.0);
    }
    if size < values.len() {
        let least =
            *values.clone().select_nth_unstable_by(size.saturating_sub(1), |a, b| b.total_cmp(a)).1;
        values.iter_mut().filter(|value| **value < least).for_each(|value| *value = 0.0);
    }
    let mut last_seen = vec![usize::MAX; values.len()];
    let mut scores: Vec<f32> = (corpus.sentences().enumerate())
        .map(|(index, sentence)| {
            let terms = sentence.tokens().iter().map(|token| token.term().index());
            let distinct =
                terms.filter(|&term| std::mem::replace(&mut last_seen[term], index) != index);
            distinct.map(|term| values[term]).sum()
        })
        .collect();
    super::normalise(&mut scores);
    scores
}
