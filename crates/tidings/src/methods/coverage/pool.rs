//! The sentences whose concepts are counted.

use tidings_select::{Standing, choose, concept::Concepts};
use tidings_text::{Sentence, SentenceId};

use super::query::SideIssue;
use crate::Task;

/// Up to this many sentences, or some 60 articles, every concept is counted.
const MOST_SENTENCES: usize = 2000;
/// Beyond that, the pool is this many words for each word of the budget.
const WORDS_PER_BUDGET_WORD: usize = 3;
/// A document answers the query if its best sentence is this relevant, where the best of all is 1.
const RELEVANT_DOCUMENT: f32 = 0.08;

pub(super) struct Pool {
    /// Those that may be chosen, in reading order.
    pub(super) sentences: Vec<SentenceId>,
    pub(super) concepts: Concepts,
    pub(super) side_issue: SideIssue,
}

impl Pool {
    pub(super) fn new(task: &Task<'_>) -> Self {
        let counted = relevant_documents(task);
        let side_issue = SideIssue::new(task, &counted);
        let answers = |sentence: Sentence<'_>| {
            let follows = || {
                task.standing(sentence) == Standing::Dangling
                    && sentence.previous().is_some_and(|p| task.matches_query(p))
            };
            !side_issue.is_whole_query || task.matches_query(sentence) || follows()
        };
        let answering: Vec<SentenceId> =
            counted.iter().copied().filter(|&id| answers(task.corpus.sentence(id))).collect();
        let (counted, mut sentences) = if counted.len() > MOST_SENTENCES {
            let news = most_salient_news(task, &answering);
            (news.clone(), news)
        } else {
            (counted, answering)
        };
        sentences.retain(|&id| task.is_tellable(task.corpus.sentence(id)));
        let salience = task.salience();
        let concepts = task.with_background(|background| {
            Concepts::new(task.corpus, &counted, &salience, background)
        });
        Self { sentences, concepts, side_issue }
    }
}

/// The distinct sentences of the documents that bear on the query.
fn relevant_documents(task: &Task<'_>) -> Vec<SentenceId> {
    if task.query.is_none() {
        return task.distinct.clone();
    }
    let salience = task.salience();
    let bears = |document: usize| {
        task.title_matches_query(document)
            || task
                .corpus
                .document_sentences(document)
                .any(|sentence| salience.relevance(sentence) >= RELEVANT_DOCUMENT)
    };
    let bearing: Vec<bool> = (0..task.corpus.documents().len()).map(bears).collect();
    task.distinct
        .iter()
        .copied()
        .filter(|&id| bearing[task.corpus.sentence(id).document_index()])
        .collect()
}

/// Goes down the rough ranking until enough sentences are not known, however far that is.
fn most_salient_news(task: &Task<'_>, sentences: &[SentenceId]) -> Vec<SentenceId> {
    let salience = task.salience();
    let tellable: Vec<_> = sentences
        .iter()
        .map(|&id| task.corpus.sentence(id))
        .filter(|&s| task.is_tellable(s))
        .collect();
    let ranking = choose::ranking(
        &tellable.iter().map(|&sentence| salience.rough(sentence)).collect::<Vec<_>>(),
    );
    let (mut news, mut words) = (Vec::new(), 0);
    for round in ranking.chunks(MOST_SENTENCES / 2) {
        if news.len() >= MOST_SENTENCES && words / WORDS_PER_BUDGET_WORD >= task.allowance.words() {
            break;
        }
        let round = round.iter().map(|&index| tellable[index]);
        task.verdicts.prepare(round.clone().map(|sentence| sentence.id()));
        let found: Vec<_> = round.filter(|s| task.verdicts.of(s.id()).is_tellable()).collect();
        words += found.iter().map(|sentence| sentence.word_count()).sum::<usize>();
        news.extend(found.iter().map(|sentence| sentence.id()));
    }
    news.sort_unstable();
    news
}
