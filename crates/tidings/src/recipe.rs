//! What a method is made of, what it is given and what it gives back.

use std::ops::Deref;

use tidings_select::{Excerpt, concept::ConceptModel};
use tidings_text::SentenceId;

use crate::{
    obstacle::Obstacle,
    parameter::{Parameter, Values},
    request::Candidate,
    task::Task,
};

/// A method: its scorers, its chooser and its parameters.
pub(crate) struct Recipe {
    pub(crate) name: &'static str,
    pub(crate) about: &'static str,
    pub(crate) parameters: &'static [Parameter],
    pub(crate) memory: Memory,
    pub(crate) run: fn(&Task<'_>, &Settings<'_>) -> Choice,
}

/// What is done about the history before a method runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Memory {
    /// Exact copies are left out, and the method does any more itself.
    Copies,
    /// Every sentence is judged, and old news is left out.
    Verdicts,
    /// That, and the method is given the summaries of the earlier batches.
    Summaries,
}

/// All that may differ between two runs on one task.
pub(crate) struct Settings<'s> {
    pub(crate) values: &'s Values,
    pub(crate) model: &'s ConceptModel,
    /// For each of the request's recent batches, the sentences of its summary.
    pub(crate) earlier: Vec<Vec<SentenceId>>,
}

impl Deref for Settings<'_> {
    type Target = Values;

    fn deref(&self) -> &Values {
        self.values
    }
}

/// What a method chose, and what it passed over.
#[derive(Debug, Default)]
pub(crate) struct Choice {
    /// The most important first.
    pub(crate) excerpts: Vec<Excerpt>,
    /// The score of each sentence that the method weighed.
    pub(crate) scores: Vec<(SentenceId, f32)>,
    /// What ruled sentences out. Of two for one sentence, the later holds.
    pub(crate) obstacles: Vec<(SentenceId, Obstacle)>,
    /// The clusters that it made, the old ones first.
    pub(crate) clusters: Vec<Grouping>,
    /// The method judged that nothing is new, whether or not anything would have fitted.
    pub(crate) nothing_new: bool,
    /// Names and acronyms are to be in full at first mention and short after, unless edits are off.
    pub(crate) rewrite_names: bool,
}

/// A cluster: how many known sentences it has, and its new ones.
#[derive(Debug)]
pub(crate) struct Grouping {
    pub(crate) known: usize,
    pub(crate) sentences: Vec<SentenceId>,
}

impl Choice {
    /// The choice of some of `candidates`, which have these scores.
    pub(crate) fn of(candidates: &[Candidate], scores: &[f32], chosen: Vec<usize>) -> Self {
        Self {
            excerpts: chosen.into_iter().map(|index| candidates[index].excerpt.clone()).collect(),
            scores: candidates.iter().map(Candidate::id).zip(scores.iter().copied()).collect(),
            ..Self::default()
        }
    }
}
