//! From sentence scores to a choice with no repeats: the last step of most recipes.

use tidings_select::choose;
use tidings_similarity::{Neighbours, TermSpace};
use tidings_text::{Sentence, SentenceId};

use super::earlier;
use crate::{Parameter, Task, method::Choice, task::Candidate};

/// The parameter for [`Told::new`]. Its default is the τ of Boudin et al.
pub(super) const fn redundancy(name: &'static str) -> Parameter {
    Parameter::new(
        name,
        0.4,
        [0.1, 1.0],
        "skip a sentence with a higher cosine to one already told",
    )
}

/// MMR's λ.
pub(super) const fn lambda(name: &'static str) -> Parameter {
    Parameter::new(name, 0.7, [0.1, 1.0], "λ, the weight of relevance against redundancy")
}

/// The exponents for [`prior`].
pub(super) const fn word_novelty(name: &'static str, default: f64) -> Parameter {
    Parameter::new(
        name,
        default,
        [0.0, 1.5],
        "a score is multiplied by the novelty factor of the sentence's words, to this power",
    )
}

pub(super) const fn phrase_novelty(name: &'static str, default: f64) -> Parameter {
    Parameter::new(
        name,
        default,
        [0.0, 2.0],
        "a score is multiplied by the novelty factor of its word pairs, to this power",
    )
}

pub(super) const fn position(name: &'static str, default: f64) -> Parameter {
    Parameter::new(name, default, [0.0, 1.0], "weight of standing early in a document")
}

/// What both LIA methods multiply a sentence's score by: Boudin's 1 / (φ + 1), and our own factors.
pub(super) fn prior(
    task: &Task<'_>,
    [words, phrases, position]: [f32; 3],
) -> impl Fn(Sentence<'_>) -> f32 {
    let (phi, bearing) = (earlier::phi(task), task.bearing());
    let newness = (words + phrases > 0.0).then(|| task.newness());
    move |sentence| {
        let index = sentence.id().index();
        newness
            .as_ref()
            .map_or(1.0, |new| new.words[index].powf(words) * new.phrases[index].powf(phrases))
            * (1.0 + position / (1 + sentence.position()) as f32)
            * bearing.0[index]
            / (phi.0[index] + 1.0)
    }
}

/// The sentences told so far.
pub(super) struct Told<'a> {
    task: &'a Task<'a>,
    space: TermSpace<'a>,
    neighbours: Neighbours,
    threshold: f32,
}

impl<'a> Told<'a> {
    pub(super) fn new(task: &'a Task<'a>, weights: &'a [f32], threshold: f32) -> Self {
        let space = TermSpace::new(task.corpus, weights);
        Self { task, space, neighbours: Neighbours::default(), threshold }
    }

    /// Tells a sentence unless its cosine to one already told is above the threshold.
    pub(super) fn admit(&mut self, id: SentenceId) -> bool {
        let vector = self.space.vector([self.task.corpus.sentence(id)]);
        let fresh = self.neighbours.highest_cosine(&vector) <= self.threshold;
        if fresh {
            self.neighbours.add(vector);
        }
        fresh
    }
}

/// The candidates' own among the scores of all sentences.
pub(super) fn of_candidates(candidates: &[Candidate], scores: &[f32]) -> Vec<f32> {
    candidates.iter().map(|candidate| scores[candidate.id().index()]).collect()
}

/// Goes down the ranking by `scores`, which has one for each sentence.
pub(super) fn best_first(task: &Task<'_>, scores: &[f32], redundancy: f32) -> Choice {
    let (candidates, rarity) = (task.candidates(), task.rarity());
    let (bearing, mut told) = (task.bearing(), Told::new(task, &rarity.0, redundancy));
    let sentences = candidates.iter().map(|candidate| candidate.id().index());
    let scores: Vec<f32> = sentences.map(|index| scores[index] * bearing.0[index]).collect();
    let chosen = choose::fill(
        choose::ranking(&scores),
        |index| candidates[index].cost,
        task.allowance.limit(),
        |index, _| told.admit(candidates[index].id()),
    );
    Task::choice(candidates, &scores, chosen)
}

/// MMR only puts a repeat last, so with room to spare it would tell one. This cosine is a repeat.
const NEAR_COPY: f32 = 0.7;

/// Chooses by maximal marginal relevance. `relevance` has a score for each sentence.
pub(super) fn marginal(
    task: &Task<'_>,
    relevance: &[f32],
    similarity: impl Fn(SentenceId, SentenceId) -> f32,
    lambda: f32,
) -> Choice {
    let (candidates, rarity) = (task.candidates(), task.rarity());
    let (scores, mut told) =
        (of_candidates(candidates, relevance), Told::new(task, &rarity.0, NEAR_COPY));
    let chosen = choose::marginal_relevance(
        &scores,
        |a, b| similarity(candidates[a].id(), candidates[b].id()),
        lambda,
        |index| candidates[index].cost,
        task.allowance.limit(),
        |index| told.admit(candidates[index].id()),
    );
    Task::choice(candidates, &scores, chosen)
}
