//! What each of the head's two experts learns from.

use rayon::prelude::*;
use tidings_lab::{Descent, Example};
use tidings_neural::{Head, Model, Reading};
use tidings_update::{Features, Network};

use crate::judge::{
    cases::{Labelled, Setting},
    fit::{SECONDARY, without_context},
    labels::Source,
};

// Set by cross-validation on the training labels; the results are flat around them.
const REPORTS: Descent = Descent { steps: 600, rate: 0.003, decay: 30.0, dropout: 0.4, bias: 0.0 };
const EDITS: Descent = Descent { steps: 1500, rate: 0.005, decay: 1.5, dropout: 0.2, bias: 0.0 };

/// The head, in the layout of `Head::from_bytes`.
pub(super) fn head(model: &Model, cases: &[(&Labelled<'_>, &Features, Reading)]) -> Vec<u8> {
    let (mut reports, mut edits) = (Vec::new(), Vec::new());
    for (labelled, features, reading) in cases {
        let (source, is_old) = (labelled.update.source, labelled.news.is_old());
        let example = |weight| Example {
            features: Head::inputs(features, reading),
            target: is_old.into(),
            weight,
        };
        let is_primary = labelled.setting == Setting::Given && source != Source::Paws;
        match source {
            Source::Reports => {
                reports.push(example(1.0));
                // Written pairs alone teach that any loose likeness is a paraphrase.
                edits.extend((!is_old).then(|| without_context(example(SECONDARY))));
            }
            _ => edits.push(without_context(example(if is_primary { 1.0 } else { SECONDARY }))),
        }
    }
    let fit = |(descent, examples): &(Descent, Vec<Example>)| {
        descent.fit::<{ Network::HINGES }>(examples.iter().collect(), 0)
    };
    let states = cases.first().map_or(0, |case| case.2.states.len() as u64);
    let mut bytes = [model.fingerprint(), states].map(u64::to_le_bytes).concat();
    let fits = [(REPORTS, reports), (EDITS, edits)];
    bytes.par_extend(fits.par_iter().flat_map_iter(fit).flat_map_iter(f32::to_le_bytes));
    bytes
}
