//! The types of terms and their weights.

use serde::{Deserialize, Serialize};

/// In the order of [`CbseasParameters::weights`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum TermType {
    Noun,
    Verb,
    Adjective,
    Adverb,
    Number,
    Money,
    Person,
    Place,
    Organisation,
    OtherName,
}

pub(super) const TYPES: usize = TermType::ALL.len();

impl TermType {
    pub(super) const ALL: [Self; 10] = [
        Self::Noun,
        Self::Verb,
        Self::Adjective,
        Self::Adverb,
        Self::Number,
        Self::Money,
        Self::Person,
        Self::Place,
        Self::Organisation,
        Self::OtherName,
    ];

    pub(super) fn is_name(self) -> bool {
        self >= Self::Person
    }
}

/// The weight of each type of term, and the threshold δ.
///
/// Only the ratios of the weights matter. One that is negative or not finite counts as zero.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct CbseasParameters {
    /// Nouns, and every content word of a sentence that is not tagged.
    pub noun: f32,
    /// Verbs other than auxiliaries.
    pub verb: f32,
    /// Adjectives.
    pub adjective: f32,
    /// Adverbs.
    pub adverb: f32,
    /// Numbers.
    pub number: f32,
    /// Amounts of money.
    pub money: f32,
    /// Names of persons.
    pub person: f32,
    /// Names of places.
    pub place: f32,
    /// Names of organisations.
    pub organisation: f32,
    /// Other names.
    pub other_name: f32,
    /// δ: two different terms match if their similarity is at least this. Above 1, none do.
    pub threshold: f32,
}

impl Default for CbseasParameters {
    /// Starting values, roughly in proportion to how many terms of each type a sentence has.
    fn default() -> Self {
        Self {
            noun: 1.0,
            verb: 0.4,
            adjective: 0.25,
            adverb: 0.05,
            number: 0.2,
            money: 0.2,
            person: 0.2,
            place: 0.2,
            organisation: 0.2,
            other_name: 0.2,
            threshold: 0.5,
        }
    }
}

impl CbseasParameters {
    /// The weights by type, scaled so that the largest is 1 and no sum of them overflows.
    pub(super) fn weights(&self) -> [f32; TYPES] {
        let weights = [
            self.noun,
            self.verb,
            self.adjective,
            self.adverb,
            self.number,
            self.money,
            self.person,
            self.place,
            self.organisation,
            self.other_name,
        ];
        let weights = weights.map(|weight| if weight.is_finite() { weight.max(0.0) } else { 0.0 });
        let largest = weights.into_iter().fold(f32::MIN_POSITIVE, f32::max);
        weights.map(|weight| weight / largest)
    }
}
