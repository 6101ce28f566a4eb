#![doc = include_str!("../README.md")]

mod abbreviation;
mod analysis;
mod corpus;
mod date;
mod dateline;
mod detect;
mod digits;
mod document;
mod fingerprint;
mod fold;
mod frequency;
mod glued;
mod ids;
mod inflection;
mod language;
mod lazy;
mod lexicon;
mod lines;
mod listing;
mod membership;
mod number;
mod punctuation;
mod quotes;
mod scan;
mod sentence;
mod spelling;
mod split;
mod structure;
#[cfg(feature = "tagger")]
pub mod tagger;
mod term;
mod token;
mod word_class;
mod word_table;
mod words;

pub use corpus::{Corpus, LanguageChoice, TooLarge};
pub use date::{Date, InvalidDate};
pub use document::Document;
pub use frequency::english_frequency;
pub use ids::unique_ids;
pub use language::{Language, UnknownLanguage};
#[doc(hidden)]
pub use lazy::kept;
pub use number::Quantity;
pub use sentence::Sentence;
pub use spelling::fingerprint;
pub use split::sentences;
pub use structure::{
    block::{Block, BlockKind},
    context::{Cell, Stretch},
    layout::has_price,
    outline::{Part, has_content},
    urgency::Urgency,
};
pub use term::{Key, Term, TermKind};
pub use token::{SentenceId, TermId, Token};
pub use word_class::{WordClass, WordClasses};
pub use words::{count_words, is_unspaced, one_line, words};

/// Layouts of the embedded tables, shared with their generators. Not part of the stable API.
#[doc(hidden)]
pub mod tables {
    pub use crate::frequency::{FrequencyTable, ZIPF_STEPS};
    pub use crate::inflection::{
        ADJECTIVE_ENDINGS, Ending, NOUN_ENDINGS, VERB_ENDINGS, base_forms,
    };
    pub use crate::word_table::{WordTable, join_sections, split_sections};
}
