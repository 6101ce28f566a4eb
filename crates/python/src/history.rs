//! What the reader knows: documents, or a history that grows.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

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
pub(crate) struct History(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    indexed: Arc<tidings::History>,
    /// Indexed when next needed, so that adding leaves no time for Ctrl-C to lose a summary.
    added: Vec<Read>,
}

struct Read {
    corpus: Corpus,
    summary: Option<Summary>,
}

/// Analysed documents that are not yet in their history.
#[pyclass(module = "tidings._native")]
pub(crate) struct Batch(Option<Read>);

#[pymethods]
impl History {
    #[new]
    fn new() -> Self {
        Self::default()
    }

    fn __len__(&self, py: Python<'_>) -> PyResult<usize> {
        Ok(self.snapshot(py)?.document_count())
    }

    fn analyse(&self, read: Vec<Given>, options: &Bound<'_, PyDict>) -> PyResult<Batch> {
        let (summarizer, known) = (Keywords::new(options)?.judge()?, self.snapshot(options.py())?);
        worker::run(options.py(), move || {
            let corpus = summarizer.analyse(documents(&read)?.0, &known).map_err(error::value)?;
            Ok(Batch(Some(Read { corpus, summary: None })))
        })
    }

    fn summarize(&self, new: Vec<Given>, options: &Bound<'_, PyDict>) -> PyResult<(Answer, Batch)> {
        let summarizer = Keywords::new(options)?.summarizer()?;
        let known = self.snapshot(options.py())?;
        worker::run(options.py(), move || {
            let (new, texts) = documents(&new)?;
            let corpus = summarizer.analyse(new, &known).map_err(error::value)?;
            let (summary, answer) = summarize(&summarizer, &known, &corpus, &texts)?;
            Ok((answer, Batch(Some(Read { corpus, summary: Some(summary) }))))
        })
    }

    fn add(&self, batch: &mut Batch) {
        let read = batch.0.take().filter(|read| !read.corpus.documents().is_empty());
        locked(&self.0).added.extend(read);
    }
}

impl History {
    fn snapshot(&self, py: Python<'_>) -> PyResult<Arc<tidings::History>> {
        let shared = Arc::clone(&self.0);
        worker::finish(py, move || {
            let State { indexed, added } = &mut *locked(&shared);
            for Read { corpus, summary } in added.drain(..) {
                Arc::make_mut(indexed).push(corpus, summary.map(|told| told.sentence_ids()));
            }
            Ok(Arc::clone(indexed))
        })
    }
}

fn locked(state: &Mutex<State>) -> MutexGuard<'_, State> {
    state.lock().unwrap_or_else(PoisonError::into_inner)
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
            Ok(history) => history.get().snapshot(known.py()).map(Self::History),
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
