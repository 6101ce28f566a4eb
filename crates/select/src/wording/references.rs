//! Words that mean something only in their own document.

use tidings_text::{Corpus, Language, WordClass};

use super::{cues::Cues, word::Word};
use crate::Excerpt;

/// How often an excerpt refers to what a summary's reader may not have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct RelativeReferences {
    /// Third-person pronouns.
    pub pronouns: u32,
    /// Times named from the writer's standpoint: "yesterday", "on Monday", "last week".
    pub dates: u32,
}

impl Cues {
    /// Counts the pronouns and relative dates that an excerpt of this corpus keeps.
    pub fn relative_references(&self, excerpt: &Excerpt, corpus: &Corpus) -> RelativeReferences {
        let sentence = corpus.sentence(excerpt.sentence());
        let mut found = RelativeReferences::default();
        for word in Word::all(sentence).filter(|word| excerpt.keeps(word.token())) {
            let period = sentence.language() == Language::ENGLISH
                && word.is_one_of(&["night", "week", "weekend", "month", "year"])
                && word.follows(&["last", "next", "this"]);
            found.pronouns += u32::from(word.is(WordClass::Pronoun));
            found.dates += u32::from(word.is_day() || period);
        }
        found
    }
}
