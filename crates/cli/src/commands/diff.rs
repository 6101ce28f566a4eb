//! `tidings diff`.

use std::{path::PathBuf, slice};

use anyhow::{Result, ensure};
use tidings::{Budget, Document, diff};
use tidings_render::Comparison;

use crate::{
    console::Console,
    failure::Usage,
    gather,
    options::{Limit, Output, Reading},
};

#[derive(Debug, clap::Args)]
#[command(mut_arg("explain", |flag| flag.hide(true)))]
#[command(mut_arg("words", |flag| flag.help("At most this many words [default: no limit]")))]
pub(crate) struct Diff {
    /// The earlier version: a file, a folder, an http(s) URL, or - for standard input
    old: PathBuf,
    /// The later version, in the same format or another
    new: PathBuf,
    #[command(flatten, next_help_heading = "Budget")]
    limit: Limit,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    reading: Reading,
}

impl Diff {
    pub(super) fn run(self, console: &Console) -> Result<()> {
        ensure!(!self.output.explain, Usage("diff has no choices to --explain".into()));
        let (budget, mut gatherer) = (self.limit.budget()?, self.reading.gatherer());
        gatherer.options.whole_tables = true;
        let inputs = [&self.old, &self.new].map(slice::from_ref);
        let versions = gather::batches(gatherer, &inputs, console)?.documents;
        let [old, new] = [0, 1].map(|index| &versions[index]);
        let found = compare(old, new, budget.as_ref(), console)?;
        let comparison = Comparison::new("What changed", &found, old.iter().chain(new));
        self.output.show_changes(&comparison, console)
    }
}

pub(super) fn compare<'a>(
    old: impl IntoIterator<Item = &'a Document>,
    new: impl IntoIterator<Item = &'a Document>,
    budget: Option<&Budget>,
    console: &Console,
) -> Result<diff::Diff> {
    Ok(console.during("comparing", None, |_| match budget {
        Some(budget) => diff::within(old, new, budget),
        None => Ok(tidings::diff(old, new)),
    })?)
}
