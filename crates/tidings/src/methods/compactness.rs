//! LIA's S7: the density of the topic's words.

use tidings_select::score::{self, Topic};

use super::ranking;
use crate::{Config, Parameter, Task, method::Recipe};

const REDUNDANCY: Parameter = ranking::redundancy("compactness.redundancy");

pub(super) const RECIPE: Recipe = Recipe {
    name: "compactness",
    about: "how close together a sentence has the topic's words",
    parameters: &[REDUNDANCY],
    screens: false,
    run: |task, config| {
        ranking::best_first(task, &scores(task, &task.topic(), config), config.number(&REDUNDANCY))
    },
};

pub(super) fn scores(task: &Task<'_>, topic: &Topic, _: &Config) -> Vec<f32> {
    score::compactness(task.corpus, topic)
}
