//! A run that is worked out, and recorded only once its output has reached the reader.

use foldhash::HashSet;
use tidings::Document;

use crate::{
    Error, ErrorKind, Turn, Validators,
    derive::content_key,
    error::at,
    run::{Part, Run},
};

/// One version of a page or feed, and which documents it held.
#[derive(Clone, Debug)]
pub struct Fetched {
    url: String,
    validators: Validators,
    contents: Vec<u64>,
}

impl Fetched {
    /// The page at `url`, with all the documents that were read from it.
    pub fn new(url: impl Into<String>, validators: Validators, documents: &[Document]) -> Self {
        Self { url: url.into(), validators, contents: documents.iter().map(content_key).collect() }
    }
}

/// What a command makes of the new documents.
#[derive(Debug)]
pub(crate) struct Outcome<T> {
    pub(crate) output: T,
    pub(crate) parts: Vec<Part>,
    /// The documents that are not to be recorded, and so stay new.
    pub(crate) waiting: Vec<Document>,
    /// Known documents that the output cites.
    pub(crate) revised: Vec<Document>,
}

impl<T> Outcome<T> {
    pub(crate) fn new(output: T) -> Self {
        Self { output, parts: Vec::new(), waiting: Vec::new(), revised: Vec::new() }
    }

    pub(crate) fn add(&mut self, part: Part, is_done: bool) {
        if is_done {
            self.parts.push(part);
        } else {
            self.waiting.extend(part.documents.into_iter().map(|given| given.document));
        }
    }
}

/// A summary or digest that the reader has not had yet. It keeps the name's turn.
///
/// Show its [`output`](Self::output), and [`record`](Self::record) it once every byte is written.
/// Dropping it changes nothing, so that the next run tells the same news.
#[derive(Debug)]
#[must_use = "nothing is remembered until `record` is called"]
pub struct Pending<T> {
    pub(crate) turn: Turn,
    /// It gets its parts from the outcome.
    pub(crate) run: Run,
    pub(crate) outcome: Outcome<T>,
}

impl<T> Pending<T> {
    /// What to show.
    pub fn output(&self) -> &T {
        &self.outcome.output
    }

    /// The documents that the output may cite: the new ones, and then the known ones that it
    /// corrects. Of those, the text has only some known sentences.
    pub fn documents(&self) -> impl Iterator<Item = &Document> {
        let Outcome { parts, waiting, revised, .. } = &self.outcome;
        let given = parts.iter().flat_map(|part| &part.documents).map(|given| &given.document);
        given.chain(waiting).chain(revised)
    }

    /// Has the validators of these pages recorded with the run, except where one of a page's
    /// documents stays new: "304 Not Modified" would then hide it.
    pub fn with_fetched(mut self, pages: impl IntoIterator<Item = Fetched>) -> Self {
        let waiting: HashSet<u64> = self.outcome.waiting.iter().map(content_key).collect();
        for mut page in pages {
            if page.contents.iter().any(|key| waiting.contains(key)) {
                page.validators = Validators::default();
            }
            let known = self.turn.validators().get(&page.url).cloned().unwrap_or_default();
            if page.validators != known {
                self.run.validators.insert(page.url, page.validators);
            }
        }
        self
    }

    /// Remembers the run, all of it or nothing, and ends the turn. A run that brought neither a
    /// document nor a setting is not counted, so [`undo`](crate::Memory::undo) reaches past it.
    ///
    /// # Errors
    ///
    /// If the file cannot be written, or the turn is a peek.
    pub fn record(self) -> Result<(), Error> {
        let Self { mut turn, mut run, outcome } = self;
        run.parts = outcome.parts;
        let is_idle = run.parts.is_empty() && run.query.is_none() && run.budget.is_none();
        at(&turn.path, || match turn.lock {
            None => Err(ErrorKind::Peeking),
            Some(_) if is_idle && run.validators.is_empty() => Ok(()),
            Some(_) => turn.store.change(|store| match store.id.zip(store.last_run()?) {
                Some((name, last)) if is_idle => run.insert_validators(&store.db, name, last),
                None if is_idle => Ok(()),
                _ => store.append(&mut run),
            }),
        })
    }
}
