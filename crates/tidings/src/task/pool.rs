//! The sentences whose concepts are counted.

use tidings_select::{choose, concept::Concepts};
use tidings_text::{SentenceId, TermId, Token};

use super::headline::headline_terms;
use crate::request::Request;

/// Up to this many sentences, or some 60 articles, every concept is counted.
const MOST_SENTENCES: usize = 2000;
/// Beyond that, the pool is this many words for each word of the budget.
const WORDS_PER_BUDGET_WORD: usize = 3;

#[derive(Debug)]
pub(crate) struct Pool {
    /// Those that may be chosen, in reading order.
    pub(crate) sentences: Vec<SentenceId>,
    /// Those that the query rules out.
    pub(crate) off_query: Vec<SentenceId>,
    pub(crate) concepts: Concepts,
    /// The terms that a query or a headline asks for, each with its importance from 0 to 1.
    pub(crate) asked: Vec<(TermId, f32)>,
}

impl Pool {
    pub(crate) fn new(request: &Request<'_>) -> Self {
        let counted = request.distinct().to_vec();
        let answers = |&id: &SentenceId| request.answers_query(request.corpus.sentence(id));
        let (answering, off_query): (Vec<_>, Vec<_>) = counted.iter().copied().partition(answers);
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
        let mut asked = request.side_issue().terms.clone();
        asked.extend(headline_terms(request.corpus, &counted));
        Self { sentences, off_query, concepts, asked }
    }

    /// The index in [`asked`](Self::asked) and the importance of each term that some tokens mention.
    pub(crate) fn answered<'t>(
        &self,
        tokens: impl Iterator<Item = &'t Token> + Clone,
    ) -> impl Iterator<Item = (usize, f32)> {
        let mentioned = self
            .asked
            .iter()
            .enumerate()
            .filter(move |(_, term)| tokens.clone().any(|token| token.term() == term.0));
        mentioned.map(|(index, term)| (index, term.1))
    }
}

/// Goes down the rough ranking until enough sentences are not known, however far that is.
fn most_salient_news(request: &Request<'_>, sentences: &[SentenceId]) -> Vec<SentenceId> {
    let salience = request.salience();
    let sentence = |index: usize| request.corpus.sentence(sentences[index]);
    let scores: Vec<f32> = (0..sentences.len()).map(|at| salience.rough(sentence(at))).collect();
    let ranking = choose::ranking(&scores);
    let (mut news, mut words) = (Vec::new(), 0);
    for round in ranking.chunks(MOST_SENTENCES / 2) {
        if news.len() >= MOST_SENTENCES
            && words / WORDS_PER_BUDGET_WORD >= request.allowance.words()
        {
            break;
        }
        let mut found: Vec<_> = round.iter().map(|&index| sentence(index)).collect();
        found.retain(|&sentence| request.obstacle(sentence).is_none());
        request.verdicts.prepare(found.iter().map(|sentence| sentence.id()));
        found.retain(|sentence| request.verdicts.of(sentence.id()).is_tellable());
        words += found.iter().map(|sentence| sentence.word_count()).sum::<usize>();
        news.extend(found.iter().map(|sentence| sentence.id()));
    }
    news.sort_unstable();
    news
}
