//! LIA's S4: the vector space model with pivoted length normalisation.

use tidings_select::score::{self, Topic};

use super::ranking;
use crate::{
    Parameter, Task,
    recipe::{Memory, Recipe, Settings},
};

const SLOPE: Parameter =
    Parameter::new("lnu-ltc.slope", 0.2, [0.0, 1.0], "how much length counts against a sentence");
const REDUNDANCY: Parameter = ranking::redundancy("lnu-ltc.redundancy");

pub(super) const RECIPE: Recipe = Recipe {
    name: "lnu-ltc",
    about: "the Lnu·ltc match of each sentence to the topic",
    parameters: &[SLOPE, REDUNDANCY],
    memory: Memory::Copies,
    run: |task, settings| ranking::by_topic(task, settings, scores, &REDUNDANCY),
};

pub(super) fn scores(task: &Task<'_>, topic: &Topic, settings: &Settings<'_>) -> Vec<f32> {
    score::lnu_ltc(task.corpus, topic, settings.number(&SLOPE))
}
