//! How a summary is shown.

use std::path::Path;

use anyhow::Result;
use tidings::{Status, Summarizer, diff::DiffStatus};
use tidings_render::{Comparison, Format, Options, Report};

use super::settings::Settings;
use crate::console::{self, Console};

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
    /// A feed; for follow and digest, of the recent updates
    Atom,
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
    pub(crate) fn summarizer(&self, settings: &Settings, console: &Console) -> Result<Summarizer> {
        // A page marks each sentence as known, revised or new, which is part of the explanation.
        let explain = self.explain || self.format == OutputFormat::Html;
        Ok(Summarizer::builder().config(settings.config(console)?).explain(explain).build()?)
    }

    /// How to render for standard output.
    pub(crate) fn options(&self) -> Options {
        let mut options = Options::new(match self.format {
            OutputFormat::Text => Format::Text,
            OutputFormat::Markdown => Format::Markdown,
            OutputFormat::Json => Format::Json,
            OutputFormat::Html => Format::Html,
            OutputFormat::Atom => Format::Atom,
        });
        (options.width, options.colour) = (console::width(), console::has_colour());
        options.now = Some(jiff::Timestamp::now().into());
        options.explain = self.explain;
        options.is_file = |id| {
            let extension = Path::new(id).extension().and_then(|end| end.to_str());
            extension.is_some_and(|end| end.parse::<tidings_formats::Format>().is_ok())
                && !id.contains("//")
        };
        options
    }

    /// Writes a report to standard output, and says on standard error why it is empty if it is.
    /// `Ok` means that every byte was taken.
    pub(crate) fn show(&self, report: &Report<'_>, console: &Console) -> Result<()> {
        console.print(|out| report.write(&self.options(), out))?;
        let notes = report
            .why_empty()
            .into_iter()
            .map(String::from)
            .chain(report.unwritten_tally(&self.options()));
        notes.for_each(|note| console.note(note));
        console.set_nothing_new(report.status() == Status::NothingNew);
        Ok(())
    }

    /// The same for the changes between two versions.
    pub(crate) fn show_changes(
        &self,
        comparison: &Comparison<'_>,
        console: &Console,
    ) -> Result<()> {
        console.print(|out| comparison.write(&self.options(), out))?;
        comparison.why_empty().into_iter().for_each(|reason| console.note(reason));
        console.set_nothing_new(comparison.status() == DiffStatus::NothingNew);
        Ok(())
    }
}
