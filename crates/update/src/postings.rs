//! An inverted index that finds the sentences sharing the most telling terms with a given one.

use foldhash::HashMap;
use tidings_text::{Corpus, Key, Sentence, Term};

/// How many index entries one search reads. Rare terms go first, and of a common term's entries
/// the latest, so a search is exact for some thousand sentences and bounded beyond.
pub(crate) const SEARCH_EFFORT: usize = 1200;

#[derive(Clone, Debug, Default)]
pub(crate) struct Postings {
    holders: HashMap<Key, Vec<u32>>,
    sentences: u32,
}

/// Room for the sums of a search, kept between searches.
#[derive(Debug, Default)]
pub(crate) struct Tally {
    sums: HashMap<u32, f32>,
}

impl Postings {
    /// Adds a sentence, numbered after those before it.
    pub(crate) fn add(&mut self, sentence: Sentence<'_>) {
        for term in sentence.content_terms() {
            let key = sentence.corpus().term(term).key;
            enter(self.holders.entry(key).or_default(), self.sentences);
        }
        self.sentences += 1;
    }

    /// Adds every sentence of a corpus, and looks up each of its terms only once.
    pub(crate) fn add_all(&mut self, corpus: &Corpus) {
        let mut lists = vec![Vec::new(); corpus.terms().len()];
        let is_content: Vec<bool> = corpus.terms().iter().map(Term::is_content).collect();
        for sentence in corpus.sentences() {
            let terms = sentence.tokens().iter().map(|token| token.term().index());
            terms.filter(|&t| is_content[t]).for_each(|t| enter(&mut lists[t], self.sentences));
            self.sentences += 1;
        }
        self.holders.reserve(lists.len());
        for (term, list) in corpus.terms().iter().zip(lists).filter(|(_, list)| !list.is_empty()) {
            self.holders.entry(term.key).and_modify(|all| all.extend(&list)).or_insert(list);
        }
    }

    pub(crate) fn holds(&self, key: Key) -> bool {
        self.holders.contains_key(&key)
    }

    /// At most `count` sentences that hold at least `least` of the keys, best first, and the
    /// later of two equals first.
    pub(crate) fn search(
        &self,
        keys: impl Iterator<Item = Key>,
        least: usize,
        count: usize,
        tally: &mut Tally,
    ) -> Vec<u32> {
        let lists = keys.filter_map(|key| Some(&self.holders.get(&key)?[..])).collect();
        tally.best(lists, least, count)
    }
}

fn enter(holders: &mut Vec<u32>, sentence: u32) {
    if holders.last() != Some(&sentence) {
        holders.push(sentence);
    }
}

impl Tally {
    /// The same for ascending lists of numbers.
    pub(crate) fn best(&mut self, mut lists: Vec<&[u32]>, least: usize, count: usize) -> Vec<u32> {
        lists.sort_by_key(|list| list.len());

        let (mut effort, mut skipped) = (SEARCH_EFFORT, 0);
        for list in lists {
            // Every shared term counts 1, and rarity only breaks ties.
            let weight = 1.0 + 0.2 / (1.0 + list.len() as f32).log2();
            skipped += usize::from(list.len() > effort || list.len() == SEARCH_EFFORT);
            let read = list.len().min(effort);
            effort -= read;
            for &holder in &list[list.len() - read..] {
                *self.sums.entry(holder).or_default() += weight;
            }
        }
        let least = least.saturating_sub(skipped) as f32;
        let sums = self.sums.drain().map(|(id, sum)| (sum, id));
        let mut found: Vec<(f32, u32)> = sums.filter(|found| found.0 >= least).collect();
        let better = |a: &(f32, u32), b: &(f32, u32)| b.0.total_cmp(&a.0).then(b.1.cmp(&a.1));
        if found.len() > count {
            found.select_nth_unstable_by(count, better);
            found.truncate(count);
        }
        found.sort_unstable_by(better);
        found.into_iter().map(|found| found.1).collect()
    }
}
