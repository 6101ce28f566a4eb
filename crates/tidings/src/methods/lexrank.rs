//! Erkan and Radev's LexRank.

use tidings_select::score;

use super::ranking;
use crate::{
    Parameter, Task,
    recipe::{Choice, Memory, Recipe, Settings},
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
    memory: Memory::Copies,
    run,
};

fn run(task: &Task<'_>, settings: &Settings<'_>) -> Choice {
    let matrix = task.matrix();
    let prior = if task.query.is_some() {
        matrix.cosines(task.query_counts())
    } else {
        vec![0.0; task.corpus.sentences().len()]
    };
    let mut scores = score::lexrank(matrix, &prior, settings.number(&JUMP));
    score::normalise(&mut scores);
    ranking::best_first(task, &scores, settings.number(&REDUNDANCY))
}
