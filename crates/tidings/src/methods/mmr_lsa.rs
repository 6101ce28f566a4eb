//! LIA's S1: maximal marginal relevance in a latent semantic space.

use std::sync::Arc;

use tidings_select::score::Topic;
use tidings_similarity::Lsa;

use super::ranking;
use crate::{
    Config, Parameter, Task,
    method::{Choice, Recipe},
};

/// The dimensions of the latent space. Time grows with their square.
const RANK: usize = 32;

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
    screens: false,
    run,
};

fn run(task: &Task<'_>, config: &Config) -> Choice {
    let (relevance, lsa) = (scores(task, &task.topic(), config), lsa(task));
    ranking::marginal(task, &relevance, |a, b| lsa.cosine(a, b), config.number(&LAMBDA))
}

pub(super) fn scores(task: &Task<'_>, topic: &Topic, config: &Config) -> Vec<f32> {
    let (lsa, share) = (lsa(task), config.number(&CENTROID));
    let asked = lsa.cosines(&topic.vector(&task.rarity().0));
    let central = task.cached(|| Central(lsa.cosines(&task.matrix().centroid())));
    asked.iter().zip(&central.0).map(|(asked, central)| asked + share * (central - asked)).collect()
}

struct Central(Vec<f32>);

fn lsa(task: &Task<'_>) -> Arc<Lsa> {
    task.cached(|| Lsa::new(&task.matrix(), RANK))
}
