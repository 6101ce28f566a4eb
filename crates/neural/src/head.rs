//! From the transformer's reading and the lexical features to a judgement.

use std::{ops::RangeInclusive, sync::LazyLock};

use tidings_update::{Chances, Evidence, Features, Judgement, LexicalModel, Network};

use crate::Reading;

// Each was set by cross-validation on the training labels: `cargo xtask neural` prints what they give.

/// The default judge's chances that leave doubt. Asking about the rest too gains under 0.002 of AUC.
const DOUBT: RangeInclusive<f32> = 0.03..=0.97;

/// For reports and for edits, the chance from which a sentence is known: 1.5 in 100 sentences of
/// reports that are news reach it.
const SURE: [f32; 2] = [0.73, 0.7];

/// Shrink the two halves of the states, so that a fit leans less on each than on a lexical feature.
const SCALES: [f32; 2] = [0.05, 0.17];

static SHIPPED: LazyLock<Head> = LazyLock::new(|| {
    Head::from_bytes(include_bytes!("../data/head.bin")).expect("a test reads it")
});

/// What the [`NeuralJudge`](crate::NeuralJudge) has learned. Like the [`LexicalModel`], whose gate
/// and guards it keeps, it has one expert for reports and one for edits.
#[derive(Clone, Debug, PartialEq)]
pub struct Head {
    pub(crate) fingerprint: u64,
    experts: [Network; 2],
}

impl Head {
    /// The head that the crate embeds, which is for [`Release::PINNED`](crate::Release::PINNED).
    pub fn shipped() -> &'static Self {
        &SHIPPED
    }

    /// From the [fingerprint](crate::Model::fingerprint) of its model and the number of a reading's
    /// states, each in eight little-endian bytes, and then the two experts as [`Network`]s.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (fingerprint, rest) = bytes.split_first_chunk()?;
        let (states, rest) = rest.split_first_chunk()?;
        let states = u16::try_from(u64::from_le_bytes(*states)).ok()?;
        let inputs = Features::COUNT + usize::from(states);
        // A head for another set of lexical features must not be read askew.
        let is_whole = rest.len() == 2 * ((inputs + 2) * Network::HINGES + 1) * size_of::<f32>();
        let experts: Vec<_> = Network::read(is_whole.then_some(rest)?, inputs).collect();
        Some(Self {
            fingerprint: u64::from_le_bytes(*fingerprint),
            experts: experts.try_into().ok()?,
        })
    }

    /// The numbers that an expert reads: the lexical features, and then the states.
    pub fn inputs(features: &Features, reading: &Reading) -> Vec<f32> {
        let halves = reading.states.chunks(reading.states.len().div_ceil(2).max(1)).zip(SCALES);
        let states = halves.flat_map(|(half, scale)| half.iter().map(move |state| state * scale));
        features.numbers().into_iter().chain(states).collect()
    }

    /// Judges as `lexical` does, but where that is in doubt, with the reading that `read` gives.
    pub fn judge(
        &self,
        lexical: &LexicalModel,
        evidence: &Evidence,
        read: impl FnOnce() -> Option<Reading>,
    ) -> Judgement<usize> {
        let Some((_, features)) = evidence.described.first() else { return Judgement::unlike() };
        let mut chances = lexical.chances(features);
        if let Some(reading) = DOUBT.contains(&chances.old).then(read).flatten() {
            self.improve(&mut chances, features, &reading);
        }
        lexical.conclude(evidence, chances)
    }

    fn improve(&self, chances: &mut Chances, features: &Features, reading: &Reading) {
        let inputs = Self::inputs(features, reading);
        let report = chances.report;
        let blend = |[reports, edits]: [f32; 2]| report * reports + (1.0 - report) * edits;
        chances.old = blend(self.experts.each_ref().map(|expert| expert.chance(&inputs)));
        chances.is_sure = chances.old >= blend(SURE) && features.is_supported();
    }
}
