//! The neural judge.

use std::{path::PathBuf, sync::Arc};

use pyo3::prelude::*;
use tidings_update::Judge;

use crate::{error, worker};

/// A judge whose model is loaded.
#[pyclass(frozen, module = "tidings._native")]
pub(crate) struct NeuralJudge(pub(crate) Arc<dyn Judge>);

#[pymethods]
impl NeuralJudge {
    #[new]
    fn new(py: Python<'_>, folder: Option<PathBuf>) -> PyResult<Self> {
        worker::run(py, move || open(folder).map(Self))
    }
}

#[cfg(feature = "neural")]
fn open(folder: Option<PathBuf>) -> PyResult<Arc<dyn Judge>> {
    let judge = tidings_neural::NeuralJudge::open(folder.as_deref(), |_, _| {});
    Ok(Arc::new(judge.map_err(error::model)?))
}

#[cfg(not(feature = "neural"))]
fn open(_: Option<PathBuf>) -> PyResult<Arc<dyn Judge>> {
    Err(error::runtime("this build has no neural judge: it lacks the cargo feature \"neural\""))
}
