//! What a reading yields, and how readers add to it.

use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;
use tidings_text::Document;

use crate::{
    Error, Format, Options,
    address::is_web_address,
    bytes::check_count,
    clean::clean_document,
    limits::{MAX_BLOCKS, MAX_RECORDS},
};

/// What was found in one or more inputs.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Contents {
    /// The documents that have any text, in the order of their input. Ids may repeat until
    /// [`unique_ids`](crate::unique_ids) has seen all the documents of a run.
    pub documents: Vec<Document>,
    /// The http(s) URLs listed in OPML inputs, for the caller to fetch.
    pub feeds: Vec<String>,
    /// The format that a single input was read as. An empty one has none.
    pub format: Option<Format>,
    /// How many entries of folders were hidden or of no supported kind.
    pub passed_over: usize,
    /// The files and records that could not be read. Empty without [`Options::keep_going`].
    pub failures: Vec<Error>,
}

impl Contents {
    /// Adds the contents of another input.
    pub fn append(&mut self, other: Self) {
        self.documents.extend(other.documents);
        self.feeds.extend(other.feeds);
        self.passed_over += other.passed_over;
        self.failures.extend(other.failures);
    }

    /// Returns the error, or notes it if the options say to keep going.
    pub(crate) fn fail(&mut self, error: Error, options: &Options) -> Result<(), Error> {
        if !options.keep_going {
            return Err(error);
        }
        self.failures.push(error);
        Ok(())
    }
}

/// Takes the documents of one input from its reader, and gives each its id and clean form.
pub(crate) struct Collector<'a> {
    pub(crate) name: &'a str,
    /// The address that relative links start from.
    pub(crate) base: &'a str,
    pub(crate) in_maildir: bool,
    pub(crate) options: &'a Options,
    pub(crate) contents: Contents,
    /// Whether the layout of prose may show lists, headings and tables.
    pub(crate) reads_layout: bool,
    records: usize,
    blocks: usize,
}

impl<'a> Collector<'a> {
    pub(crate) fn new(name: &'a str, options: &'a Options) -> Self {
        Self {
            name,
            base: name,
            in_maildir: false,
            options,
            contents: Contents::default(),
            reads_layout: true,
            records: 0,
            blocks: 0,
        }
    }

    /// Adds the document of an input that holds just one.
    pub(crate) fn whole(&mut self, mut document: Document) {
        document.id = self.name.to_owned();
        if is_web_address(self.name) {
            document.link = Some(self.name.to_owned());
        }
        self.add(document);
    }

    /// Adds one of many. Without an id of its own it is known by its link, or else its place.
    pub(crate) fn record(&mut self, document: Document) -> Result<(), Error> {
        let document = self.identified(document);
        self.add(document);
        check_blocks(self.blocks)?;
        self.check_room(self.records)
    }

    /// Refuses an input that has this many records, with those that failed.
    pub(crate) fn check_room(&self, records: usize) -> Result<(), Error> {
        check_count(records + self.contents.failures.len(), "records", MAX_RECORDS)
    }

    /// Takes all the records of an input at once, which are cleaned in parallel.
    pub(crate) fn records(&mut self, documents: Vec<Document>) -> Result<(), Error> {
        let mut documents: Vec<Document> =
            documents.into_iter().map(|d| self.identified(d)).collect();
        let blocks = AtomicUsize::new(0);
        documents.par_iter_mut().with_min_len(256).try_for_each(|document| {
            *document = clean_document(std::mem::take(document)).with_layout();
            let own = document.structure.len();
            check_blocks(if own > 0 { own + blocks.fetch_add(own, Ordering::Relaxed) } else { 0 })
        })?;
        documents.retain(has_text);
        self.contents.documents = documents;
        Ok(())
    }

    fn identified(&mut self, mut document: Document) -> Document {
        self.records += 1;
        if document.id.trim().is_empty() {
            document.id = match document.link.as_deref().map(str::trim) {
                Some(link) if !link.is_empty() => link.to_owned(),
                _ => format!("{}#{}", self.name, self.records),
            };
        }
        document
    }

    /// Reports a record that cannot be read, in an input whose other records can.
    pub(crate) fn fail(&mut self, error: Error) -> Result<(), Error> {
        self.contents.fail(error.named(self.name), self.options)
    }

    fn add(&mut self, document: Document) {
        let document = clean_document(document);
        let document = if self.reads_layout { document.with_layout() } else { document };
        self.blocks += document.structure.len();
        if has_text(&document) {
            // Most inputs hold one document, and a folder may hold very many inputs.
            if self.contents.documents.is_empty() {
                self.contents.documents.reserve_exact(1);
            }
            self.contents.documents.push(document);
        }
    }
}

pub(crate) fn check_blocks(count: usize) -> Result<(), Error> {
    check_count(count, "headings, items and rows", MAX_BLOCKS)
}

fn has_text(document: &Document) -> bool {
    !document.text.trim_start().is_empty()
}
