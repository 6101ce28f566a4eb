//! The words that a reader mutes or boosts.

use foldhash::HashMap;
use tidings::{Corpus, Document};
use tidings_text::{Key, Sentence, Token};

use crate::error::Result;

/// For each document, whether its title or text has one of the phrases, in any inflection.
pub(crate) fn found_in(corpus: &Corpus, phrases: &[String]) -> Result<Vec<bool>> {
    let mut by_language: HashMap<_, Vec<(Vec<Key>, String)>> = HashMap::default();
    for language in corpus.languages() {
        let analysed = Corpus::new(vec![Document::from_sentences("", phrases)], language)?;
        let phrase = |phrase: Sentence<'_>| {
            let keys = phrase.tokens().iter().map(|token| analysed.term(token.term()).key);
            // "C++" and "C#" are not "C".
            let signs = &phrase.text()[phrase.text().trim_end_matches(['+', '#']).len()..];
            (keys.collect(), signs.to_owned())
        };
        by_language.insert(language, analysed.sentences().map(phrase).collect());
    }
    let has_one = |index: usize| {
        let Document { text, title, .. } = &corpus.documents()[index];
        let mut texts = corpus
            .document_sentences(index)
            .map(|sentence| (sentence.tokens(), text.as_str()))
            .chain([(corpus.title_tokens(index), title.as_deref().unwrap_or_default())]);
        let phrases = &by_language[&corpus.document_language(index)];
        let spells = |tokens: &[Token], text: &str, (keys, signs): &(Vec<Key>, String)| {
            tokens.iter().zip(keys).all(|(token, &key)| corpus.term(token.term()).key == key)
                && tokens.last().is_some_and(|last| text[last.span().end..].starts_with(signs))
        };
        !phrases.is_empty()
            && texts.any(|(tokens, text)| {
                let is_there = |phrase: &(Vec<Key>, String)| {
                    tokens.windows(phrase.0.len()).any(|run| spells(run, text, phrase))
                };
                phrases.iter().any(is_there)
            })
    };
    Ok((0..corpus.documents().len()).map(has_one).collect())
}
