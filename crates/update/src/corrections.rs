//! Which of the new sentences a later one overtakes.

use tidings_similarity::Lists;
use tidings_text::{Corpus, Sentence, SentenceId, TermId, Token, WordClass};

use crate::{
    Case, Judge,
    expectation::Expectation,
    live_blog::{entry_time, is_later_entry, outdates, untimed},
    postings::{holders, most_shared},
};

/// How many later sentences are compared with each one.
const COMPARED: usize = 4;

/// A later sentence must hold one in this many of a sentence's terms to give another figure,
const TERMS_PER_SHARED: usize = 4;
/// and one in this many to give another outcome.
const TERMS_PER_SHARED_OUTCOME: usize = 2;

/// Finds, among some sentences of a corpus, a later report that gives another figure or outcome,
/// or a report of what was only expected.
///
/// A report is later if its document has a later date, if it is a live blog's later entry, or if it
/// stands further down the same document and says that it is newer. No undated document is later than another.
#[derive(Debug)]
pub struct Corrections<'a> {
    corpus: &'a Corpus,
    judge: &'a dyn Judge,
    /// For each term, the sentences that hold it.
    holders: Lists<u32>,
}

impl<'a> Corrections<'a> {
    /// Indexes `sentences`, which are in reading order.
    pub fn new(corpus: &'a Corpus, sentences: &[SentenceId], judge: &'a dyn Judge) -> Self {
        Self { corpus, judge, holders: holders(corpus, sentences.iter().copied()) }
    }

    /// An indexed sentence that corrects `sentence`, which is from the same corpus.
    pub fn find(&self, sentence: Sentence<'a>) -> Option<SentenceId> {
        let mut terms: Vec<TermId> = sentence.content_terms().collect();
        terms.sort_unstable();
        terms.dedup();
        let least = terms.len().div_ceil(TERMS_PER_SHARED);
        let fulfilled = Expectation::of(sentence).and_then(|expected| {
            let lists = terms.iter().map(|term| self.holders.get(term.index())).collect();
            let mut near = most_shared(lists, least, 2 * COMPARED).into_iter().map(SentenceId);
            near.find(|&id| expected.is_fulfilled_by(self.corpus.sentence(id)))
        });
        if fulfilled.is_some() {
            return fulfilled;
        }
        // A live blog runs newest first.
        let first = self.corpus.document_sentences(sentence.document_index()).next();
        let from = first.filter(|_| entry_time(sentence).is_some()).map(|first| first.id().0);
        let lists = terms.iter().map(|term| {
            let all = self.holders.get(term.index());
            &all[all.partition_point(|&id| id < from.unwrap_or(sentence.id().0 + 1))..]
        });
        let found = most_shared(lists.collect(), least, COMPARED).into_iter();
        let later = found.map(|id| self.corpus.sentence(SentenceId(id)));
        let later = later.filter(|&other| is_later(other, sentence));
        if let Some(end) = later.clone().find(|&other| outdates(other, sentence)) {
            return Some(end.id());
        }
        let has_figure = |s: Sentence<'_>| s.tokens().iter().any(Token::is_number);
        let may_replace = |other: Sentence<'_>| {
            let holds = |term: &&TermId| other.content_terms().any(|own| own == **term);
            has_figure(sentence) && has_figure(other)
                || terms.iter().filter(holds).count() * TERMS_PER_SHARED_OUTCOME >= terms.len()
        };
        let later = later.filter(|&other| may_replace(other));
        let cases: Vec<Case<'_>> =
            later.map(|other| Case::new(untimed(other), vec![untimed(sentence)])).collect();
        let mut judged = cases.iter().zip(self.judge.judge(&cases));
        judged
            .find(|(_, judgement)| judgement.revises().is_some())
            .map(|(case, _)| case.statement.sentence.id())
    }
}

fn is_later(sentence: Sentence<'_>, than: Sentence<'_>) -> bool {
    let is_marked = |s: Sentence<'_>| s.has_any(&[WordClass::Currently]);
    if sentence.document_index() == than.document_index() {
        return is_later_entry(sentence, than).unwrap_or(is_marked(sentence) && !is_marked(than));
    }
    let dates = sentence.document().date.zip(than.document().date);
    dates.is_some_and(|(own, other)| own.is_after(other))
}
