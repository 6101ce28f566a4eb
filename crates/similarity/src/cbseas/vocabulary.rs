//! Numbers the terms of sentences from any number of corpora, and settles the type of each.

use foldhash::HashMap;
use tidings_text::{Key, Sentence, TermKind};

use super::parameters::{TYPES, TermType};

#[derive(Default)]
pub(super) struct Vocabulary<'a> {
    stems: HashMap<Key, u32>,
    /// Lemmas, names and amounts, in lower case.
    pub(super) spelled: HashMap<String, u32>,
    /// The term, if any, of each word already met with a type, to save finding its lemma again.
    #[cfg_attr(not(feature = "tagger"), expect(dead_code))]
    pub(super) words: HashMap<(&'a str, TermType), Option<u32>>,
    /// How often each term had each type.
    votes: Vec<[u32; TYPES]>,
    /// Once a query is being read, the number of terms before it: a query changes no term's type.
    pub(super) settled: Option<usize>,
}

impl<'a> Vocabulary<'a> {
    /// Appends a sentence's terms, with repeats.
    pub(super) fn read(&mut self, sentence: Sentence<'a>, terms: &mut Vec<u32>) {
        #[cfg(feature = "tagger")]
        if sentence.language() == tidings_text::Language::ENGLISH {
            return self.read_tagged(sentence, terms);
        }
        for id in sentence.content_terms() {
            let term = sentence.corpus().term(id);
            let is_number = matches!(term.kind, TermKind::Number(_));
            let id = *self.stems.entry(term.key).or_insert(self.votes.len() as u32);
            terms.push(self.vote(id, if is_number { TermType::Number } else { TermType::Noun }));
        }
    }

    /// The number of a spelled term. A new one must get a vote before the next is asked for.
    #[cfg(feature = "tagger")]
    pub(super) fn id(&mut self, spelling: String) -> u32 {
        *self.spelled.entry(spelling).or_insert(self.votes.len() as u32)
    }

    pub(super) fn vote(&mut self, id: u32, term_type: TermType) -> u32 {
        let index = id as usize;
        if index == self.votes.len() {
            self.votes.push([0; TYPES]);
        }
        self.votes[index][term_type as usize] += u32::from(index >= self.settled.unwrap_or(0));
        id
    }

    pub(super) fn len(&self) -> usize {
        self.votes.len()
    }

    /// The commonest type of each term. With one type a term, equal terms always match, even where
    /// the tagger wavers between a person and a place.
    pub(super) fn types(&self) -> Vec<TermType> {
        let commonest = |votes: &[u32; TYPES]| {
            let types = TermType::ALL.into_iter().rev();
            types.max_by_key(|&term_type| votes[term_type as usize]).unwrap_or(TermType::Noun)
        };
        self.votes.iter().map(commonest).collect()
    }
}
