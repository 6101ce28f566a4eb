#![doc = include_str!("../README.md")]

mod cbseas;
mod idf;
mod matrix;
#[cfg(feature = "wordnet")]
pub mod wordnet;

pub use cbseas::{CbseasAnalysis, CbseasParameters, CbseasSimilarity};
pub use idf::{Idf, rarity};
pub use matrix::TermMatrix;
pub use sprs;
