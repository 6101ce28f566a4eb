//! What can go wrong.

use std::{
    io,
    path::{Path, PathBuf},
    time::Duration,
};

use rusqlite::ErrorCode;

use crate::run::Kind;

/// A failure, with the memory file that it concerns.
#[derive(Debug, thiserror::Error)]
#[error("{}: {kind}", path.display())]
pub struct Error {
    path: PathBuf,
    kind: ErrorKind,
}

impl Error {
    /// The memory file.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The cause.
    pub fn kind(&self) -> &ErrorKind {
        &self.kind
    }
}

/// The cause of an [`Error`].
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The file is something else.
    #[error("not a tidings memory, or a damaged one; it was left as it is")]
    Foreign,
    /// The file has this schema version, which is above any known here.
    #[error("written by a newer version of tidings (schema {0}); it was left as it is")]
    Newer(i64),
    /// The file is a memory, but cannot be read as one.
    #[error("the memory is damaged ({0}); it was left as it is")]
    Damaged(String),
    /// Another run kept its turn for the whole wait.
    #[error("{name:?} is in use by another run; gave up after waiting {} s", waited.as_secs_f32())]
    Busy {
        /// The name.
        name: String,
        /// How long this run waited.
        waited: Duration,
    },
    /// Another program kept the whole file locked.
    #[error("the file is locked by another program; gave up waiting")]
    Locked,
    /// Nothing is remembered under this name.
    #[error("nothing is remembered under the name {0:?}")]
    UnknownName(String),
    /// The name is empty, too long or has a control character.
    #[error("a name must have 1 to 200 characters and no control character")]
    BadName,
    /// The name belongs to the other command.
    #[error("the name {name:?} is used by `{kind}`; choose another name, or forget this one")]
    OtherKind {
        /// The name.
        name: String,
        /// What it is used for.
        kind: Kind,
    },
    /// An import would overwrite this name.
    #[error("the name {0:?} is already in the memory; forget it first")]
    NameTaken(String),
    /// An import is no whole export.
    #[error("nothing was imported: line {line}: {cause}")]
    BadExport {
        /// The line, from 1.
        line: usize,
        /// What is wrong with it.
        cause: String,
    },
    /// A turn from [`Memory::peek`](crate::Memory::peek) was asked to record.
    #[error("a peek cannot be recorded")]
    Peeking,
    /// The file holds as many documents or sentences as it can number.
    #[error("the memory is full: it holds 2³² documents or sentences")]
    Full,
    /// The settings are invalid, or the batch is too large.
    #[error("{0}")]
    Summarizer(tidings::Error),
    /// Any other failure of the database, such as a full disk.
    #[error("{0}")]
    Database(String),
    /// A file or stream failed.
    #[error("{0}")]
    Io(io::Error),
}

pub(crate) type Result<T, E = ErrorKind> = std::result::Result<T, E>;

/// Does `work`, and names the file in its error.
pub(crate) fn at<T>(path: &Path, work: impl FnOnce() -> Result<T>) -> Result<T, Error> {
    work().map_err(|kind| Error { path: path.to_owned(), kind })
}

pub(crate) fn damaged(cause: impl ToString) -> ErrorKind {
    ErrorKind::Damaged(cause.to_string())
}

impl From<io::Error> for ErrorKind {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<tidings::Error> for ErrorKind {
    fn from(error: tidings::Error) -> Self {
        Self::Summarizer(error)
    }
}

impl From<tidings_text::TooLarge> for ErrorKind {
    fn from(error: tidings_text::TooLarge) -> Self {
        Self::Summarizer(error.into())
    }
}

#[doc(hidden)]
impl From<rusqlite::Error> for ErrorKind {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase) => Self::Foreign,
            Some(ErrorCode::DatabaseBusy) => Self::Locked,
            // The statements are fixed, so a missing table, row or type is the file's fault.
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::Unknown) | None => damaged(error),
            Some(_) => Self::Database(error.to_string()),
        }
    }
}
