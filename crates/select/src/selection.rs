//! Scoring and choosing: which sentences a summary tells.

pub mod choose;
pub mod concept;
pub mod score;
