//! Boudin et al., section 3: near the topic and its new words, far from the earlier summaries.
//!
//! The bag, the redundancy and the minimum length are the paper's. The other defaults are those of
//! `tidings tune` on the five development sets.

use tidings_select::choose;
use tidings_text::TermId;
use tidings_update::novel_terms;

use super::ranking::{self, RepeatFilter};
use crate::{
    Parameter, Task,
    recipe::{Choice, Memory, Recipe, Settings},
    request::Candidate,
};

/// Boudin, section 3.3: no last sentence is sought for this many words or fewer.
const LEAST_ROOM: usize = 5;
/// The same: the next sentence is preferred to the last if it is a third shorter.
const SHORTER: f32 = 2.0 / 3.0;

const BAG: Parameter =
    Parameter::count("lia-update.bag", 15, [0, 60], "how many new terms enrich the topic");
const BOOST: Parameter = Parameter::new(
    "lia-update.boost",
    2.25,
    [0.0, 4.0],
    "the weight of such a term, where a word of the query has 1",
);
const GRADED: Parameter = Parameter::new(
    "lia-update.graded",
    0.39,
    [0.0, 1.0],
    "how far that weight follows the term's own, as an exponent",
);
const WORDS: Parameter = ranking::word_novelty("lia-update.word-novelty", 1.26);
const PHRASES: Parameter = ranking::phrase_novelty("lia-update.phrase-novelty", 2.0);
const POSITION: Parameter = ranking::position("lia-update.position", 0.61);
const LENGTH: Parameter = Parameter::new(
    "lia-update.length-power",
    0.71,
    [0.0, 1.0],
    "a score is multiplied by the sentence's length ÷ 20 words, to this power",
);
const REDUNDANCY: Parameter = ranking::redundancy("lia-update.redundancy");
const SHORTEST: Parameter =
    Parameter::count("lia-update.min-length", 5, [1, 20], "the fewest words in a sentence");
const LAST_SCORE: Parameter = Parameter::new(
    "lia-update.last-score",
    0.0,
    [0.0, 0.5],
    "the score that a sentence needs to stand in for one that does not fit",
);

pub(super) const RECIPE: Recipe = Recipe {
    name: "lia-update",
    about: "Boudin et al.: near the topic and its new words, far from the earlier summaries",
    parameters: &[
        BAG, BOOST, GRADED, WORDS, PHRASES, POSITION, LENGTH, REDUNDANCY, SHORTEST, LAST_SCORE,
    ],
    memory: Memory::Summaries,
    run,
};

fn run(task: &Task<'_>, settings: &Settings<'_>) -> Choice {
    let value = |parameter: Parameter| settings.number(&parameter);
    let boost = |(term, own): (TermId, f32)| (term, value(BOOST) * own.powf(value(GRADED)));
    let earlier = task.recent_batches().iter().map(|batch| &*batch.corpus);
    let bag = novel_terms(task.corpus, earlier, settings.count(&BAG));
    let topic = task.topic().enriched(bag.into_iter().map(boost));
    let near = task.matrix().cosines(&topic.vector(task.rarity()));

    let candidates = task.candidates();
    let sentence = |index: usize| task.corpus.sentence(candidates[index].id());
    let (prior, length) =
        (ranking::prior(task, settings, [WORDS, PHRASES, POSITION].map(value)), value(LENGTH));
    let scores: Vec<f32> = (0..candidates.len())
        .map(sentence)
        .map(|s| near[s.id().index()] * prior(s) * (s.word_count() as f32 / 20.0).powf(length))
        .collect();
    let mut ranked = choose::ranking(&scores);
    let is_long = |&index: &usize| sentence(index).word_count() >= settings.count(&SHORTEST);
    if ranked.iter().any(is_long) {
        ranked.retain(is_long);
    }
    let mut told = RepeatFilter::new(task, value(REDUNDANCY));
    let excerpts = arrange(task, value(LAST_SCORE), &ranked, &scores, &mut told)
        .into_iter()
        .map(|c| c.excerpt)
        .collect();
    told.annotate(Choice {
        excerpts,
        rewrite_names: true,
        ..Choice::of(candidates, &scores, Vec::new())
    })
}

/// Boudin, section 3.3. Where the paper cuts the last sentence short, this drops a clause from it
/// or goes on down the ranking.
fn arrange(
    task: &Task<'_>,
    last_score: f32,
    ranked: &[usize],
    scores: &[f32],
    told: &mut RepeatFilter<'_>,
) -> Vec<Candidate> {
    let candidates = task.candidates();
    let least_room = LEAST_ROOM * task.allowance.limit() / task.allowance.words().max(1);
    let may_stand_in = |index: usize| scores[index] > last_score;
    let (mut chosen, mut room, mut is_last) = (Vec::new(), task.allowance.limit(), false);
    for (place, &index) in ranked.iter().enumerate() {
        if !chosen.is_empty() && (room <= least_room || is_last && !may_stand_in(index)) {
            break;
        }
        let mut fitting = Some(task.trim(&candidates[index]));
        if let Some(long) = fitting.take_if(|candidate| candidate.cost > room) {
            is_last = true;
            let next_is_better = ranked.get(place + 1).is_some_and(|&next| {
                let cost = candidates[next].cost;
                may_stand_in(next) && cost <= room && cost as f32 <= SHORTER * long.cost as f32
            });
            let shortened = task.variants(&candidates[index]).filter(|c| c.cost <= room);
            fitting = shortened.max_by_key(|c| c.cost).filter(|_| !next_is_better);
        }
        if let Some(candidate) = fitting.filter(|candidate| told.admit(candidate.id())) {
            room -= candidate.cost;
            chosen.push(candidate);
        }
    }
    chosen
}
