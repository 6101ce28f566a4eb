//! Counts how each word is tagged and written.

use std::collections::BTreeMap;

use tidings_text::tagger::{
    Tag,
    training::{Entry, Lexicon, TAG_CLASSES},
};

use super::corpora::normal;

/// A word skips the classifier if it was seen this often in lower case, 99 times in 100 with one tag.
const CERTAIN_COUNT: u32 = 20;

/// A name keeps the first kind of company that it has more than once in this many uses.
/// These are starting values, not tuned.
const COMPANY_ONE_IN: [u32; 3] = [10, 3, 5];

#[derive(Default)]
struct Tally {
    /// Tags in lower case, then with a capital.
    tags: [[u32; TAG_CLASSES]; 2],
    /// Uses past the start of a sentence, in lower case and with a capital.
    inner: [u32; 2],
    /// Uses with a capital after a word of place, an article and another name.
    company: [u32; 3],
    /// Uses as a base form less those as an inflected form, by tag.
    base: [i32; TAG_CLASSES],
}

#[derive(Default)]
pub(super) struct Counts(BTreeMap<String, Tally>);

impl Counts {
    pub(super) fn add(&mut self, previous: Option<&str>, token: &str, tag: Tag, penn: &str) {
        let tally = self.0.entry(normal(token)).or_default();
        let case = usize::from(token.starts_with(char::is_uppercase));
        tally.tags[case][tag as usize] += 1;
        tally.inner[case] += u32::from(previous.is_some());
        tally.base[tag as usize] += match penn {
            // Outweighs the past forms that look the same, as with "cut".
            "VB" | "VBP" => 3,
            "NN" | "JJ" => 1,
            "NNS" | "VBD" | "VBG" | "VBN" | "VBZ" | "JJR" | "JJS" => -1,
            _ => 0,
        };
        if let Some(previous) = previous.filter(|_| case == 1) {
            let company = match &*normal(previous) {
                "in" | "near" | "throughout" | "across" | "northern" | "southern" => 0,
                "the" | "a" | "an" => 1,
                _ if previous.starts_with(char::is_uppercase) || previous == "said" => 2,
                _ => return,
            };
            tally.company[company] += 1;
        }
    }

    pub(super) fn of(&self, token: &str) -> u32 {
        self.0.get(&normal(token)).map_or(0, |tally| tally.tags.as_flattened().iter().sum())
    }

    pub(super) fn lexicon(&self) -> Vec<u8> {
        let entries = self.0.iter().map(|(word, tally)| (word.clone(), tally.entry().0.into()));
        Lexicon::build(&entries.collect())
    }
}

impl Tally {
    fn entry(&self) -> Entry {
        let in_lower_case: u32 = self.tags[0].iter().sum();
        let counts = &self.tags[usize::from(in_lower_case == 0)];
        let mut ranked = Tag::ALL.to_vec();
        ranked.sort_by_key(|&tag| std::cmp::Reverse(counts[tag as usize]));
        let [first, second] = [0, 1].map(|rank| counts[ranked[rank] as usize]);
        let tags = [ranked[0], ranked[usize::from(second * 15 >= first)]];
        let [plain, capital] = self.inner;
        let capitals = 1 + u16::from(capital * 4 > plain) + u16::from(capital > plain * 6);
        let certain = in_lower_case >= CERTAIN_COUNT && first * 100 >= in_lower_case * 99;
        let is_usual = |(&count, one_in): (&u32, u32)| count * one_in > capital;
        let company = self
            .company
            .iter()
            .zip(COMPANY_ONE_IN)
            .position(is_usual)
            .map_or(0, |index| index as u16 + 1);
        Entry::new(tags, capitals, company, certain, |tag| self.base[tag as usize] > 0)
    }
}
