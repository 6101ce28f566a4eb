//! The sentences whose concepts are counted.

use tidings_select::{Standing, choose, concept::Concepts};
use tidings_text::{Sentence, SentenceId};

use super::side_issue::SideIssue;
use crate::request::Request;

/// Up to this many sentences, or some 60 articles, every concept is counted.
const MOST_SENTENCES: usize = 2000;
/// Beyond that, the pool is this many words for each word of the budget.
const WORDS_PER_BUDGET_WORD: usize = 3;
/// A document answers the query if its best sentence is this relevant, where the best of all is 1.
const RELEVANT_DOCUMENT: f32 = 0.08;

#[derive(Debug)]
pub(crate) struct Pool {
    /// Those that may be chosen, in reading order.
    pub(crate) sentences: Vec<SentenceId>,
    /// Those that the query rules out.
    pub(crate) off_query: Vec<SentenceId>,
    pub(crate) concepts: Concepts,
    pub(crate) side_issue: SideIssue,
}

impl Pool {
    pub(crate) fn new(request: &Request<'_>) -> Self {
        let counted = relevant_documents(request);
        let side_issue = SideIssue::new(request, &counted);
        let answers = |sentence: Sentence<'_>| {
            let follows = || {
                request.standing(sentence) == Standing::Dangling
                    && sentence.previous().is_some_and(|p| request.matches_query(p))
            };
            !side_issue.is_whole_query || request.matches_query(sentence) || follows()
        };
        let answering: Vec<SentenceId> =
            counted.iter().copied().filter(|&id| answers(request.corpus.sentence(id))).collect();
        let off_query = request
            .distinct()
            .iter()
            .copied()
            .filter(|id| answering.binary_search(id).is_err())
            .collect();
        request.prepare(&answering);
        let (counted, mut sentences) = if counted.len() > MOST_SENTENCES {
            let news = most_salient_news(request, &answering);
            (news.clone(), news)
        } else {
            (counted, answering)
        };
        sentences.retain(|&id| request.obstacle(request.corpus.sentence(id)).is_none());
        let salience = request.salience();
        let concepts = request.with_background(|background| {
            Concepts::new(request.corpus, &counted, salience, background)
        });
        Self { sentences, off_query, concepts, side_issue }
    }
}

/// The distinct sentences of the documents that bear on the query.
fn relevant_documents(request: &Request<'_>) -> Vec<SentenceId> {
    if request.query.is_none() {
        return request.distinct().to_vec();
    }
    let salience = request.salience();
    let bears = |document: usize| {
        request.title_matches_query(document)
            || request
                .corpus
                .document_sentences(document)
                .any(|sentence| salience.relevance(sentence) >= RELEVANT_DOCUMENT)
    };
    let bearing: Vec<bool> = (0..request.corpus.documents().len()).map(bears).collect();
    request
        .distinct()
        .iter()
        .copied()
        .filter(|&id| bearing[request.corpus.sentence(id).document_index()])
        .collect()
}

/// Goes down the rough ranking until enough sentences are not known, however far that is.
fn most_salient_news(request: &Request<'_>, sentences: &[SentenceId]) -> Vec<SentenceId> {
    let salience = request.salience();
    let sentences: Vec<_> = sentences.iter().map(|&id| request.corpus.sentence(id)).collect();
    let tellable: Vec<_> =
        sentences.into_iter().filter(|&s| request.obstacle(s).is_none()).collect();
    let ranking = choose::ranking(
        &tellable.iter().map(|&sentence| salience.rough(sentence)).collect::<Vec<_>>(),
    );
    let (mut news, mut words) = (Vec::new(), 0);
    for round in ranking.chunks(MOST_SENTENCES / 2) {
        if news.len() >= MOST_SENTENCES
            && words / WORDS_PER_BUDGET_WORD >= request.allowance.words()
        {
            break;
        }
        let round = round.iter().map(|&index| tellable[index]);
        request.verdicts.prepare(round.clone().map(|sentence| sentence.id()));
        let found: Vec<_> = round.filter(|s| request.verdicts.of(s.id()).is_tellable()).collect();
        words += found.iter().map(|sentence| sentence.word_count()).sum::<usize>();
        news.extend(found.iter().map(|sentence| sentence.id()));
    }
    news.sort_unstable();
    news
}
