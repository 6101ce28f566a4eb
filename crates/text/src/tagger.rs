//! English parts of speech, lemmas and named entities, one sentence at a time.

mod amounts;
mod entity;
mod features;
mod lemma;
mod lexicon;
mod model;
mod perceptron;
mod tag;
mod tagged;
mod tokenize;

pub use tag::Tag;
pub use tagged::{Entity, EntityKind, TaggedSentence, Token};

/// What the trainer shares with the tagger. Not part of the stable API.
#[doc(hidden)]
pub mod training {
    pub use super::features::{Boundary, Word, choose_names, choose_tags, kind_features};
    pub use super::lemma::exception_key;
    pub use super::lexicon::{Entry, Lexicon, normalize};
    pub use super::model::{Model, NAME_CLASSES, TAG_CLASSES};
    pub use super::perceptron::{ROWS, best_class, row};
    pub use super::tagged::NAME_KINDS;
    pub use super::tokenize::tokenize;
}

/// Splits one English sentence into tokens, and finds their parts of speech and its entities.
///
/// ```
/// use tidings_text::tagger::{EntityKind, Tag, tag};
///
/// let sentence = "President George W. Bush didn't sign the $4.5 million deals in Texas.";
/// let tagged = tag(sentence);
///
/// let deals = &tagged.tokens[11];
/// assert_eq!((deals.text, deals.tag), ("deals", Tag::Noun));
/// assert_eq!(deals.lemma(), "deal");
///
/// let entities: Vec<_> = tagged.entities.iter().map(|entity| (entity.text, entity.kind)).collect();
/// assert_eq!(entities, [
///     ("President George W. Bush", EntityKind::Person),
///     ("$4.5 million", EntityKind::Money),
///     ("Texas", EntityKind::Place),
/// ]);
/// ```
pub fn tag(sentence: &str) -> TaggedSentence<'_> {
    model::Model::embedded().tag(sentence, &tokenize::tokenize(sentence))
}

impl Token<'_> {
    /// The dictionary form in lower case, worked out at each call.
    pub fn lemma(&self) -> String {
        model::Model::embedded().lemma(self.text, self.tag)
    }
}

#[cfg(test)]
mod tests;
