//! Scores that need no query: how central a sentence is, and how long.

use tidings_similarity::heaviest_terms;
use tidings_text::{Corpus, Sentence};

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

/// How far other documents say the same as a sentence: the sum, over each of them, of its highest
/// similarity to a sentence there. `documents` gives each sentence's document, with a document's
/// sentences together, and `similarity` takes the other sentence.
pub fn consensus(sentence: usize, documents: &[usize], similarity: impl Fn(usize) -> f32) -> f32 {
    let (mut sum, mut start) = (0.0, 0);
    for document in documents.chunk_by(|a, b| a == b) {
        let range = start..start + document.len();
        start = range.end;
        if !range.contains(&sentence) {
            sum += range.map(&similarity).fold(0.0, f32::max);
        }
    }
    sum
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
    for (term, value) in heaviest_terms(corpus, weights, size) {
        values[term.index()] = value;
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

/// The mean of `values`, which is indexed by term id, over each sentence's content words.
pub fn mean_of_terms(corpus: &Corpus, values: &[f32]) -> Vec<f32> {
    let mean = |sentence: Sentence<'_>| {
        let terms = sentence.content_terms();
        let sum: f32 = terms.clone().filter_map(|term| values.get(term.index())).sum();
        sum / terms.count().max(1) as f32
    };
    corpus.sentences().map(mean).collect()
}
