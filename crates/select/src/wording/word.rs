//! A word in its sentence, with its neighbours and the punctuation around it.

use std::ops::Range;

use tidings_text::{Sentence, Term, Token, WordClass, WordClasses};

use crate::Swap;

/// A word further into a sentence than this many bytes is not edited, which bounds the search for
/// an opening quotation mark.
const FURTHEST_EDIT: usize = 2000;

#[derive(Clone, Copy)]
pub(super) struct Word<'a> {
    pub(super) sentence: Sentence<'a>,
    pub(super) index: usize,
}

impl<'a> Word<'a> {
    pub(super) fn all(sentence: Sentence<'a>) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..sentence.tokens().len()).map(move |index| Self { sentence, index })
    }

    pub(super) fn first(sentence: Sentence<'a>) -> Self {
        Self { sentence, index: 0 }
    }

    pub(super) fn token(self) -> &'a Token {
        &self.sentence.tokens()[self.index]
    }

    pub(super) fn span(self) -> Range<usize> {
        self.token().span()
    }

    pub(super) fn text(self) -> &'a str {
        self.sentence.word(self.token())
    }

    pub(super) fn term(self) -> &'a Term {
        self.sentence.corpus().term(self.token().term())
    }

    /// The classes of the word, and of the phrases that it opens.
    pub(super) fn classes(self) -> WordClasses {
        self.sentence.classes(self.index..self.index + 1)
    }

    /// Whether the word by itself is of a class.
    #[inline]
    pub(super) fn is(self, class: WordClass) -> bool {
        self.sentence.word_classes(self.token()).has(class)
    }

    #[inline]
    pub(super) fn is_any(self, classes: &[WordClass]) -> bool {
        self.sentence.word_classes(self.token()).has_any(classes)
    }

    #[inline]
    pub(super) fn is_one_of(self, words: &[&str]) -> bool {
        let bytes = self.bytes();
        words.iter().any(|word| word.as_bytes().eq_ignore_ascii_case(bytes))
    }

    #[inline]
    pub(super) fn is_spelled(self, word: &str) -> bool {
        self.bytes() == word.as_bytes()
    }

    #[inline]
    fn bytes(self) -> &'a [u8] {
        &self.sentence.document().text.as_bytes()[self.span()]
    }

    pub(super) fn is_capitalised(self) -> bool {
        self.token().is_capitalised()
    }

    /// Whether it is several letters, all capitals.
    pub(super) fn is_shouted(self) -> bool {
        self.span().len() > 1 && self.bytes().iter().all(u8::is_ascii_uppercase)
    }

    /// Whether it has a meaning of its own and is no number.
    pub(super) fn is_lexical(self) -> bool {
        self.token().is_content() & !self.is_number()
    }

    pub(super) fn is_number(self) -> bool {
        self.token().is_number()
    }

    pub(super) fn is_day(self) -> bool {
        self.is_any(&[WordClass::Weekday, WordClass::RelativeDay])
    }

    /// Whether it looks like an English past tense or past participle.
    #[inline]
    pub(super) fn is_past_form(self) -> bool {
        let regular = self.bytes().last_chunk().is_some_and(|&[_, third, second, last]| {
            (third != b'e') & (second == b'e') & (last == b'd')
        });
        let irregular = [WordClass::Preterite, WordClass::IrregularParticiple];
        !self.is_capitalised() & (regular | self.is_any(&irregular))
    }

    /// Whether it is an English verb of saying, unlike "statement" or "report".
    pub(super) fn is_saying(self) -> bool {
        self.is(WordClass::Speech) && (self.is_past_form() || self.is_one_of(&["says", "say"]))
    }

    /// The text between the word before, or the sentence's start, and this one.
    pub(super) fn gap_before(self) -> &'a str {
        let start = self.previous().map_or(self.sentence.span().start, |word| word.span().end);
        &self.sentence.document().text[start..self.span().start]
    }

    pub(super) fn gap_after(self) -> &'a str {
        let end = self.next().map_or(self.sentence.span().end, |word| word.span().start);
        &self.sentence.document().text[self.span().end..end]
    }

    pub(super) fn previous(self) -> Option<Self> {
        Some(Self { index: self.index.checked_sub(1)?, ..self })
    }

    pub(super) fn next(self) -> Option<Self> {
        self.ahead(1)
    }

    pub(super) fn ahead(self, words: usize) -> Option<Self> {
        let index = self.index + words;
        (index < self.sentence.tokens().len()).then_some(Self { index, ..self })
    }

    /// The words of the sentence before this one, nearest first.
    pub(super) fn earlier(self) -> impl Iterator<Item = Self> + Clone {
        (0..self.index).rev().map(move |index| Self { index, ..self })
    }

    /// The words of the sentence after this one.
    pub(super) fn later(self) -> impl Iterator<Item = Self> + Clone {
        (self.index + 1..self.sentence.tokens().len()).map(move |index| Self { index, ..self })
    }

    /// The word before, if only white space parts them.
    pub(super) fn left(self) -> Option<Self> {
        self.previous().filter(|_| is_space(self.gap_before()))
    }

    /// The word after, if only white space parts them.
    pub(super) fn right(self) -> Option<Self> {
        self.next().filter(|_| is_space(self.gap_after()))
    }

    pub(super) fn follows(self, words: &[&str]) -> bool {
        self.left().is_some_and(|left| left.is_one_of(words))
    }

    pub(super) fn precedes(self, words: &[&str]) -> bool {
        self.right().is_some_and(|right| right.is_one_of(words))
    }

    /// Whether it stands outside quotation marks, where an edit puts no words in anyone's mouth.
    pub(super) fn is_editable(self) -> bool {
        let text = &self.sentence.document().text[self.sentence.span().start..self.span().start];
        let marks = || {
            text.matches(['"', '“', '”', '«', '»', '„']).count()
                + text.matches("``").count()
                + text.matches("''").count()
        };
        let opens_single = || {
            let mut words = text.split_whitespace();
            words.any(|word| {
                word.starts_with(['\'', '`', '‘'])
                    && !word.starts_with("``")
                    && !word.starts_with("''")
            })
        };
        text.len() <= FURTHEST_EDIT
            && !self.sentence.is_inside_quotation()
            && marks().is_multiple_of(2)
            && !opens_single()
    }

    /// The bytes from this word to the end of `last`.
    pub(super) fn through(self, last: Self) -> Range<usize> {
        self.span().start..last.span().end
    }

    pub(super) fn text_through(self, last: Self) -> &'a str {
        &self.sentence.document().text[self.through(last)]
    }

    /// Some bytes of this word's document, to be put elsewhere.
    pub(super) fn swap(self, span: Range<usize>) -> Swap {
        Swap { document: self.sentence.document_index(), span, date: None }
    }
}

pub(super) fn is_space(gap: &str) -> bool {
    gap == " " || !gap.is_empty() && gap.trim().is_empty()
}

/// Whether two texts have the same words, however their lines are broken.
pub(super) fn same_words(a: &str, b: &str) -> bool {
    a == b || a.split_whitespace().eq(b.split_whitespace())
}
