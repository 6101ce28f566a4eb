//! Concepts, which are pairs of neighbouring terms, and the model that weighs them.
//!
//! A concept's weight is the chance that a person's summary holds it. The model predicts that from
//! counts alone, so it holds no word and serves every language.

mod history;
mod model;
mod occurrences;
mod pairs;
mod salience;
mod squash;
mod table;
mod words;

pub use model::{ConceptModel, InvalidModel};
pub use salience::{Background, Salience};
pub use table::{Concepts, FEATURES};
