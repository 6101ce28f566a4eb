//! LIA's S7: the density of the topic's words.

use tidings_select::score::{self, Topic};

use super::ranking;
use crate::{
    Parameter, Task,
    recipe::{Memory, Recipe, Settings},
};

const REDUNDANCY: Parameter = ranking::redundancy("compactness.redundancy");

pub(super) const RECIPE: Recipe = Recipe {
    name: "compactness",
    about: "how close together a sentence has the topic's words",
    parameters: &[REDUNDANCY],
    memory: Memory::Copies,
    run: |task, settings| ranking::by_topic(task, settings, scores, &REDUNDANCY),
};

pub(super) fn scores(task: &Task<'_>, topic: &Topic, _: &Settings<'_>) -> Vec<f32> {
    score::compactness(task.corpus, topic)
}
