//! What has been read, and what has arrived.

use std::path::PathBuf;

use anyhow::Result;
use clap::{Arg, ArgAction, ArgMatches, value_parser};
use tidings::{Corpus, History, Summarizer};

use super::{period::Period, reading::Reading};
use crate::{
    console::Console,
    gather::{self, require_text},
};

#[derive(Debug, clap::Args)]
pub(crate) struct Sides {
    #[command(flatten)]
    known: Known,
    /// What has just arrived
    #[arg(long, required = true, num_args = 1.., value_name = "INPUT")]
    new: Vec<PathBuf>,
    #[command(flatten)]
    period: Period,
}

impl Sides {
    /// For a reader who has read nothing.
    pub(crate) fn all_new(new: Vec<PathBuf>, period: Period) -> Self {
        Self { known: Known(Vec::new()), new, period }
    }

    /// Reads and analyses the known batches and the new one.
    pub(crate) fn analyse(
        &self,
        summarizer: &Summarizer,
        reading: &Reading,
        console: &Console,
    ) -> Result<(History, Corpus)> {
        let lists: Vec<&[PathBuf]> =
            self.known.0.iter().chain([&self.new]).map(Vec::as_slice).collect();
        let mut batches = gather::batches(reading.gatherer(), &lists, console)?.documents;
        let mut documents = batches.pop().unwrap_or_default();
        require_text(&documents, &self.new)?;
        self.period.apply(&mut documents, console)?;
        let mut history = History::new();
        let corpus = console.during("analysing", None, |_| {
            batches.into_iter().try_for_each(|batch| summarizer.mark_read(&mut history, batch))?;
            summarizer.analyse(documents, &history)
        })?;
        Ok((history, corpus))
    }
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
