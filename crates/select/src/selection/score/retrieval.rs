//! Three retrieval models, with each sentence taken for a document: LIA's S4, S5 and S6.

use tidings_text::{Corpus, TermId};

use super::Topic;

/// Counts over the content words of a corpus.
struct Counts {
    sentences: f32,
    /// For each term, the sentences that hold it, and its occurrences.
    holders: Vec<f32>,
    occurrences: Vec<f32>,
    /// For each sentence.
    lengths: Vec<f32>,
    distinct: Vec<f32>,
}

impl Counts {
    fn new(corpus: &Corpus) -> Self {
        let terms = corpus.terms().len();
        let (mut holders, mut occurrences) = (vec![0.0; terms], vec![0.0; terms]);
        let (mut lengths, mut distinct, mut last) = (Vec::new(), Vec::new(), vec![None; terms]);
        for sentence in corpus.sentences() {
            let (mut length, mut kinds) = (0.0, 0.0);
            for term in sentence.content_terms().map(TermId::index) {
                let first = f32::from(last[term].replace(sentence.id()) != Some(sentence.id()));
                holders[term] += first;
                occurrences[term] += 1.0;
                (length, kinds) = (length + 1.0, kinds + first);
            }
            lengths.push(length);
            distinct.push(kinds);
        }
        Self { sentences: lengths.len() as f32, holders, occurrences, lengths, distinct }
    }

    fn mean(&self, values: &[f32]) -> f32 {
        values.iter().sum::<f32>() / self.sentences
    }
}

/// For each sentence, the sum of `value(sentence, term, count)` over the topic's terms in it.
fn sum_matches(
    corpus: &Corpus,
    topic: &Topic,
    value: impl Fn(usize, TermId, f32) -> f32,
) -> Vec<f32> {
    let mut found = Vec::new();
    let sums = corpus.sentences().enumerate().map(|(index, sentence)| {
        topic.find(sentence, &mut found);
        found
            .chunk_by(|a, b| a == b)
            .fold(0.0, |sum, run| sum + value(index, run[0], run.len() as f32))
    });
    sums.collect()
}

/// Buckley et al.'s Lnu·ltc. A sentence's term weighs (1 + ln tf) / (1 + ln mean tf), divided by
/// (1 − `slope`) · pivot + `slope` · distinct terms, where the pivot is the mean number of distinct
/// terms. A topic's term weighs (1 + ln tf) · ln(n / df), cosine-normalised.
pub fn lnu_ltc(corpus: &Corpus, topic: &Topic, slope: f32) -> Vec<f32> {
    let counts = Counts::new(corpus);
    let pivot = counts.mean(&counts.distinct);
    let ltc = |term: TermId| {
        let (tf, df) = (topic.weight(term), counts.holders[term.index()]);
        let damped = if tf > 1.0 { 1.0 + tf.ln() } else { tf };
        if tf * df > 0.0 { damped * (counts.sentences / df).ln() } else { 0.0 }
    };
    let asked: Vec<f32> = (0..corpus.terms().len() as u32).map(TermId).map(ltc).collect();
    let norm = asked.iter().map(|value| value * value).sum::<f32>().sqrt().max(f32::MIN_POSITIVE);
    sum_matches(corpus, topic, |sentence, term, tf| {
        let distinct = counts.distinct[sentence];
        let damped = (1.0 + tf.ln()) / (1.0 + (counts.lengths[sentence] / distinct).ln());
        damped / ((1.0 - slope) * pivot + slope * distinct) * asked[term.index()] / norm
    })
}

/// Robertson et al.'s Okapi: Σ qtf · max(ln((n − df) / df), 0) · (k₁ + 1) · tf / (K + tf), where
/// K = k₁ · (1 − b + b · length / mean length).
pub fn okapi(corpus: &Corpus, topic: &Topic, k1: f32, b: f32) -> Vec<f32> {
    let counts = Counts::new(corpus);
    let mean = counts.mean(&counts.lengths);
    sum_matches(corpus, topic, |sentence, term, tf| {
        let df = counts.holders[term.index()];
        let idf = ((counts.sentences - df) / df).ln().max(0.0);
        let k = k1 * (1.0 - b + b * counts.lengths[sentence] / mean);
        topic.weight(term) * idf * (k1 + 1.0) * tf / (k + tf)
    })
}

/// Amati and van Rijsbergen's Prosit: Σ qtf · [log₂(1 + λ) + tfn · log₂((1 + λ) / λ)] / (tfn + 1),
/// where λ is the term's occurrences ÷ n, and tfn = tf · log₂(1 + c · mean length / length).
pub fn prosit(corpus: &Corpus, topic: &Topic, c: f32) -> Vec<f32> {
    let counts = Counts::new(corpus);
    let mean = counts.mean(&counts.lengths);
    sum_matches(corpus, topic, |sentence, term, tf| {
        let lambda = counts.occurrences[term.index()] / counts.sentences;
        let tfn = tf * (1.0 + c * mean / counts.lengths[sentence]).log2();
        let information = (1.0 + lambda).log2() + tfn * ((1.0 + lambda) / lambda).log2();
        topic.weight(term) * information / (tfn + 1.0)
    })
}
