//! From summaries to text, Markdown, JSON and HTML.

mod html;
mod json;
mod markdown;
mod reasons;
mod sources;
mod text;

use anyhow::Result;
use serde::Serialize;
use tidings::{Document, Status, Summary};

use crate::{
    console::Console,
    options::{Output, OutputFormat},
};

/// All that a command shows: one summary with no title, or any number of titled ones.
#[derive(Debug)]
pub(crate) struct Report<'a> {
    /// The heading of a page.
    pub(crate) heading: &'a str,
    pub(crate) status: Status,
    /// Whether the query may be one that was given on an earlier run.
    pub(crate) remembers: bool,
    pub(crate) sections: Vec<Section<'a>>,
    /// Stories that are only named.
    pub(crate) more: Vec<Story<'a>>,
    /// Where ids are looked up, the first of an id counting. An id that is missing is shown bare.
    pub(crate) documents: Vec<&'a Document>,
}

#[derive(Debug)]
pub(crate) struct Section<'a> {
    pub(crate) story: Option<Story<'a>>,
    pub(crate) summary: &'a Summary,
}

#[derive(Debug, Serialize)]
pub(crate) struct Story<'a> {
    /// Its number in the memory, once it has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) id: Option<u32>,
    pub(crate) title: &'a str,
    /// That of the latest reports, which may have overtaken the title.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) headline: Option<&'a str>,
    /// Their ids.
    pub(crate) documents: Vec<&'a str>,
}

impl Story<'_> {
    fn heading(&self) -> &str {
        self.headline.unwrap_or(self.title)
    }

    /// The line that ties a new heading to the one that the reader knows.
    fn continues(&self) -> Option<String> {
        self.headline.map(|_| format!("Follows: {}", self.title))
    }
}

impl<'a> Report<'a> {
    /// A report of one summary.
    pub(crate) fn of(
        heading: &'a str,
        summary: &'a Summary,
        documents: impl IntoIterator<Item = &'a Document>,
    ) -> Self {
        Self {
            heading,
            status: summary.status(),
            remembers: false,
            sections: vec![Section { story: None, summary }],
            more: Vec::new(),
            documents: documents.into_iter().collect(),
        }
    }

    /// Writes it to standard output, and says on standard error why it is empty if it is.
    /// `Ok` means that every byte was taken.
    pub(crate) fn show(&self, output: &Output, console: &Console) -> Result<()> {
        console.print(|out| match output.format {
            OutputFormat::Text => text::write(self, out),
            OutputFormat::Markdown => markdown::write(self, out),
            OutputFormat::Html => html::write(self, output.explain, out),
            OutputFormat::Json => json::write(self, out),
        })?;
        self.why_empty().into_iter().for_each(|reason| console.note(reason));
        Ok(())
    }

    fn single(&self) -> Option<&'a Summary> {
        match self.sections[..] {
            [Section { story: None, summary }] => Some(summary),
            _ => None,
        }
    }

    fn why_empty(&self) -> Option<&'static str> {
        match self.status {
            Status::NothingNew => Some("nothing new"),
            Status::NothingFits => Some("no sentence fits the budget"),
            Status::NoMatch if self.remembers => {
                Some("nothing matches the query of this name; --query '' clears it")
            }
            Status::NoMatch => Some("nothing matches the query"),
            _ => None,
        }
    }
}
