//! A word in the form in which it is compared.

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use crate::WordClasses;

/// A term's identity across corpora: a 64-bit hash of its stem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Key(pub u64);

impl Key {
    /// The class is mixed in afterwards: as XXH3's seed it would cancel against a short text's bytes.
    pub(crate) fn of(text: &[u8], class: u64) -> Self {
        Self(xxh3_64(text)).then(Self(class))
    }

    /// The key of this term followed by `next`.
    #[must_use]
    pub fn then(self, next: Self) -> Self {
        Self((self.0.rotate_left(23) ^ next.0).wrapping_mul(0x9E37_79B9_7F4A_7C15))
    }
}

/// What kind of word a term is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum TermKind {
    /// A word with a meaning of its own.
    Content,
    /// A function word.
    Stop,
    /// A function word that denies: `not`, `never`.
    Negation,
    /// A number in digits or in letters, with its value.
    Number(f64),
}

/// All the words that share a stem.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Term {
    /// Its identity.
    pub key: Key,
    /// Its kind.
    pub kind: TermKind,
    /// The classes of every listed word with its stem, so "marching" counts as a month here.
    /// [`Sentence::classes`](crate::Sentence::classes) minds spelling, and finds phrases too.
    pub classes: WordClasses,
    /// For an English word, the [`english_frequency`](crate::english_frequency) of its first spelling.
    pub frequency: Option<f32>,
}

impl Term {
    /// Whether it is a content word or a number.
    #[inline]
    pub fn is_content(&self) -> bool {
        matches!(self.kind, TermKind::Content | TermKind::Number(_))
    }
}
