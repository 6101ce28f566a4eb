//! `tidings update`.

use std::path::PathBuf;

use anyhow::Result;
use clap::{Arg, ArgAction, ArgMatches, value_parser};
use tidings::History;
use tidings_render::Report;

use crate::{
    console::Console,
    gather::{self, require_text},
    options::{Output, Reading, Settings},
};

#[derive(Debug, clap::Args)]
pub(crate) struct Update {
    #[command(flatten)]
    known: Known,
    /// What has just arrived
    #[arg(long, required = true, num_args = 1.., value_name = "INPUT")]
    new: Vec<PathBuf>,
    #[command(flatten)]
    settings: Settings,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    reading: Reading,
}

impl Update {
    pub(super) fn run(self, console: &Console) -> Result<()> {
        tell(&self.known.0, &self.new, &self.settings, &self.output, &self.reading, console)
    }
}

/// Shows what the `new` inputs add to the batches of `known` ones.
pub(super) fn tell(
    known: &[Vec<PathBuf>],
    new: &[PathBuf],
    settings: &Settings,
    output: &Output,
    reading: &Reading,
    console: &Console,
) -> Result<()> {
    let summarizer = output.summarizer(settings)?;
    let lists: Vec<&[PathBuf]> = known.iter().map(Vec::as_slice).chain([new]).collect();
    let mut batches = gather::batches(reading.gatherer(), &lists, console)?.documents;
    let documents = batches.pop().unwrap_or_default();
    require_text(&documents, new)?;

    let mut history = History::new();
    let corpus = console.during("analysing", None, |_| {
        batches.into_iter().try_for_each(|batch| summarizer.mark_read(&mut history, batch))?;
        summarizer.analyse(documents, &history)
    })?;
    let summary = console.during("summarizing", None, |_| {
        summarizer.task(&history, &corpus).summary(summarizer.config())
    });

    let read = history.batches().iter().flat_map(|batch| batch.corpus.documents());
    let heading = if known.is_empty() { "Summary" } else { "What is new" };
    let shown =
        output.show(&Report::of(heading, &summary, corpus.documents().iter().chain(read)), console);
    // The process ends next, which frees them much sooner.
    std::mem::forget((corpus, history));
    shown
}

/// The inputs of each `--known`, which clap's derive would run together.
#[derive(Debug)]
struct Known(Vec<Vec<PathBuf>>);

impl clap::Args for Known {
    fn augment_args(command: clap::Command) -> clap::Command {
        let known = Arg::new("known").long("known").value_name("INPUT").required(true);
        command.arg(
            known.num_args(1..).action(ArgAction::Append).value_parser(value_parser!(PathBuf)).help(
                "What has been read: a file, a folder, an http(s) URL, or - for standard input. \
                 Each --known is one batch, oldest first",
            ),
        )
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for Known {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let batches = matches.get_occurrences("known").into_iter().flatten();
        Ok(Self(batches.map(|batch| batch.cloned().collect()).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|known| *self = known)
    }
}
