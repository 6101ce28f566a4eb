//! What can go wrong before a judge is ready.

use std::path::{Path, PathBuf};

use crate::{Release, release::FILES};

/// Why a model could not be had.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A file of the model could not be read or written.
    #[error("{}: {source}", path.display())]
    File {
        /// The file.
        path: PathBuf,
        /// What the system said.
        source: std::io::Error,
    },
    /// A file is damaged, or belongs to another model.
    #[error("{}: {reason}", path.display())]
    Invalid {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        reason: String,
    },
    /// The folder lacks one of the model's files.
    #[error(
        "{}: no such file; the model's folder needs {} from https://huggingface.co/{}",
        .0.display(), FILES.join(", "), Release::PINNED.repository
    )]
    Missing(PathBuf),
    /// The model is whole, but the head was not fitted on its numbers.
    #[error(
        "{}: this is not the model that the judge was fitted for, or it is damaged; get {} again, at revision {}",
        .0.display(), Release::PINNED.repository, Release::PINNED.revision
    )]
    OtherModel(PathBuf),
    /// The model is not in the cache, and could not be fetched.
    #[error(
        "the neural judge's model is not on this machine and cannot be downloaded: {reason}; try again \
         with a network, or put {} from https://huggingface.co/{} in a folder and name it as the model (--model DIR)",
        FILES.join(", "), Release::PINNED.repository
    )]
    Download {
        /// What stood in the way.
        reason: String,
    },
}

impl Error {
    pub(crate) fn file(path: &Path) -> impl Fn(std::io::Error) -> Self {
        |source| Self::File { path: path.into(), source }
    }

    pub(crate) fn invalid(path: &Path, reason: impl ToString) -> Self {
        Self::Invalid { path: path.into(), reason: reason.to_string() }
    }
}
