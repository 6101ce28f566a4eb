//! Tokens, and the numbers by which a corpus knows its sentences and terms.

use std::ops::Range;

use serde::{Deserialize, Serialize};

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
    pub(crate) capitalised: bool,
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
        self.capitalised
    }
}
