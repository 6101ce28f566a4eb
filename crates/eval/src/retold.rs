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
    /// Each pair's latest place in `uses`.
    latest: HashMap<Key, usize>,
    /// A linked list for each pair, in one allocation since most pairs are used once.
    uses: Vec<Use>,
    /// A hash of each distinct sentence, so that reprints make no list longer.
    sentences: HashSet<Key>,
}

#[derive(Clone, Copy, Debug)]
struct Use {
    sentence: Key,
    earlier: Option<usize>,
}

impl Known {
    /// A reader who has read nothing yet.
    pub fn new(language: Language) -> Self {
        Self {
            language,
            latest: HashMap::default(),
            uses: Vec::new(),
            sentences: HashSet::default(),
        }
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
        for line in summary.lines() {
            for sentence in sentences(line, self.language) {
                let pairs = self.pairs(&line[sentence]);
                retold += self.most_in_one_sentence(&pairs);
                all += pairs.len();
            }
        }
        (all > 0).then(|| retold as f64 / all as f64)
    }

    fn add_sentence(&mut self, text: &str) {
        let pairs = self.pairs(text);
        let sentence = pairs.iter().fold(Key(0), |hash, &pair| hash.then(pair));
        if self.sentences.insert(sentence) {
            for pair in pairs {
                let earlier = self.latest.insert(pair, self.uses.len());
                self.uses.push(Use { sentence, earlier });
            }
        }
    }

    fn most_in_one_sentence(&self, pairs: &[Key]) -> usize {
        let mut shared = HashMap::<Key, usize>::default();
        for pair in pairs {
            let mut next = self.latest.get(pair).copied();
            while let Some(Use { sentence, earlier }) = next.map(|at| self.uses[at]) {
                *shared.entry(sentence).or_default() += 1;
                next = earlier;
            }
        }
        shared.into_values().max().unwrap_or(0)
    }

    /// The distinct pairs of a sentence, sorted. A lone content word stands for itself.
    fn pairs(&self, sentence: &str) -> Vec<Key> {
        let words: Vec<Key> =
            self.language.terms(sentence).filter(Term::is_content).map(|term| term.key).collect();
        if words.len() == 1 {
            return words;
        }
        let mut pairs = Vec::new();
        for (at, &a) in words.iter().enumerate() {
            pairs.extend(words[at + 1..].iter().take(REACH).map(|&b| a.min(b).then(a.max(b))));
        }
        pairs.sort_unstable();
        pairs.dedup();
        pairs
    }
}
