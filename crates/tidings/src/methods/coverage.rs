//! The default method: cover the most predicted concept weight with sentences that are news.

mod news;
mod options;
mod pool;
mod search;

use tidings_select::concept::Concepts;

use self::{news::Shortlist, pool::Pool};
use crate::{
    Config, Parameter, Task,
    method::{Choice, Recipe},
};

const FAMILIAR: Parameter = Parameter::new(
    "coverage.familiar",
    0.5,
    [0.2, 1.0],
    "a sentence with this share of its facts in one known sentence waits until all other news is told",
);
const REVISION: Parameter = Parameter::new(
    "coverage.revision",
    0.2,
    [0.0, 2.0],
    "extra worth of a sentence that corrects a known one",
);
const RELEVANCE: Parameter = Parameter::new(
    "coverage.relevance",
    0.1,
    [0.0, 2.0],
    "extra worth of a sentence that matches the query",
);

pub(super) const RECIPE: Recipe = Recipe {
    name: "coverage",
    about: "learned concept weights, covered as fully as the budget allows, with known facts left out",
    parameters: &[FAMILIAR, REVISION, RELEVANCE],
    run,
};

fn run(task: &Task<'_>, config: &Config) -> Choice {
    let pool = task.cached(|| Pool::new(task));
    let weights = config.concept_model().weights(&pool.concepts);
    let shortlist = Shortlist::new(task, &pool, &weights, config.number(&FAMILIAR));
    let bonuses = options::Bonuses {
        revision: config.number(&REVISION),
        relevance: config.number(&RELEVANCE),
    };
    let offers = options::options(task, &pool.concepts, &weights, &shortlist.entries, bonuses);
    let excerpts = search::choose(task, &pool.sentences, &weights, &shortlist, offers);
    Choice {
        excerpts,
        nothing_new: !shortlist.has_news,
        scores: shortlist.scores,
        rewrite_names: true,
    }
}

impl Task<'_> {
    /// Lends the concepts that the `coverage` method weighs, for fitting a
    /// [`ConceptModel`](crate::ConceptModel).
    pub fn with_concepts<T>(&self, work: impl FnOnce(&Concepts) -> T) -> T {
        work(&self.cached(|| Pool::new(self)).concepts)
    }
}
