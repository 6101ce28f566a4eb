//! How long a summary may be.

use serde::{Deserialize, Serialize};
use tidings_text::{Corpus, count_words};

use crate::Excerpt;

const CHARS_PER_WORD: usize = 6;

/// The most that a summary may hold. Its text is one sentence a line.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Budget {
    /// Words, as [`count_words`] counts them.
    Words(usize),
    /// Sentences.
    Sentences(usize),
    /// Characters, with one for the end of each line.
    Chars(usize),
    /// A share, above 0 and at most 1, of the words of the new documents.
    Ratio(f64),
    /// A language model's tokens.
    #[cfg(feature = "tokenizers")]
    Tokens(usize, crate::TokenCounter),
}

/// A ratio outside its range.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("the ratio must be above 0 and at most 1, not {0}")]
pub struct InvalidBudget(f64);

impl Default for Budget {
    fn default() -> Self {
        Self::Words(100)
    }
}

impl Budget {
    /// Checks the budget's range.
    ///
    /// # Errors
    ///
    /// [`InvalidBudget`] for a ratio that is not above 0 and at most 1.
    pub fn check(&self) -> Result<(), InvalidBudget> {
        match *self {
            Self::Ratio(ratio) if !(ratio > 0.0 && ratio <= 1.0) => Err(InvalidBudget(ratio)),
            _ => Ok(()),
        }
    }

    /// The budget as it applies to one corpus.
    pub fn allowance(&self, corpus: &Corpus) -> Allowance {
        let words = || {
            let in_sentences: usize = corpus.sentences().map(|s| s.word_count()).sum();
            // A stop with no space after it, as in "shut。Go", makes two words of one.
            in_sentences.min(corpus.documents().iter().map(|d| count_words(&d.text)).sum())
        };
        let limit = match *self {
            Self::Words(n) | Self::Sentences(n) | Self::Chars(n) => n,
            Self::Ratio(ratio) => (words() as f64 * ratio) as usize,
            #[cfg(feature = "tokenizers")]
            Self::Tokens(n, _) => n,
        };
        // No corpus is longer, and sums of costs then stay far from overflow.
        Allowance { budget: self.clone(), limit: limit.min(u32::MAX as usize) }
    }
}

/// A limit, and the measure of what counts against it.
#[derive(Clone, Debug)]
pub struct Allowance {
    budget: Budget,
    limit: usize,
}

impl Allowance {
    /// The length of an average news sentence, for methods that must plan in words or sentences.
    pub const WORDS_PER_SENTENCE: usize = 22;

    /// The limit, in the budget's own unit.
    pub fn limit(&self) -> usize {
        self.limit
    }

    /// Whether a long sentence costs no more than a short one.
    pub fn counts_sentences(&self) -> bool {
        matches!(self.budget, Budget::Sentences(_))
    }

    /// About how many words fit.
    pub fn words(&self) -> usize {
        match self.budget {
            Budget::Words(_) | Budget::Ratio(_) => self.limit,
            Budget::Sentences(_) => self.limit.saturating_mul(Self::WORDS_PER_SENTENCE),
            Budget::Chars(_) => self.limit / CHARS_PER_WORD,
            #[cfg(feature = "tokenizers")]
            Budget::Tokens(..) => self.limit / 4 * 3,
        }
    }

    /// What an excerpt uses of the limit.
    pub fn cost(&self, excerpt: &Excerpt, corpus: &Corpus) -> usize {
        match self.budget {
            Budget::Sentences(_) => 1,
            Budget::Words(_) | Budget::Ratio(_) if excerpt.is_whole() => {
                corpus.sentence(excerpt.sentence()).word_count()
            }
            _ => self.measure(&(excerpt.render(corpus).text + "\n")),
        }
    }

    /// The length of finished lines, each with its line end. Tokens may merge across lines, so
    /// for them this can differ from the sum of the lines' costs.
    pub fn measure(&self, lines: &str) -> usize {
        match &self.budget {
            Budget::Words(_) | Budget::Ratio(_) => count_words(lines),
            Budget::Sentences(_) => lines.lines().count(),
            Budget::Chars(_) => lines.chars().count(),
            #[cfg(feature = "tokenizers")]
            Budget::Tokens(_, counter) => counter.count(lines).max(counter.count(lines.trim_end())),
        }
    }
}
