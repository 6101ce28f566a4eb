//! What the reader knows: documents, or a history that grows.

use std::sync::{Arc, Mutex, PoisonError};

use pyo3::{prelude::*, types::PyDict};
use tidings::{Corpus, Document, Summarizer, Summary};
use tidings_render::Report;

use crate::{
    answer::Answer,
    document::{Given, documents},
    error,
    offsets::Texts,
    settings::Keywords,
    worker,
};

/// Work reads a snapshot, so that a call left on Ctrl-C neither changes the history nor blocks it.
#[pyclass(frozen, module = "tidings._native")]
#[derive(Default)]
pub(crate) struct History(Arc<Mutex<Arc<tidings::History>>>);

#[pymethods]
impl History {
    #[new]
    fn new() -> Self {
        Self::default()
    }

    fn __len__(&self) -> usize {
        self.snapshot().document_count()
    }

    fn mark_read(&self, read: Vec<Given>, options: &Bound<'_, PyDict>) -> PyResult<()> {
        let (summarizer, known) = (Keywords::new(options)?.judge()?, self.snapshot());
        let corpus = worker::run(options.py(), move || {
            summarizer.analyse(documents(&read)?.0, &known).map_err(error::value)
        })?;
        self.push(options.py(), corpus, None)
    }

    fn advance(&self, new: Vec<Given>, options: &Bound<'_, PyDict>) -> PyResult<Answer> {
        let (summarizer, known) = (Keywords::new(options)?.summarizer()?, self.snapshot());
        let (corpus, summary, answer) = worker::run(options.py(), move || {
            let (new, texts) = documents(&new)?;
            let corpus = summarizer.analyse(new, &known).map_err(error::value)?;
            let (summary, answer) = summarize(&summarizer, &known, &corpus, &texts)?;
            Ok((corpus, summary, answer))
        })?;
        self.push(options.py(), corpus, Some(summary)).map(|()| answer)
    }
}

impl History {
    fn snapshot(&self) -> Arc<tidings::History> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    fn push(&self, py: Python<'_>, corpus: Corpus, summary: Option<Summary>) -> PyResult<()> {
        if corpus.documents().is_empty() {
            return Ok(());
        }
        let shared = Arc::clone(&self.0);
        worker::finish(py, move || {
            let mut history = shared.lock().unwrap_or_else(PoisonError::into_inner);
            Arc::make_mut(&mut history).push(corpus, summary.map(|told| told.sentence_ids()));
            Ok(())
        })
    }
}

/// What a call is given as `known`.
pub(crate) enum Known {
    History(Arc<tidings::History>),
    Documents(Vec<Given>),
}

impl<'py> FromPyObject<'_, 'py> for Known {
    type Error = PyErr;

    fn extract(known: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        match known.cast::<History>() {
            Ok(history) => Ok(Self::History(history.get().snapshot())),
            Err(_) => known.extract().map(Self::Documents),
        }
    }
}

impl Known {
    /// Both sides, analysed.
    pub(crate) fn beside(
        self,
        new: Vec<Document>,
        summarizer: &Summarizer,
    ) -> PyResult<(Arc<tidings::History>, Corpus)> {
        let history = match self {
            Self::History(history) => history,
            Self::Documents(known) => {
                let mut history = tidings::History::new();
                summarizer.mark_read(&mut history, documents(&known)?.0).map_err(error::value)?;
                Arc::new(history)
            }
        };
        let corpus = summarizer.analyse(new, &history).map_err(error::value)?;
        Ok((history, corpus))
    }
}

pub(crate) fn summarize(
    summarizer: &Summarizer,
    known: &tidings::History,
    new: &Corpus,
    texts: &Texts<'_>,
) -> PyResult<(Summary, Answer)> {
    let summary = summarizer.task(known, new).summary(summarizer.config());
    let answer = Answer::of_report(&Report::of("", &summary, new.documents()), texts)?;
    Ok((summary, answer))
}
