//! Runs that remember.

use std::{
    path::{self, PathBuf},
    sync::{Mutex, PoisonError},
    time::Duration,
};

use pyo3::{prelude::*, types::PyDict};
use tidings::{Config, Document};
use tidings_memory::{Error, Kind, Pending, Turn};
use tidings_render::Report;

use crate::{
    answer::Answer,
    document::{Given, documents},
    error,
    offsets::Texts,
    settings::Keywords,
    worker,
};

#[pyclass(frozen, module = "tidings._native")]
pub(crate) struct Memory(tidings_memory::Memory);

type Record = Box<dyn FnOnce() -> Result<(), Error> + Send>;

/// A run that keeps its name's turn until it is recorded or discarded.
#[pyclass(frozen, module = "tidings._native")]
pub(crate) struct Run(Mutex<Option<Record>>);

#[pymethods]
impl Memory {
    #[new]
    fn new(path: Option<PathBuf>, wait: f64) -> PyResult<Self> {
        let path = path.or_else(tidings_memory::Memory::default_path);
        let path = path.ok_or_else(|| error::value("there is no data folder; give a path"))?;
        let wait = Duration::try_from_secs_f64(wait)
            .map_err(|_| error::value("wait must be a number of 0 or more"))?;
        // It stays the same file if the program changes its folder.
        Ok(Self(tidings_memory::Memory::new(path::absolute(path)?).with_wait(wait)))
    }

    #[getter]
    fn path(&self) -> &path::Path {
        self.0.path()
    }

    fn follow(
        &self,
        name: String,
        new: Vec<Given>,
        options: &Bound<'_, PyDict>,
    ) -> PyResult<(Answer, Run)> {
        let keywords = Keywords::new(options)?;
        self.run(options.py(), name, new, keywords, Turn::follow, |run, texts| {
            Answer::of_report(&Report::of_follow("", run), texts)
        })
    }

    fn digest(
        &self,
        name: String,
        new: Vec<Given>,
        options: &Bound<'_, PyDict>,
    ) -> PyResult<(Answer, Run)> {
        let keywords = Keywords::new(options)?;
        let (stories, boost) = (keywords.count("stories")?, keywords.take::<Vec<String>>("boost")?);
        let tell = move |turn, config: &Config, new| {
            boost.into_iter().fold(turn, Turn::with_boost).digest(config, new, stories)
        };
        self.run(options.py(), name, new, keywords, tell, |run, texts| {
            Answer::of_report(&Report::of_digest("", run), texts)
        })
    }

    fn mark_read(
        &self,
        name: String,
        read: Vec<Given>,
        options: &Bound<'_, PyDict>,
    ) -> PyResult<(usize, Run)> {
        let keywords = Keywords::new(options)?;
        let kind = if keywords.take("digest")? == Some(true) { Kind::Digest } else { Kind::Follow };
        let mark = move |turn: Turn, config: &Config, read| turn.mark_read(kind, config, read);
        self.run(options.py(), name, read, keywords, mark, |run, _| Ok(*run.output()))
    }
}

impl Memory {
    fn run<T: Send + 'static, A: Send + 'static>(
        &self,
        py: Python<'_>,
        name: String,
        given: Vec<Given>,
        keywords: Keywords<'_>,
        tell: impl FnOnce(Turn, &Config, Vec<Document>) -> Result<Pending<T>, Error> + Send + 'static,
        answer: fn(&Pending<T>, &Texts<'_>) -> PyResult<A>,
    ) -> PyResult<(A, Run)> {
        let (peek, mute) = (keywords.take("peek")?, keywords.take::<Vec<String>>("mute")?);
        let (memory, summarizer) = (self.0.clone(), keywords.summarizer()?);
        worker::run(py, move || {
            let (documents, texts) = documents(&given)?;
            let turn = if peek == Some(true) { memory.peek(&name) } else { memory.turn(&name) };
            let turn = mute.into_iter().fold(turn.map_err(error::memory)?, Turn::with_mute);
            let pending = tell(turn, summarizer.config(), documents).map_err(error::memory)?;
            let answer = answer(&pending, &texts)?;
            Ok((answer, Run(Mutex::new(Some(Box::new(|| pending.record()))))))
        })
    }
}

#[pymethods]
impl Run {
    fn record(&self, py: Python<'_>) -> PyResult<()> {
        let record = self.take();
        worker::finish(py, || record.map_or(Ok(()), |record| record().map_err(error::memory)))
    }

    fn discard(&self) {
        self.take();
    }
}

impl Run {
    fn take(&self) -> Option<Record> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}
