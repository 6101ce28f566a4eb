//! The numbers that describe how far the reader knows a pair of terms, and its sentences.

use tidings_text::{Corpus, TermId};

use super::{occurrences::Occurrences, salience::Salience, squash::squash};

pub(super) const HISTORY_FEATURES: usize = 7;

/// `known` is the share of the known documents that hold each pair. There are no rows if nothing
/// is known, which is the same as rows of zeros.
pub(super) fn describe(
    corpus: &Corpus,
    occurrences: &Occurrences,
    salience: &Salience,
    known: &[f32],
) -> Vec<[f32; HISTORY_FEATURES]> {
    // For each pair: its uses, and their sentences' shares of known pairs and of unread words.
    let mut sums = vec![[0.0_f32; 3]; known.len()];
    for (index, &id) in occurrences.sentences.iter().enumerate().filter(|_| !known.is_empty()) {
        let (concepts, terms) = (occurrences.at(index), corpus.sentence(id).content_terms());
        let familiar = concepts.iter().filter(|&&concept| known[concept as usize] > 0.0).count();
        let unread =
            terms.clone().filter(|term| salience.known_shares[term.index()] == 0.0).count();
        let own = [
            1.0,
            familiar as f32 / concepts.len() as f32,
            unread as f32 / (terms.count() + 1) as f32,
        ];
        for &concept in concepts {
            sums[concept as usize] = std::array::from_fn(|f| sums[concept as usize][f] + own[f]);
        }
    }
    let rows = occurrences.pairs.iter().zip(known).zip(sums).map(|((pair, &known), sums)| {
        let content = pair.terms.map(|term| f32::from(corpus.term(TermId(term)).is_content()));
        let [first, second] =
            [0, 1].map(|side| content[side] * salience.known_shares[pair.terms[side] as usize]);
        let unread = f32::from(known == 0.0);
        let echo = squash((pair.documents - 1) as f32 * occurrences.scale());
        [1.0, first, second, unread, unread * echo, sums[1] / sums[0], sums[2] / sums[0]]
    });
    rows.collect()
}
