//! Measures `follow` and `digest` through the binary, as a user runs them.

mod replay;
mod scale;
mod stories;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use tidings_formats::disk;

use crate::binary::Binary;

/// Measures follow and digest: grouping, replay, kills, time and memory
#[derive(clap::Args)]
pub(crate) struct Args {
    /// A folder with any of scale/entities.jsonl.gz, summaries/timeline17.jsonl.gz and
    /// inputs/feeds/
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Data sets whose topics are mixed together, to be sorted into stories again
    #[arg(long, num_args = 1.., value_name = "SET")]
    stories: Vec<PathBuf>,
    /// The binary to measure, in place of a release build of this workspace
    #[arg(long, value_name = "FILE")]
    binary: Option<PathBuf>,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let find = |name| args.data.as_ref().map(|data| data.join(name)).filter(|path| path.exists());
    let found =
        ["scale/entities.jsonl.gz", "summaries/timeline17.jsonl.gz", "inputs/feeds"].map(find);
    ensure!(
        found.iter().any(Option::is_some) || !args.stories.is_empty(),
        "there is nothing to measure; see --help for what --data should hold"
    );
    let [articles, timelines, feeds] = found;
    let binary = Binary::new(args.binary.clone())?;
    // This goes first, since a child's peak memory counts that of its parent until then.
    articles.iter().try_for_each(|articles| scale::measure(&binary, articles))?;
    stories::measure_sets(&binary, &args.stories)?;
    feeds.iter().try_for_each(|feeds| stories::measure_feeds(&binary, feeds))?;
    if let Some(timelines) = timelines {
        let topics = disk::load_data_set(timelines)?;
        replay::day_by_day(&binary, &topics)?;
        replay::kills(&binary, &topics)?;
    }
    Ok(())
}
