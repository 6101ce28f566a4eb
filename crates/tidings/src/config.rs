//! Everything about a summarizer that a file can hold.

mod file;

use std::sync::{Arc, LazyLock};

use tidings_select::{Budget, concept::ConceptModel};
use tidings_text::Language;
use tidings_update::{Judge, LexicalJudge};

use crate::{Error, Method, Parameter, parameter::Values};

static SHIPPED_MODEL: LazyLock<ConceptModel> = LazyLock::new(ConceptModel::default);

/// The settings of a summarizer. With serde it has this shape, and every key is optional:
///
/// ```
/// let config: tidings::Config = toml::from_str(r#"
///     method = "cbseas"
///     words = 150          # or sentences, chars, ratio, or tokens with the text of a tokenizer
///     query = "repairs"
///     language = "en"
///     verbatim = true
///
///     [cbseas]
///     wanted-length = 25
/// "#)?;
/// assert_eq!(config.method.name(), "cbseas");
/// # Ok::<(), toml::de::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Config {
    /// The method.
    pub method: Method,
    /// The most that a summary may hold; 100 words if not given.
    pub budget: Option<Budget>,
    /// What the summary should answer.
    pub query: Option<String>,
    /// The language of all documents; each one's is detected if not given.
    pub language: Option<Language>,
    /// Whether sentences are told without any edit.
    pub verbatim: bool,
    /// Whether a summary comes with its [`Explanation`](crate::Explanation).
    pub explain: bool,
    /// The concept model of the `coverage` method, in place of the shipped one.
    pub model: Option<ConceptModel>,
    pub(crate) values: Values,
    judge: Option<SharedJudge>,
}

#[derive(Clone, Debug)]
struct SharedJudge(Arc<dyn Judge>);

impl PartialEq for SharedJudge {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Config {
    /// The value of a parameter.
    pub fn get(&self, parameter: &Parameter) -> f64 {
        self.values.get(parameter)
    }

    /// Sets a parameter by its full name, such as `cbseas.wanted-length`.
    ///
    /// # Errors
    ///
    /// If there is no such parameter, or the value is outside its range.
    pub fn set(&mut self, name: &str, value: f64) -> Result<(), Error> {
        let parameter @ Parameter { name, min, max, .. } = *find(name)?;
        if !(min..=max).contains(&value) {
            return Err(Error::BadValue {
                name: name.into(),
                expected: format!("a number from {min} to {max}"),
            });
        }
        self.values.0.insert(name, parameter.settled(value));
        Ok(())
    }

    /// The judge of what is new, for every verdict of a run.
    pub fn judge(&self) -> &dyn Judge {
        self.judge.as_ref().map_or(&LexicalJudge, |judge| &*judge.0)
    }

    /// Puts a judge in place of the [`LexicalJudge`]. No file can hold one, so serialising then fails.
    pub fn set_judge(&mut self, judge: Arc<dyn Judge>) {
        self.judge = Some(SharedJudge(judge));
    }

    pub(crate) fn concept_model(&self) -> &ConceptModel {
        self.model.as_ref().unwrap_or(&SHIPPED_MODEL)
    }
}

fn parameters() -> impl Iterator<Item = &'static Parameter> + Clone {
    Method::all().flat_map(Method::parameters).chain(crate::filters::PARAMETERS)
}

fn section(name: &str) -> &str {
    name.split('.').next().unwrap_or(name)
}

fn find(name: &str) -> Result<&'static Parameter, Error> {
    parameters().find(|parameter| parameter.name == name).ok_or_else(|| {
        let names = parameters().map(|parameter| parameter.name);
        let mut valid: Vec<&str> =
            names.clone().filter(|other| section(other) == section(name)).collect();
        if valid.is_empty() {
            valid.extend(names);
        }
        valid.sort_unstable();
        valid.dedup();
        Error::UnknownName { kind: "parameter", name: name.to_owned(), valid }
    })
}
