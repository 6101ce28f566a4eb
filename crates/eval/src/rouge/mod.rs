//! ROUGE (Lin, 2004), with the settings of NIST's DUC and TAC evaluations.

mod english;
mod extract;
mod grams;
mod porter;
mod reader;
mod score;
mod subsequence;

use std::ops::Range;

use serde::{Deserialize, Serialize};
use tidings_text::{Key, Language};

pub use self::extract::Extract;
use self::grams::{GramTable, Token, UNKNOWN};
use self::reader::{Reader, Tokens};
use self::score::Overlap;
pub use self::score::{Score, Scores};
use crate::Error;

/// The most pairs of words that ROUGE-L compares: a second or two, and at most 256 MiB.
const MAX_WORD_PAIRS: usize = 1 << 30;

/// The reference summaries of one topic, prepared once to score any number of summaries.
#[derive(Clone, Debug)]
pub struct References {
    reader: Reader,
    word_limit: Option<usize>,
    vocabulary: foldhash::HashMap<Key, Token>,
    texts: Vec<Tokens>,
    unigrams: GramTable,
    bigrams: GramTable,
    skip_bigrams: GramTable,
}

/// Two neighbouring words of a text that a reference holds too.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SharedBigram {
    /// The same for the same two stems, in any text put to the same [`References`].
    pub id: usize,
    /// The bytes of the text from the start of the first word to the end of the second.
    pub span: Range<usize>,
    /// How often each reference holds it.
    pub counts: Vec<usize>,
}

impl References {
    /// Prepares the references. They, and every summary scored, are cut at `word_limit` words.
    ///
    /// # Errors
    /// [`Error::NoReferences`] if there is none.
    pub fn new(
        references: impl IntoIterator<Item = impl AsRef<str>>,
        language: Language,
        word_limit: Option<usize>,
    ) -> Result<Self, Error> {
        let reader = Reader(language);
        let mut vocabulary = foldhash::HashMap::<Key, Token>::default();
        let mut intern = |stem| {
            let next = vocabulary.len() as Token;
            *vocabulary.entry(stem).or_insert(next)
        };
        let texts: Vec<Tokens> = (references.into_iter())
            .map(|text| reader.read(reader.cut(text.as_ref(), word_limit), &mut intern))
            .collect();
        if texts.is_empty() {
            return Err(Error::NoReferences);
        }
        let table = |grams| GramTable::new(texts.iter().map(|text| &text.all[..]), grams);
        let (unigrams, bigrams) = (table(grams::unigrams), table(grams::bigrams));
        let skip_bigrams = table(grams::skip_bigrams);
        Ok(Self { reader, word_limit, vocabulary, texts, unigrams, bigrams, skip_bigrams })
    }

    /// Scores a summary, written one sentence a line, against all references together.
    ///
    /// # Errors
    /// [`Error::TooLong`] if, once cut, its words times those of the references pass 2³⁰.
    pub fn score(&self, summary: &str) -> Result<Scores, Error> {
        self.scores(&self.read_summary(summary), Score::pooled)
    }

    /// ROUGE-2 alone, which is several times quicker than [`score`](Self::score).
    pub fn rouge_2(&self, summary: &str) -> Score {
        Score::pooled(&self.bigrams.overlaps(&self.read_summary(summary).all))
    }

    /// The mean of the scores with each reference left out in turn, which makes them comparable
    /// with [`score_each_other`](Self::score_each_other). With one reference, the plain score.
    ///
    /// # Errors
    /// As for [`score`](Self::score).
    pub fn jackknifed(&self, summary: &str) -> Result<Scores, Error> {
        self.scores(&self.read_summary(summary), Score::jackknifed)
    }

    /// Scores each reference against the others; nothing if there is only one.
    ///
    /// # Errors
    /// As for [`score`](Self::score).
    pub fn score_each_other(&self) -> Result<Vec<Scores>, Error> {
        (self.texts.iter().enumerate().filter(|_| self.texts.len() > 1))
            .map(|(own, text)| self.scores(text, |overlaps| Score::without(overlaps, Some(own))))
            .collect()
    }

    /// The bigrams of a text that the references hold, in order: labels for training a summarizer.
    /// The text is not cut at the word limit.
    pub fn shared_bigrams(&self, text: &str) -> Vec<SharedBigram> {
        let tokens = self.read(text);
        let shared = self.bigrams.find(&tokens.all).zip(tokens.spans.windows(2));
        shared
            .filter_map(|(id, words)| {
                let id = id?;
                let mut counts = vec![0; self.texts.len()];
                self.bigrams.postings(id).for_each(|h| counts[h.reference] = h.count);
                Some(SharedBigram { id, span: words[0].start..words[1].end, counts })
            })
            .collect()
    }

    /// The whole sentences that together have the highest ROUGE-2 recall within the word limit:
    /// the ceiling for a summarizer that only extracts.
    ///
    /// The search does a fixed amount of work at most, and then gives the best choice found;
    /// [`Extract::is_optimal`] tells the two cases apart.
    pub fn best_extract(&self, sentences: impl IntoIterator<Item = impl AsRef<str>>) -> Extract {
        let prepare = |text: &str| {
            let mut bigrams: Vec<usize> =
                self.bigrams.find(&self.read(text).all).flatten().collect();
            bigrams.sort_unstable();
            extract::Sentence { words: self.reader.count_words(text), bigrams }
        };
        let sentences: Vec<_> = sentences.into_iter().map(|text| prepare(text.as_ref())).collect();
        extract::best(&self.bigrams, &sentences, self.word_limit.unwrap_or(usize::MAX))
    }

    fn read(&self, text: &str) -> Tokens {
        self.reader.read(text, |stem| self.vocabulary.get(&stem).copied().unwrap_or(UNKNOWN))
    }

    fn read_summary(&self, summary: &str) -> Tokens {
        self.read(self.reader.cut(summary, self.word_limit))
    }

    fn scores(&self, text: &Tokens, score: impl Fn(&[Overlap]) -> Score) -> Result<Scores, Error> {
        let (summary, references) = (text.all.len(), self.unigrams.totals.iter().sum());
        if summary.saturating_mul(references) > MAX_WORD_PAIRS {
            return Err(Error::TooLong { summary, references, limit: MAX_WORD_PAIRS });
        }
        Ok(Scores {
            rouge_1: score(&self.unigrams.overlaps(&text.all)),
            rouge_2: score(&self.bigrams.overlaps(&text.all)),
            rouge_su4: score(&self.skip_bigrams.overlaps(&text.all)),
            rouge_l: score(&subsequence::overlaps(&self.texts, text)),
        })
    }
}
