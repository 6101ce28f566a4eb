//! Documents to sentences, words and stems.

mod date;
mod document;

pub use date::{Date, InvalidDate};
pub use document::Document;
