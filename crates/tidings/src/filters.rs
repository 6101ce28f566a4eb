//! The filters that drop new sentences before any method sees them.

use tidings_similarity::TermSpace;
use tidings_update::filter;

use crate::{Config, Parameter, Task};

const SENTENCE: Parameter = Parameter::new(
    "filters.sentence-similarity",
    1.0,
    [0.0, 1.0],
    "drop each new sentence whose cosine to a known one is above this; 1 drops none",
);
const SET: Parameter = Parameter::new(
    "filters.set-similarity",
    1.0,
    [0.0, 1.0],
    "drop new sentences until the cosine of the rest to what is known is at most this; 1 drops none",
);

const JUDGE: Parameter = Parameter::new(
    "filters.judge",
    1.0,
    [0.0, 1.0],
    "from 0.5, the methods that weigh what is known see no sentence that the judge silences",
);

pub(crate) const PARAMETERS: &[Parameter] = &[SENTENCE, SET, JUDGE];

pub(crate) fn apply<'a>(task: Task<'a>, config: &Config) -> Task<'a> {
    let mut task = by_cosine(task, config);
    if config.method.recipe().screens && config.number(&JUDGE) >= 0.5 {
        task.screen();
    }
    task
}

fn by_cosine<'a>(task: Task<'a>, config: &Config) -> Task<'a> {
    let (by_sentence, by_set) = (config.number(&SENTENCE), config.number(&SET));
    if task.history.is_empty() || by_sentence.min(by_set) >= 1.0 {
        return task;
    }
    let rarity = task.rarity();
    let space = TermSpace::new(task.corpus, &rarity.0);
    let mut dropped = vec![false; task.corpus.sentences().len()];
    let mut run = |filter: &dyn Fn(&[_]) -> Vec<bool>| {
        let left: Vec<_> = task.tellable().filter(|s| !dropped[s.id().index()]).collect();
        let vectors: Vec<_> = left.iter().map(|&sentence| space.vector([sentence])).collect();
        left.iter().zip(filter(&vectors)).for_each(|(s, goes)| dropped[s.id().index()] = goes);
    };
    if by_sentence < 1.0 {
        run(&|new| filter::by_sentence(new, &task.known_neighbours(space), by_sentence));
    }
    if by_set < 1.0 {
        run(&|new| filter::by_set(new, &space.vector(task.recent_known()), by_set));
    }
    let prints = task.corpus.sentences().filter(|s| dropped[s.id().index()]);
    let prints: foldhash::HashSet<u64> = prints.map(|sentence| sentence.fingerprint()).collect();
    task.without(|sentence| prints.contains(&sentence.fingerprint()))
}

/// Whether a sentence is the publisher speaking, and so is never told.
pub fn is_boilerplate(sentence: tidings_text::Sentence<'_>) -> bool {
    tidings_select::Cues::new(sentence.corpus()).standing(sentence, true)
        == tidings_select::Standing::Boilerplate
}
