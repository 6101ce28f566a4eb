//! Synonyms and antonyms of a word whose part of speech is not known.

use serde::{Deserialize, Serialize};

use super::table::{Class, Relation, Table};

/// A WordNet synset: a sense that synonyms share. The numbers may change between releases.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct SenseId(pub u32);

/// What an English word usually means, as a noun, verb, adjective or adverb.
///
/// Look each word up once and compare the results. To search many words, index them by their
/// [`links`](Self::links).
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Meaning {
    /// Its senses, then those next to them, then their opposites. Each part is sorted.
    links: Box<[SenseId]>,
    /// Where the second and the third part start.
    starts: [u16; 2],
}

impl Meaning {
    /// Looks up a word, inflected or not and in any case. An unknown word has no senses.
    pub fn of(word: &str) -> Self {
        let (table, word) = (Table::embedded(), word.to_lowercase());
        let links = Class::ALL.into_iter().flat_map(|class| table.resolved(&word, class));
        let usual = links.filter(|link| link.relation != Relation::Rare);
        let mut links: Vec<_> = usual.map(|link| (link.relation, SenseId(link.synset))).collect();
        links.sort_unstable();
        links.dedup();
        let start = |relation| links.partition_point(|link| link.0 < relation) as u16;
        let starts = [Relation::Near, Relation::Opposite].map(start);
        Self { links: links.iter().map(|link| link.1).collect(), starts }
    }

    /// Its commonest senses, sorted.
    pub fn senses(&self) -> &[SenseId] {
        &self.links[..self.starts[0].into()]
    }

    /// Its senses, those next to them and their opposites. Two words that share none of these are
    /// not [related](Self::is_related_to).
    pub fn links(&self) -> &[SenseId] {
        &self.links
    }

    /// Derived forms ("approval" for "approve"), results ("die" for "kill"), close hypernyms, and
    /// the plain adjective that a stronger one stands for ("large" for "huge").
    fn near(&self) -> &[SenseId] {
        &self.links[self.starts[0].into()..self.starts[1].into()]
    }

    /// Whether the words share a sense, or a sense of one is next to a sense of the other.
    /// Never true of antonyms.
    pub fn is_synonym_of(&self, other: &Self) -> bool {
        meet(self.senses(), other.senses())
            || (meet(self.near(), other.senses()) || meet(self.senses(), other.near()))
                && !self.is_antonym_of(other)
    }

    /// Whether the words are synonyms, antonyms, or next to the same sense, as "kill" and "death"
    /// are to "die".
    pub fn is_related_to(&self, other: &Self) -> bool {
        meet(self.near(), other.near()) || self.is_synonym_of(other) || self.is_antonym_of(other)
    }

    /// Whether the words, or synonyms of them, are opposites, and share no sense.
    pub fn is_antonym_of(&self, other: &Self) -> bool {
        let opposes = |a: &Self, b: &Self| {
            meet(&a.links[a.starts[1].into()..], &b.links[..b.starts[1].into()])
        };
        (opposes(self, other) || opposes(other, self)) && !meet(self.senses(), other.senses())
    }
}

fn meet(a: &[SenseId], b: &[SenseId]) -> bool {
    a.iter().any(|sense| b.contains(sense))
}
