//! How a result is shown.

use tidings::Date;

/// A form of output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// One sentence a line; given a width, wrapped and with sources.
    Text,
    /// A list with linked citations.
    Markdown,
    /// One line, with each sentence's document and byte spans.
    Json,
    /// One page that has no script and loads nothing.
    Html,
    /// A feed, with an entry for each update.
    Atom,
}

/// A format, and what it may need to know of the place where it is shown.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Options {
    /// The form of the output.
    pub format: Format,
    /// Text: the columns to wrap at, if it is for a person rather than a program.
    pub width: Option<usize>,
    /// Text: whether wrapped text has ANSI styles.
    pub colour: bool,
    /// HTML: whether to show an explanation's reasons, scores and clusters, besides its marks.
    pub explain: bool,
    /// Atom: the date of an entry whose documents have none.
    pub now: Option<Date>,
    /// Markdown: whether a document's id is a path to link to. By default none is.
    pub is_file: fn(&str) -> bool,
}

impl Options {
    /// The format, plain and unwrapped.
    pub fn new(format: Format) -> Self {
        Self { format, width: None, colour: false, explain: false, now: None, is_file: |_| false }
    }
}
