//! Where the memory is, and how a run uses it.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, Result};
use tidings_memory::Memory;

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Memory")]
pub(crate) struct MemoryFile {
    #[arg(from_global)]
    memory: Option<PathBuf>,

    /// How long to wait for another run on the same name
    #[arg(long, global = true, value_name = "SECONDS", value_parser = seconds)]
    #[arg(default_value = "20")]
    wait: Duration,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let wait = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    wait.ok_or("it must be a number of 0 or more")
}

impl MemoryFile {
    pub(crate) fn memory(&self) -> Result<Memory> {
        let path = self.memory.clone().or_else(Memory::default_path);
        let path = path.context("there is no data folder for the memory; give --memory FILE")?;
        Ok(Memory::new(path).with_wait(self.wait))
    }
}

/// What `follow` and `digest` both take.
#[derive(Debug, clap::Args)]
pub(crate) struct Subject {
    /// A name of your choice, under which all is remembered, with the query, the budget and
    /// the muted and boosted words
    #[arg(value_parser = name)]
    pub(crate) name: String,

    /// A file, a folder, an http(s) URL, or - for standard input
    #[arg(required = true, value_name = "INPUT")]
    pub(crate) inputs: Vec<PathBuf>,

    /// Show what is new, and remember nothing
    #[arg(long, help_heading = "Memory")]
    pub(crate) peek: bool,

    /// Take the documents as read in full, and show nothing
    #[arg(long, conflicts_with = "peek", help_heading = "Memory")]
    pub(crate) mark_read: bool,

    /// Leave out documents that have one of these words or phrases, parted by commas ("" for none)
    #[arg(long, value_name = "WORDS", value_delimiter = ',', help_heading = "Memory")]
    pub(crate) mute: Option<Vec<String>>,

    /// Fetch the article behind each new teaser in a feed
    #[arg(long, conflicts_with = "mark_read", help_heading = "Input")]
    pub(crate) full_text: bool,

    #[command(flatten)]
    pub(crate) file: MemoryFile,
}

/// With the name left out, the first input would quietly stand in for it and go unread.
fn name(text: &str) -> Result<String, String> {
    let path = Path::new(text);
    if tidings_fetch::is_url(text) || path.extension().is_some() && path.is_file() {
        return Err("this is an input; put a name of your choice before the inputs".into());
    }
    Memory::check_name(text).map(|()| text.into()).map_err(|error| error.to_string())
}
