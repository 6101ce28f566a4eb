//! LIA's S3: n-terms with insertion gaps.

use tidings_select::score::{self, Topic};

use super::ranking;
use crate::{
    Parameter, Task,
    recipe::{Memory, Recipe, Settings},
};

const GAP: Parameter = Parameter::count(
    "ngram-gap.gap",
    3,
    [0, 10],
    "the most words that may stand between two of a run",
);
const POSITION: Parameter =
    Parameter::new("ngram-gap.position", 1.0, [0.0, 4.0], "weight of standing early in a document");
const REDUNDANCY: Parameter = ranking::redundancy("ngram-gap.redundancy");

pub(super) const RECIPE: Recipe = Recipe {
    name: "ngram-gap",
    about: "runs of the topic's words, lemmas and stems, with gaps allowed",
    parameters: &[GAP, POSITION, REDUNDANCY],
    memory: Memory::Copies,
    run: |task, settings| ranking::by_topic(task, settings, scores, &REDUNDANCY),
};

pub(super) fn scores(task: &Task<'_>, topic: &Topic, settings: &Settings<'_>) -> Vec<f32> {
    let gap = settings.count(&GAP);
    score::ngram_gap(task.corpus, topic, gap, settings.number(&POSITION))
}
