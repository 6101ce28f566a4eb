//! Documents to sentences, words and stems.

mod date;
mod document;
mod frequency;
mod word_table;

pub use date::{Date, InvalidDate};
pub use document::Document;
pub use frequency::english_frequency;

/// Layouts of the embedded tables, shared with their generators. Not part of the stable API.
#[doc(hidden)]
pub mod tables {
    pub use crate::frequency::{FrequencyTable, ZIPF_STEPS};
    pub use crate::word_table::WordTable;
}
