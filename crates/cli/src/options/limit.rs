//! How long the output may be.

use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use tidings::Budget;

/// Several times the largest `tokenizer.json` in common use.
const MAX_FILE_BYTES: u64 = 128 << 20;

#[derive(Debug, clap::Args)]
pub(crate) struct Limit {
    /// At most this many words [default: 100]
    #[arg(long, value_name = "N", group = "budget", value_parser = positive)]
    words: Option<usize>,

    /// At most this many sentences
    #[arg(long, value_name = "N", group = "budget", value_parser = positive)]
    sentences: Option<usize>,

    /// At most this many characters, line ends included
    #[arg(long, value_name = "N", group = "budget", value_parser = positive)]
    chars: Option<usize>,

    /// At most this share of the new documents' words, such as 0.1
    #[arg(long, value_name = "R", group = "budget", value_parser = ratio)]
    ratio: Option<Budget>,

    /// At most this many of a language model's tokens
    #[arg(long, value_name = "N", group = "budget", value_parser = positive)]
    #[arg(requires = "tokenizer")]
    tokens: Option<usize>,

    /// That model's tokenizer.json
    #[arg(long, value_name = "FILE", requires = "tokens")]
    #[arg(conflicts_with_all = ["words", "sentences", "chars", "ratio"])]
    tokenizer: Option<PathBuf>,
}

fn positive(text: &str) -> Result<usize, &'static str> {
    text.parse().ok().filter(|&number| number > 0).ok_or("it must be a whole number above 0")
}

fn ratio(text: &str) -> Result<Budget, &'static str> {
    let budget = text.parse().map(Budget::Ratio).ok().filter(|budget| budget.check().is_ok());
    budget.ok_or("it must be a number above 0 and at most 1")
}

impl Limit {
    pub(crate) fn budget(&self) -> Result<Option<Budget>> {
        if let (Some(tokens), Some(path)) = (self.tokens, &self.tokenizer) {
            return Ok(Some(Budget::Tokens(tokens, load(path, |json| Ok(json.parse()?))?)));
        }
        Ok((self.words.map(Budget::Words))
            .or(self.sentences.map(Budget::Sentences))
            .or(self.chars.map(Budget::Chars))
            .or(self.ratio.clone()))
    }
}

/// A file that an option names.
pub(super) fn load<T>(path: &Path, parse: impl Fn(&str) -> Result<T>) -> Result<T> {
    let read = || {
        let mut text = String::new();
        let size = File::open(path)?.take(MAX_FILE_BYTES + 1).read_to_string(&mut text)? as u64;
        ensure!(size <= MAX_FILE_BYTES, "larger than the limit of {} MiB", MAX_FILE_BYTES >> 20);
        parse(text.trim_start_matches('\u{feff}'))
    };
    read().with_context(|| path.display().to_string())
}
