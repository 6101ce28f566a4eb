//! Files and folders. No other module touches the disk.

#[cfg(feature = "nist")]
mod release;
mod stories;
mod walk;

use std::{
    fs::File,
    io::Read,
    path::{Component, Path, PathBuf},
};

use rayon::prelude::*;

use crate::{Contents, Error, ErrorKind, Input, Lines, Options, Topic, bytes, detect};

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

/// The lines of a JSON Lines file of topics or summaries, gzipped or not.
///
/// # Errors
/// If the file cannot be opened.
pub fn lines(path: impl AsRef<Path>) -> Result<Lines<'static>, Error> {
    let name = name(path.as_ref());
    Lines::new(&name, File::open(path).map_err(|error| Error::from(error).named(&name))?)
}

/// Loads a whole data set. The path is one of:
///
/// - a JSON Lines file of topics, gzipped or not;
/// - a story, or a folder of stories: a folder with a `topic.json`, whose batches have their
///   documents in the sub-folders named by their ids;
/// - with the feature `nist`, the folder of a DUC 2006-2007 or TAC 2008-2011 release, or one of
///   the topic files in it.
///
/// # Errors
/// If a file cannot be read, or the path holds no topic.
pub fn load_data_set(path: impl AsRef<Path>) -> Result<Vec<Topic>, Error> {
    let path = path.as_ref();
    let topics = topics(path).and_then(|topics| match topics.is_empty() {
        true => Err(ErrorKind::NotADataSet("it holds no topic".into()).into()),
        false => Ok(topics),
    });
    topics.map_err(|error| error.named(name(path)))
}

fn topics(path: &Path) -> Result<Vec<Topic>, Error> {
    if !path.is_dir() {
        #[cfg(feature = "nist")]
        if release::is_topic_file(path) {
            return release::load_around(path);
        }
        return lines(path)?.topics().collect();
    }
    let files = files_under(path)?;
    let stories = stories::load(&files)?;
    #[cfg(feature = "nist")]
    if stories.is_empty() {
        return release::load(&files);
    }
    Ok(stories)
}

fn files_under(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let listing = walk::list([folder]);
    match listing.failures.into_iter().next() {
        Some(error) => Err(error),
        None => Ok(listing.files.into_iter().map(|file| file.path).collect()),
    }
}

fn read_file(file: &walk::Entry, options: &Options) -> Result<Contents, Error> {
    let name = name(&file.path);
    let input = Input { found: file.found, ..Input::new(&name) };
    let is_stray = file.found && options.format.is_none() && detect::labelled(input).is_none();
    match file_bytes(&file.path, |head| !is_stray || detect::is_promising(input, head)) {
        Ok(Some(bytes)) => input.read(&bytes, options),
        Ok(None) => Ok(Contents { passed_over: 1, ..Contents::default() }),
        Err(error) => input.failed(error, options),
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

fn read_text(path: &Path) -> Result<String, Error> {
    let read = || {
        let bytes = file_bytes(path, |_| true)?.unwrap_or_default();
        Ok(bytes::decode(&bytes::gunzip(&bytes)?, None).into_owned())
    };
    read().map_err(|error: Error| error.named(name(path)))
}

/// The path as ids and messages give it, the same for `./a//b` as for `a/b`.
fn name(path: &Path) -> String {
    let plain: PathBuf = path.components().filter(|c| *c != Component::CurDir).collect();
    let shown = if plain.as_os_str().is_empty() { path } else { &plain };
    shown.to_string_lossy().into_owned()
}
