//! LIA's S3: n-terms with insertion gaps.

use tidings_select::score::{self, Topic};

use super::ranking;
use crate::{Config, Parameter, Task, method::Recipe};

const GAP: Parameter = Parameter::new(
    "ngram-gap.gap",
    3.0,
    [0.0, 10.0],
    "the most words that may stand between two of a run",
);
const POSITION: Parameter =
    Parameter::new("ngram-gap.position", 1.0, [0.0, 4.0], "weight of standing early in a document");
const REDUNDANCY: Parameter = ranking::redundancy("ngram-gap.redundancy");

pub(super) const RECIPE: Recipe = Recipe {
    name: "ngram-gap",
    about: "runs of the topic's words, lemmas and stems, with gaps allowed",
    parameters: &[GAP, POSITION, REDUNDANCY],
    screens: false,
    run: |task, config| {
        ranking::best_first(task, &scores(task, &task.topic(), config), config.number(&REDUNDANCY))
    },
};

pub(super) fn scores(task: &Task<'_>, topic: &Topic, config: &Config) -> Vec<f32> {
    let gap = config.number(&GAP).round() as usize;
    score::ngram_gap(task.corpus, topic, gap, config.number(&POSITION))
}
