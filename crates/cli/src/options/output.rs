//! How a summary is shown.

use anyhow::Result;
use tidings::Summarizer;

use crate::options::Settings;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum OutputFormat {
    /// One sentence a line; on a terminal, wrapped and with sources
    Text,
    /// A list with linked citations
    Markdown,
    /// Each sentence with its document and byte spans
    Json,
    /// One self-contained page, with the new documents marked up
    Html,
}

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Output")]
pub(crate) struct Output {
    /// The form of the output
    #[arg(long, value_enum, default_value = "text")]
    pub(crate) format: OutputFormat,

    /// Tell why each sentence was chosen, and why the runners-up were not
    #[arg(long)]
    pub(crate) explain: bool,
}

impl Output {
    /// A summarizer that works out all that this output shows.
    pub(crate) fn summarizer(&self, settings: &Settings) -> Result<Summarizer> {
        // A page marks each sentence as known, revised or new, which is part of the explanation.
        let explain = self.explain || self.format == OutputFormat::Html;
        Ok(Summarizer::builder().config(settings.config()?).explain(explain).build()?)
    }
}
