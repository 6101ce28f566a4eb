//! Which English words of two claims WordNet relates.

use std::cell::RefCell;

use foldhash::{HashMap, HashMapExt};
pub(super) use tidings_similarity::wordnet::Meaning;
use tidings_similarity::wordnet::SenseId;
use xxhash_rust::xxh3::xxh3_64;

use crate::lexical::claim::{Claim, Kind, Places};

/// A thread remembers this many words, which take some 2 MB, and then starts afresh.
const MOST_REMEMBERED: usize = 20_000;
/// About how many links a claim has for each of its words.
const LINKS_PER_WORD: usize = 6;

thread_local! {
    /// By the hash of the word.
    static REMEMBERED: RefCell<HashMap<u64, Meaning>> = RefCell::default();
}

/// For each sense, the common words of one claim that link to it.
pub(super) struct Thesaurus(HashMap<SenseId, Places>);

impl Thesaurus {
    pub(super) fn new(claim: &Claim<'_>) -> Self {
        let mut holders = HashMap::<_, Places>::with_capacity(LINKS_PER_WORD * claim.words.len());
        REMEMBERED.with_borrow_mut(|remembered| {
            if remembered.len() > MOST_REMEMBERED {
                remembered.clear();
            }
            for at in claim.places(|word| word.kind == Kind::Content) {
                for &sense in meaning(remembered, claim.words[at].text).links() {
                    holders.entry(sense).or_default().0 |= 1 << at;
                }
            }
        });
        Self(holders)
    }

    /// Visits each pair of some words of its own claim and some of another that share a link.
    pub(super) fn for_each_pair(
        &self,
        (new, of_new): (&Claim<'_>, Places),
        (old, of_old): (&Claim<'_>, Places),
        mut visit: impl FnMut([usize; 2], [&Meaning; 2]),
    ) {
        REMEMBERED.with_borrow_mut(|remembered| {
            for j in of_old.filter(|&j| old.words[j].kind == Kind::Content) {
                let links = meaning(remembered, old.words[j].text).links().iter();
                let holders = links.filter_map(|sense| self.0.get(sense)).fold(0, |a, b| a | b.0);
                for i in Places(holders & of_new.0) {
                    let meanings = [new.words[i].text, old.words[j].text]
                        .map(|word| &remembered[&xxh3_64(word.as_bytes())]);
                    visit([i, j], meanings);
                }
            }
        });
    }
}

fn meaning<'m>(remembered: &'m mut HashMap<u64, Meaning>, word: &str) -> &'m Meaning {
    remembered.entry(xxh3_64(word.as_bytes())).or_insert_with(|| Meaning::of(word))
}
