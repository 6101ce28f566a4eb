//! A word in the form in which it is compared.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use xxhash_rust::xxh3::xxh3_64;

use crate::{
    Language, english_frequency,
    lexicon::Lexicon,
    number::{parse_digits, split_unit},
    spelling,
    words::{is_invisible, words},
};

/// A term's identity across corpora: a 64-bit hash of its stem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Key(pub u64);

impl Key {
    /// The class is mixed in afterwards: as XXH3's seed it would cancel against a short text's bytes.
    pub(crate) fn of(text: &[u8], class: u64) -> Self {
        Self(xxh3_64(text)).then(Self(class))
    }

    /// The key of this term followed by `next`.
    #[must_use]
    pub fn then(self, next: Self) -> Self {
        Self((self.0.rotate_left(23) ^ next.0).wrapping_mul(0x9E37_79B9_7F4A_7C15))
    }
}

/// What kind of word a term is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum TermKind {
    /// A word with a meaning of its own.
    Content,
    /// A function word.
    Stop,
    /// A function word that denies: `not`, `never`.
    Negation,
    /// A number in digits or in letters, with its value.
    Number(f64),
}

/// All the words that share a stem.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Term {
    /// Its identity.
    pub key: Key,
    /// Its kind.
    pub kind: TermKind,
    /// For an English word, the [`english_frequency`] of its first spelling.
    pub frequency: Option<f32>,
}

impl Term {
    /// Whether it is a content word or a number.
    pub fn is_content(&self) -> bool {
        matches!(self.kind, TermKind::Content | TermKind::Number(_))
    }

    /// The term of a word that went through [`fold`].
    pub(crate) fn new(folded: &str, lexicon: &Lexicon) -> Self {
        let frequency = lexicon.english.then(|| english_frequency(folded));
        let term = |text: &[u8], class, kind| Self { key: Key::of(text, class), kind, frequency };
        if let Some(value) = parse_digits(split_unit(folded).0) {
            let mut term = term(&value.to_le_bytes(), 3, TermKind::Number(value));
            term.key = term.key.then(Key::of(split_unit(folded).1.as_bytes(), 3));
            // Version 3.10 is not version 3.1.
            let padded = folded.ends_with('0')
                && folded.rsplit_once('.').is_some_and(|(_, end)| end.len() == 2 && end != "00");
            if padded {
                term.key = term.key.then(term.key);
            }
            term
        } else if lexicon.is_negation(folded) {
            term(folded.as_bytes(), 2, TermKind::Negation)
        } else if let Some(value) = lexicon.number(folded) {
            term(folded.as_bytes(), 4, TermKind::Number(value))
        } else if lexicon.is_stop(folded) {
            term(folded.as_bytes(), 1, TermKind::Stop)
        } else {
            term(stem(folded, lexicon).as_bytes(), 0, TermKind::Content)
        }
    }
}

impl Language {
    /// The stem of one word, in lower case.
    pub fn stem(self, word: &str) -> String {
        stem(fold(word, &mut String::new()), Lexicon::of(self)).into_owned()
    }

    /// The terms of a short text, such as a query, in order.
    pub fn terms(self, text: &str) -> impl Iterator<Item = Term> {
        words(text).map(move |word| spelling::read(&text[word], self).0)
    }
}

/// No real word is longer, and a stemmer's time on junk is not bounded.
const LONGEST_STEMMED: usize = 64;

fn stem<'a>(folded: &'a str, lexicon: &Lexicon) -> Cow<'a, str> {
    match &lexicon.stemmer {
        Some(stemmer) if folded.len() <= LONGEST_STEMMED => stemmer.stem(folded),
        _ => Cow::Borrowed(folded),
    }
}

/// A word in lower case and compatibility form, with signs spelled out.
pub(crate) fn fold<'a>(word: &'a str, buffer: &'a mut String) -> &'a str {
    match word {
        "%" | "％" => return "percent",
        "$" => return "dollar",
        "€" => return "euro",
        "£" => return "pound",
        "¥" => return "yen",
        _ if word.bytes().all(|b| b.is_ascii_lowercase()) => return word,
        _ => buffer.clear(),
    }
    if word.is_ascii() {
        buffer.push_str(word);
        buffer.make_ascii_lowercase();
    } else {
        let plain = |c| match c {
            '’' => '\'',
            '−' => '-',
            'ё' => 'е',
            'ς' => 'σ',
            _ => c,
        };
        let visible = word.nfkc().filter(|&c| !is_invisible(c));
        buffer.extend(visible.flat_map(char::to_lowercase).map(plain));
    }
    if buffer.starts_with(char::is_alphabetic) && buffer.contains('.') {
        buffer.retain(|c| c != '.');
    }
    buffer
}
