//! NEO-CORTEX, LIA's S2.

use tidings_similarity::TermMatrix;
use tidings_text::{Corpus, SentenceId};

use super::{Topic, normalise};

/// The shares of the Cortex vote, the overlap with the topic and the document's relevance, as
/// Boudin and Torres-Moreno set them.
const SHARES: [f32; 3] = [0.54, 0.36, 0.10];

/// NEO-CORTEX: 0.54 · Cortex + 0.36 · the share of the topic that the sentence holds + 0.10 · the
/// cosine of its document to the topic.
///
/// Cortex is the vote of three metrics, each scaled so that the best is 1: the cosine to the topic;
/// the number of distinct terms times the sum of their presences in other sentences; and those
/// presences weighted by the terms' counts. `matrix` is the corpus's, made with `weights`.
pub fn neo_cortex(
    corpus: &Corpus,
    topic: &Topic,
    matrix: &TermMatrix,
    weights: &[f32],
) -> Vec<f32> {
    let asked = topic.vector(weights);
    let mut elsewhere = vec![-1.0_f32; matrix.sparse().cols()];
    matrix.sparse().indices().iter().for_each(|&term| elsewhere[term as usize] += 1.0);
    let (mut hamming, mut weighted) = (Vec::new(), Vec::new());
    for (sentence, row) in corpus.sentences().zip(matrix.sparse().outer_iterator()) {
        hamming.push(row.nnz() as f32 * row.iter().map(|(term, _)| elsewhere[term]).sum::<f32>());
        let presences = sentence.tokens().iter().filter_map(|t| elsewhere.get(t.term().index()));
        weighted.push(presences.map(|count| count.max(0.0)).sum());
    }
    let mut metrics = [matrix.cosines(&asked), hamming, weighted];
    metrics.iter_mut().for_each(|metric| normalise(metric));
    let (overlap, documents) = (topic.coverage(corpus), document_cosines(corpus, matrix, &asked));
    let scores = corpus.sentences().enumerate().map(|(index, sentence)| {
        SHARES[0] * vote(metrics.each_ref().map(|metric| metric[index]))
            + SHARES[1] * overlap[index]
            + SHARES[2] * documents[sentence.document_index()]
    });
    scores.collect()
}

/// The decision algorithm: the metrics above ½ against those below, and the stronger side wins.
fn vote(metrics: [f32; 3]) -> f32 {
    let excess = |sign: f32| metrics.iter().map(|m| (sign * (m - 0.5)).max(0.0)).sum::<f32>();
    let (alpha, beta) = (excess(1.0), excess(-1.0));
    0.5 + if alpha > beta { alpha } else { -beta } / metrics.len() as f32
}

fn document_cosines(corpus: &Corpus, matrix: &TermMatrix, asked: &[f32]) -> Vec<f32> {
    let length = asked.iter().map(|value| value * value).sum::<f32>().sqrt();
    let mut sums = vec![0.0_f32; matrix.sparse().cols()];
    let cosine = |document: usize| {
        let ids = corpus.document_sentences(document).map(|sentence| sentence.id());
        let entries = |id: SentenceId| {
            let (terms, values) = matrix.row(id).into_raw_storage();
            terms.iter().map(|&term| term as usize).zip(values)
        };
        ids.clone().flat_map(entries).for_each(|(term, value)| sums[term] += value);
        let (mut dot, mut squares) = (0.0, 0.0);
        for (term, _) in ids.flat_map(entries) {
            let sum = std::mem::take(&mut sums[term]);
            dot += sum * asked.get(term).unwrap_or(&0.0);
            squares += sum * sum;
        }
        dot / (squares.sqrt() * length).max(f32::MIN_POSITIVE)
    };
    (0..corpus.documents().len()).map(cosine).collect()
}
