//! Carbonell and Goldstein's maximal marginal relevance, with a penalty for what is known.

use tidings_select::score;
use tidings_similarity::TermSpace;

use super::ranking;
use crate::{
    Config, Parameter, Task,
    method::{Choice, Recipe},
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
    screens: true,
    run,
};

fn run(task: &Task<'_>, config: &Config) -> Choice {
    let (matrix, lambda) = (task.matrix(), config.number(&LAMBDA));
    let mut relevance = matrix.cosines(&task.topic().vector(&task.rarity().0));
    score::normalise(&mut relevance);
    let penalty = config.number(&KNOWN) * (1.0 - lambda) / lambda;
    for (relevance, known) in relevance.iter_mut().zip(&task.cached(|| Known::new(task)).0) {
        *relevance -= penalty * known;
    }
    ranking::marginal(task, &relevance, |a, b| matrix.cosine(a, b), lambda)
}

/// Each sentence's highest cosine to a known one; empty if nothing is known.
struct Known(Vec<f32>);

impl Known {
    fn new(task: &Task<'_>) -> Self {
        if task.history.is_empty() {
            return Self(Vec::new());
        }
        let rarity = task.rarity();
        let space = TermSpace::new(task.corpus, &rarity.0);
        let known = task.known_neighbours(space);
        Self(task.corpus.sentences().map(|s| known.highest_cosine(&space.vector([s]))).collect())
    }
}
