//! What kind of summary is wanted.

use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, ensure};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use tidings::{Budget, Config, Language, Method};

/// Several times the largest `tokenizer.json` in common use.
const MAX_FILE_BYTES: u64 = 128 << 20;

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Summary")]
pub(crate) struct Settings {
    /// What the summary should answer
    #[arg(long, value_name = "TEXT")]
    query: Option<String>,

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

    /// How sentences are chosen [default: coverage]
    #[arg(long, value_name = "NAME", value_parser = methods())]
    method: Option<Method>,

    /// The language of all documents, such as en or fr [default: detected for each]
    #[arg(long, value_name = "CODE")]
    language: Option<Language>,

    /// Tell sentences whole, with no edit
    #[arg(long)]
    verbatim: bool,

    /// A TOML file of settings, which these options override
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
}

fn positive(text: &str) -> Result<usize, &'static str> {
    text.parse().ok().filter(|&number| number > 0).ok_or("it must be a whole number above 0")
}

fn ratio(text: &str) -> Result<Budget, &'static str> {
    let budget = text.parse().map(Budget::Ratio).ok().filter(|budget| budget.check().is_ok());
    budget.ok_or("it must be a number above 0 and at most 1")
}

fn methods() -> impl TypedValueParser<Value = Method> {
    let values = Method::all().map(|method| PossibleValue::new(method.name()).help(method.about()));
    PossibleValuesParser::new(values).try_map(|name| name.parse::<Method>())
}

impl Settings {
    /// The file's settings, with the options over them.
    pub(crate) fn config(&self) -> Result<Config> {
        let mut config = match &self.config {
            Some(path) => load(path, parse_config)?,
            None => Config::default(),
        };
        config.budget = self.budget()?.or(config.budget);
        config.method = self.method.unwrap_or(config.method);
        config.query = self.query.clone().or(config.query);
        config.language = self.language.or(config.language);
        config.verbatim |= self.verbatim;
        Ok(config)
    }

    fn budget(&self) -> Result<Option<Budget>> {
        if let (Some(tokens), Some(path)) = (self.tokens, &self.tokenizer) {
            return Ok(Some(Budget::Tokens(tokens, load(path, |json| Ok(json.parse()?))?)));
        }
        Ok((self.words.map(Budget::Words))
            .or(self.sentences.map(Budget::Sentences))
            .or(self.chars.map(Budget::Chars))
            .or(self.ratio.clone()))
    }
}

fn load<T>(path: &Path, parse: impl Fn(&str) -> Result<T>) -> Result<T> {
    let read = || {
        let mut text = String::new();
        let size = File::open(path)?.take(MAX_FILE_BYTES + 1).read_to_string(&mut text)? as u64;
        ensure!(size <= MAX_FILE_BYTES, "larger than the limit of {} MiB", MAX_FILE_BYTES >> 20);
        parse(text.trim_start_matches('\u{feff}'))
    };
    read().with_context(|| path.display().to_string())
}

fn parse_config(text: &str) -> Result<Config> {
    let config: Config = toml::from_str(text).map_err(|error| {
        // A fault in a value's meaning comes with the span of the whole file.
        match error.span().filter(|span| span.start > 0).and_then(|span| text.get(..span.start)) {
            Some(before) => anyhow!("line {}: {}", before.split('\n').count(), error.message()),
            None => anyhow!("{}", error.message()),
        }
    })?;
    let is_zero =
        matches!(config.budget, Some(Budget::Words(0) | Budget::Sentences(0) | Budget::Chars(0)));
    ensure!(!is_zero, "the budget must be a whole number above 0");
    Ok(config)
}
