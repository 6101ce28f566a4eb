//! Files to their documents.

use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use rayon::prelude::*;

use super::walk::{self, name};
use crate::{
    Contents, Error, Input, Options, bytes,
    detect::{self, Origin},
};

/// Reads files, and folders to any depth, in parallel on rayon's current pool.
///
/// The result does not depend on the order of `paths`, and a file that they reach twice is read
/// once. In a folder, hidden entries and files of no supported kind are only counted.
///
/// # Errors
/// The first file, in path order, that is missing or cannot be read.
/// With [`Options::keep_going`], never.
pub fn read(
    paths: impl IntoIterator<Item = impl AsRef<Path>>,
    options: &Options,
) -> Result<Contents, Error> {
    let listing = walk::list(paths);
    let mut contents = Contents { passed_over: listing.passed_over, ..Contents::default() };
    for error in listing.failures {
        contents.fail(error, options)?;
    }
    /// Files read between checks for an error: a failure is reported soon, and threads seldom wait.
    const ROUND: usize = 4096;
    for files in listing.files.chunks(ROUND) {
        let read = |file| read_file(file, options);
        // One file is not worth starting a pool of threads.
        let results: Vec<_> = match files {
            [file] => vec![read(file)],
            _ => files.par_iter().map(read).collect(),
        };
        for result in results {
            contents.append(result?);
        }
    }
    Ok(contents)
}

pub(super) fn files_under(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let listing = walk::list([folder]);
    match listing.failures.into_iter().next() {
        Some(error) => Err(error),
        None => Ok(listing.files.into_iter().map(|file| file.path).collect()),
    }
}

fn read_file(file: &walk::Entry, options: &Options) -> Result<Contents, Error> {
    let name = name(&file.path);
    let origin =
        Origin { name: &name, found: file.found, in_maildir: file.in_maildir, ..Origin::default() };
    let is_stray = file.found && options.format.is_none() && detect::labelled(origin).is_none();
    match file_bytes(&file.path, |head| !is_stray || detect::is_promising(origin, head)) {
        Ok(Some(bytes)) => Input(origin).read(&bytes, options),
        Ok(None) => Ok(Contents { passed_over: 1, ..Contents::default() }),
        Err(error) => Input(origin).failed(error, options),
    }
}

/// A file's bytes, unless it is large and its first bytes show that it is not `wanted`.
fn file_bytes(path: &Path, wanted: impl Fn(&[u8]) -> bool) -> Result<Option<Vec<u8>>, Error> {
    /// Below this size a second read costs more than the bytes that it might save.
    const LARGE: u64 = 1 << 20;
    let mut file = File::open(path)?;
    let size = file.metadata()?.len();
    let mut head = Vec::new();
    if size > LARGE {
        file.by_ref().take(detect::HEAD as u64).read_to_end(&mut head)?;
        if !wanted(&head) {
            return Ok(None);
        }
    }
    bytes::read_all(head.as_slice().chain(file), size).map(Some)
}

pub(super) fn read_text(path: &Path) -> Result<String, Error> {
    let read = || {
        let bytes = file_bytes(path, |_| true)?.unwrap_or_default();
        Ok(bytes::decode(&bytes::gunzip(&bytes)?, None).into_owned())
    };
    read().map_err(|error: Error| error.named(name(path)))
}
