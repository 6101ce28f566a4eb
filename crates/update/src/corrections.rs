//! Which of the new sentences a later one overtakes.

use foldhash::HashMap;
use tidings_similarity::Lists;
use tidings_text::{Corpus, Sentence, SentenceId};

use crate::{
    claim::{Claim, Figure, Word},
    comparison::{Change, Comparison},
    postings::Tally,
    redundancy::may_overlap,
};

/// How many later sentences are compared with each one.
const COMPARED: usize = 10;

/// Finds, among some sentences of a corpus, a later report that gives another figure or outcome.
///
/// A report is later if its document has a later date, or if it stands further down the same
/// document and says that it is newer. No undated document is later than another.
#[derive(Debug)]
pub struct Corrections<'a> {
    corpus: &'a Corpus,
    /// For each term, the sentences that hold it.
    holders: Lists<u32>,
    claims: HashMap<u32, Claim<'a>>,
    tally: Tally,
}

impl<'a> Corrections<'a> {
    /// Indexes `sentences`, which are in reading order.
    pub fn new(corpus: &'a Corpus, sentences: &[SentenceId]) -> Self {
        // For each term, the first sentence that may still list it: none for a function word.
        let mut last: Vec<u32> = corpus
            .terms()
            .iter()
            .map(|term| if term.is_content() { 0 } else { u32::MAX })
            .collect();
        let tokens = sentences.iter().map(|&id| corpus.sentence(id).tokens().len()).sum();
        let (mut uses, mut kept) = (vec![(0, 0); tokens], 0);
        for &id in sentences {
            for term in corpus.sentence(id).tokens().iter().map(|token| token.term()) {
                let last = &mut last[term.index()];
                uses[kept] = (term.0, id.0);
                kept += usize::from(*last <= id.0);
                *last = (*last).max(id.0 + 1);
            }
        }
        let uses = uses[..kept].iter().map(|&(term, id)| (term as usize, id));
        let holders = Lists::new(corpus.terms().len(), uses);
        Self { corpus, holders, claims: HashMap::default(), tally: Tally::default() }
    }

    /// An indexed sentence that corrects `sentence`, which is from the same corpus.
    pub fn find(&mut self, sentence: Sentence<'a>) -> Option<SentenceId> {
        let old = Claim::new(sentence);
        if old.figures.is_empty()
            && !old.words.iter().any(|word| word.denied || word.counts() && word.sense.is_polar())
            && !old.prospective
        {
            return None;
        }
        let terms =
            old.keys().chain(old.casualty_keys()).filter_map(|key| self.corpus.term_id(key));
        let lists = terms.map(|term| {
            let all = self.holders.get(term.index());
            &all[all.partition_point(|&id| id <= sentence.id().0)..]
        });
        let least = if old.casualties() == 0 { old.size().div_ceil(3) } else { 1 };
        let later = self.tally.best(lists.collect(), least, COMPARED);
        later.into_iter().map(SentenceId).find(|&id| {
            let new =
                self.claims.entry(id.0).or_insert_with(|| Claim::new(self.corpus.sentence(id)));
            corrects(new, &old)
        })
    }
}

/// Whether `new` is a later report that gives another figure or outcome.
pub(crate) fn corrects<'a>(new: &Claim<'a>, old: &Claim<'a>) -> bool {
    let is_marked = |claim: &Claim<'_>| claim.words.iter().any(|word| word.sense.corrects);
    let marked = is_marked(new) && !is_marked(old);
    let later = match (new.sentence.document().date, old.sentence.document().date) {
        _ if new.sentence.document_index() == old.sentence.document_index() => {
            marked && new.sentence.id() > old.sentence.id()
        }
        (Some(new), Some(old)) => new.is_after(old),
        _ => false,
    };
    if !later || !may_overlap(new, old) {
        return false;
    }
    let comparison = Comparison::new(new, old);
    let looks_back = comparison.new_figures().any(|figure| figure.is_year()) && !new.prospective;
    let is_other_event =
        |word: &Word<'_>| matches!(&*word.text.to_lowercase(), "another" | "second" | "separate");
    let elsewhere = looks_back || new.words.iter().any(is_other_event);
    let (added, dropped) = (comparison.left_over().count(), comparison.unused().count());
    // Dropping a fact that still holds is worse than telling two figures, so the bar is high.
    let same_toll =
        added <= comparison.shared() + 2 && !comparison.left_over().any(|word| word.name);
    let same_statement = same_toll
        && added + dropped <= comparison.shared()
        && !comparison.unused().any(|word| word.name);
    let replaces = |figure: &Figure| {
        let mut rivals = comparison.old_figures().filter(|old| comparison.counts_same(figure, old));
        match figure.casualties {
            0 => same_statement && rivals.next().is_some(),
            // A toll only grows unless the report says otherwise: a smaller one counts some part.
            _ => rivals
                .any(|old| same_statement || same_toll && (marked || old.value < figure.value)),
        }
    };
    match comparison.change(|_| true).filter(|_| !elsewhere && !comparison.swaps_name()) {
        Some(Change::Figure) => {
            comparison.recounts(|figure| !old.has_figure(figure.value) && replaces(figure))
        }
        Some(Change::Reversal) => {
            added + dropped <= 2 && same_statement && comparison.old_figures().next().is_none()
        }
        _ => false,
    }
}
