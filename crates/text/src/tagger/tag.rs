//! The parts of speech.

use serde::{Deserialize, Serialize};

/// A part of speech of Universal Dependencies. Its `X`, for what fits nowhere, is never given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Tag {
    /// `NOUN`: river, plans.
    Noun,
    /// `PROPN`: Maria, NATO, Tuesday.
    ProperNoun,
    /// `VERB`: rose, running.
    Verb,
    /// `ADJ`: large, French, first.
    Adjective,
    /// `ADV`: quickly, very.
    Adverb,
    /// `NUM`: 12, million.
    Numeral,
    /// `ADP`: in, of.
    Adposition,
    /// `AUX`: is, could.
    Auxiliary,
    /// `CCONJ`: and, but.
    CoordinatingConjunction,
    /// `SCONJ`: if, because.
    SubordinatingConjunction,
    /// `DET`: the, every.
    Determiner,
    /// `PRON`: she, their.
    Pronoun,
    /// `PART`: not, the possessive 's, the infinitive's to.
    Particle,
    /// `INTJ`: oh, please.
    Interjection,
    /// `SYM`: $, %.
    Symbol,
    /// `PUNCT`: a comma, a quotation mark.
    Punctuation,
}

impl Tag {
    /// Every tag, in order of declaration.
    pub const ALL: &[Self] = &[
        Self::Noun,
        Self::ProperNoun,
        Self::Verb,
        Self::Adjective,
        Self::Adverb,
        Self::Numeral,
        Self::Adposition,
        Self::Auxiliary,
        Self::CoordinatingConjunction,
        Self::SubordinatingConjunction,
        Self::Determiner,
        Self::Pronoun,
        Self::Particle,
        Self::Interjection,
        Self::Symbol,
        Self::Punctuation,
    ];

    /// The tag's name in Universal Dependencies, such as `PROPN`.
    pub fn code(self) -> &'static str {
        [
            "NOUN", "PROPN", "VERB", "ADJ", "ADV", "NUM", "ADP", "AUX", "CCONJ", "SCONJ", "DET",
            "PRON", "PART", "INTJ", "SYM", "PUNCT",
        ][self as usize]
    }
}
