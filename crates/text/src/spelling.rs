//! Works out each spelling once, since stemming is the dearest step of analysis.

use std::{cell::RefCell, ops::Range};

use foldhash::HashMap;
use xxhash_rust::xxh3::xxh3_128;

use crate::{
    Language, Term, TermId, english_frequency,
    fingerprint::Letters,
    fold::fold,
    lexicon::Lexicon,
    listing::{Listings, sketch},
    token::Marks,
    words::words,
};

/// Between analyses a thread remembers up to this many spellings, which take 5 MB.
const MOST_REMEMBERED: usize = 48_000;

thread_local! {
    static REMEMBERED: RefCell<Spellings> = RefCell::default();
}

/// The spellings that a thread has met.
#[derive(Default)]
pub(crate) struct Spellings {
    found: HashMap<u128, Spelling>,
    terms: Vec<Term>,
    /// The number of the analysis that is under way.
    run: u32,
    buffer: String,
}

/// All that follows from how a word is spelled.
#[derive(Clone, Copy)]
pub(crate) struct Spelling {
    pub(crate) letters: Letters,
    pub(crate) marks: Marks,
    pub(crate) sketch: u8,
    /// Its place in `terms`.
    term: u32,
    /// Its term's id in the last analysis that had it.
    pub(crate) id: TermId,
    run: u32,
}

impl Spellings {
    pub(crate) fn with<T>(work: impl FnOnce(&mut Self) -> T) -> T {
        REMEMBERED.with_borrow_mut(work)
    }

    /// Voids the ids that were given, and starts afresh if it remembers too much.
    pub(crate) fn next_run(&mut self) {
        self.run = self.run.wrapping_add(1);
        if self.terms.len() > MOST_REMEMBERED || self.run == u32::MAX {
            *self = Self::default();
        }
    }

    /// The spelling of the word at `span`, with the id that `intern` gave it in this analysis.
    #[inline]
    pub(crate) fn interned(
        &mut self,
        (text, span): (&str, Range<usize>),
        language: Language,
        intern: impl FnOnce(Term) -> TermId,
    ) -> Spelling {
        let Self { found, terms, run, buffer } = self;
        let key = packed(text.as_bytes(), span.clone(), language);
        let spelling = match found.get_mut(&key) {
            Some(spelling) => spelling,
            None => found.entry(key).or_insert(work_out(&text[span], language, terms, buffer)),
        };
        if spelling.run != *run {
            (spelling.id, spelling.run) = (intern(terms[spelling.term as usize]), *run);
        }
        *spelling
    }
}

/// The bytes of a short word themselves, or else a hash of them, under the language.
#[inline]
fn packed(text: &[u8], span: Range<usize>, language: Language) -> u128 {
    const ROOM: usize = size_of::<u128>() - 1;
    let mut padded = [0; ROOM + 1];
    let letters = match (span.len(), text[span.start..].first_chunk()) {
        (..=ROOM, Some(&bytes)) => u128::from_le_bytes(bytes) & ((1 << (8 * span.len())) - 1),
        (..=ROOM, None) => {
            padded[..span.len()].copy_from_slice(&text[span]);
            u128::from_le_bytes(padded)
        }
        _ => xxh3_128(&text[span]) >> 8 | 1 << 127,
    };
    letters | (language.index() as u128) << (8 * ROOM)
}

#[cold]
fn work_out(
    word: &str,
    language: Language,
    terms: &mut Vec<Term>,
    buffer: &mut String,
) -> Spelling {
    let (folded, lexicon) = (fold(word, buffer), Lexicon::of(language));
    let (key, kind) = match lexicon.dotless_i && word.contains('I') {
        true => lexicon.identify(fold(&word.replace('I', "ı"), &mut String::new())),
        false => lexicon.identify(folded),
    };
    let (listing, classes) = Listings::of(language).find(folded, key);
    let frequency = lexicon.english.then(|| english_frequency(folded));
    let term = Term { key, kind, classes, frequency };
    terms.push(term);
    Spelling {
        letters: Letters::of(folded, &term),
        marks: Marks::new(word, &term, listing),
        sketch: sketch(key),
        term: terms.len() as u32 - 1,
        id: TermId(0),
        run: u32::MAX,
    }
}

/// The term and the spelling of a word outside any corpus.
pub(crate) fn read(word: &str, language: Language) -> (Term, Spelling) {
    Spellings::with(|Spellings { found, terms, buffer, .. }| {
        let (key, is_full) =
            (packed(word.as_bytes(), 0..word.len(), language), terms.len() >= MOST_REMEMBERED);
        if let Some(&spelling) = found.get(&key) {
            return (terms[spelling.term as usize], spelling);
        }
        let spelling = work_out(word, language, terms, buffer);
        let term = terms[spelling.term as usize];
        match is_full {
            true => terms.truncate(spelling.term as usize),
            false => _ = found.insert(key, spelling),
        }
        (term, spelling)
    })
}

impl Language {
    /// The stem of one word, in lower case.
    pub fn stem(self, word: &str) -> String {
        Lexicon::of(self).stem(fold(word, &mut String::new())).into_owned()
    }

    /// The terms of a short text, such as a query, in order.
    pub fn terms(self, text: &str) -> impl Iterator<Item = Term> {
        words(text).map(move |word| read(&text[word], self).0)
    }
}

/// The [`Sentence::fingerprint`](crate::Sentence::fingerprint) of any text. It does not depend on
/// the language.
pub fn fingerprint(text: &str) -> u64 {
    words(text)
        .fold(0, |hash, word| read(&text[word], Language::UNDETERMINED).1.letters.after(hash))
}
