//! The default method: cover the most predicted concept weight with sentences that are news.

mod news;
mod offers;
mod pool;
mod query;
mod search;

use tidings_select::concept::Concepts;

use self::{news::Shortlist, pool::Pool};
use crate::{
    Config, Parameter, Task,
    method::{Choice, Recipe},
};

const FAMILIAR: Parameter = Parameter::new(
    "coverage.familiar",
    0.4,
    [0.2, 1.0],
    "a sentence with this chance of being old waits until all other news is told",
);
const DOUBT: Parameter = Parameter::new(
    "coverage.doubt",
    0.5,
    [0.0, 3.0],
    "the share of its worth that a sentence loses, as a multiple of its chance of being old",
);

const REVISION: Parameter = Parameter::new(
    "coverage.revision",
    0.2,
    [0.0, 2.0],
    "extra worth of a sentence that corrects a known one",
);
const SIDE_ISSUE: Parameter = Parameter::new(
    "coverage.side-issue",
    3.0,
    [0.0, 10.0],
    "worth of answering a query about a part of the story, in average sentences",
);

pub(super) const RECIPE: Recipe = Recipe {
    name: "coverage",
    about: "learned concept weights, covered as fully as the budget allows, with known facts left out",
    parameters: &[FAMILIAR, DOUBT, REVISION, SIDE_ISSUE],
    screens: false,
    run,
};

fn run(task: &Task<'_>, config: &Config) -> Choice {
    let pool = task.cached(|| Pool::new(task));
    let mut weights = config.concept_model().weights(&pool.concepts);
    let shortlist = Shortlist::new(task, &pool, &weights, config);
    let offers = offers::offers(task, &pool, &mut weights, &shortlist, config);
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
