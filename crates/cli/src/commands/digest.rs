//! `tidings digest`.

use anyhow::Result;
use tidings::Status;
use tidings_memory::{Digest as News, Kind, Pending, Turn};

use crate::{
    console::Console,
    options::OutputFormat,
    remember::Remembering,
    render::{Report, Section, Story},
};

#[derive(Debug, clap::Args)]
pub(crate) struct Digest {
    /// Tell at most this many stories; the rest are listed by title, and stay new
    #[arg(long, value_name = "N", conflicts_with = "mark_read")]
    stories: Option<usize>,
    #[command(flatten)]
    remembering: Remembering,
}

impl Digest {
    pub(super) fn run(self, console: &Console) -> Result<()> {
        self.remembering.run(
            Kind::Digest,
            console,
            |turn: Turn, config, documents| turn.digest(config, documents, self.stories),
            |pending| self.report(pending).show(&self.remembering.output, console),
        )
    }

    fn report<'a>(&'a self, pending: &'a Pending<News>) -> Report<'a> {
        let News { status, stories, more, .. } = pending.output();
        let named = |story: &'a tidings_memory::Story| Story {
            id: story.id,
            title: &story.title,
            headline: story.headline.as_deref(),
            documents: story.documents.iter().map(String::as_str).collect(),
        };
        let section = |story| Section { story: Some(named(story)), summary: &story.summary };
        // Text is empty unless there is news, so that a cron job mails nothing.
        let is_silent =
            *status != Status::Ok && self.remembering.output.format == OutputFormat::Text;
        Report {
            remembers: true,
            heading: &self.remembering.subject.name,
            status: *status,
            sections: stories.iter().map(section).collect(),
            more: more.iter().filter(|_| !is_silent).map(named).collect(),
            documents: pending.documents().collect(),
        }
    }
}
