//! An inverted index that finds the sentences sharing the most telling terms with a given one.

use std::cell::RefCell;

use foldhash::HashMap;
use tidings_text::{Corpus, Key, Sentence, Term};

/// How many index entries one search reads. Rare terms go first, and of a common term's entries
/// the latest, so a search is exact for some thousand sentences and bounded beyond.
pub(crate) const SEARCH_EFFORT: usize = 1200;

/// A shared term weighs `COMMON` + `RARE` ÷ √(1 + its holders). The ratio was set by how often the
/// labelled evidence is among the nearest.
const COMMON: f32 = 1000.0;
const RARE: f32 = 6000.0;

/// The most lists that a byte can count.
const MOST_LISTS: usize = u8::MAX as usize;

thread_local! {
    /// For each item, its weight and in the lowest byte its lists. All are zero between searches.
    static TALLIES: RefCell<Vec<u32>> = RefCell::default();
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Postings {
    holders: HashMap<Key, Vec<u32>>,
    sentences: u32,
}

impl Postings {
    /// Adds a sentence, numbered after those before it.
    pub(crate) fn add(&mut self, sentence: Sentence<'_>) {
        for key in content_keys(sentence) {
            self.holders.entry(key).or_default().push(self.sentences);
        }
        self.sentences += 1;
    }

    /// Adds every sentence of a corpus, and looks up each of its terms only once.
    pub(crate) fn add_all(&mut self, corpus: &Corpus) {
        let mut lists: Vec<Vec<u32>> = vec![Vec::new(); corpus.terms().len()];
        let is_content: Vec<bool> = corpus.terms().iter().map(Term::is_content).collect();
        for sentence in corpus.sentences() {
            for term in sentence.tokens().iter().map(|token| token.term().index()) {
                if is_content[term] && lists[term].last() != Some(&self.sentences) {
                    lists[term].push(self.sentences);
                }
            }
            self.sentences += 1;
        }
        self.holders.reserve(lists.len());
        for (term, list) in corpus.terms().iter().zip(lists).filter(|(_, list)| !list.is_empty()) {
            self.holders.entry(term.key).and_modify(|all| all.extend(&list)).or_insert(list);
        }
    }

    /// The sentences that hold a term, in rising order.
    pub(crate) fn holders(&self, key: Key) -> &[u32] {
        self.holders.get(&key).map_or(&[], Vec::as_slice)
    }

    /// At most `count` sentences that hold at least `least` of some keys, the best first.
    pub(crate) fn sharing(&self, keys: &[Key], least: usize, count: usize) -> Vec<u32> {
        most_shared(keys.iter().map(|&key| self.holders(key)).collect(), least, count)
    }

    /// The `count` sentences that are most like `sentence`, the best first. If there are no more
    /// than that, it is all of them: "The toll is 31" shares no word with "12 were killed".
    pub(crate) fn nearest(&self, sentence: Sentence<'_>, count: usize) -> Vec<u32> {
        let mut found = self.sharing(&content_keys(sentence), 1, count);
        if self.sentences as usize <= count {
            let rest: Vec<u32> =
                (0..self.sentences).rev().filter(|id| !found.contains(id)).collect();
            found.extend(rest);
        }
        found
    }
}

/// The distinct keys of a sentence's content terms.
pub(crate) fn content_keys(sentence: Sentence<'_>) -> Vec<Key> {
    let mut keys: Vec<Key> =
        sentence.content_terms().map(|t| sentence.corpus().term(t).key).collect();
    keys.sort_unstable();
    keys.dedup();
    keys
}

/// At most `count` items that stand in at least `least` of some ascending lists: those in the
/// most and the shortest lists first, and the later of two equals first.
pub(crate) fn most_shared(mut lists: Vec<&[u32]>, least: usize, count: usize) -> Vec<u32> {
    lists.sort_by_key(|list| list.len());
    let end =
        lists.iter().filter_map(|list| list.last()).max().map_or(0, |&last| last as usize + 1);
    let mut found: Vec<(u32, u32)> = TALLIES.with_borrow_mut(|tallies| {
        tallies.resize(tallies.len().max(end), 0);
        let (mut effort, mut skipped, mut touched) = (SEARCH_EFFORT, 0, Vec::new());
        for list in lists.into_iter().take(MOST_LISTS) {
            let weight = (COMMON + RARE / (1.0 + list.len() as f32).sqrt()) as u32;
            skipped += usize::from(list.len() > effort || list.len() == SEARCH_EFFORT);
            let read = list.len().min(effort);
            effort -= read;
            for &holder in &list[list.len() - read..] {
                if tallies[holder as usize] == 0 {
                    touched.push(holder);
                }
                tallies[holder as usize] += weight << u8::BITS | 1;
            }
        }
        let least = least.min(MOST_LISTS).saturating_sub(skipped);
        let all = touched.into_iter().map(|id| (std::mem::take(&mut tallies[id as usize]), id));
        all.filter(|found| usize::from(found.0 as u8) >= least).collect()
    });
    let better = |a: &(u32, u32), b: &(u32, u32)| b.cmp(a);
    if found.len() > count {
        found.select_nth_unstable_by(count, better);
        found.truncate(count);
    }
    found.sort_unstable_by(better);
    found.into_iter().map(|found| found.1).collect()
}
