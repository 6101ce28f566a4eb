//! The unit of input.

use serde::{Deserialize, Serialize};

use crate::{Block, Date};

/// One article, message or page, as plain text.
///
/// A blank line ends a paragraph, and so a sentence. A single line break ends a sentence only
/// where the text is not hard-wrapped, as after a headline or a list item.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Document {
    /// The name by which a summary cites this document.
    pub id: String,
    /// The headline. It helps to weigh sentences and is never itself part of a summary.
    pub title: Option<String>,
    /// When it was published.
    pub date: Option<Date>,
    /// Where it can be read.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub link: Option<String>,
    /// Who wrote or sent it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub author: Option<String>,
    /// The body. All spans are byte ranges of it.
    pub text: String,
    /// Whether each line of `text` is exactly one sentence.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub presplit: bool,
    /// Its headings, list items, table rows and code, in order and apart. All else is prose.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub structure: Vec<Block>,
    /// The name of the feed that it is an item of. It is not serialised.
    #[serde(skip)]
    pub feed: Option<String>,
}

impl Document {
    /// A document with no title, date or link.
    pub fn new(id: impl Into<String>, text: impl Into<String>) -> Self {
        Self { id: id.into(), text: text.into(), ..Self::default() }
    }

    /// A document whose sentences are already split, and are kept as given.
    pub fn from_sentences<S: AsRef<str>>(
        id: impl Into<String>,
        sentences: impl IntoIterator<Item = S>,
    ) -> Self {
        let lines: Vec<String> =
            sentences.into_iter().map(|s| s.as_ref().replace(['\r', '\n'], " ")).collect();
        Self { presplit: true, ..Self::new(id, lines.join("\n")) }
    }

    /// Whether the two are different entries of one live blog. The id of an entry is its page's,
    /// then `#` and its date.
    pub fn is_entry_beside(&self, other: &Self) -> bool {
        fn page(entry: &Document) -> Option<&str> {
            let (page, date) = entry.id.rsplit_once('#')?;
            (date.parse::<Date>().ok()? == entry.date?).then_some(page)
        }
        self.id != other.id && page(self).is_some_and(|own| page(other) == Some(own))
    }

    /// Sets the headline.
    #[must_use]
    pub fn with_title(self, title: impl Into<String>) -> Self {
        Self { title: Some(title.into()), ..self }
    }

    /// Sets the date.
    #[must_use]
    pub fn with_date(self, date: Date) -> Self {
        Self { date: Some(date), ..self }
    }

    /// Sets the author.
    #[must_use]
    pub fn with_author(self, author: impl Into<String>) -> Self {
        Self { author: Some(author.into()), ..self }
    }

    /// Sets the feed that it is an item of.
    #[must_use]
    pub fn with_feed(self, feed: impl Into<String>) -> Self {
        Self { feed: Some(feed.into()), ..self }
    }

    /// Sets the link.
    #[must_use]
    pub fn with_link(self, link: impl Into<String>) -> Self {
        Self { link: Some(link.into()), ..self }
    }
}
