//! The logistic regression that tells whether a sentence leans on others.

use tidings_text::Corpus;

use crate::{Excerpt, wording::cues::Cues};

/// A weight for each feature and then the bias, written by `cargo xtask leaning`.
static WEIGHTS: &[u8] = include_bytes!("../../../data/leaning.bin");

impl Cues {
    /// The chance that an excerpt of this corpus cannot be understood alone by someone who knows
    /// the story's subject and central people.
    pub fn leaning(&self, excerpt: &Excerpt, corpus: &Corpus) -> f32 {
        let weights = WEIGHTS.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes));
        let features = self.leaning_features(excerpt, corpus).into_iter().chain([1.0]);
        let odds: f32 = weights.zip(features).map(|(weight, feature)| weight * feature).sum();
        // `exp` may differ between platforms in its last bits, and a summary must not.
        let exp = (0..10).fold(1.0 - f64::from(odds) / 1024.0, |power, _| power * power);
        (1.0 / (1.0 + exp)) as f32
    }
}
