//! LIA's S1: maximal marginal relevance in a latent semantic space.

use tidings_select::score::Topic;

use super::ranking;
use crate::{
    Parameter, Task,
    recipe::{Choice, Memory, Recipe, Settings},
};

const LAMBDA: Parameter = ranking::lambda("mmr-lsa.lambda");
const CENTROID: Parameter = Parameter::new(
    "mmr-lsa.centroid-share",
    0.5,
    [0.0, 1.0],
    "the centroid's share of relevance, beside the query",
);

pub(super) const RECIPE: Recipe = Recipe {
    name: "mmr-lsa",
    about: "maximal marginal relevance in a latent semantic space",
    parameters: &[LAMBDA, CENTROID],
    memory: Memory::Copies,
    run,
};

fn run(task: &Task<'_>, settings: &Settings<'_>) -> Choice {
    let (relevance, lsa) = (scores(task, task.topic(), settings), task.lsa());
    ranking::marginal(task, &relevance, |a, b| lsa.cosine(a, b), settings.number(&LAMBDA))
}

pub(super) fn scores(task: &Task<'_>, topic: &Topic, settings: &Settings<'_>) -> Vec<f32> {
    let (lsa, share) = (task.lsa(), settings.number(&CENTROID));
    let asked = lsa.cosines(&topic.vector(task.rarity()));
    let central = lsa.cosines(&task.matrix().centroid());
    asked.iter().zip(central).map(|(asked, central)| asked + share * (central - asked)).collect()
}
