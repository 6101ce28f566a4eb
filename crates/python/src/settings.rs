//! Keyword arguments to a summarizer.

use pyo3::{exceptions::PyTypeError, prelude::*, types::PyDict};
use tidings::{Budget, Config, Summarizer, TokenCounter};

use crate::{error, neural::NeuralJudge, worker};

/// A parsed `tokenizer.json`.
#[pyclass(frozen, module = "tidings._native")]
pub(crate) struct Tokenizer(TokenCounter);

#[pymethods]
impl Tokenizer {
    #[new]
    fn new(py: Python<'_>, json: String) -> PyResult<Self> {
        worker::run(py, move || json.parse().map(Self).map_err(error::value))
    }
}

/// Keyword arguments, of which `None` is the same as none.
pub(crate) struct Keywords<'py>(Bound<'py, PyDict>);

impl<'py> Keywords<'py> {
    pub(crate) fn new(given: &Bound<'py, PyDict>) -> PyResult<Self> {
        given.copy().map(Self)
    }

    pub(crate) fn take<T: FromPyObjectOwned<'py>>(&self, name: &str) -> PyResult<Option<T>> {
        let Some(given) = self.0.get_item(name)? else { return Ok(None) };
        self.0.del_item(name)?;
        given.extract::<Option<T>>().map_err(|cause| {
            let cause: PyErr = cause.into();
            let message = format!("{name}: {}", cause.value(given.py()));
            match cause.is_instance_of::<PyTypeError>(given.py()) {
                true => PyTypeError::new_err(message),
                false => error::value(message),
            }
        })
    }

    pub(crate) fn parse<T: std::str::FromStr<Err: std::fmt::Display>>(
        &self,
        name: &str,
    ) -> PyResult<Option<T>> {
        self.take::<String>(name)?.map(|text| text.parse().map_err(error::value)).transpose()
    }

    pub(crate) fn count(&self, name: &str) -> PyResult<Option<usize>> {
        let positive = |count: i64| {
            let count = usize::try_from(count).ok().filter(|&count| count > 0);
            count.ok_or_else(|| error::value(format!("{name} must be a whole number above 0")))
        };
        self.take(name)?.map(positive).transpose()
    }

    /// Refuses any that was not taken.
    pub(crate) fn finish(self) -> PyResult<()> {
        self.0.keys().iter().next().map_or(Ok(()), |name| {
            Err(PyTypeError::new_err(format!("unexpected keyword argument '{name}'")))
        })
    }

    pub(crate) fn budget(&self) -> PyResult<Option<Budget>> {
        let tokens = match (self.count("tokens")?, self.take::<Py<Tokenizer>>("tokenizer")?) {
            (Some(count), Some(tokenizer)) => {
                Some(Budget::Tokens(count, tokenizer.get().0.clone()))
            }
            (None, None) => None,
            _ => return Err(error::value("tokens and tokenizer must be given together")),
        };
        let given = [
            self.count("words")?.map(Budget::Words),
            self.count("sentences")?.map(Budget::Sentences),
            self.count("chars")?.map(Budget::Chars),
            self.take("ratio")?.map(Budget::Ratio),
            tokens,
        ];
        let mut given = given.into_iter().flatten();
        match (given.next(), given.next()) {
            (budget, None) => Ok(budget),
            _ => Err(error::value("give only one of words, sentences, chars, ratio and tokens")),
        }
    }

    /// A summarizer with the settings that bear on what is known.
    pub(crate) fn judge(self) -> PyResult<Summarizer> {
        self.build(Config::default())
    }

    /// A summarizer with every setting, over those of the TOML text in `config`.
    pub(crate) fn summarizer(self) -> PyResult<Summarizer> {
        let file = self.take::<String>("config")?.map(|text| toml::from_str(&text)).transpose();
        let mut config: Config =
            file.map_err(|cause| error::value(format!("config: {cause}")))?.unwrap_or_default();
        config.budget = self.budget()?.or(config.budget);
        config.method = self.parse("method")?.unwrap_or(config.method);
        config.query = self.take("query")?.or(config.query);
        config.verbatim = self.take("verbatim")?.unwrap_or(config.verbatim);
        config.explain = self.take("explain")?.unwrap_or(false);
        self.build(config)
    }

    fn build(self, mut config: Config) -> PyResult<Summarizer> {
        config.language = self.parse("language")?.or(config.language);
        if let Some(judge) = self.take::<Py<NeuralJudge>>("judge")? {
            config.set_judge(judge.get().0.clone());
        }
        self.finish()?;
        Summarizer::builder().config(config).build().map_err(error::value)
    }
}
