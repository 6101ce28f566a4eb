//! What wording needs to know of a whole corpus.

use std::sync::OnceLock;

use foldhash::{HashMap, HashSet};
use tidings_text::{Corpus, Sentence, TermId};

/// So many sentences at either end of a document are its edge.
const EDGE: usize = 3;
/// The openings of two reports on one story share at least this many content words.
const RELATED_WORDS: usize = 2;
/// So many unrelated documents show that a sentence recurs.
const RECURRING: usize = 3;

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
    /// The share of documents that have it.
    pub(super) documents: f32,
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
        self.usage.get_or_init(|| usage(corpus))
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
    let mut usage = vec![Usage::default(); corpus.terms().len()];
    // The last document that had each term, and the last whose opening had it.
    let mut last = vec![[usize::MAX; 2]; usage.len()];
    let share = 1.0 / corpus.documents().len() as f32;
    for document in 0..corpus.documents().len() {
        let mut is_first = |term: TermId, kind: usize| {
            std::mem::replace(&mut last[term.index()][kind], document) != document
        };
        for sentence in corpus.document_sentences(document) {
            let mut after_capital = false;
            for token in sentence.tokens() {
                let usage = &mut usage[token.term().index()];
                usage.documents += share * f32::from(is_first(token.term(), 0));
                usage.count += 1;
                usage.lower_case += u32::from(!token.is_capitalised());
                usage.after_capital += u32::from(after_capital & token.is_capitalised());
                after_capital = token.is_capitalised() & token.is_content();
            }
        }
        for term in opening(corpus, document).filter(|&term| is_first(term, 1)) {
            usage[term.index()].openings += share;
        }
    }
    for usage in &mut usage {
        let spread = usage.documents * (usage.count as f32 / 6.0).min(1.0);
        usage.prominence = 0.5 * (usage.openings.sqrt() + spread);
    }
    usage
}
