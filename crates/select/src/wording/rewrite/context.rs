//! The evidence for a name: its own document.

use std::iter::successors;

use tidings_text::Sentence;

use crate::wording::word::Word;

/// So many sentences on either side of a name are searched for evidence, which bounds the work.
const REACH: usize = 150;

/// The sentences of a word's own document, in order.
pub(super) fn context(word: Word<'_>) -> impl Iterator<Item = Sentence<'_>> + Clone {
    let first = successors(Some(word.sentence), Sentence::previous).take(REACH).last();
    successors(first, Sentence::next).take(2 * REACH)
}

/// The uses of a word's spelling in the document of `near`, in order.
pub(super) fn uses<'a>(word: Word<'_>, near: Word<'a>) -> impl Iterator<Item = Word<'a>> {
    let term = word.token().term();
    let found = context(near).flat_map(move |sentence| {
        let tokens = sentence.tokens().iter().enumerate();
        tokens
            .filter(move |found| found.1.term() == term)
            .map(move |(index, _)| Word { sentence, index })
    });
    found.filter(move |other| other.text() == word.text())
}
