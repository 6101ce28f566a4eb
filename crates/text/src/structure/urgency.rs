//! The entries of a changelog that a reader must not miss.

use crate::{Language, WordClass, WordClasses, words};

/// How soon an entry of a changelog should be told, most urgent first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Urgency {
    /// It mends a vulnerability.
    Security,
    /// It breaks or takes away something that worked.
    Breaking,
    /// Anything else.
    Ordinary,
}

impl Urgency {
    /// By the terms that changelogs use in any language, in an entry or in what it stands under.
    pub fn of<'a>(entry: &str, headings: impl IntoIterator<Item = &'a str>) -> Self {
        let opening = |heading: &str| {
            let end = words(heading).take(4).last().map_or(0, |word| word.end);
            Language::ENGLISH.classes_in(&heading[..end])
        };
        let above = headings.into_iter().fold(WordClasses::default(), |all, h| all | opening(h));
        let all = above | Language::ENGLISH.classes_in(entry);
        // Conventional Commits mark a breaking change as in "feat!: …".
        let is_flagged = entry.split_whitespace().next().is_some_and(|word| word.ends_with("!:"));
        if all.has(WordClass::Security) {
            Self::Security
        } else if all.has(WordClass::Breaking) || is_flagged || above.has(WordClass::Removal) {
            Self::Breaking
        } else {
            Self::Ordinary
        }
    }
}
