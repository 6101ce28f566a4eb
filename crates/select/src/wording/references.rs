//! Words that mean something only in their own document.

use tidings_text::{Corpus, Language, WordClass};

use crate::{Cues, Excerpt};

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
        let (tokens, mut found) = (sentence.tokens(), RelativeReferences::default());
        for (index, token) in tokens.iter().enumerate().filter(|(_, token)| excerpt.keeps(token)) {
            let cues = sentence.classes(index..index + 1);
            let period = index > 0
                && sentence.language() == Language::ENGLISH
                && matches!(sentence.word(token), "night" | "week" | "weekend" | "month" | "year")
                && matches!(
                    sentence.word(&tokens[index - 1]),
                    "last" | "Last" | "next" | "Next" | "this" | "This"
                );
            found.pronouns += u32::from(cues.has(WordClass::Pronoun));
            found.dates +=
                u32::from(cues.has_any(&[WordClass::Weekday, WordClass::RelativeDay]) || period);
        }
        found
    }
}
