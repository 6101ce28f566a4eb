//! The sentences whose concepts are counted.

use std::collections::{BTreeMap, BTreeSet};

use tidings_select::{choose, concept::Concepts};
use tidings_text::{SentenceId, TermId, Token};

use crate::request::Request;

/// Up to this many sentences, or some 60 articles, every concept is counted.
const MOST_SENTENCES: usize = 2000;
/// Beyond that, the pool is this many words for each word of the budget.
const WORDS_PER_BUDGET_WORD: usize = 3;
/// A word is a headline's own if this share of the titles has it, and no more sentences than this.
const HEADLINE_SHARE: f32 = 0.3;
const HEADLINE_HOLDERS: usize = 3;
/// The importance of such a word, where the whole of a query has 1.
const HEADLINE: f32 = 0.2;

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
        asked.extend(headline_terms(request, &counted));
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

/// The words of titles that few sentences have, each with the square of its share of the titles.
/// They hold a report's own fact, which its background would otherwise outweigh.
fn headline_terms(request: &Request<'_>, sentences: &[SentenceId]) -> Vec<(TermId, f32)> {
    let corpus = request.corpus;
    let mut documents: Vec<usize> =
        sentences.iter().map(|&id| corpus.sentence(id).document_index()).collect();
    documents.dedup();
    let titled = documents
        .iter()
        .flat_map(|&at| corpus.title_tokens(at).iter().map(move |token| (token.term(), at)));
    let titled: BTreeSet<(TermId, usize)> =
        titled.filter(|&(term, _)| corpus.term(term).is_content()).collect();
    let mut shares: BTreeMap<TermId, f32> = BTreeMap::new();
    titled
        .into_iter()
        .for_each(|(term, _)| *shares.entry(term).or_default() += 1.0 / documents.len() as f32);
    shares.retain(|_, share| *share >= HEADLINE_SHARE);
    let is_rare = |term: TermId| {
        let holders = sentences
            .iter()
            .filter(|&&id| corpus.sentence(id).tokens().iter().any(|token| token.term() == term));
        holders.take(HEADLINE_HOLDERS + 1).count() <= HEADLINE_HOLDERS
    };
    shares
        .into_iter()
        .filter(|&(term, _)| is_rare(term))
        .map(|(term, share)| (term, HEADLINE * share * share))
        .collect()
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
