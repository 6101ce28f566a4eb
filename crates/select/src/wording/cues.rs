//! What wording needs to know of a whole corpus.

use std::{ops::Range, sync::OnceLock};

use foldhash::{HashMap, HashSet};
use rayon::prelude::*;
use tidings_text::{Corpus, Sentence, TermId, kept};

/// So many sentences at either end of a document are its edge.
const EDGE: usize = 3;
/// The openings of two reports on one story share at least this many content words.
const RELATED_WORDS: usize = 2;
/// So many unrelated documents show that a sentence recurs.
const RECURRING: usize = 3;
/// Fewer documents than this are not worth handing to another thread.
const FEWEST_SHARED: usize = 256;

/// Tells how each sentence of one corpus [stands](Self::standing) alone, [mends](Self::mend) it
/// and [shortens](Self::shorten) it.
///
/// English has the fullest lexicon; French, German, Spanish, Portuguese, Italian, Dutch, Russian,
/// Chinese and Japanese have notices, connectives and pronouns.
#[derive(Debug)]
pub struct Cues {
    pub(super) dates: Spread,
    /// The fingerprints of the sentences that stand at the edge of several unrelated documents.
    recurring: HashSet<u64>,
    /// For each sentence, whether it is boilerplate, which several stages ask.
    pub(super) notices: Vec<OnceLock<bool>>,
    /// Indexed by term id.
    usage: OnceLock<Vec<Usage>>,
}

/// How far the dates of the documents differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Spread {
    OneDay,
    Days,
    Years,
}

/// How a corpus uses a term.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Usage {
    /// The share of documents whose title or first sentence has it.
    pub(super) openings: f32,
    /// From 1, for a word that the story is about, to 0 for one that a reader of it need not know.
    pub(super) prominence: f32,
    pub(super) count: u32,
    /// How often it has no capital.
    pub(super) lower_case: u32,
    /// How often it has a capital, and so has the word before.
    pub(super) after_capital: u32,
}

impl Cues {
    /// Prepares for the sentences of a corpus.
    pub fn new(corpus: &Corpus) -> Self {
        let mut days = corpus.documents().iter().filter_map(|d| d.date).map(|date| date.day());
        let dates = match (days.next(), days.next_back()) {
            (Some(first), Some(last)) if first.year() != last.year() => Spread::Years,
            (Some(first), Some(last)) if first != last => Spread::Days,
            _ => Spread::OneDay,
        };
        let notices = vec![OnceLock::new(); corpus.sentences().len()];
        Self { dates, recurring: recurring(corpus), notices, usage: OnceLock::new() }
    }

    pub(super) fn recurs(&self, sentence: Sentence<'_>) -> bool {
        self.recurring.contains(&sentence.fingerprint())
    }

    pub(super) fn usage(&self, corpus: &Corpus) -> &[Usage] {
        kept(&self.usage, || usage(corpus)).as_slice()
    }
}

/// Whether a sentence is among the last or the first of a document that has a middle too.
pub(super) fn is_at_edge(sentence: Sentence<'_>) -> bool {
    let mut all = sentence.corpus().document_sentences(sentence.document_index());
    let (length, first) = (all.len(), all.next().map_or(0, |first| first.id().index()));
    let place = sentence.id().index() - first;
    length > EDGE + 1 && (place + EDGE >= length || sentence.position() == 0)
}

/// The content words of a document's title and first sentence.
pub(super) fn opening(corpus: &Corpus, document: usize) -> impl Iterator<Item = TermId> + Clone {
    let lead = corpus.document_sentences(document).take(EDGE + 2).find(Sentence::is_closed);
    let tokens = corpus.title_tokens(document).iter().chain(lead.map_or(&[][..], |s| s.tokens()));
    tokens.filter(|token| token.is_content()).map(|token| token.term()).take(60)
}

fn recurring(corpus: &Corpus) -> HashSet<u64> {
    let mut holders: HashMap<u64, Vec<usize>> = HashMap::default();
    for document in 0..corpus.documents().len() {
        let sentences = corpus.document_sentences(document);
        let last = sentences.clone().skip(sentences.len().saturating_sub(EDGE).max(1));
        for sentence in last {
            let unrelated = |&other: &usize| {
                let shared = |&term: &TermId| opening(corpus, other).any(|own| own == term);
                opening(corpus, document).filter(shared).nth(RELATED_WORDS - 1).is_none()
            };
            let holders = holders.entry(sentence.fingerprint()).or_default();
            if holders.len() < RECURRING && holders.iter().all(unrelated) {
                holders.push(document);
            }
        }
    }
    holders.into_iter().filter(|found| found.1.len() == RECURRING).map(|found| found.0).collect()
}

fn usage(corpus: &Corpus) -> Vec<Usage> {
    let documents = corpus.documents().len();
    let run = FEWEST_SHARED.max(documents.div_ceil(rayon::current_num_threads()));
    let starts = (0..documents).into_par_iter().step_by(run);
    let counted = starts.map(|start| count(corpus, start..documents.min(start + run)));
    let sum = counted.reduce_with(|mut all, more| {
        all.iter_mut().flatten().zip(more.iter().flatten()).for_each(|(all, more)| *all += more);
        all
    });
    let usage = |[holders, openings, count, lower_case, after_capital]: [u32; 5]| {
        let [holders, openings] = [holders, openings].map(|count| count as f32 / documents as f32);
        let prominence = 0.5 * (openings.sqrt() + holders * (count as f32 / 6.0).min(1.0));
        Usage { openings, prominence, count, lower_case, after_capital }
    };
    sum.into_iter().flatten().map(usage).collect()
}

/// For each term: the documents that have it, those whose opening has it, and the counts of a [`Usage`].
fn count(corpus: &Corpus, documents: Range<usize>) -> Vec<[u32; 5]> {
    let mut counts = vec![[0; 5]; corpus.terms().len()];
    // The last document that had each term, and the last whose opening had it.
    let mut last = vec![[u32::MAX; 2]; counts.len()];
    for document in documents {
        let mut is_first = |term: TermId, kind: usize| {
            std::mem::replace(&mut last[term.index()][kind], document as u32) != document as u32
        };
        for sentence in corpus.document_sentences(document) {
            let mut after_capital = false;
            for token in sentence.tokens() {
                let (term, capital) = (token.term(), token.is_capitalised());
                let own = [is_first(term, 0), false, true, !capital, after_capital & capital];
                counts[term.index()].iter_mut().zip(own).for_each(|(n, own)| *n += u32::from(own));
                after_capital = capital & token.is_content();
            }
        }
        for term in opening(corpus, document) {
            counts[term.index()][1] += u32::from(is_first(term, 1));
        }
    }
    counts
}
