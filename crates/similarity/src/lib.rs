#![doc = include_str!("../README.md")]

mod cbseas;
mod idf;
mod lists;
mod lsa;
mod matrix;
mod neighbours;
mod space;
#[cfg(feature = "wordnet")]
pub mod wordnet;

pub use cbseas::{CbseasAnalysis, CbseasParameters, CbseasSimilarity};
pub use idf::{Idf, heaviest_terms, rarity, term_rarity};
pub use lsa::Lsa;
pub use matrix::TermMatrix;
pub use neighbours::Neighbours;
pub use space::{TermSpace, UnitVector};
pub use sprs;
pub use tidings_text as text;

/// Shared with the crates above this one. Not part of the stable API.
#[doc(hidden)]
pub use lists::Lists;
