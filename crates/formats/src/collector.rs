//! What a reading yields, and how readers add to it.

use rayon::prelude::*;
use tidings_text::Document;

use crate::{Error, Format, Options, address::is_web_address, clean::clean_document};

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
    pub(crate) options: &'a Options,
    pub(crate) contents: Contents,
    records: usize,
}

impl<'a> Collector<'a> {
    pub(crate) fn new(name: &'a str, options: &'a Options) -> Self {
        Self { name, options, contents: Contents::default(), records: 0 }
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
    pub(crate) fn record(&mut self, document: Document) {
        let document = self.identified(document);
        self.add(document);
    }

    /// The same for many at once, which are cleaned in parallel.
    pub(crate) fn records(&mut self, documents: Vec<Document>) {
        let identified: Vec<Document> = documents.into_iter().map(|d| self.identified(d)).collect();
        let cleaned = identified.into_par_iter().with_min_len(256).map(clean_document);
        self.contents.documents.par_extend(cleaned.filter(has_text));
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
        if has_text(&document) {
            // Most inputs hold one document, and a folder may hold very many inputs.
            if self.contents.documents.is_empty() {
                self.contents.documents.reserve_exact(1);
            }
            self.contents.documents.push(document);
        }
    }
}

fn has_text(document: &Document) -> bool {
    !document.text.trim_start().is_empty()
}
