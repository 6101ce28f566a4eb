//! Works out each spelling once, since stemming is the dearest step of analysis.

use std::cell::RefCell;

use foldhash::HashMap;

use crate::{
    Key, Language, Term, fingerprint::Letters, fold::fold, lexicon::Lexicon, words::words,
};

/// A thread remembers the first spellings that it meets, which are mostly the common ones. This
/// many take 2 MB.
const MOST_REMEMBERED: usize = 28_000;

thread_local! {
    static REMEMBERED: RefCell<Spellings> = RefCell::default();
}

#[derive(Default)]
struct Spellings {
    found: HashMap<Key, (Term, Letters)>,
    buffer: String,
}

/// The term of a word, and its part in a fingerprint.
pub(crate) fn read(word: &str, language: Language) -> (Term, Letters) {
    REMEMBERED.with_borrow_mut(|Spellings { found, buffer }| {
        let hash = Key::of(word.as_bytes(), language.index() as u64);
        if let Some(&read) = found.get(&hash) {
            return read;
        }
        let folded = fold(word, buffer);
        let term = Lexicon::of(language).term(folded);
        let read = (term, Letters::of(folded, &term));
        if found.len() < MOST_REMEMBERED {
            found.insert(hash, read);
        }
        read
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
    words(text).fold(0, |hash, word| read(&text[word], Language::UNDETERMINED).1.after(hash))
}
