//! The topics of a data set, as a stream.

use std::{io, path::Path};

use anyhow::{Context, Result};
use tidings_formats::{Line, Lines, Topic, disk};

use crate::{
    gather::{STANDARD_INPUT, is_standard_input, name},
    pipeline::map_in_order,
};

/// The lines of a JSON Lines file, or of standard input.
pub(crate) fn lines(path: &Path) -> Result<Lines<'static>> {
    Ok(match is_standard_input(path) {
        true => Lines::new(STANDARD_INPUT, io::stdin())?,
        false => disk::lines(path)?,
    })
}

/// Does `work` on each topic in parallel, and hands the outcomes to `take` in the topics' order.
pub(crate) fn for_each<U: Send + 'static>(
    path: &Path,
    work: impl Fn(Topic) -> Result<U, tidings_lab::Error> + Send + Sync + 'static,
    take: impl FnMut(Result<U>) -> Result<()>,
) -> Result<()> {
    let name = name(path);
    let is_nist = [".xml", ".sgml", ".xml.txt"].iter().any(|end| name.ends_with(end));
    if path.is_dir() || is_nist {
        let work = move |topic| work(topic).with_context(|| name.clone());
        return map_in_order(disk::load_data_set(path)?.into_iter(), work, take);
    }
    let work = move |line: Result<Line, _>| {
        let line = line?;
        let (number, topic) = (line.number(), line.topic()?);
        drop(line);
        work(topic).with_context(|| format!("{name}: line {number}"))
    };
    map_in_order(lines(path)?, work, take)
}
