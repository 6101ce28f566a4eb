//! The closed classes of a language's words, read from `data/lexicon` at first use.

use std::{borrow::Cow, sync::OnceLock};

use foldhash::{HashMap, HashSet};
use pagefind_stem::Stemmer;
use serde::{Deserialize, de::value::StrDeserializer};

use crate::{
    Key, Language, TermKind, WordClass, WordClasses,
    digits::{parse_digits, split_unit},
    fold::unaccented,
    language::LANGUAGES,
};

macro_rules! files {
    ($($code:literal)*) => {
        &[$(($code, include_str!(concat!("../data/lexicon/", $code, ".txt")))),*]
    };
}

const FILES: &[(&str, &str)] = files!(
    "common" "af" "ar" "be" "bg" "bn" "ca" "cs" "da" "de" "el" "en" "es" "et" "fa" "fi" "fr" "gu"
    "he" "hi" "hr" "hu" "id" "it" "ja" "kn" "ko" "mk" "ml" "mr" "nl" "no" "pa" "pl" "pt" "ro" "ru"
    "sk" "sl" "sr" "sv" "ta" "te" "th" "tr" "uk" "vi" "zh"
);

/// Languages that write "third" as `3.`
const DOTTED_ORDINALS: [&str; 15] =
    ["cs", "da", "de", "et", "eu", "fi", "hr", "hu", "lv", "no", "pl", "sk", "sl", "sr", "tr"];

/// No real word is longer, and a stemmer's time on junk is not bounded.
const LONGEST_STEMMED: usize = 64;

/// How an abbreviation's full stop behaves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Abbreviation {
    /// It stands before a name and never ends a sentence: `Dr.`
    Leading,
    /// It may end a sentence as well: `Inc.`
    Other,
}

#[derive(Default)]
pub(crate) struct Lexicon {
    pub(crate) language: Language,
    pub(crate) english: bool,
    stemmer: Option<Stemmer>,
    pub(crate) dotted_ordinals: bool,
    /// Whether whole words may lack a vowel, as Czech "vlk" does.
    pub(crate) vowelless_words: bool,
    /// The Greek and Romanian lists of stop words have accents that are old, missing or in another
    /// form, so there they are not compared.
    ignores_accents: bool,
    /// Turkish has a dotless i, whose capital is that of every other language's i.
    pub(crate) dotless_i: bool,
    stop_words: HashSet<Cow<'static, str>>,
    negations: HashSet<&'static str>,
    numbers: HashMap<&'static str, f64>,
    numerals: Option<text2num::Language>,
    abbreviations: HashMap<&'static str, Abbreviation>,
    pub(crate) listed: Vec<(WordClass, &'static str)>,
    /// The classes that have a member.
    pub(crate) classes: WordClasses,
}

impl Lexicon {
    pub(crate) fn of(language: Language) -> &'static Self {
        static LEXICONS: [OnceLock<Lexicon>; LANGUAGES.len()] =
            [const { OnceLock::new() }; LANGUAGES.len()];
        LEXICONS[language.index()].get_or_init(|| Self::new(language))
    }

    fn new(language: Language) -> Self {
        let code = language.code();
        let mut lexicon = Self {
            language,
            english: language == Language::ENGLISH,
            stemmer: language.stemmer(),
            // In English it would take "hundreds" for 100 and "o" for 0.
            numerals: text2num::get_interpreter_for(code).filter(|_| code != "en"),
            vowelless_words: matches!(code, "cs" | "cy" | "hr" | "sk" | "sl" | "sr"),
            dotted_ordinals: DOTTED_ORDINALS.contains(&code),
            ignores_accents: matches!(code, "el" | "ro"),
            dotless_i: matches!(code, "tr" | "az"),
            ..Self::default()
        };
        lexicon.add("stop", stop_words::lookup(code).unwrap_or_default().iter().copied());
        let files = FILES.iter().filter(|(name, _)| ["common", code].contains(name));
        let mut section = "";
        for line in files.flat_map(|(_, text)| text.lines()).filter(|l| !l.starts_with('#')) {
            match line.strip_prefix('[') {
                Some(name) => section = name.trim_end_matches(']'),
                None => lexicon.add(section, line.split(',').map(str::trim)),
            }
        }
        lexicon.classes = lexicon.listed.iter().map(|entry| entry.0).collect();
        lexicon
    }

    /// The files are part of the build, and a test reads them all.
    fn add(&mut self, section: &str, entries: impl Iterator<Item = &'static str>) {
        let entries = entries.filter(|entry| !entry.is_empty());
        match section {
            "stop" => {
                let spelled: Vec<_> = entries.map(|word| self.as_stop_word(word)).collect();
                self.stop_words.extend(spelled);
            }
            "not_stop" => entries.for_each(|word| _ = self.stop_words.remove(word)),
            "negation" => self.negations.extend(entries),
            "number" => self.numbers.extend(entries.map(|entry| {
                let (word, value) = entry.split_once('=').expect("a number is word=value");
                (word, value.parse::<f64>().expect("a number has a value"))
            })),
            "abbreviation" => self.abbreviations.extend(entries.map(|w| (w, Abbreviation::Other))),
            "leading_abbreviation" => {
                self.abbreviations.extend(entries.map(|word| (word, Abbreviation::Leading)));
            }
            _ => self.listed.extend(entries.map(|entry| {
                let name = StrDeserializer::<serde::de::value::Error>::new(section);
                (WordClass::deserialize(name).expect("a section names a class"), entry)
            })),
        }
    }

    /// The key and the kind of a word that went through [`fold`](crate::fold::fold).
    pub(crate) fn identify(&self, folded: &str) -> (Key, TermKind) {
        let (digits, unit) = split_unit(folded);
        if let Some(value) = parse_digits(digits) {
            let key = Key::of(&value.to_le_bytes(), 3).then(Key::of(unit.as_bytes(), 3));
            // Version 3.10 is not version 3.1.
            let padded = folded.ends_with('0')
                && folded.rsplit_once('.').is_some_and(|(_, end)| end.len() == 2 && end != "00");
            (if padded { key.then(key) } else { key }, TermKind::Number(value))
        } else if folded.ends_with("n't") || self.negations.contains(folded) {
            (Key::of(folded.as_bytes(), 2), TermKind::Negation)
        } else if let Some(value) = self.number(folded) {
            (Key::of(folded.as_bytes(), 4), TermKind::Number(value))
        } else if self.is_stop(folded) {
            (Key::of(self.as_stop_word(folded).as_bytes(), 1), TermKind::Stop)
        } else {
            (Key::of(self.stem(folded).as_bytes(), 0), TermKind::Content)
        }
    }

    /// Cardinals only. "One" is left out, since it serves as an article too.
    fn number(&self, folded: &str) -> Option<f64> {
        self.numbers.get(folded).copied().or_else(|| {
            let digits = text2num::text2digits(folded, self.numerals.as_ref()?).ok()?;
            let value = digits.parse::<u64>().ok()?;
            (value > 1 && !self.is_stop(folded)).then_some(value as f64)
        })
    }

    pub(crate) fn stem<'a>(&self, folded: &'a str) -> Cow<'a, str> {
        let stem = match &self.stemmer {
            Some(stemmer) if folded.len() <= LONGEST_STEMMED => stemmer.stem(folded),
            _ => Cow::Borrowed(folded),
        };
        if stem.contains('ı') { stem.replace('ı', "i").into() } else { stem }
    }

    pub(crate) fn is_stop(&self, lower_case: &str) -> bool {
        self.stop_words.contains(&self.as_stop_word(lower_case))
    }

    fn as_stop_word<'a>(&self, word: &'a str) -> Cow<'a, str> {
        if self.ignores_accents { unaccented(word).into() } else { word.into() }
    }

    /// Letter case counts in English (`Mass.` against `mass.`), except in a word that is all capitals.
    pub(crate) fn abbreviation(&self, word: &str) -> Option<Abbreviation> {
        self.abbreviations.get(word).copied().or_else(|| {
            let (first, rest) = word.split_at(word.ceil_char_boundary(1));
            let listed = if word.len() < 7 && word.bytes().all(|b| b.is_ascii_uppercase()) {
                format!("{first}{}", rest.to_ascii_lowercase())
            } else if !self.english && first.starts_with(char::is_uppercase) {
                format!("{}{rest}", first.to_lowercase())
            } else {
                return None;
            };
            self.abbreviations.get(&*listed).copied()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_file_belongs_to_a_language() {
        assert!(FILES[1..].iter().all(|(code, _)| code.parse::<Language>().is_ok()));
    }
}
