//! Radev's centroid method.

use tidings_select::score;

use super::ranking;
use crate::{
    Parameter, Task,
    recipe::{Choice, Memory, Recipe, Settings},
};

const TERMS: Parameter =
    Parameter::count("centroid.terms", 30, [1, 200], "how many terms the centroid keeps");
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
    memory: Memory::Copies,
    run,
};

fn run(task: &Task<'_>, settings: &Settings<'_>) -> Choice {
    let (mut weights, extra) = (task.rarity().to_vec(), settings.number(&QUERY));
    weights
        .iter_mut()
        .zip(task.query_counts())
        .for_each(|(own, asked)| *own *= 1.0 + extra * asked.min(1.0));
    let scores = score::radev_centroid(task.corpus, &weights, settings.count(&TERMS));
    ranking::best_first(task, &scores, settings.number(&REDUNDANCY))
}
