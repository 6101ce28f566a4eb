//! LIA's S2: NEO-CORTEX.

use tidings_select::score::{self, Topic};

use super::ranking;
use crate::{
    Parameter, Task,
    recipe::{Memory, Recipe, Settings},
};

const WANTED_LENGTH: Parameter = Parameter::new(
    "neo-cortex.wanted-length",
    25.0,
    [8.0, 45.0],
    "the best length of a sentence, in words",
);
const LENGTH_SCALE: Parameter = Parameter::new(
    "neo-cortex.length-scale",
    60.0,
    [5.0, 200.0],
    "words off that length for the score to fall by a factor e",
);
const REDUNDANCY: Parameter = ranking::redundancy("neo-cortex.redundancy");

pub(super) const RECIPE: Recipe = Recipe {
    name: "neo-cortex",
    about: "a vote of statistical metrics, with the topic's overlap and the document's relevance",
    parameters: &[WANTED_LENGTH, LENGTH_SCALE, REDUNDANCY],
    memory: Memory::Copies,
    run: |task, settings| ranking::by_topic(task, settings, scores, &REDUNDANCY),
};

pub(super) fn scores(task: &Task<'_>, topic: &Topic, settings: &Settings<'_>) -> Vec<f32> {
    let (wanted, scale) = (settings.number(&WANTED_LENGTH), settings.number(&LENGTH_SCALE));
    let scores = score::neo_cortex(task.corpus, topic, task.matrix(), task.rarity());
    let lengths =
        task.corpus.sentences().map(|s| score::length_score(s.word_count(), wanted, scale));
    scores.into_iter().zip(lengths).map(|(score, length)| score * length).collect()
}
