//! Radev's centroid method.

use tidings_select::score;

use super::ranking;
use crate::{
    Config, Parameter, Task,
    method::{Choice, Recipe},
};

const TERMS: Parameter =
    Parameter::new("centroid.terms", 30.0, [1.0, 200.0], "how many terms the centroid keeps");
const QUERY: Parameter = Parameter::new(
    "centroid.query",
    1.0,
    [0.0, 10.0],
    "extra weight of the query's words, as a multiple of their own",
);
const REDUNDANCY: Parameter = ranking::redundancy("centroid.redundancy");

pub(super) const RECIPE: Recipe = Recipe {
    name: "centroid",
    about: "Radev: the sentences that hold most of the heaviest terms; the fastest",
    parameters: &[TERMS, QUERY, REDUNDANCY],
    screens: false,
    run,
};

fn run(task: &Task<'_>, config: &Config) -> Choice {
    let (rarity, extra) = (task.rarity(), config.number(&QUERY));
    let weights = rarity.0.iter().zip(&task.query_counts);
    let weights: Vec<f32> =
        weights.map(|(own, asked)| own * (1.0 + extra * asked.min(1.0))).collect();
    let scores =
        score::radev_centroid(task.corpus, &weights, config.number(&TERMS).round() as usize);
    ranking::best_first(task, &scores, config.number(&REDUNDANCY))
}
