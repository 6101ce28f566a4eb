//! LIA's S6: divergence from randomness.

use tidings_select::score::{self, Topic};

use super::ranking;
use crate::{Config, Parameter, Task, method::Recipe};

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
    screens: false,
    run: |task, config| {
        ranking::best_first(task, &scores(task, &task.topic(), config), config.number(&REDUNDANCY))
    },
};

pub(super) fn scores(task: &Task<'_>, topic: &Topic, config: &Config) -> Vec<f32> {
    score::prosit(task.corpus, topic, config.number(&C))
}
