//! Tokens, and the numbers by which a corpus knows its sentences and terms.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::{Term, TermKind};

/// The number of a sentence in its [`Corpus`](crate::Corpus), in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct SentenceId(pub u32);

/// The number of a term in its [`Corpus`](crate::Corpus), from zero up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct TermId(pub u32);

impl SentenceId {
    /// The id as an index into a vector with an entry for each sentence.
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl TermId {
    /// The id as an index into a vector with an entry for each term.
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// One word at one place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Token {
    pub(crate) start: u32,
    pub(crate) length: u16,
    pub(crate) marks: Marks,
    pub(crate) term: TermId,
}

impl Token {
    /// Its bytes in the document's text, or in the title for a title's token.
    #[inline]
    pub fn span(&self) -> Range<usize> {
        self.start as usize..self.start as usize + usize::from(self.length)
    }

    /// Its term.
    #[inline]
    pub fn term(&self) -> TermId {
        self.term
    }

    /// Whether it starts with a capital letter.
    #[inline]
    pub fn is_capitalised(&self) -> bool {
        self.marks.0 & Marks::CAPITALISED != 0
    }

    /// Whether its term [is a content word or a number](crate::Term::is_content).
    #[inline]
    pub fn is_content(&self) -> bool {
        self.marks.0 & Marks::CONTENT != 0
    }

    /// Whether its term is a number.
    #[inline]
    pub fn is_number(&self) -> bool {
        self.marks.0 & Marks::NUMBER != 0
    }
}

/// What later stages ask most often about a token: the number of its listing, below four flags.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Marks(u16);

impl Marks {
    /// How many listings it can tell apart.
    pub(crate) const LISTINGS: usize = 1 << 12;
    const CAPITALISED: u16 = 1 << 12;
    const CONTENT: u16 = 1 << 13;
    const NUMBER: u16 = 1 << 14;
    const OPENS_PHRASE: u16 = 1 << 15;

    pub(crate) fn new(word: &str, term: &Term, listing: u16) -> Self {
        let flag = |flag: u16, is_set: bool| if is_set { flag } else { 0 };
        Self(
            listing
                | flag(Self::CAPITALISED, word.starts_with(char::is_uppercase))
                | flag(Self::CONTENT, term.is_content())
                | flag(Self::NUMBER, matches!(term.kind, TermKind::Number(_))),
        )
    }

    #[inline]
    pub(crate) fn listing(self) -> usize {
        usize::from(self.0) % Self::LISTINGS
    }

    /// Whether a listed phrase starts here.
    #[inline]
    pub(crate) fn opens_phrase(self) -> bool {
        self.0 & Self::OPENS_PHRASE != 0
    }

    pub(crate) fn set_opens_phrase(&mut self) {
        self.0 |= Self::OPENS_PHRASE;
    }
}
