//! English synonyms and antonyms from WordNet.

use tidings_similarity::wordnet::Meaning;

use crate::senses::Relation;

/// What WordNet says of a word.
#[derive(Clone, Debug)]
pub(crate) struct Entry(Meaning);

impl Entry {
    pub(crate) fn of(word: &str) -> Self {
        Self(Meaning::of(word))
    }

    pub(crate) fn relation(&self, other: &Self) -> Relation {
        if self.0.is_synonym_of(&other.0) {
            Relation::Alike
        } else if self.0.is_antonym_of(&other.0) {
            Relation::Opposite
        } else {
            Relation::Unrelated
        }
    }
}
