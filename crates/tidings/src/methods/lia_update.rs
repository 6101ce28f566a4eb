//! Boudin et al., section 3: near the topic and its new words, far from the earlier summaries.
//!
//! The bag, the redundancy and the minimum length are the paper's. The other defaults are those of
//! `tidings tune` on TAC 2010, TAC 2011, DUC 2006 and the DUC 2007 update task.

use tidings_select::choose;
use tidings_text::TermId;
use tidings_update::novel_terms;

use super::{
    earlier,
    ranking::{self, Told},
};
use crate::{
    Config, Parameter, Task,
    method::{Choice, Recipe},
    task::Candidate,
};

/// Boudin, section 3.3: no last sentence is sought for this many words or fewer.
const LEAST_ROOM: usize = 5;
/// The same: the next sentence is preferred to the last if it is a third shorter.
const SHORTER: f32 = 2.0 / 3.0;

const BAG: Parameter =
    Parameter::new("lia-update.bag", 15.0, [0.0, 60.0], "how many new terms enrich the topic");
const BOOST: Parameter = Parameter::new(
    "lia-update.boost",
    2.24,
    [0.0, 4.0],
    "the weight of such a term, where a word of the query has 1",
);
const GRADED: Parameter = Parameter::new(
    "lia-update.graded",
    0.39,
    [0.0, 1.0],
    "how far that weight follows the term's own, as an exponent",
);
const WORDS: Parameter = ranking::word_novelty("lia-update.word-novelty", 1.2);
const PHRASES: Parameter = ranking::phrase_novelty("lia-update.phrase-novelty", 2.0);
const POSITION: Parameter = ranking::position("lia-update.position", 0.61);
const LENGTH: Parameter = Parameter::new(
    "lia-update.length-power",
    0.67,
    [0.0, 1.0],
    "a score is multiplied by the sentence's length ÷ 20 words, to this power",
);
const REDUNDANCY: Parameter = ranking::redundancy("lia-update.redundancy");
const SHORTEST: Parameter =
    Parameter::new("lia-update.min-length", 5.0, [1.0, 20.0], "the fewest words in a sentence");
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
    screens: true,
    run,
};

fn run(task: &Task<'_>, config: &Config) -> Choice {
    let value = |parameter: Parameter| config.number(&parameter);
    let boost = |(term, own): (TermId, f32)| (term, value(BOOST) * own.powf(value(GRADED)));
    let earlier = earlier::batches(task).iter().map(|batch| &*batch.corpus);
    let bag = novel_terms(task.corpus, earlier, value(BAG).round() as usize);
    let topic = task.topic().enriched(bag.into_iter().map(boost));
    let near = task.matrix().cosines(&topic.vector(&task.rarity().0));

    let candidates = task.candidates();
    let sentence = |index: usize| task.corpus.sentence(candidates[index].id());
    let (prior, length) =
        (ranking::prior(task, [WORDS, PHRASES, POSITION].map(value)), value(LENGTH));
    let scores: Vec<f32> = (0..candidates.len())
        .map(sentence)
        .map(|s| near[s.id().index()] * prior(s) * (s.word_count() as f32 / 20.0).powf(length))
        .collect();
    let mut ranked = choose::ranking(&scores);
    let is_long = |&index: &usize| sentence(index).word_count() as f32 >= value(SHORTEST).round();
    if ranked.iter().any(is_long) {
        ranked.retain(is_long);
    }
    Choice {
        excerpts: arrange(task, config, &ranked, &scores).into_iter().map(|c| c.excerpt).collect(),
        rewrite_names: true,
        ..Task::choice(candidates, &scores, Vec::new())
    }
}

/// Boudin, section 3.3. Where the paper cuts the last sentence short, this drops a clause from it
/// or goes on down the ranking.
fn arrange(task: &Task<'_>, config: &Config, ranked: &[usize], scores: &[f32]) -> Vec<Candidate> {
    let (candidates, rarity) = (task.candidates(), task.rarity());
    let mut told = Told::new(task, &rarity.0, config.number(&REDUNDANCY));
    let least_room = LEAST_ROOM * task.allowance.limit() / task.allowance.words().max(1);
    let may_stand_in = |index: usize| scores[index] > config.number(&LAST_SCORE);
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
