//! Which words are new.

use foldhash::{HashMap, HashSet};
use tidings_similarity::{Idf, heaviest_terms};
use tidings_text::{Corpus, Key, Sentence, TermId};

use crate::History;

/// Varma et al.'s novelty factor for each term of the new corpus, indexed by term id: the number
/// of new documents that hold it ÷ (the known documents that hold it + all new documents).
/// Function words get zero.
pub fn novelty_factors(new: &Corpus, history: &History) -> Vec<f32> {
    let (mut holders, mut last) = (vec![0.0; new.terms().len()], vec![None; new.terms().len()]);
    for sentence in new.sentences() {
        let document = Some(sentence.document_index());
        for term in sentence.content_terms().map(TermId::index) {
            holders[term] += f32::from(std::mem::replace(&mut last[term], document) != document);
        }
    }
    for (holders, term) in holders.iter_mut().zip(new.terms()) {
        *holders /= (history.document_frequency(term.key) + new.documents().len()) as f32;
    }
    holders
}

/// For each sentence, the mean novelty factor of its pairs of neighbouring words. A pair of two
/// function words counts as zero.
pub fn phrase_novelty(new: &Corpus, history: &History) -> Vec<f32> {
    let pairs = |sentence: Sentence<'_>| {
        let terms = sentence.tokens().iter().map(|token| new.term(token.term()));
        let pairs = terms.clone().zip(terms.skip(1));
        let telling = pairs.filter(|(a, b)| a.is_content() || b.is_content());
        telling.map(|(a, b)| a.key.then(b.key)).collect::<Vec<Key>>()
    };
    // For each pair, the documents that hold it and the last of them, counted from 1.
    let mut holders: HashMap<Key, (u32, u32)> = HashMap::default();
    for sentence in new.sentences() {
        let document = sentence.document_index() as u32 + 1;
        for pair in pairs(sentence) {
            let (count, last) = holders.entry(pair).or_default();
            *count += u32::from(std::mem::replace(last, document) != document);
        }
    }
    let factor = |pair: Key| {
        holders[&pair].0 as f32 / (history.document_frequency(pair) + new.documents().len()) as f32
    };
    let mean = |sentence: Sentence<'_>| {
        pairs(sentence).into_iter().map(factor).sum::<f32>()
            / (sentence.tokens().len().max(2) - 1) as f32
    };
    new.sentences().map(mean).collect()
}

/// Boudin et al.'s novelty boosting (Eq. 4): the `size` heaviest terms of the new corpus that are
/// not among the `size` heaviest of any earlier one. The heaviest comes first, and each has its
/// weight beside the heaviest term of all.
pub fn novel_terms<'a>(
    new: &Corpus,
    earlier: impl IntoIterator<Item = &'a Corpus>,
    size: usize,
) -> Vec<(TermId, f32)> {
    let bag = |corpus: &Corpus, size| heaviest_terms(corpus, &Idf::General.weights(corpus), size);
    let mut told = HashSet::<Key>::default();
    for corpus in earlier {
        told.extend(bag(corpus, size).into_iter().map(|(term, _)| corpus.term(term).key));
    }
    let mut terms = bag(new, size.saturating_add(told.len()));
    terms.retain(|&(term, _)| !told.contains(&new.term(term).key));
    terms.truncate(size);
    terms
}

#[cfg(test)]
mod tests {
    use tidings_text::{Document, Language};

    use super::*;

    fn corpus(texts: &[&str]) -> Corpus {
        let documents =
            texts.iter().enumerate().map(|(i, text)| Document::new(i.to_string(), *text));
        Corpus::new(documents.collect(), Language::ENGLISH).unwrap()
    }

    #[test]
    fn novelty_factor_falls_with_each_known_document() {
        let mut history = History::new();
        history.push(corpus(&["A ferry sank.", "The ferry listed.", "Ferries wait."]), None);
        let new = corpus(&["Ferry divers, divers.", "The divers sank."]);
        // ferry, divers, the, sank
        assert_eq!(novelty_factors(&new, &history), [1.0 / 5.0, 1.0, 0.0, 1.0 / 3.0]);
    }

    #[test]
    fn phrase_novelty_is_the_mean_over_pairs() {
        let mut history = History::new();
        history.push(corpus(&["The ferry sank."]), None);
        let new = corpus(&["The ferry docked.", "The ferry is in."]);
        let expected = [(2.0 / 3.0 + 1.0 / 2.0) / 2.0, (2.0 / 3.0 + 1.0 / 2.0 + 0.0) / 3.0];
        assert_eq!(phrase_novelty(&new, &history), expected);
    }

    #[test]
    fn boosting_passes_over_the_earlier_bags() {
        let old = corpus(&["The ferry sank. The ferry listed. The ferry drifted."]);
        let new = corpus(&["Ferry, ferry, ferry, ferry. Divers, divers. Cabin."]);
        let best = |earlier: &[&Corpus]| novel_terms(&new, earlier.iter().copied(), 1)[0].0;
        assert_eq!(new.spelling(best(&[])), "Ferry");
        assert_eq!(new.spelling(best(&[&old])), "Divers");
    }
}
