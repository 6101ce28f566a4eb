//! The small word lists of a language, indexed at first use.

use std::sync::OnceLock;

use foldhash::{HashMap, HashSet};
use pagefind_stem::Stemmer;

use crate::{Language, language::LANGUAGES, word_lists};

/// How an abbreviation's full stop behaves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Abbreviation {
    /// It stands before a name and never ends a sentence: `Dr.`
    Title,
    /// It may end a sentence as well: `Inc.`
    Other,
}

pub(crate) struct Lexicon {
    pub(crate) english: bool,
    pub(crate) stemmer: Option<Stemmer>,
    /// Whether `3.` is how the language writes "third".
    pub(crate) dotted_ordinals: bool,
    stop_words: HashSet<&'static str>,
    negations: HashSet<&'static str>,
    numbers: HashMap<&'static str, f64>,
    abbreviations: HashMap<&'static str, Abbreviation>,
}

impl Lexicon {
    pub(crate) fn of(language: Language) -> &'static Self {
        static LEXICONS: [OnceLock<Lexicon>; LANGUAGES.len()] =
            [const { OnceLock::new() }; LANGUAGES.len()];
        LEXICONS[language.index()].get_or_init(|| Self::new(language))
    }

    fn new(language: Language) -> Self {
        let code = language.code();
        let list = |text: &'static str| text.split_ascii_whitespace();
        let mut stop_words: HashSet<&str> =
            stop_words::lookup(code).unwrap_or_default().iter().copied().collect();
        stop_words.extend(list(word_lists::extra_stop_words(code)));
        for word in list(word_lists::not_stop_words(code)) {
            stop_words.remove(word);
        }
        let (titles, others) = word_lists::abbreviations(code);
        let titles = list(word_lists::COMMON_TITLES).chain(list(titles));
        let others = list(word_lists::COMMON_ABBREVIATIONS).chain(list(others));
        let number = |pair: &'static str| {
            pair.split_once('=').and_then(|(word, value)| Some((word, value.parse().ok()?)))
        };
        Self {
            english: language == Language::ENGLISH,
            stemmer: language.stemmer(),
            dotted_ordinals: list(word_lists::DOTTED_ORDINALS).any(|other| other == code),
            stop_words,
            negations: list(word_lists::negations(code)).collect(),
            numbers: list(word_lists::numbers(code)).filter_map(number).collect(),
            abbreviations: (others.map(|word| (word, Abbreviation::Other)))
                .chain(titles.map(|word| (word, Abbreviation::Title)))
                .collect(),
        }
    }

    pub(crate) fn is_stop(&self, lower_case: &str) -> bool {
        self.stop_words.contains(lower_case)
    }

    pub(crate) fn is_negation(&self, lower_case: &str) -> bool {
        lower_case.ends_with("n't") || self.negations.contains(lower_case)
    }

    pub(crate) fn number(&self, lower_case: &str) -> Option<f64> {
        self.numbers.get(lower_case).copied()
    }

    /// Letter case counts (`Mass.` against `mass.`), except in a word that is all capitals.
    pub(crate) fn abbreviation(&self, word: &str) -> Option<Abbreviation> {
        self.abbreviations.get(word).copied().or_else(|| {
            let shouted = word.len() < 7 && word.bytes().all(|b| b.is_ascii_uppercase());
            let (first, rest) = word.split_at_checked(1).filter(|_| shouted)?;
            self.abbreviations.get(&*format!("{first}{}", rest.to_ascii_lowercase())).copied()
        })
    }
}
