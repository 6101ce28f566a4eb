//! Concepts, which are pairs of neighbouring terms, and the model that weighs them.
//!
//! A concept's weight is the chance that a person's summary holds it. The model predicts that from
//! counts alone, so it holds no word and serves every language.

mod model;
mod pairs;
mod salience;
mod table;
mod words;

pub use model::{ConceptModel, InvalidModel};
pub use salience::{Background, Salience};
pub use table::Concepts;

/// How many numbers describe a concept: its own, those of each of its two terms, and the batch's.
pub const FEATURES: usize = pairs::PAIR_FEATURES + 2 * words::WORD_FEATURES + pairs::TASK_FEATURES;

/// ln(1 + x) to within 0.06, from the bits of the float. The model is fitted to this very curve,
/// which is the same on every platform.
fn squash(x: f32) -> f32 {
    ((1.0 + x).to_bits() as i32 - 1.0_f32.to_bits() as i32) as f32
        * (std::f32::consts::LN_2 / (1 << 23) as f32)
}
