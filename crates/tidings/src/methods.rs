//! The methods, one file each.

mod cbseas;
mod centroid;
mod compactness;
mod coverage;
mod lead;
mod lexrank;
mod lia_fusion;
mod lia_update;
mod lnu_ltc;
mod mmr;
mod mmr_lsa;
mod neo_cortex;
mod ngram_gap;
mod novelty_factor;
mod okapi;
mod prosit;

mod ranking;

use crate::recipe::Recipe;

/// The default comes first.
pub(crate) static RECIPES: &[Recipe] = &[
    coverage::RECIPE,
    cbseas::RECIPE,
    lia_fusion::RECIPE,
    lia_update::RECIPE,
    mmr_lsa::RECIPE,
    neo_cortex::RECIPE,
    ngram_gap::RECIPE,
    lnu_ltc::RECIPE,
    okapi::RECIPE,
    prosit::RECIPE,
    compactness::RECIPE,
    mmr::RECIPE,
    centroid::RECIPE,
    lexrank::RECIPE,
    novelty_factor::RECIPE,
    lead::RECIPE,
];
