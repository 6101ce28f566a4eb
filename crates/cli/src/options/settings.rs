//! What kind of summary is wanted.

use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use tidings::{Budget, Config, Language, Method};

use super::{
    judging::Judging,
    limit::{Limit, load},
};
use crate::console::Console;

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Summary")]
pub(crate) struct Settings {
    /// What the summary should answer
    #[arg(long, value_name = "TEXT")]
    query: Option<String>,

    #[command(flatten)]
    limit: Limit,

    /// How sentences are chosen [default: coverage]
    #[arg(long, value_name = "NAME", value_parser = methods())]
    method: Option<Method>,

    /// The language of all documents, such as en or fr [default: detected for each]
    #[arg(long, value_name = "CODE")]
    language: Option<Language>,

    /// Tell sentences whole, with no edit
    #[arg(long)]
    verbatim: bool,

    #[command(flatten)]
    pub(crate) judging: Judging,

    /// A TOML file of settings, which these options override
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
}

fn methods() -> impl TypedValueParser<Value = Method> {
    let values = Method::all().map(|method| PossibleValue::new(method.name()).help(method.about()));
    PossibleValuesParser::new(values).try_map(|name| name.parse::<Method>())
}

impl Settings {
    /// The file's settings, with the options over them.
    pub(crate) fn config(&self, console: &Console) -> Result<Config> {
        let mut config = match &self.config {
            Some(path) => load(path, parse_config)?,
            None => Config::default(),
        };
        config.budget = self.limit.budget()?.or(config.budget);
        config.method = self.method.unwrap_or(config.method);
        config.query = self.query.clone().or(config.query);
        config.language = self.language.or(config.language);
        config.verbatim |= self.verbatim;
        self.judging.apply(&mut config, console)?;
        Ok(config)
    }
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
