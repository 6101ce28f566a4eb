//! The languages that have a name here, and their stemmers.

use std::{fmt, str::FromStr};

use pagefind_stem::{Algorithm as A, Stemmer};
use serde::{Deserialize, Serialize};

/// A natural language. It parses from an ISO 639 code (`fr`, `fra`, `pt-BR`) or an English name.
/// The default is English.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Language(u8);

/// A text that names no known language.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown language {0:?}; the valid codes are {codes}", codes = codes())]
pub struct UnknownLanguage(String);

fn codes() -> String {
    let mut codes: Vec<&str> = Language::all().map(Language::code).collect();
    codes.sort_unstable();
    codes.join(", ")
}

/// ISO 639-1 code, ISO 639-3 code as whatlang spells it, and English name.
#[rustfmt::skip]
pub(crate) const LANGUAGES: [[&str; 3]; 73] = [
    ["en", "eng", "English"], ["und", "und", "Undetermined"], ["af", "afr", "Afrikaans"],
    ["ak", "aka", "Akan"], ["am", "amh", "Amharic"], ["ar", "ara", "Arabic"],
    ["az", "aze", "Azerbaijani"], ["be", "bel", "Belarusian"], ["bg", "bul", "Bulgarian"],
    ["bn", "ben", "Bengali"], ["ca", "cat", "Catalan"], ["cs", "ces", "Czech"],
    ["cy", "cym", "Welsh"], ["da", "dan", "Danish"], ["de", "deu", "German"],
    ["el", "ell", "Greek"], ["eo", "epo", "Esperanto"], ["es", "spa", "Spanish"],
    ["et", "est", "Estonian"], ["eu", "eus", "Basque"], ["fa", "pes", "Persian"],
    ["fi", "fin", "Finnish"], ["fr", "fra", "French"], ["ga", "gle", "Irish"],
    ["gu", "guj", "Gujarati"], ["he", "heb", "Hebrew"], ["hi", "hin", "Hindi"],
    ["hr", "hrv", "Croatian"], ["hu", "hun", "Hungarian"], ["hy", "hye", "Armenian"],
    ["id", "ind", "Indonesian"], ["it", "ita", "Italian"], ["ja", "jpn", "Japanese"],
    ["jv", "jav", "Javanese"], ["ka", "kat", "Georgian"], ["km", "khm", "Khmer"],
    ["kn", "kan", "Kannada"], ["ko", "kor", "Korean"], ["la", "lat", "Latin"],
    ["lt", "lit", "Lithuanian"], ["lv", "lav", "Latvian"], ["mk", "mkd", "Macedonian"],
    ["ml", "mal", "Malayalam"], ["mr", "mar", "Marathi"], ["my", "mya", "Burmese"],
    ["ne", "nep", "Nepali"], ["nl", "nld", "Dutch"], ["no", "nob", "Norwegian"],
    ["or", "ori", "Odia"], ["pa", "pan", "Punjabi"], ["pl", "pol", "Polish"],
    ["pt", "por", "Portuguese"], ["ro", "ron", "Romanian"], ["ru", "rus", "Russian"],
    ["si", "sin", "Sinhala"], ["sk", "slk", "Slovak"], ["sl", "slv", "Slovene"],
    ["sn", "sna", "Shona"], ["sr", "srp", "Serbian"], ["sv", "swe", "Swedish"],
    ["ta", "tam", "Tamil"], ["te", "tel", "Telugu"], ["th", "tha", "Thai"],
    ["tk", "tuk", "Turkmen"], ["tl", "tgl", "Tagalog"], ["tr", "tur", "Turkish"],
    ["uk", "ukr", "Ukrainian"], ["ur", "urd", "Urdu"], ["uz", "uzb", "Uzbek"],
    ["vi", "vie", "Vietnamese"], ["yi", "yid", "Yiddish"], ["zh", "cmn", "Chinese"],
    ["zu", "zul", "Zulu"],
];

impl Language {
    /// English.
    pub const ENGLISH: Self = Self(0);
    /// Any other language: words are compared in lower case, with no stems or stop words.
    pub const UNDETERMINED: Self = Self(1);

    /// Every language that has a code.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..LANGUAGES.len() as u8).map(Self)
    }

    /// The two-letter ISO 639-1 code, or `und`.
    pub fn code(self) -> &'static str {
        LANGUAGES[self.index()][0]
    }

    /// The name in English.
    pub fn name(self) -> &'static str {
        LANGUAGES[self.index()][2]
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    pub(crate) fn stemmer(self) -> Option<Stemmer> {
        Some(Stemmer::create(match self.code() {
            "ar" => A::Arabic,
            "ca" => A::Catalan,
            "da" => A::Danish,
            "de" => A::German,
            "el" => A::Greek,
            "en" => A::English,
            "eo" => A::Esperanto,
            "es" => A::Spanish,
            "et" => A::Estonian,
            "eu" => A::Basque,
            "fi" => A::Finnish,
            "fr" => A::French,
            "ga" => A::Irish,
            "hi" => A::Hindi,
            "hr" | "sr" => A::Serbian,
            "hu" => A::Hungarian,
            "hy" => A::Armenian,
            "id" => A::Indonesian,
            "it" => A::Italian,
            "lt" => A::Lithuanian,
            "ne" => A::Nepali,
            "nl" => A::Dutch,
            "no" => A::Norwegian,
            "pl" => A::Polish,
            "pt" => A::Portuguese,
            "ro" => A::Romanian,
            "ru" => A::Russian,
            "sv" => A::Swedish,
            "ta" => A::Tamil,
            "tr" => A::Turkish,
            "yi" => A::Yiddish,
            _ => return None,
        }))
    }
}

impl FromStr for Language {
    type Err = UnknownLanguage;

    fn from_str(text: &str) -> Result<Self, UnknownLanguage> {
        let primary = match text.trim().split(['-', '_']).next().unwrap_or_default() {
            "nb" | "nn" => "no",
            "zho" => "zh",
            other => other,
        };
        Self::all()
            .find(|l| LANGUAGES[l.index()].iter().any(|name| name.eq_ignore_ascii_case(primary)))
            .ok_or_else(|| UnknownLanguage(text.to_owned()))
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl TryFrom<String> for Language {
    type Error = UnknownLanguage;

    fn try_from(text: String) -> Result<Self, UnknownLanguage> {
        text.parse()
    }
}

impl From<Language> for String {
    fn from(language: Language) -> Self {
        language.code().to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_that_whatlang_detects_has_a_code() {
        for lang in whatlang::Lang::all() {
            assert!(lang.code().parse::<Language>().is_ok(), "{lang:?}");
        }
    }

    #[test]
    fn codes_regions_and_names_parse() {
        for text in ["pt", "POR", "pt-BR", "portuguese"] {
            assert_eq!(text.parse::<Language>().unwrap().code(), "pt");
        }
        assert!("xx".parse::<Language>().unwrap_err().to_string().contains("fr, ga"));
    }
}
