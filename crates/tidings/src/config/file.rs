//! A configuration as nested tables, in whatever format serde reads.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};
use tidings_select::Budget;

use super::{Config, find, parameters, section};
use crate::{Error, ParameterKind};

const SETTINGS: [&str; 11] = [
    "method",
    "words",
    "sentences",
    "chars",
    "ratio",
    "tokens",
    "tokenizer",
    "query",
    "language",
    "verbatim",
    "explain",
];
const MODEL: (&str, &str) = ("coverage", "model");

#[derive(Default, Serialize, Deserialize)]
struct Table(BTreeMap<String, Value>);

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

impl<'de> Deserialize<'de> for Config {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Table::deserialize(deserializer)?.config().map_err(de::Error::custom)
    }
}

impl Serialize for Config {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.judge {
            Some(_) => {
                Err(ser::Error::custom("a configuration with a judge of its own cannot be written"))
            }
            None => Table::of(self.clone()).serialize(serializer),
        }
    }
}

impl Table {
    fn config(mut self) -> Result<Config, Error> {
        let (mut config, tokenizer) = (Config::default(), self.0.remove("tokenizer"));
        if tokenizer.is_some() && !self.0.contains_key("tokens") {
            return Err(Error::BadValue {
                name: "tokenizer".into(),
                expected: "given with tokens".into(),
            });
        }
        for (key, value) in self.0 {
            let bad =
                |expected: &str| Error::BadValue { name: key.clone(), expected: expected.into() };
            let mut budget = |budget: Budget| match config.budget.replace(budget) {
                Some(_) => Err(bad("the only one of words, sentences, chars, ratio and tokens")),
                None => Ok(config.budget.iter().try_for_each(Budget::check)?),
            };
            match (key.as_str(), value) {
                ("words", Value::Count(count)) => budget(Budget::Words(count))?,
                ("sentences", Value::Count(count)) => budget(Budget::Sentences(count))?,
                ("chars", Value::Count(count)) => budget(Budget::Chars(count))?,
                ("tokens", count @ Value::Count(_)) => match (count, &tokenizer) {
                    #[cfg(feature = "tokenizers")]
                    (Value::Count(count), Some(Value::Text(json))) => {
                        budget(Budget::Tokens(count, json.parse()?))?
                    }
                    _ => {
                        return Err(bad(
                            "given with a tokenizer, the text of a tokenizer.json, in a build that has the tokenizers feature",
                        ));
                    }
                },
                ("words" | "sentences" | "chars" | "tokens", _) => {
                    return Err(bad("a whole number"));
                }
                ("ratio", value) => budget(Budget::Ratio(value.number()))?,
                ("method", Value::Text(name)) => config.method = name.parse()?,
                ("language", Value::Text(name)) => config.language = Some(name.parse()?),
                ("query", Value::Text(query)) => config.query = Some(query),
                ("method" | "language" | "query", _) => return Err(bad("a text in quotes")),
                ("verbatim", Value::Switch(verbatim)) => config.verbatim = verbatim,
                ("explain", Value::Switch(explain)) => config.explain = explain,
                ("verbatim" | "explain", _) => return Err(bad("true or false")),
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
                value => {
                    let parameter = find(&format!("{section}.{key}"))?;
                    let number = match (parameter.kind, value) {
                        (ParameterKind::Switch, Value::Switch(on)) => f64::from(on),
                        (ParameterKind::Threshold, Value::Switch(false)) => parameter.max,
                        (_, value) => value.number(),
                    };
                    self.set(parameter.name, number)?;
                }
            }
        }
        Ok(())
    }
}

impl Table {
    fn of(config: Config) -> Self {
        let tokenizer = match &config.budget {
            #[cfg(feature = "tokenizers")]
            Some(Budget::Tokens(_, counter)) => {
                Some(("tokenizer", Value::Text(counter.clone().into())))
            }
            _ => None,
        };
        let budget = config.budget.and_then(|budget| match budget {
            Budget::Words(count) => Some(("words", Value::Count(count))),
            Budget::Sentences(count) => Some(("sentences", Value::Count(count))),
            Budget::Chars(count) => Some(("chars", Value::Count(count))),
            Budget::Ratio(ratio) => Some(("ratio", Value::Number(ratio))),
            #[cfg(feature = "tokenizers")]
            Budget::Tokens(count, _) => Some(("tokens", Value::Count(count))),
            _ => None,
        });
        let settings = [
            Some(("method", Value::Text(config.method.into()))),
            budget,
            tokenizer,
            config.explain.then_some(("explain", Value::Switch(true))),
            config.query.map(|query| ("query", Value::Text(query))),
            config.language.map(|language| ("language", Value::Text(language.into()))),
            config.verbatim.then_some(("verbatim", Value::Switch(true))),
        ];
        let mut table =
            Self(settings.into_iter().flatten().map(|(key, value)| (key.into(), value)).collect());
        let values = config.values.0.into_iter().filter_map(|(name, number)| {
            let value = match find(name).ok()?.kind {
                ParameterKind::Switch => Value::Switch(number > 0.0),
                ParameterKind::Threshold if number > 1.0 => Value::Switch(false),
                ParameterKind::Count => Value::Count(number as usize),
                _ => Value::Number(number),
            };
            Some((name.split_once('.')?, value))
        });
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
