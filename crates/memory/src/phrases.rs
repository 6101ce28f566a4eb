//! The words that a reader mutes or boosts.

use foldhash::HashMap;
use tidings::{Corpus, Document};
use tidings_text::{Key, Token};

use crate::error::Result;

/// For each document, whether its title or text has one of the phrases, in any inflection.
pub(crate) fn found_in(corpus: &Corpus, phrases: &[String]) -> Result<Vec<bool>> {
    let mut by_language: HashMap<_, Vec<Vec<Key>>> = HashMap::default();
    for language in corpus.languages() {
        let analysed = Corpus::new(vec![Document::from_sentences("", phrases)], language)?;
        let keys =
            |tokens: &[Token]| tokens.iter().map(|token| analysed.term(token.term()).key).collect();
        by_language
            .insert(language, analysed.sentences().map(|phrase| keys(phrase.tokens())).collect());
    }
    let has_one = |index: usize| {
        let mut texts = corpus
            .document_sentences(index)
            .map(|sentence| sentence.tokens())
            .chain([corpus.title_tokens(index)]);
        let phrases = &by_language[&corpus.document_language(index)];
        let spells = |tokens: &[Token], phrase: &[Key]| {
            tokens.iter().zip(phrase).all(|(token, &key)| corpus.term(token.term()).key == key)
        };
        !phrases.is_empty()
            && texts.any(|text| {
                phrases
                    .iter()
                    .any(|phrase| text.windows(phrase.len()).any(|tokens| spells(tokens, phrase)))
            })
    };
    Ok((0..corpus.documents().len()).map(has_one).collect())
}
