//! How much of an update retells the documents that the reader already knows.

use foldhash::{HashMap, HashSet};
use tidings_text::{Document, Key, Language, Term, sentences};

/// A content word is paired with this many after it, so one inserted word breaks no pair.
const REACH: usize = 2;

/// The documents that a reader has read, indexed to measure how much a summary retells them.
///
/// A sentence is taken as its pairs of nearby content words, stemmed and in either order. It retells
/// as many of them as it shares with any *one* known sentence: names and set phrases from all over a
/// long history do not add up to a retelling. The measure sees words, not meaning, so a full
/// rewording escapes it.
#[derive(Clone, Debug)]
pub struct Known {
    language: Language,
    /// Each pair's latest place in `postings`.
    latest: HashMap<Key, usize>,
    /// A linked list for each pair, in one allocation since most pairs are used once.
    postings: Vec<Posting>,
    /// A hash of each distinct sentence, so that reprints make no list longer.
    sentences: HashSet<Key>,
    /// The only pairs that will be asked about, if they are known beforehand.
    wanted: Option<HashSet<Key>>,
}

#[derive(Clone, Copy, Debug)]
struct Posting {
    sentence: Key,
    earlier: Option<usize>,
}

impl Known {
    /// A reader who has read nothing yet.
    pub fn new(language: Language) -> Self {
        Self {
            language,
            latest: HashMap::default(),
            postings: Vec::new(),
            sentences: HashSet::default(),
            wanted: None,
        }
    }

    /// The [retold share](Self::retold_share) of each batch's summary, for a reader who has read
    /// the batches before it. Quicker than asking batch by batch, since only the pairs that some
    /// summary holds are indexed. The first batch retells nothing, and gets `None`.
    pub fn retold_shares(language: Language, batches: &[(&[Document], &str)]) -> Vec<Option<f64>> {
        let mut known = Self::new(language);
        let summaries = batches.iter().skip(1).map(|(_, summary)| summary);
        known.wanted = Some(summaries.flat_map(|text| known.pairs_of(text)).flatten().collect());
        let share = |index: usize| {
            known.add(batches[index.checked_sub(1)?].0);
            known.retold_share(batches[index].1)
        };
        (0..batches.len()).map(share).collect()
    }

    /// Adds a batch, in time that does not depend on what is already known.
    pub fn add<'a>(&mut self, documents: impl IntoIterator<Item = &'a Document>) {
        for Document { text, presplit, .. } in documents {
            if *presplit {
                text.lines().for_each(|line| self.add_sentence(line));
            } else {
                sentences(text, self.language)
                    .into_iter()
                    .for_each(|s| self.add_sentence(&text[s]));
            }
        }
    }

    /// The share of the summary's pairs that are retold: 1 if it only copies known sentences, 0 if
    /// it shares no phrase with them. `None` if it has no content word. A line break ends a sentence.
    pub fn retold_share(&self, summary: &str) -> Option<f64> {
        let (mut retold, mut all) = (0, 0);
        for pairs in self.pairs_of(summary) {
            retold += self.most_in_one_sentence(&pairs);
            all += pairs.len();
        }
        (all > 0).then(|| retold as f64 / all as f64)
    }

    fn pairs_of(&self, summary: &str) -> impl Iterator<Item = Vec<Key>> {
        summary.lines().flat_map(move |line| {
            sentences(line, self.language).into_iter().map(move |span| self.pairs(&line[span]))
        })
    }

    fn add_sentence(&mut self, text: &str) {
        let pairs = self.pairs(text);
        let sentence = pairs.iter().fold(Key(0), |hash, &pair| hash.then(pair));
        if self.sentences.insert(sentence) {
            for pair in pairs {
                let earlier = self.latest.insert(pair, self.postings.len());
                self.postings.push(Posting { sentence, earlier });
            }
        }
    }

    fn most_in_one_sentence(&self, pairs: &[Key]) -> usize {
        let mut shared = HashMap::<Key, usize>::default();
        for pair in pairs {
            let mut next = self.latest.get(pair).copied();
            while let Some(Posting { sentence, earlier }) = next.map(|at| self.postings[at]) {
                *shared.entry(sentence).or_default() += 1;
                next = earlier;
            }
        }
        shared.into_values().max().unwrap_or(0)
    }

    /// The distinct pairs of a sentence, sorted. A lone content word stands for itself.
    fn pairs(&self, sentence: &str) -> Vec<Key> {
        let mut words = Vec::with_capacity(sentence.len() / 8);
        words.extend(self.language.terms(sentence).filter(Term::is_content).map(|term| term.key));
        if words.len() == 1 {
            return words;
        }
        let is_wanted = |pair: &Key| self.wanted.as_ref().is_none_or(|all| all.contains(pair));
        let mut pairs = Vec::new();
        for (at, &a) in words.iter().enumerate() {
            let near = words[at + 1..].iter().take(REACH);
            pairs.extend(near.map(|&b| a.min(b).then(a.max(b))).filter(is_wanted));
        }
        pairs.sort_unstable();
        pairs.dedup();
        pairs
    }
}
