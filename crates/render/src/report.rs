//! A summary or a digest, with all that is needed to show it.

use serde::Serialize;
use tidings::{Document, Status, Summary};
use tidings_memory::{Digest, Entry, Items, Pending};

use crate::options::{Format, Options};

/// What is shown: one summary with no title, or any number of titled ones.
#[derive(Debug)]
pub struct Report<'a> {
    /// The heading of a page.
    pub(crate) heading: &'a str,
    pub(crate) status: Status,
    /// Only a run that remembers has counted them.
    pub(crate) items: Option<Items>,
    pub(crate) sections: Vec<Section<'a>>,
    /// Stories that are only named.
    pub(crate) more: Vec<Story<'a>>,
    /// Where ids are looked up, the first of an id counting. An id that is missing is shown bare.
    pub(crate) documents: Vec<&'a Document>,
    /// The latest updates of its name, its own among them.
    pub(crate) recent: Option<&'a [Entry]>,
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
    /// An earlier headline that the reader knows.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) follows: Option<&'a str>,
    /// Their ids.
    pub(crate) documents: Vec<&'a str>,
}

/// A number with its noun, as in "1 file" and "2 files".
pub fn count(number: usize, one: &str, many: &str) -> String {
    format!("{number} {}", if number == 1 { one } else { many })
}

impl Story<'_> {
    pub(crate) fn size(&self) -> String {
        count(self.documents.len(), "document", "documents")
    }

    pub(crate) fn heading(&self) -> &str {
        self.headline.unwrap_or(self.title)
    }

    /// The line that ties a new heading to the one that the reader knows.
    pub(crate) fn continues(&self) -> Option<String> {
        self.follows.map(|earlier| format!("Follows: {earlier}"))
    }
}

impl<'a> Report<'a> {
    /// A report of one summary. The `documents` give its sources their titles, dates and links.
    pub fn of(
        heading: &'a str,
        summary: &'a Summary,
        documents: impl IntoIterator<Item = &'a Document>,
    ) -> Self {
        Self {
            heading,
            status: summary.status(),
            items: None,
            sections: vec![Section { story: None, summary }],
            more: Vec::new(),
            documents: documents.into_iter().collect(),
            recent: None,
        }
    }

    /// A report of a run of `follow`.
    pub fn of_follow(heading: &'a str, run: &'a Pending<Summary>) -> Self {
        Self { items: Some(run.items()), ..Self::of(heading, run.output(), run.documents()) }
    }

    /// A report of the stories of a digest.
    pub fn of_digest(heading: &'a str, run: &'a Pending<Digest>) -> Self {
        let digest = run.output();
        let named = |story: &'a tidings_memory::Story| Story {
            id: story.id,
            title: &story.title,
            headline: story.headline.as_deref(),
            follows: story.follows.as_deref(),
            documents: story.documents.iter().map(String::as_str).collect(),
        };
        let section = |story| Section { story: Some(named(story)), summary: &story.summary };
        Self {
            heading,
            status: digest.status,
            items: Some(run.items()),
            sections: digest.stories.iter().map(section).collect(),
            more: digest.more.iter().map(named).collect(),
            documents: run.documents().collect(),
            recent: None,
        }
    }

    /// Gives Atom a name's latest updates to write, so that a reader who skips a run misses none.
    #[must_use]
    pub fn with_recent(self, updates: &'a [Entry]) -> Self {
        Self { recent: Some(updates), ..self }
    }

    /// With no news, a run that remembers writes nothing, so that a cron job mails nothing.
    pub(crate) fn is_silent(&self) -> bool {
        self.items.is_some() && self.status != Status::Ok && self.more.is_empty()
    }

    /// The count of items, if what [`write`](Self::write) writes has news and no place for it: plain
    /// text of one summary is a sentence a line. Show it elsewhere, as on standard error.
    pub fn unwritten_tally(&self, options: &Options) -> Option<String> {
        let is_bare =
            options.format == Format::Text && options.width.is_none() && self.single().is_some();
        self.tally().filter(|_| is_bare && self.status == Status::Ok)
    }

    /// As in "40 items read, 23 not shown (20 seen before, 3 muted)".
    pub(crate) fn tally(&self) -> Option<String> {
        let Items { read, not_shown, seen, muted, listed, .. } = self.items?;
        let causes = [(listed, "listed by title"), (seen, "seen before"), (muted, "muted")];
        let causes: Vec<String> = causes
            .iter()
            .filter(|cause| cause.0 > 0)
            .map(|(n, cause)| format!("{n} {cause}"))
            .collect();
        let causes =
            if causes.is_empty() { String::new() } else { format!(" ({})", causes.join(", ")) };
        Some(format!("{} read, {not_shown} not shown{causes}", count(read, "item", "items")))
    }

    pub(crate) fn single(&self) -> Option<&'a Summary> {
        match self.sections[..] {
            [Section { story: None, summary }] => Some(summary),
            _ => None,
        }
    }

    /// Whether there is news, and why not.
    pub fn status(&self) -> Status {
        self.status
    }

    /// Why there is nothing to show, in a few words, if that is so.
    pub fn why_empty(&self) -> Option<&'static str> {
        match self.status {
            Status::NothingNew => Some("nothing new"),
            Status::NothingFits => Some("no sentence fits the budget"),
            Status::NoMatch if self.items.is_some() => {
                Some("nothing matches the query of this name; --query '' clears it")
            }
            Status::NoMatch => Some("nothing matches the query"),
            _ => None,
        }
    }
}
