//! Boudin et al., section 2: seven scorers vote, and the best summary that fits is told.
//!
//! The defaults are those of `tidings tune` on the five development sets.

use tidings_select::{
    Excerpt,
    choose::Passes,
    order, rewrite_names,
    score::{self, Vote},
};
use tidings_similarity::heaviest_terms;
use tidings_text::TermId;

use super::{compactness, lnu_ltc, mmr_lsa, neo_cortex, ngram_gap, okapi, prosit, ranking};
use crate::{
    Parameter, Task,
    recipe::{Choice, Memory, Recipe, Settings},
    request::Candidate,
};

const UNIT: [f64; 2] = [0.0, 1.0];
/// How many terms of the centroid join the topic.
const CENTROID_TERMS: usize = 40;

const fn weight(name: &'static str, default: f64) -> Parameter {
    Parameter::new(name, default, UNIT, "weight of this scorer's vote")
}

const SCORERS: [(Parameter, ranking::Scorer); 7] = [
    (weight("lia-fusion.mmr-lsa", 0.14), mmr_lsa::scores),
    (weight("lia-fusion.neo-cortex", 0.08), neo_cortex::scores),
    (weight("lia-fusion.ngram-gap", 1.0), ngram_gap::scores),
    (weight("lia-fusion.lnu-ltc", 0.44), lnu_ltc::scores),
    (weight("lia-fusion.okapi", 0.8), okapi::scores),
    (weight("lia-fusion.prosit", 0.71), prosit::scores),
    (weight("lia-fusion.compactness", 0.59), compactness::scores),
];
const EXPANSION: Parameter = Parameter::new(
    "lia-fusion.expansion",
    1.12,
    [0.0, 2.0],
    "the weight that the centroid's heaviest term gains in the topic, where a word of the query has 1",
);
const RANKS: Parameter = Parameter::new(
    "lia-fusion.rank-share",
    0.31,
    UNIT,
    "the share of ranks in a vote, beside scores",
);
const LENGTH: Parameter = Parameter::new(
    "lia-fusion.length-power",
    0.57,
    [0.5, 1.5],
    "a sentence is worth its votes times its length to this power",
);
const WORDS: Parameter = ranking::word_novelty("lia-fusion.word-novelty", 0.99);
const PHRASES: Parameter = ranking::phrase_novelty("lia-fusion.phrase-novelty", 1.91);
const POSITION: Parameter = ranking::position("lia-fusion.position", 0.51);
const PRONOUN: Parameter = Parameter::new(
    "lia-fusion.pronoun",
    0.14,
    [0.01, 0.5],
    "the share of its worth that a pronoun costs a sentence",
);
const DATE: Parameter =
    Parameter::new("lia-fusion.relative-date", 0.31, [0.01, 0.5], "the same for a relative date");
const NEW_WORDS: Parameter = Parameter::new(
    "lia-fusion.new-words",
    0.54,
    [0.1, 0.8],
    "a sentence with a smaller share of new content words is redundant",
);

pub(super) const RECIPE: Recipe = Recipe {
    name: "lia-fusion",
    about: "Boudin et al.: seven scorers vote, and the best summary that fits is told",
    parameters: &[
        SCORERS[0].0,
        SCORERS[1].0,
        SCORERS[2].0,
        SCORERS[3].0,
        SCORERS[4].0,
        SCORERS[5].0,
        SCORERS[6].0,
        EXPANSION,
        RANKS,
        LENGTH,
        WORDS,
        PHRASES,
        POSITION,
        PRONOUN,
        DATE,
        NEW_WORDS,
    ],
    memory: Memory::Summaries,
    run,
};

fn run(task: &Task<'_>, settings: &Settings<'_>) -> Choice {
    let value = |parameter: Parameter| settings.number(&parameter);
    let (candidates, centroid) =
        (task.trimmed(), heaviest_terms(task.corpus, task.rarity(), CENTROID_TERMS));
    let expansion = if task.query.is_some() { value(EXPANSION) } else { 0.0 };
    let topic = task.topic().enriched(centroid.iter().map(|&(t, own)| (t, expansion * own)));

    let scores = SCORERS
        .map(|(_, scorer)| ranking::of_candidates(candidates, &scorer(task, &topic, settings)));
    let votes = scores
        .iter()
        .zip(SCORERS)
        .map(|(scores, (weight, _))| Vote { scores, weight: value(weight) });
    let mut fused = score::fuse(&votes.collect::<Vec<_>>(), value(RANKS));
    fused.resize(candidates.len(), 0.0);

    let prior = ranking::prior(task, settings, [WORDS, PHRASES, POSITION].map(value));
    let [pronoun, date, length] = [PRONOUN, DATE, LENGTH].map(value);
    let mut values = Vec::with_capacity(fused.len());
    for (score, candidate) in fused.iter_mut().zip(candidates) {
        let references = task.cues.relative_references(&candidate.excerpt, task.corpus);
        *score *= prior(task.corpus.sentence(candidate.id()))
            * (1.0 - pronoun).powi(references.pronouns as i32)
            * (1.0 - date).powi(references.dates as i32);
        // A sentence that no scorer voted for may still fill spare room.
        values.push(score.max(1e-6) * (candidate.cost.max(1) as f32).powf(length));
    }
    let terms: Vec<Vec<TermId>> =
        candidates.iter().map(|c| task.corpus.sentence(c.id()).content_terms().collect()).collect();
    let passes =
        Passes { terms: &terms, least_new: value(NEW_WORDS), limit: task.allowance.limit() };
    let costs = candidates.iter().map(|candidate| candidate.cost).collect();
    let path = passes.run(&values, costs, |path, costs| reprice(task, candidates, path, costs));
    Choice { rewrite_names: true, ..Choice::of(candidates, &fused, path) }
}

/// Sets the costs on a path to what they are once its names are rewritten.
fn reprice(task: &Task<'_>, candidates: &[Candidate], path: &[usize], costs: &mut [usize]) {
    if task.verbatim {
        return;
    }
    let mut excerpts: Vec<Excerpt> =
        path.iter().map(|&index| candidates[index].excerpt.clone()).collect();
    order(&mut excerpts, task.corpus, &task.cues);
    rewrite_names(&mut excerpts, task.corpus, &task.allowance, isize::MAX);
    for excerpt in &excerpts {
        let index = candidates.partition_point(|candidate| candidate.id() < excerpt.sentence());
        let cost = task.allowance.cost(excerpt, task.corpus);
        if cost <= task.allowance.limit() {
            costs[index] = cost;
        }
    }
}
