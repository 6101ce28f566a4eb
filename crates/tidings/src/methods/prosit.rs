//! LIA's S6: divergence from randomness.

use tidings_select::score::{self, Topic};

use super::ranking;
use crate::{
    Parameter, Task,
    recipe::{Memory, Recipe, Settings},
};

const C: Parameter = Parameter::new(
    "prosit.c",
    1.5,
    [0.1, 10.0],
    "c, higher for length to count less against a sentence",
);
const REDUNDANCY: Parameter = ranking::redundancy("prosit.redundancy");

pub(super) const RECIPE: Recipe = Recipe {
    name: "prosit",
    about: "how far the topic's words in a sentence diverge from chance",
    parameters: &[C, REDUNDANCY],
    memory: Memory::Copies,
    run: |task, settings| ranking::by_topic(task, settings, scores, &REDUNDANCY),
};

pub(super) fn scores(task: &Task<'_>, topic: &Topic, settings: &Settings<'_>) -> Vec<f32> {
    score::prosit(task.corpus, topic, settings.number(&C))
}
