//! The filters that drop new sentences before any method sees them.

use foldhash::HashSet;
use tidings_select::Cues;
use tidings_text::Sentence;
use tidings_update::filter;

use crate::{
    obstacle::Obstacle,
    parameter::{Parameter, Values},
    request::Request,
    retrieval::retrieve,
};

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
pub(crate) const JUDGE: Parameter = Parameter::switch(
    "filters.judge",
    true,
    "the methods that weigh what is known see no sentence that the judge silences",
);
const RETRIEVAL: Parameter = Parameter::switch(
    "filters.retrieval",
    true,
    "drop the documents that are off the query's subject",
);

pub(crate) const PARAMETERS: &[Parameter] = &[SENTENCE, SET, JUDGE, RETRIEVAL];

pub(crate) fn apply<'a>(mut request: Request<'a>, values: &Values) -> Request<'a> {
    if let Some(query) = &request.query {
        let found = retrieve(request.corpus, query, request.rarity());
        if values.is_on(&RETRIEVAL) || !found.contains(&true) {
            request = request.without(Obstacle::OffQuery, |s| !found[s.document_index()]);
            request.retrieved = found;
        }
    }
    by_cosine(request, values)
}

fn by_cosine<'a>(request: Request<'a>, values: &Values) -> Request<'a> {
    let (by_sentence, by_set) = (values.number(&SENTENCE), values.number(&SET));
    if request.history.is_empty() || by_sentence.min(by_set) >= 1.0 {
        return request;
    }
    let (space, mut dropped) = (request.space(), HashSet::default());
    let mut run = |filter: &dyn Fn(&[_]) -> Vec<bool>| {
        let left: Vec<_> =
            request.tellable().filter(|s| !dropped.contains(&s.fingerprint())).collect();
        let vectors: Vec<_> = left.iter().map(|&sentence| space.vector([sentence])).collect();
        dropped.extend(
            left.iter()
                .zip(filter(&vectors))
                .filter(|(_, goes)| *goes)
                .map(|(s, _)| s.fingerprint()),
        );
    };
    if by_sentence < 1.0 {
        run(&|new| filter::by_sentence(new, &request.known_neighbours(), by_sentence));
    }
    if by_set < 1.0 {
        run(&|new| filter::by_set(new, &space.vector(request.recent_known()), by_set));
    }
    request.without(Obstacle::Filtered, |sentence| dropped.contains(&sentence.fingerprint()))
}

/// Tells whether a sentence of the corpus is the publisher speaking, and so is never told.
pub fn boilerplate_of(corpus: &tidings_text::Corpus) -> impl Fn(Sentence<'_>) -> bool + use<> {
    let cues = Cues::new(corpus);
    move |sentence| cues.is_boilerplate(sentence)
}
