//! A word in its sentence.

use std::ops::Range;

use tidings_text::{Sentence, Token};

use crate::{
    Swap,
    wording::edit::{gap, quotation_marks},
};

/// A word further into a sentence than this many bytes is not edited, which bounds the search for
/// an opening quotation mark.
const FURTHEST_EDIT: usize = 2000;

#[derive(Clone, Copy)]
pub(super) struct Place<'a> {
    pub(super) sentence: Sentence<'a>,
    pub(super) index: usize,
}

impl<'a> Place<'a> {
    pub(super) fn all(sentence: Sentence<'a>) -> impl Iterator<Item = Self> {
        (0..sentence.tokens().len()).map(move |index| Self { sentence, index })
    }

    pub(super) fn capitalised(sentence: Sentence<'a>) -> impl Iterator<Item = Self> {
        let tokens = sentence.tokens().iter().enumerate();
        tokens
            .filter(|(_, token)| token.is_capitalised())
            .map(move |(index, _)| Self { sentence, index })
    }

    pub(super) fn token(self) -> &'a Token {
        &self.sentence.tokens()[self.index]
    }

    pub(super) fn word(self) -> &'a str {
        self.sentence.word(self.token())
    }

    pub(super) fn is_content(self) -> bool {
        self.sentence.corpus().term(self.token().term()).is_content()
    }

    pub(super) fn gap_before(self) -> &'a str {
        gap(self.sentence, self.index)
    }

    pub(super) fn gap_after(self) -> &'a str {
        gap(self.sentence, self.index + 1)
    }

    pub(super) fn previous(self) -> Option<Self> {
        Some(Self { index: self.index.checked_sub(1)?, ..self })
    }

    pub(super) fn next(self) -> Option<Self> {
        (self.index + 1 < self.sentence.tokens().len())
            .then_some(Self { index: self.index + 1, ..self })
    }

    /// The word before, if only white space parts them.
    pub(super) fn word_before(self) -> &'a str {
        self.previous().filter(|_| is_space(self.gap_before())).map_or("", Self::word)
    }

    /// The word after, if only white space parts them.
    pub(super) fn word_after(self) -> &'a str {
        self.next().filter(|_| is_space(self.gap_after())).map_or("", Self::word)
    }

    /// Whether it stands outside quotation marks, where an edit puts no words in anyone's mouth.
    pub(super) fn is_editable(self) -> bool {
        let before = self.sentence.span().start..self.token().span().start;
        let opens_single =
            |text: &str| text.starts_with('\'') || text.contains(" '") || text.contains('‘');
        let text = &self.sentence.document().text[before];
        text.len() <= FURTHEST_EDIT
            && !self.sentence.is_inside_quotation()
            && quotation_marks(text).is_multiple_of(2)
            && !opens_single(text)
    }

    /// The bytes from this word to the end of `last`.
    pub(super) fn through(self, last: Self) -> Range<usize> {
        self.token().span().start..last.token().span().end
    }

    pub(super) fn text_through(self, last: Self) -> &'a str {
        &self.sentence.document().text[self.through(last)]
    }

    /// Some bytes of this word's document, to be put elsewhere.
    pub(super) fn swap(self, span: Range<usize>) -> Swap {
        Swap { document: self.sentence.document_index(), span }
    }
}

pub(super) fn is_space(gap: &str) -> bool {
    gap == " " || !gap.is_empty() && gap.trim().is_empty()
}

/// Whether two texts have the same words, however their lines are broken.
pub(super) fn same_words(a: &str, b: &str) -> bool {
    a == b || a.split_whitespace().eq(b.split_whitespace())
}

pub(super) fn is_speech(word: &str) -> bool {
    matches!(word, "said" | "says" | "told" | "added" | "wrote" | "testified" | "explained")
}
