//! How a summary is shown.

use anyhow::Result;
use tidings::Summarizer;

use crate::options::Settings;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum OutputFormat {
    /// One sentence a line; on a terminal, wrapped and with sources
    Text,
    /// Each sentence with its document and byte spans
    Json,
}

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Output")]
pub(crate) struct Output {
    /// The form of the output
    #[arg(long, value_enum, default_value = "text")]
    pub(crate) format: OutputFormat,
}

impl Output {
    /// A summarizer that works out all that this output shows.
    pub(crate) fn summarizer(&self, settings: &Settings) -> Result<Summarizer> {
        Ok(Summarizer::builder().config(settings.config()?).build()?)
    }
}
