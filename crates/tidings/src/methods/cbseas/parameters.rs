//! The numbers that tune CBSEAS. The defaults are those of `tidings tune` on TAC 2008, 2010 and 2011
//! and the DUC 2007 update task, but for `by-quality`, `same-fact` and `redundancy`, which were kept.

use tidings_similarity::CbseasParameters;

use crate::{Parameter, methods::ranking, recipe::Settings};

const UNIT: [f64; 2] = [0.0, 1.0];

pub(super) const LOCAL: Parameter =
    Parameter::new("cbseas.local", 0.24, UNIT, "weight of local centrality");
pub(super) const GLOBAL: Parameter =
    Parameter::new("cbseas.global", 0.78, UNIT, "weight of global centrality");
pub(super) const QUERY_SHARE: Parameter = Parameter::new(
    "cbseas.query-share",
    0.3,
    UNIT,
    "the query's share of global centrality, beside the centroid",
);
pub(super) const LENGTH: Parameter =
    Parameter::new("cbseas.length", 0.13, UNIT, "weight of the length score");
pub(super) const POSITION: Parameter =
    Parameter::new("cbseas.position", 0.47, UNIT, "weight of standing early in a document");
pub(super) const SIZE: Parameter =
    Parameter::new("cbseas.cluster-size", 0.02, UNIT, "weight of the cluster's size");
pub(super) const WANTED_LENGTH: Parameter = Parameter::new(
    "cbseas.wanted-length",
    20.4,
    [8.0, 45.0],
    "the best length of a sentence, in words",
);
pub(super) const LENGTH_SCALE: Parameter = Parameter::new(
    "cbseas.length-scale",
    4.41,
    [1.0, 30.0],
    "words off that length for the score to fall by a factor e",
);
pub(super) const NEW_CLUSTERS: Parameter = Parameter::new(
    "cbseas.new-clusters",
    10.18,
    [0.5, 12.0],
    "k_U as a multiple of budget ÷ wanted length",
);
pub(super) const OLD_CLUSTERS: Parameter = Parameter::new(
    "cbseas.old-clusters",
    0.2,
    [0.05, 4.0],
    "k_I as a multiple of |S_I| ÷ |S_U| × k_U",
);
pub(super) const GAIN: Parameter = Parameter::switch(
    "cbseas.gain-rule",
    true,
    "found clusters by Likas's gain and not at the farthest sentence",
);
pub(super) const BY_QUALITY: Parameter = Parameter::switch(
    "cbseas.by-quality",
    false,
    "choose k_U by the Davies-Bouldin index, which may find nothing new",
);
pub(super) const THRESHOLD: Parameter = Parameter::threshold(
    "cbseas.threshold",
    0.83,
    "δ, the least WordNet similarity at which terms match",
);
const NOUN: Parameter = Parameter::new("cbseas.noun", 1.0, UNIT, "weight of nouns");
const VERB: Parameter = Parameter::new("cbseas.verb", 0.57, UNIT, "weight of verbs");
const ADJECTIVE: Parameter = Parameter::new("cbseas.adjective", 0.51, UNIT, "weight of adjectives");
const ADVERB: Parameter = Parameter::new("cbseas.adverb", 0.24, UNIT, "weight of adverbs");
const NUMBER: Parameter = Parameter::new("cbseas.number", 0.39, UNIT, "weight of numbers");
const MONEY: Parameter = Parameter::new("cbseas.money", 0.38, UNIT, "weight of amounts of money");
const PERSON: Parameter = Parameter::new("cbseas.person", 0.25, UNIT, "weight of persons");
const PLACE: Parameter = Parameter::new("cbseas.place", 0.34, UNIT, "weight of places");
const ORGANISATION: Parameter =
    Parameter::new("cbseas.organisation", 0.5, UNIT, "weight of organisations");
const OTHER_NAME: Parameter =
    Parameter::new("cbseas.other-name", 0.37, UNIT, "weight of other names");

pub(super) const SAME_FACT: Parameter = Parameter::threshold(
    "cbseas.same-fact",
    0.5,
    "a new sentence this similar to a known one joins its cluster",
);
pub(super) const CENTROID_TERMS: Parameter =
    Parameter::count("cbseas.centroid-terms", 120, [5, 150], "how many terms the centroid keeps");
pub(super) const DENSITY: Parameter = Parameter::new(
    "cbseas.density",
    0.23,
    UNIT,
    "the centroid score is divided by the sentence's length to this power",
);
pub(super) const CONSENSUS: Parameter = Parameter::new(
    "cbseas.consensus",
    0.34,
    UNIT,
    "weight of a sentence's similarity to the other documents",
);
pub(super) const WORDS: Parameter = Parameter::new(
    "cbseas.word-novelty",
    0.56,
    UNIT,
    "weight of the novelty factor of a sentence's words",
);
pub(super) const PHRASES: Parameter = Parameter::new(
    "cbseas.phrase-novelty",
    1.8,
    [0.0, 2.0],
    "weight of the novelty factor of its word pairs",
);
/// Tuning gave 0.6 to 0.85 on different sets. The lowest lets the fewest repeats through.
pub(super) const REDUNDANCY: Parameter =
    Parameter { default: 0.6, ..ranking::redundancy("cbseas.redundancy") };

pub(super) const ALL: &[Parameter] = &[
    LOCAL,
    GLOBAL,
    QUERY_SHARE,
    CENTROID_TERMS,
    DENSITY,
    CONSENSUS,
    WORDS,
    PHRASES,
    LENGTH,
    POSITION,
    SIZE,
    WANTED_LENGTH,
    LENGTH_SCALE,
    NEW_CLUSTERS,
    OLD_CLUSTERS,
    GAIN,
    BY_QUALITY,
    SAME_FACT,
    REDUNDANCY,
    THRESHOLD,
    NOUN,
    VERB,
    ADJECTIVE,
    ADVERB,
    NUMBER,
    MONEY,
    PERSON,
    PLACE,
    ORGANISATION,
    OTHER_NAME,
];

pub(super) fn term_weights(settings: &Settings<'_>) -> CbseasParameters {
    let mut weights = CbseasParameters::default();
    for (weight, parameter) in [
        (&mut weights.noun, NOUN),
        (&mut weights.verb, VERB),
        (&mut weights.adjective, ADJECTIVE),
        (&mut weights.adverb, ADVERB),
        (&mut weights.number, NUMBER),
        (&mut weights.money, MONEY),
        (&mut weights.person, PERSON),
        (&mut weights.place, PLACE),
        (&mut weights.organisation, ORGANISATION),
        (&mut weights.other_name, OTHER_NAME),
        (&mut weights.threshold, THRESHOLD),
    ] {
        *weight = settings.number(&parameter);
    }
    weights
}
