//! Counts a language model's tokens.

use std::{fmt, str::FromStr, sync::Arc};

use serde::{Deserialize, Serialize};
use tokenizers::Tokenizer;

/// A Hugging Face tokenizer, parsed from the text of its `tokenizer.json`. Clones share it.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct TokenCounter {
    json: Arc<str>,
    tokenizer: Arc<Tokenizer>,
}

/// A text that is not a usable `tokenizer.json`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a usable tokenizer.json: {0}")]
pub struct InvalidTokenizer(String);

impl TokenCounter {
    /// The number of tokens in `text`, without special tokens, padding or truncation. A text that
    /// the tokenizer cannot encode counts one token a byte, which no tokenizer exceeds.
    pub fn count(&self, text: &str) -> usize {
        self.tokenizer.encode_fast(text, false).map_or(text.len(), |encoding| encoding.len())
    }
}

impl FromStr for TokenCounter {
    type Err = InvalidTokenizer;

    fn from_str(json: &str) -> Result<Self, InvalidTokenizer> {
        let invalid = |error: tokenizers::Error| InvalidTokenizer(error.to_string());
        let mut tokenizer: Tokenizer = json.parse().map_err(invalid)?;
        tokenizer.with_padding(None).with_truncation(None).map_err(invalid)?;
        Ok(Self { json: json.into(), tokenizer: Arc::new(tokenizer) })
    }
}

impl TryFrom<String> for TokenCounter {
    type Error = InvalidTokenizer;

    fn try_from(json: String) -> Result<Self, InvalidTokenizer> {
        json.parse()
    }
}

impl From<TokenCounter> for String {
    fn from(counter: TokenCounter) -> Self {
        counter.json.to_string()
    }
}

impl PartialEq for TokenCounter {
    fn eq(&self, other: &Self) -> bool {
        self.json == other.json
    }
}

impl fmt::Debug for TokenCounter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TokenCounter").finish_non_exhaustive()
    }
}
