//! Documents on their way in and out.

use pyo3::{intern, prelude::*, pybacked::PyBackedStr};
use serde::{Deserialize, Serialize};
use tidings::{Block, Document};
use tidings_formats::Origins;

use crate::{error, offsets::Texts};

/// The attributes of a `tidings.Document` that has its id.
pub(crate) struct Given {
    id: String,
    text: PyBackedStr,
    title: Option<String>,
    date: Option<String>,
    link: Option<String>,
    author: Option<String>,
    form: Option<String>,
}

/// What a reader found besides the text. Python carries it as JSON, and never looks inside.
#[derive(Serialize, Deserialize)]
struct Form {
    presplit: bool,
    structure: Vec<Block>,
    feed: Option<String>,
}

/// The attributes of a `tidings.Document` that was made here.
#[derive(IntoPyObject)]
pub(crate) struct Made {
    id: String,
    text: String,
    title: Option<String>,
    date: Option<String>,
    link: Option<String>,
    author: Option<String>,
    #[pyo3(item("_form"))]
    form: Option<String>,
}

/// Not derived, which would turn the error for a lone surrogate into a `TypeError` with no cause.
impl<'py> FromPyObject<'_, 'py> for Given {
    type Error = PyErr;

    fn extract(given: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let py = given.py();
        let id: String = given.getattr(intern!(py, "id"))?.extract()?;
        let text = given.getattr(intern!(py, "text"))?.extract().or_else(|cause: PyErr| {
            cause.value(py).setattr("reason", format!("surrogates are not allowed, in {id}"))?;
            Err(cause)
        })?;
        Ok(Self {
            id,
            text,
            title: given.getattr(intern!(py, "title"))?.extract()?,
            date: given.getattr(intern!(py, "date"))?.extract()?,
            link: given.getattr(intern!(py, "link"))?.extract()?,
            author: given.getattr(intern!(py, "author"))?.extract()?,
            form: given.getattr(intern!(py, "_form"))?.extract()?,
        })
    }
}

impl Given {
    fn document(&self) -> PyResult<(Document, Origins)> {
        let mut document = Document::new(&self.id, &*self.text);
        let date = self.date.as_deref().map(str::parse).transpose();
        document.date = date.map_err(|cause| error::value(format!("{}: {cause}", self.id)))?;
        document.title.clone_from(&self.title);
        document.link.clone_from(&self.link);
        document.author.clone_from(&self.author);
        let Some(form) = &self.form else { return Ok(Origins::clean(document)) };
        Form { presplit: document.presplit, structure: document.structure, feed: document.feed } =
            serde_json::from_str(form).map_err(error::value)?;
        Ok((document, Origins::default()))
    }
}

/// Clean documents, and the way back from their spans to those of the caller's strings.
pub(crate) fn documents(given: &[Given]) -> PyResult<(Vec<Document>, Texts<'_>)> {
    let mut texts = Texts::default();
    let documents = given.iter().map(|given| {
        let (document, origins) = given.document()?;
        texts.add(&given.id, &given.text, origins);
        Ok(document)
    });
    Ok((documents.collect::<PyResult<_>>()?, texts))
}

impl From<Document> for Made {
    fn from(document: Document) -> Self {
        let Document { id, text, title, date, link, author, presplit, structure, feed, .. } =
            document;
        let form = serde_json::to_string(&Form { presplit, structure, feed }).ok();
        Self { id, text, title, date: date.map(String::from), link, author, form }
    }
}
