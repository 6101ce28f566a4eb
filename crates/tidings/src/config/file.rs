//! A configuration as nested tables, in whatever format serde reads.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tidings_select::Budget;

use super::{Config, find, parameters, section};
use crate::Error;

const SETTINGS: [&str; 8] =
    ["method", "words", "sentences", "chars", "ratio", "query", "language", "verbatim"];
const MODEL: (&str, &str) = ("coverage", "model");

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Table(BTreeMap<String, Value>);

#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "a text, a number, true or false, a list of numbers or a table")]
enum Value {
    Switch(bool),
    Count(usize),
    Number(f64),
    Text(String),
    Numbers(Vec<f32>),
    Table(Table),
}

impl Value {
    fn number(&self) -> f64 {
        match *self {
            Self::Count(count) => count as f64,
            Self::Number(number) => number,
            _ => f64::NAN,
        }
    }
}

impl TryFrom<Table> for Config {
    type Error = Error;

    fn try_from(table: Table) -> Result<Self, Error> {
        let mut config = Self::default();
        for (key, value) in table.0 {
            let bad =
                |expected: &str| Error::BadValue { name: key.clone(), expected: expected.into() };
            let mut budget = |budget: Budget| match config.budget.replace(budget) {
                Some(_) => Err(bad("the only one of words, sentences, chars and ratio")),
                None => Ok(config.budget.iter().try_for_each(Budget::check)?),
            };
            match (key.as_str(), value) {
                ("words", Value::Count(count)) => budget(Budget::Words(count))?,
                ("sentences", Value::Count(count)) => budget(Budget::Sentences(count))?,
                ("chars", Value::Count(count)) => budget(Budget::Chars(count))?,
                ("words" | "sentences" | "chars", _) => return Err(bad("a whole number")),
                ("ratio", value) => budget(Budget::Ratio(value.number()))?,
                ("method", Value::Text(name)) => config.method = name.parse()?,
                ("language", Value::Text(name)) => config.language = Some(name.parse()?),
                ("query", Value::Text(query)) => config.query = Some(query),
                ("method" | "language" | "query", _) => return Err(bad("a text in quotes")),
                ("verbatim", Value::Switch(verbatim)) => config.verbatim = verbatim,
                ("verbatim", _) => return Err(bad("true or false")),
                (_, Value::Table(table)) if sections().contains(&key.as_str()) => {
                    config.read_section(&key, table)?
                }
                _ => {
                    let valid = SETTINGS.into_iter().chain(sections()).collect();
                    return Err(Error::UnknownName {
                        kind: "setting or section",
                        name: key,
                        valid,
                    });
                }
            }
        }
        Ok(config)
    }
}

fn sections() -> Vec<&'static str> {
    let mut sections: Vec<&str> = parameters().map(|parameter| section(parameter.name)).collect();
    sections.sort_unstable();
    sections.dedup();
    sections
}

impl Config {
    fn read_section(&mut self, section: &str, table: Table) -> Result<(), Error> {
        for (key, value) in table.0 {
            match value {
                Value::Numbers(numbers) if (section, key.as_str()) == MODEL => {
                    self.model = Some(numbers.try_into()?)
                }
                _ => self.set(find(&format!("{section}.{key}"))?.name, value.number())?,
            }
        }
        Ok(())
    }
}

/// A budget in tokens is left out, because its tokenizer lives in a file of its own.
impl From<Config> for Table {
    fn from(config: Config) -> Self {
        let budget = config.budget.and_then(|budget| match budget {
            Budget::Words(count) => Some(("words", Value::Count(count))),
            Budget::Sentences(count) => Some(("sentences", Value::Count(count))),
            Budget::Chars(count) => Some(("chars", Value::Count(count))),
            Budget::Ratio(ratio) => Some(("ratio", Value::Number(ratio))),
            _ => None,
        });
        let settings = [
            Some(("method", Value::Text(config.method.into()))),
            budget,
            config.query.map(|query| ("query", Value::Text(query))),
            config.language.map(|language| ("language", Value::Text(language.into()))),
            config.verbatim.then_some(("verbatim", Value::Switch(true))),
        ];
        let mut table =
            Self(settings.into_iter().flatten().map(|(key, value)| (key.into(), value)).collect());
        let values = config
            .values
            .into_iter()
            .filter_map(|(name, value)| Some((name.split_once('.')?, Value::Number(value))));
        let model = config.model.map(|model| (MODEL, Value::Numbers(model.into())));
        for ((section, key), value) in values.chain(model) {
            if let Value::Table(section) =
                table.0.entry(section.into()).or_insert(Value::Table(Self::default()))
            {
                section.0.insert(key.into(), value);
            }
        }
        table
    }
}
