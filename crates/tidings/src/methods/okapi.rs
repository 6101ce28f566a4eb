//! LIA's S5: Okapi.

use tidings_select::score::{self, Topic};

use super::ranking;
use crate::{
    Parameter, Task,
    recipe::{Memory, Recipe, Settings},
};

const K1: Parameter =
    Parameter::new("okapi.k1", 1.2, [0.1, 3.0], "k₁, how slowly repeats of a word stop counting");
const B: Parameter =
    Parameter::new("okapi.b", 0.55, [0.0, 1.0], "b, how much length counts against a sentence");
const REDUNDANCY: Parameter = ranking::redundancy("okapi.redundancy");

pub(super) const RECIPE: Recipe = Recipe {
    name: "okapi",
    about: "Okapi's match of each sentence to the topic",
    parameters: &[K1, B, REDUNDANCY],
    memory: Memory::Copies,
    run: |task, settings| ranking::by_topic(task, settings, scores, &REDUNDANCY),
};

pub(super) fn scores(task: &Task<'_>, topic: &Topic, settings: &Settings<'_>) -> Vec<f32> {
    score::okapi(task.corpus, topic, settings.number(&K1), settings.number(&B))
}
