//! Erkan and Radev's LexRank.

use tidings_select::score;

use super::ranking;
use crate::{
    Config, Parameter, Task,
    method::{Choice, Recipe},
};

const JUMP: Parameter = Parameter::new(
    "lexrank.jump",
    0.15,
    [0.05, 1.0],
    "the probability that the walk starts afresh, near the query if there is one",
);
const REDUNDANCY: Parameter = ranking::redundancy("lexrank.redundancy");

pub(super) const RECIPE: Recipe = Recipe {
    name: "lexrank",
    about: "Erkan and Radev: the sentences with the most prestige in the graph of cosines",
    parameters: &[JUMP, REDUNDANCY],
    screens: false,
    run,
};

fn run(task: &Task<'_>, config: &Config) -> Choice {
    let matrix = task.matrix();
    let prior = matrix.cosines(&task.query_counts);
    let mut scores = score::lexrank(&matrix, &prior, config.number(&JUMP));
    score::normalise(&mut scores);
    ranking::best_first(task, &scores, config.number(&REDUNDANCY))
}
