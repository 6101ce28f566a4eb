//! The default method: cover the most predicted concept weight with sentences that are news.

mod offers;
mod search;
mod shortlist;

use self::{offers::Worth, shortlist::Shortlist};
use crate::{
    Parameter, Task,
    obstacle::Obstacle,
    recipe::{Choice, Memory, Recipe, Settings},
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

const LEANING: Parameter = Parameter::new(
    "coverage.leaning",
    1.5,
    [0.0, 6.0],
    "the share of its worth that a sentence loses, as a multiple of its chance of leaning above 0.2",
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
    parameters: &[FAMILIAR, DOUBT, LEANING, REVISION, SIDE_ISSUE],
    memory: Memory::Copies,
    run,
};

fn run(task: &Task<'_>, settings: &Settings<'_>) -> Choice {
    let (pool, side_issue) = (task.pool(), settings.number(&SIDE_ISSUE));
    let mut weights = settings.model.weights(&pool.concepts);
    let shortlist = Shortlist::new(task, &weights, settings.number(&FAMILIAR), side_issue);
    let worth = Worth {
        doubt: settings.number(&DOUBT),
        leaning: settings.number(&LEANING),
        revision: settings.number(&REVISION),
        side_issue,
    };
    let offers = offers::offers(task, &mut weights, &shortlist, worth);
    let (excerpts, faults) = search::choose(task, &weights, &shortlist, offers);
    let off_query = pool.off_query.iter().map(|&id| (id, Obstacle::OffQuery));
    Choice {
        excerpts,
        obstacles: off_query.chain(shortlist.obstacles).chain(faults).collect(),
        nothing_new: !shortlist.has_news,
        scores: shortlist.scores,
        rewrite_names: true,
        ..Choice::default()
    }
}
