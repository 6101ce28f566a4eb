//! What the tagger finds in a sentence.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::Tag;

/// The tokens and entities of a sentence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct TaggedSentence<'a> {
    /// Words and punctuation in order, split as in the Penn Treebank: "didn't" is "did" and "n't".
    pub tokens: Vec<Token<'a>>,
    /// Names, numbers and amounts of money in order. They never overlap.
    pub entities: Vec<Entity<'a>>,
}

/// A word or a mark of punctuation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Token<'a> {
    /// The token as written.
    pub text: &'a str,
    /// Its bytes in the sentence.
    pub span: Range<usize>,
    /// Its part of speech.
    pub tag: Tag,
}

/// What an [`Entity`] stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum EntityKind {
    /// A person, with any title.
    Person,
    /// A country, town, region or building.
    Place,
    /// A company, institution or group.
    Organisation,
    /// An event, work, product or anything else with a name.
    OtherName,
    /// A number in digits or words: "3.5 million", "twenty-one".
    Number,
    /// A number with its currency: "$40 billion", "12 euros".
    Money,
}

/// The kinds of names, in the order of their classifier's classes.
pub const NAME_KINDS: [EntityKind; 4] =
    [EntityKind::Person, EntityKind::Place, EntityKind::Organisation, EntityKind::OtherName];

/// A run of tokens that acts as one term.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Entity<'a> {
    /// What it stands for.
    pub kind: EntityKind,
    /// The entity as written: "President George W. Bush".
    pub text: &'a str,
    /// The end of `text` that is left without a person's title: "George W. Bush".
    pub name: &'a str,
    /// The bytes of `text` in the sentence.
    pub span: Range<usize>,
    /// The indices of its tokens.
    pub tokens: Range<usize>,
}
