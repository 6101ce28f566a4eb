//! Bossard's sentence similarity (Eq. 3-5).

mod analysis;
mod parameters;
mod relations;
mod rows;
#[cfg(feature = "tagger")]
mod tagged;
mod vocabulary;

pub use analysis::CbseasAnalysis;
pub use parameters::CbseasParameters;
pub use rows::CbseasSimilarity;

#[cfg(test)]
mod tests;
