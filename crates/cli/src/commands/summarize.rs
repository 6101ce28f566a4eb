//! `tidings summarize`.

use std::path::PathBuf;

use super::update::Update;
use crate::{
    console::Console,
    options::{Output, Period, Reading, Settings, Sides},
};

#[derive(Debug, clap::Args)]
pub(crate) struct Summarize {
    /// A file, a folder, an http(s) URL, or - for standard input
    #[arg(required = true, value_name = "INPUT")]
    inputs: Vec<PathBuf>,
    #[command(flatten)]
    settings: Settings,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    period: Period,
}

impl Summarize {
    pub(super) fn run(self, console: &Console) -> anyhow::Result<()> {
        let Self { inputs, settings, output, reading, period } = self;
        Update { sides: Sides::all_new(inputs, period), settings, output, reading }
            .run("Summary", console)
    }
}
