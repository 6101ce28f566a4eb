//! Files and folders. No other module touches the disk.

mod files;
mod maildir;
#[cfg(feature = "nist")]
mod release;
mod stories;
mod walk;

use std::{fs::File, path::Path};

pub use self::files::read;
use self::{files::files_under, walk::name};
use crate::{Error, ErrorKind, Lines, Topic};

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
