//! From sentence scores to a choice with no repeats: the last step of most recipes.

use tidings_select::{Standing, choose, score::Topic};
use tidings_similarity::Neighbours;
use tidings_text::{Sentence, SentenceId};

use crate::{
    Parameter, Task,
    obstacle::Obstacle,
    recipe::{Choice, Settings},
    request::Candidate,
};

/// The parameter for [`RepeatFilter::new`]. Its default is the τ of Boudin et al.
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
    settings: &Settings<'_>,
    [words, phrases, position]: [f32; 3],
) -> impl Fn(Sentence<'_>) -> f32 {
    let (phi, relevance) = (phi(task, settings), task.relevance());
    let newness = (words + phrases > 0.0).then(|| task.newness());
    move |sentence| {
        let index = sentence.id().index();
        newness.map_or(1.0, |new| new[0][index].powf(words) * new[1][index].powf(phrases))
            * (1.0 + position / (1 + sentence.position()) as f32)
            * relevance[index]
            / (phi[index] + 1.0)
    }
}

/// For each sentence, √Σ cos(sentence, summary)² over the earlier summaries (Boudin, Eq. 2).
fn phi(task: &Task<'_>, settings: &Settings<'_>) -> Vec<f32> {
    let mut squares = vec![0.0_f32; task.corpus.sentences().len()];
    for (batch, told) in task.recent_batches().iter().zip(&settings.earlier) {
        let held = told.iter().filter(|id| id.index() < batch.corpus.sentences().len());
        let summary = task.space().vector(held.map(|&id| batch.corpus.sentence(id)));
        let mut dense = vec![0.0; task.rarity().len()];
        summary.entries().iter().for_each(|&(term, value)| dense[term.index()] = value);
        // Words that only the summary has are missing from `dense`, but count in its length.
        let inside: f32 = dense.iter().map(|value| value * value).sum();
        for (square, cosine) in squares.iter_mut().zip(task.matrix().cosines(&dense)) {
            *square += cosine * cosine * inside;
        }
    }
    squares.into_iter().map(f32::sqrt).collect()
}

/// Keeps out a sentence that is too like one already told.
pub(super) struct RepeatFilter<'a> {
    task: &'a Task<'a>,
    neighbours: Neighbours,
    told: Vec<SentenceId>,
    threshold: f32,
    obstacles: Vec<(SentenceId, Obstacle)>,
}

impl<'a> RepeatFilter<'a> {
    pub(super) fn new(task: &'a Task<'a>, threshold: f32) -> Self {
        Self {
            task,
            neighbours: Neighbours::default(),
            told: Vec::new(),
            threshold,
            obstacles: Vec::new(),
        }
    }

    /// Tells a sentence unless its cosine to one already told is above the threshold.
    pub(super) fn admit(&mut self, id: SentenceId) -> bool {
        let vector = self.task.space().vector([self.task.corpus.sentence(id)]);
        let repeated =
            self.neighbours.nearest(&vector).filter(|nearest| nearest.1 > self.threshold);
        match repeated {
            Some((at, _)) => self.obstacles.push((id, Obstacle::Repeats(self.told[at]))),
            None => {
                self.neighbours.add(vector);
                self.told.push(id);
            }
        }
        repeated.is_none()
    }

    /// Adds what it kept out to a choice.
    pub(super) fn annotate(self, mut choice: Choice) -> Choice {
        choice.obstacles.extend(self.obstacles);
        choice
    }
}

/// The candidates' own among the scores of all sentences.
pub(super) fn of_candidates(candidates: &[Candidate], scores: &[f32]) -> Vec<f32> {
    candidates.iter().map(|candidate| scores[candidate.id().index()]).collect()
}

/// Goes down the ranking by `scores`, which has one for each sentence.
pub(super) fn best_first(task: &Task<'_>, scores: &[f32], redundancy: f32) -> Choice {
    let relevance = task.relevance();
    let sentences: Vec<Sentence<'_>> = task.tellable().collect();
    let scores = sentences.iter().map(|s| scores[s.id().index()] * relevance[s.id().index()]);
    let (scores, mut told): (Vec<f32>, _) = (scores.collect(), RepeatFilter::new(task, redundancy));
    let (ranking, limit) = (choose::ranking(&scores), task.allowance.limit());
    // How a sentence stands is dear to tell, so that waits until it is the best that fits.
    let mut fill = |worst| {
        let cost = |index: usize| task.candidate(sentences[index]).cost;
        choose::fill(ranking.iter().copied(), cost, limit, |index, _| {
            let (id, standing) = (sentences[index].id(), task.standing(sentences[index]));
            told.obstacles.extend((standing > worst).then_some((id, Obstacle::Standing(standing))));
            standing <= worst && told.admit(id)
        })
    };
    let sound = Some(fill(Standing::Sound)).filter(|chosen| !chosen.is_empty());
    let chosen = sound.unwrap_or_else(|| fill(Standing::Fragment)).into_iter();
    told.annotate(Choice {
        excerpts: chosen.map(|index| task.candidate(sentences[index]).excerpt).collect(),
        scores: sentences.iter().map(Sentence::id).zip(scores).collect(),
        ..Choice::default()
    })
}

/// A score for each sentence against a topic.
pub(super) type Scorer = fn(&Task<'_>, &Topic, &Settings<'_>) -> Vec<f32>;

/// Goes down one scorer's ranking for the task's own topic.
pub(super) fn by_topic(
    task: &Task<'_>,
    settings: &Settings<'_>,
    scorer: Scorer,
    redundancy: &Parameter,
) -> Choice {
    best_first(task, &scorer(task, task.topic(), settings), settings.number(redundancy))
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
    let candidates = task.candidates();
    let (scores, mut told) =
        (of_candidates(candidates, relevance), RepeatFilter::new(task, NEAR_COPY));
    let chosen = choose::marginal_relevance(
        &scores,
        |a, b| similarity(candidates[a].id(), candidates[b].id()),
        lambda,
        |index| candidates[index].cost,
        task.allowance.limit(),
        |index| told.admit(candidates[index].id()),
    );
    told.annotate(Choice::of(candidates, &scores, chosen))
}
