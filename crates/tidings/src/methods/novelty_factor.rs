//! Varma et al.'s novelty factor: words that many new documents hold, and few known ones.

use tidings_select::score;
use tidings_update::novelty_factors;

use super::ranking;
use crate::{
    Parameter, Task,
    recipe::{Choice, Memory, Recipe, Settings},
};

const REDUNDANCY: Parameter = ranking::redundancy("novelty-factor.redundancy");

pub(super) const RECIPE: Recipe = Recipe {
    name: "novelty-factor",
    about: "the sentences whose words are common in the new documents and rare in the known",
    parameters: &[REDUNDANCY],
    memory: Memory::Verdicts,
    run,
};

fn run(task: &Task<'_>, settings: &Settings<'_>) -> Choice {
    let scores = score::mean_of_terms(task.corpus, &novelty_factors(task.corpus, task.history));
    ranking::best_first(task, &scores, settings.number(&REDUNDANCY))
}
