//! Carbonell and Goldstein's maximal marginal relevance, with a penalty for what is known.

use tidings_select::score;

use super::ranking;
use crate::{
    Parameter, Task,
    recipe::{Choice, Memory, Recipe, Settings},
};

const LAMBDA: Parameter = ranking::lambda("mmr.lambda");
const KNOWN: Parameter = Parameter::new(
    "mmr.known",
    2.0,
    [0.0, 8.0],
    "the penalty for likeness to a known sentence, as a multiple of that for one already told",
);

pub(super) const RECIPE: Recipe = Recipe {
    name: "mmr",
    about: "maximal marginal relevance: near the topic, far from what is told or known",
    parameters: &[LAMBDA, KNOWN],
    memory: Memory::Verdicts,
    run,
};

fn run(task: &Task<'_>, settings: &Settings<'_>) -> Choice {
    let (matrix, lambda) = (task.matrix(), settings.number(&LAMBDA));
    let mut relevance = matrix.cosines(&task.topic().vector(task.rarity()));
    score::normalise(&mut relevance);
    let penalty = settings.number(&KNOWN) * (1.0 - lambda) / lambda;
    for (relevance, known) in relevance.iter_mut().zip(task.known_cosines()) {
        *relevance -= penalty * known;
    }
    ranking::marginal(task, &relevance, |a, b| matrix.cosine(a, b), lambda)
}
