//! The calls that keep no state.

use std::ffi::OsString;

use pyo3::{prelude::*, types::PyDict};
use tidings::Marked;
use tidings_eval::References;
use tidings_render::Comparison;

use crate::{
    answer::Answer,
    document::{Given, Made, documents},
    error,
    history::{Known, summarize},
    offsets::Texts,
    settings::Keywords,
    worker,
};

#[pyfunction]
pub(crate) fn update(
    known: Known,
    new: Vec<Given>,
    options: &Bound<'_, PyDict>,
) -> PyResult<Answer> {
    let summarizer = Keywords::new(options)?.summarizer()?;
    worker::run(options.py(), move || {
        let (new, texts) = documents(&new)?;
        let (history, corpus) = known.beside(new, &summarizer)?;
        summarize(&summarizer, &history, &corpus, &texts).map(|(_, answer)| answer)
    })
}

#[pyfunction]
pub(crate) fn mark(known: Known, new: Vec<Given>, options: &Bound<'_, PyDict>) -> PyResult<Answer> {
    with_marks(known, new, options, Answer::of_marks)
}

#[pyfunction]
pub(crate) fn drop_known(
    known: Known,
    new: Vec<Given>,
    options: &Bound<'_, PyDict>,
) -> PyResult<Vec<Made>> {
    with_marks(known, new, options, |mut all, texts| {
        all.iter_mut().for_each(|marked| texts.restore(marked));
        Ok(all.iter().map(|marked| marked.drop_known().into()).collect())
    })
}

fn with_marks<T: Send + 'static>(
    known: Known,
    new: Vec<Given>,
    options: &Bound<'_, PyDict>,
    answer: fn(Vec<Marked>, &Texts<'_>) -> PyResult<T>,
) -> PyResult<T> {
    let summarizer = Keywords::new(options)?.judge()?;
    worker::run(options.py(), move || {
        let (new, texts) = documents(&new)?;
        let (history, corpus) = known.beside(new, &summarizer)?;
        answer(summarizer.task(&history, &corpus).marks(), &texts)
    })
}

#[pyfunction]
pub(crate) fn diff(
    old: Vec<Given>,
    new: Vec<Given>,
    options: &Bound<'_, PyDict>,
) -> PyResult<Answer> {
    let keywords = Keywords::new(options)?;
    let budget = keywords.budget()?;
    keywords.finish()?;
    worker::run(options.py(), move || {
        let ((old, old_texts), (new, new_texts)) = (documents(&old)?, documents(&new)?);
        let found = match budget {
            Some(budget) => tidings::diff::within(&old, &new, &budget).map_err(error::value)?,
            None => tidings::diff(&old, &new),
        };
        let comparison = Comparison::new("", &found, old.iter().chain(&new));
        Answer::of_diff(&found, &comparison, [old_texts, new_texts])
    })
}

/// The scores as JSON.
#[pyfunction]
pub(crate) fn rouge(
    summary: String,
    references: Vec<String>,
    options: &Bound<'_, PyDict>,
) -> PyResult<String> {
    let keywords = Keywords::new(options)?;
    let language = keywords.parse("language")?.unwrap_or(tidings::Language::ENGLISH);
    let words = keywords.count("words")?;
    keywords.finish()?;
    worker::run(options.py(), move || {
        let scores = References::new(references, language, words).and_then(|r| r.score(&summary));
        serde_json::to_string(&scores.map_err(error::value)?).map_err(error::runtime)
    })
}

/// Runs the `tidings` command, and gives its exit code.
#[pyfunction]
pub(crate) fn command(py: Python<'_>, arguments: Vec<OsString>) -> PyResult<u8> {
    py.detach(|| worker::without_panic(|| Ok(tidings_cli::main(arguments))))
}
