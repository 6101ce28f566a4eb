//! Which cases the transformer is asked about, and in what words.

use tidings_text::Language;
use tidings_update::{Case, Statement};
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// How many of the nearest known sentences are the premise. In cross-validation two gave 0.003
/// less AUC.
const PREMISES: usize = 3;

/// Whether some known sentences entail a new one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question<'a> {
    pub(crate) premises: Vec<&'a str>,
    pub(crate) hypothesis: &'a str,
}

impl<'a> Question<'a> {
    /// With the premises in order of importance.
    pub fn new(premises: Vec<&'a str>, hypothesis: &'a str) -> Self {
        Self { premises, hypothesis }
    }

    /// The question that a case poses, if it sets a whole English sentence against what a reader
    /// has read. The search for repeats within a summary asks far too often to wait for answers.
    pub fn of(case: &Case<'a>) -> Option<Self> {
        let text = |statement: &Statement<'a>| {
            (statement.is_whole() && statement.sentence.language() == Language::ENGLISH)
                .then(|| statement.sentence.text())
        };
        case.history?;
        let premises = case.near.iter().take(PREMISES).map(text).collect::<Option<_>>()?;
        Some(Self::new(premises, text(&case.statement)?))
    }

    /// A hash of its words, under which an answer can be kept.
    pub fn key(&self) -> u64 {
        let texts = self.premises.iter().chain([&self.hypothesis]);
        texts.fold(0, |key, text| xxh3_64_with_seed(text.as_bytes(), key))
    }
}
