//! Synonyms and antonyms of a word whose part of speech is not known.

use serde::{Deserialize, Serialize};

use super::table::{Class, Relation, Table};

/// A WordNet synset: a sense that synonyms share. The numbers may change between releases.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct SenseId(pub u32);

/// What an English word usually means, as a noun, verb, adjective or adverb.
///
/// Look each word up once and compare the results. To search many words, index them by their
/// [`senses`](Self::senses).
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Meaning {
    senses: Vec<SenseId>,
    /// The senses next to those, sorted: derived forms ("approval" for "approve"), results
    /// ("die" for "kill"), close hypernyms, and the plain adjective that a stronger one stands for ("large" for "huge").
    near: Vec<SenseId>,
    /// The opposites of its senses, sorted.
    opposites: Vec<SenseId>,
    /// One bit for each of all those, by its number, which spares most pairs a comparison.
    bits: [u64; 8],
}

impl Meaning {
    /// Looks up a word, inflected or not and in any case. An unknown word has no senses.
    pub fn of(word: &str) -> Self {
        let (table, word) = (Table::embedded(), word.to_lowercase());
        let links = Class::ALL.map(|class| table.resolved(&word, class));
        let with = |relation| {
            let links = links.iter().flatten().filter(|link| link.relation == relation);
            let mut senses: Vec<_> = links.map(|link| SenseId(link.synset)).collect();
            senses.sort_unstable();
            senses.dedup();
            senses
        };
        let [senses, near, opposites] =
            [Relation::Common, Relation::Near, Relation::Opposite].map(with);
        let mut bits = [0; 8];
        for &SenseId(number) in senses.iter().chain(&near).chain(&opposites) {
            bits[number as usize / 64 % 8] |= 1 << (number % 64);
        }
        Self { senses, near, opposites, bits }
    }

    /// Its commonest senses, sorted.
    pub fn senses(&self) -> &[SenseId] {
        &self.senses
    }

    /// Whether the words share a sense, or a sense of one is next to a sense of the other.
    /// Never true of antonyms.
    pub fn is_synonym_of(&self, other: &Self) -> bool {
        meet(&self.senses, &other.senses)
            || (meet(&self.near, &other.senses) || meet(&self.senses, &other.near))
                && !self.is_antonym_of(other)
    }

    /// Whether the words are synonyms, antonyms, or next to the same sense, as "kill" and "death"
    /// are to "die".
    pub fn is_related_to(&self, other: &Self) -> bool {
        self.bits.iter().zip(other.bits).any(|(a, b)| a & b != 0)
            && (meet(&self.near, &other.near)
                || self.is_synonym_of(other)
                || self.is_antonym_of(other))
    }

    /// Whether the words, or synonyms of them, are opposites, and share no sense.
    pub fn is_antonym_of(&self, other: &Self) -> bool {
        let opposes =
            |a: &Self, b: &Self| meet(&a.opposites, &b.senses) || meet(&a.opposites, &b.near);
        (opposes(self, other) || opposes(other, self)) && !meet(&self.senses, &other.senses)
    }
}

fn meet(a: &[SenseId], b: &[SenseId]) -> bool {
    a.iter().any(|sense| b.contains(sense))
}
