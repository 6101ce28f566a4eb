//! Dictionary forms: listed exceptions first, then regular endings checked against the lexicon.

use super::{
    Tag,
    lexicon::{Entry, Lexicon, normalize},
};
use crate::inflection::{ADJECTIVE_ENDINGS, NOUN_ENDINGS, VERB_ENDINGS, base_forms, undoubled};

#[derive(Clone, Copy)]
pub(super) struct Lemmatizer<'a> {
    pub(super) lexicon: Lexicon<'a>,
    /// From [`exception_key`] to an offset in `lemmas`.
    pub(super) exceptions: Lexicon<'a>,
    /// Lemmas, each followed by a line break.
    pub(super) lemmas: &'a [u8],
}

/// What a normalised word with a tag is listed under, if its lemma is irregular.
pub fn exception_key(word: &str, tag: Tag) -> String {
    [word, " ", tag.code()].concat()
}

impl Lemmatizer<'_> {
    pub(super) fn lemma(&self, token: &str, tag: Tag) -> String {
        let mut word = String::with_capacity(token.len());
        if !token.contains(char::is_alphabetic) {
            return token.into();
        }
        normalize(token, &mut word);
        self.exception(&word, tag).or_else(|| self.regular(&word, tag)).unwrap_or(word)
    }

    fn exception(&self, word: &str, tag: Tag) -> Option<String> {
        let offset = self.exceptions.get(&exception_key(word, tag))? as usize;
        let lemma = self.lemmas.get(offset..)?.split(|&byte| byte == b'\n').next()?;
        Some(String::from_utf8_lossy(lemma).into())
    }

    fn regular(&self, word: &str, tag: Tag) -> Option<String> {
        let endings = match tag {
            Tag::Noun => NOUN_ENDINGS,
            Tag::Verb => VERB_ENDINGS,
            Tag::Adjective => ADJECTIVE_ENDINGS,
            _ => return None,
        };
        let is_base = |form: &str| Entry::of(form, self.lexicon).is_base(tag);
        if is_base(word) {
            return None;
        }
        base_forms(word, endings).find(|form| is_base(form)).or_else(|| match tag {
            Tag::Noun => guess_singular(word),
            Tag::Verb => guess_singular(word).or_else(|| self.guess_infinitive(word)),
            _ => None,
        })
    }

    fn guess_infinitive(&self, word: &str) -> Option<String> {
        let stem = word.strip_suffix("ed").or_else(|| word.strip_suffix("ing"))?;
        if stem.len() < 3 {
            return None;
        } else if let Some(stem) = word.strip_suffix("ied") {
            return Some([stem, "y"].concat());
        } else if let Some(single) = undoubled(stem) {
            return Some(if stem.ends_with(['l', 's', 'f', 'z']) { stem } else { single }.into());
        }
        let is_noun = |form: &str| Entry::of(form, self.lexicon).is_base(Tag::Noun);
        let with_e = [stem, "e"].concat();
        let needs_e = is_noun(&with_e) || !is_noun(stem) && lost_an_e(stem);
        Some(if needs_e { with_e } else { stem.into() })
    }
}

/// Whether English spelling would put a silent "e" after this stem.
fn lost_an_e(stem: &str) -> bool {
    let is_vowel = |letter: &u8| b"aeiou".contains(letter);
    match stem.as_bytes() {
        [.., b'c' | b'g' | b's' | b'u' | b'v' | b'z'] | [.., b'i' | b'u', b'a', b't'] => true,
        [.., before, b'l'] if !is_vowel(before) => !b"rw".contains(before),
        [.., before, b'a' | b'i' | b'o' | b'u', last] => {
            !is_vowel(before) && !b"wxy".contains(last)
        }
        _ => false,
    }
}

fn guess_singular(word: &str) -> Option<String> {
    let ends_with = |endings: &[&str]| endings.iter().any(|ending| word.ends_with(ending));
    let stem = word.strip_suffix('s').filter(|stem| stem.len() > 2)?;
    if ends_with(&["ss", "us", "is"]) {
        None
    } else if let Some(stem) = word.strip_suffix("ies") {
        Some([stem, "y"].concat())
    } else if ends_with(&["sses", "shes", "ches", "xes", "oes"]) {
        Some(stem[..stem.len() - 1].into())
    } else {
        Some(stem.into())
    }
}
