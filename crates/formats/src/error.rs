//! What can go wrong, and where.

use std::{fmt, io};

use crate::{Format, clean::clean_line};

/// An input that cannot be read. It is shown as `name: line 3: cause`, safe for a terminal.
#[derive(Debug)]
pub struct Error {
    name: String,
    line: Option<usize>,
    kind: ErrorKind,
}

/// The cause of an [`Error`].
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The file or stream failed, or its compression is damaged.
    #[error("{0}")]
    Io(#[from] io::Error),
    /// The bytes are neither text nor a supported format.
    #[error("this is a binary file, not text or another supported format")]
    Binary,
    /// The bytes are text in UTF-16, with no mark to say so.
    #[error("this is UTF-16 without a byte order mark; save it as UTF-8")]
    UnmarkedUtf16,
    /// The input is recognised as something that holds no documents we can read.
    #[error("{0} is not a supported format")]
    Unsupported(&'static str),
    /// The format's cargo feature is off.
    #[error("this build cannot read {0}: it lacks the cargo feature \"{0}\"")]
    Disabled(Format),
    /// The input is larger than one of the [`limits`](crate::limits).
    #[error("larger than the limit of {} MiB", limit >> 20)]
    TooLarge {
        /// The limit, in bytes.
        limit: usize,
    },
    /// The input is nested deeper than one of the [`limits`](crate::limits).
    #[error("nested deeper than the limit of {limit} levels")]
    TooDeep {
        /// The limit, in levels.
        limit: usize,
    },
    /// The input has more of something than one of the [`limits`](crate::limits).
    #[error("more {what} than the limit of {limit}")]
    TooMany {
        /// What was counted.
        what: &'static str,
        /// The limit.
        limit: usize,
    },
    /// The input breaks the rules of its format.
    #[error("not valid {expected}: {cause}")]
    Malformed {
        /// What the input was read as.
        expected: &'static str,
        /// What is wrong with it.
        cause: String,
    },
    /// A PDF has no text layer.
    #[error("this PDF has no text; if it is a scan, run OCR on it first")]
    NoTextLayer,
    /// A PDF needs a password.
    #[error("this PDF is protected by a password")]
    Encrypted,
    /// No field of a record has one of the usual names for its text.
    #[error("no text field among {}; name one with --text-field", list(found))]
    NoTextField {
        /// The fields that the record has.
        found: Vec<String>,
    },
    /// No record has a field that [`Fields`](crate::Fields) names.
    #[error("no field {name:?} among {}", list(found))]
    NoSuchField {
        /// The name asked for.
        name: String,
        /// The fields that the first record has.
        found: Vec<String>,
    },
    /// A date can be read day first or month first, and its column does not settle which.
    #[error(
        "the date {0:?} may have the day or the month first; \
         give --date-order dmy or mdy, or write dates as 2024-03-09"
    )]
    AmbiguousDate(String),
    /// A date field holds something else.
    #[error(
        "cannot read {0:?} as a date; write it as 2024-03-09, \
         or name another field with --date-field (\"\" for none)"
    )]
    InvalidDate(String),
    /// A folder is not a whole data set.
    #[error("not a data set: {0}")]
    NotADataSet(String),
}

/// Enough names to recognise a table by, few enough for one message.
const MOST_NAMES: usize = 30;

fn list(names: &[String]) -> String {
    let mut shown: Vec<_> = names.iter().take(MOST_NAMES).map(|n| format!("{n:.40}")).collect();
    if names.len() > MOST_NAMES {
        shown.push("…".into());
    }
    format!("{shown:?}")
}

impl Error {
    /// The path, URL or other name of the input.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The line, counted from 1, if the fault is on one.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The cause.
    pub fn kind(&self) -> &ErrorKind {
        &self.kind
    }

    pub(crate) fn malformed(expected: &'static str, cause: impl fmt::Display) -> Self {
        ErrorKind::Malformed { expected, cause: cause.to_string() }.into()
    }

    /// An error in JSON text that starts on line `first_line` of its input.
    pub(crate) fn json(expected: &'static str, e: &serde_json::Error, first_line: usize) -> Self {
        let message = e.to_string();
        let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
        let cause =
            cause.replace("recursion limit exceeded", "nested past the limit of 127 levels");
        Self::malformed(expected, format_args!("{cause:.200} (column {})", e.column()))
            .at(first_line + e.line().saturating_sub(1))
    }

    pub(crate) fn at(self, line: impl Into<Option<usize>>) -> Self {
        Self { line: line.into(), ..self }
    }

    /// Names the input, unless a step nearer to the fault has done so.
    pub(crate) fn named(mut self, name: impl fmt::Display) -> Self {
        if self.name.is_empty() {
            self.name = name.to_string();
        }
        self
    }
}

impl From<ErrorKind> for Error {
    fn from(kind: ErrorKind) -> Self {
        Self { name: String::new(), line: None, kind }
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        ErrorKind::Io(error).into()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.line.map(|line| format!("line {line}: ")).unwrap_or_default();
        f.write_str(&clean_line(&format!("{}: {line}{}", self.name, self.kind)))
    }
}

impl std::error::Error for Error {}
