//! What can go wrong.

use tidings_select::{InvalidBudget, concept::InvalidModel};
use tidings_text::{TooLarge, UnknownLanguage};

/// Why a summarizer cannot be built or run.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A name that is no method, setting or parameter.
    #[error("unknown {kind} {name:?}; the valid ones are {}", valid.join(", "))]
    UnknownName {
        /// What it should have named.
        kind: &'static str,
        /// The name.
        name: String,
        /// The names that would do.
        valid: Vec<&'static str>,
    },
    /// A setting or parameter with a value that it cannot take.
    #[error("{name} must be {expected}")]
    BadValue {
        /// Its name.
        name: String,
        /// What is valid.
        expected: String,
    },
    /// A ratio out of range.
    #[error(transparent)]
    Budget(#[from] InvalidBudget),
    /// A text that is no tokenizer.
    #[cfg(feature = "tokenizers")]
    #[error(transparent)]
    Tokenizer(#[from] tidings_select::InvalidTokenizer),
    /// A language that has no code here.
    #[error(transparent)]
    Language(#[from] UnknownLanguage),
    /// A concept model of the wrong size.
    #[error(transparent)]
    Model(#[from] InvalidModel),
    /// More text than one batch can hold.
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
}
