//! An inverted index that finds the sentences sharing the most telling terms with a given one.

use std::cell::RefCell;

use foldhash::HashMap;
use rayon::prelude::*;
use tidings_similarity::Lists;
use tidings_text::{Corpus, Key, Sentence, SentenceId};

/// How many index entries one search reads. Rare terms go first, and of a common term's entries
/// the latest, so a search is exact for some thousand sentences and bounded beyond.
pub(crate) const SEARCH_EFFORT: usize = 1200;

/// A shared term weighs `COMMON` + `RARE` ÷ √(1 + its holders). The ratio was set by how often the
/// labelled evidence is among the nearest.
const COMMON: f32 = 1000.0;
const RARE: f32 = 6000.0;

/// With fewer sentences, handing work to another thread costs more than it saves.
const FEWEST_SHARED: usize = 4096;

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
        let (count, before) = (corpus.sentences().len(), self.sentences);
        let run = FEWEST_SHARED.max(count.div_ceil(rayon::current_num_threads()));
        let starts = (0..count).into_par_iter().step_by(run);
        let runs: Vec<Lists<u32>> = starts
            .map(|start| {
                holders(corpus, (start..count.min(start + run)).map(|id| SentenceId(id as u32)))
            })
            .collect();
        self.holders.reserve(corpus.terms().len());
        for (index, term) in corpus.terms().iter().enumerate().filter(|(_, t)| t.is_content()) {
            let all = self.holders.entry(term.key).or_default();
            runs.iter().for_each(|run| all.extend(run.get(index).iter().map(|id| before + id)));
        }
        self.sentences += count as u32;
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

/// For each content term of a corpus, those of some sentences, in reading order, that hold it.
pub(crate) fn holders(
    corpus: &Corpus,
    ids: impl Iterator<Item = SentenceId> + Clone,
) -> Lists<u32> {
    // For each term, the first sentence that may still list it.
    let mut next = vec![0; corpus.terms().len()];
    let tokens = ids.clone().map(|id| corpus.sentence(id).tokens().len()).sum();
    let (mut uses, mut kept) = (vec![(0, 0); tokens], 0);
    for id in ids {
        for token in corpus.sentence(id).tokens() {
            uses[kept] = (token.term().0, id.0);
            let first = std::mem::replace(&mut next[token.term().index()], id.0 + 1);
            kept += usize::from(token.is_content() & (first <= id.0));
        }
    }
    Lists::new(corpus.terms().len(), uses[..kept].iter().map(|&(term, id)| (term as usize, id)))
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
