//! What each of the judge's five networks learns from.

use rayon::prelude::*;
use tidings_lab::{Descent, Example};
use tidings_update::{Evidence, Features, Network};

use super::{
    cases::{Labelled, Setting},
    labels::{News, Source},
};

// Set by cross-validation on the training labels; the results are flat around them.
const GATE: Descent = Descent { steps: 800, rate: 0.01, decay: 2.0, dropout: 0.15, bias: 0.0 };
const OLD_REPORTS: Descent = Descent { decay: 15.0, dropout: 0.25, ..GATE };
const OLD_EDITS: Descent = Descent { steps: 4000, decay: 1.0, dropout: 0.2, ..GATE };
const CHANGED_REPORTS: Descent = Descent { steps: 1200, decay: 4.0, ..GATE };
const CHANGED_EDITS: Descent = Descent { steps: 3000, decay: 1.2, dropout: 0.1, ..GATE };

/// The weight of a label that is used again in another setting, and of PAWS's noisy ones.
pub(crate) const SECONDARY: f32 = 0.4;

/// The weight of a changed sentence against a known one that the label does not name.
const UNNAMED: f32 = 0.3;

/// The networks, in the order and the layout of `LexicalModel::from_bytes`.
pub(crate) fn networks(cases: &[&(&Labelled<'_>, Evidence)]) -> Vec<u8> {
    let [mut gate, mut old_reports, mut old_edits, mut changed_reports, mut changed_edits]: [Vec<
        Example,
    >;
        5] = Default::default();
    for (labelled, evidence) in cases {
        let (source, is_changed) = (labelled.update.source, labelled.news == News::Changed);
        let weight = if labelled.setting == Setting::Given && source != Source::Paws {
            1.0
        } else {
            SECONDARY
        };
        let best = &evidence.described[0].1;
        if labelled.setting != Setting::Sibling {
            gate.push(without_context(example(best, source == Source::Reports, 1.0)));
        }
        let old = example(best, labelled.news.is_old(), weight);
        match &labelled.is_evidence {
            Some(is_evidence) => {
                // What real reports do not change, a short edit does not either.
                if !is_changed {
                    changed_edits.push(without_context(example(best, false, weight * SECONDARY)));
                }
                // Nor is what they leave unsaid known: written pairs alone teach that any loose
                // likeness is a paraphrase.
                if !labelled.news.is_old() {
                    old_edits.push(without_context(example(best, false, weight * SECONDARY)));
                }
                old_reports.push(old);
                changed_reports.extend(evidence.described.iter().map(|(index, features)| {
                    let doubt = if is_changed && !is_evidence[*index] { UNNAMED } else { 1.0 };
                    example(features, is_changed && is_evidence[*index], weight * doubt)
                }));
            }
            None => {
                old_edits.push(without_context(old));
                // PAWS calls every scrambled sentence changed, though few correct anything.
                if source != Source::Paws {
                    changed_edits.push(without_context(example(best, is_changed, weight)));
                }
            }
        }
    }
    let fits = [
        (GATE, gate),
        (OLD_REPORTS, old_reports),
        (OLD_EDITS, old_edits),
        (CHANGED_REPORTS, changed_reports),
        (CHANGED_EDITS, changed_edits),
    ];
    let fit = |(descent, examples): &(Descent, Vec<Example>)| {
        descent.fit::<{ Network::HINGES }>(examples.iter().collect(), 0)
    };
    fits.par_iter().flat_map_iter(fit).flat_map_iter(f32::to_le_bytes).collect()
}

fn example(features: &Features, holds: bool, weight: f32) -> Example {
    Example { features: features.numbers().into(), target: holds.into(), weight }
}

/// Pairs have no dates or places in a document, and must not be told from reports by that.
pub(crate) fn without_context(mut example: Example) -> Example {
    example.features[Features::CONTEXT].fill(0.0);
    example
}
