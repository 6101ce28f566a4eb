//! One run: the unit that is recorded, undone, exported and imported.

use std::{collections::BTreeMap, fmt};

use serde::{Deserialize, Serialize};
use tidings::{Date, Document, Language};

/// The one story of a name that is followed. As a scope, it is all of a name's stories.
pub(crate) const WHOLE_NAME: u32 = 0;

/// What a name is used for. It is settled by the name's first run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Kind {
    /// One subject.
    Follow,
    /// Mixed documents, sorted into stories.
    Digest,
}

impl Kind {
    pub(crate) fn of(is_digest: bool) -> Self {
        if is_digest { Self::Digest } else { Self::Follow }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Follow => "follow",
            Self::Digest => "digest",
        })
    }
}

/// What a server sent to name one version of a page, so that it need not send that version again.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Validators {
    /// The `ETag` header.
    pub etag: Option<String>,
    /// The `Last-Modified` header.
    pub last_modified: Option<String>,
}

/// What else a fetcher has learned of a URL.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Visit {
    /// The page does not change before then.
    pub fresh_until: Option<Date>,
    /// It is not to be asked for before then.
    pub retry_at: Option<Date>,
    /// Since when it has failed.
    pub failing_since: Option<Date>,
    /// Why it failed last.
    pub failure: Option<String>,
    /// Where it has moved for good.
    pub moved_to: Option<String>,
    /// Whether it has been a feed.
    pub is_feed: bool,
}

/// The fields are those of the tables in `schema.sql`. Those that schema 1 lacks may be left out.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Run {
    pub(crate) name: String,
    pub(crate) kind: Kind,
    pub(crate) time: Date,
    pub(crate) read: bool,
    pub(crate) query: Option<String>,
    pub(crate) budget: Option<serde_json::Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) mute: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) boost: Option<Vec<String>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) templates: Vec<u64>,
    pub(crate) parts: Vec<Part>,
    pub(crate) validators: BTreeMap<String, Validators>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) visits: BTreeMap<String, Visit>,
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Part<D = Given> {
    pub(crate) story: u32,
    pub(crate) title: Option<String>,
    pub(crate) listed: bool,
    pub(crate) documents: Vec<D>,
    pub(crate) shown: Vec<Shown>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Given {
    #[serde(flatten)]
    pub(crate) document: Document,
    pub(crate) language: Language,
    /// That of the document, which does not serialise it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) feed: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) teaser: Option<String>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Shown {
    pub(crate) document: u32,
    pub(crate) text: String,
    pub(crate) original: String,
}

impl Run {
    /// One that brings nothing.
    pub(crate) fn new(name: String, kind: Kind, time: Date, read: bool) -> Self {
        Self {
            name,
            kind,
            time,
            read,
            query: None,
            budget: None,
            mute: None,
            boost: None,
            templates: Vec::new(),
            parts: Vec::new(),
            validators: BTreeMap::new(),
            visits: BTreeMap::new(),
        }
    }

    pub(crate) fn changes_a_setting(&self) -> bool {
        self.query.is_some() || self.budget.is_some() || self.mute.is_some() || self.boost.is_some()
    }
}

impl<D> Part<D> {
    pub(crate) fn map<E>(self, convert: impl FnMut(D) -> E) -> Part<E> {
        let Self { story, title, listed, documents, shown } = self;
        Part {
            story,
            title,
            listed,
            documents: documents.into_iter().map(convert).collect(),
            shown,
        }
    }
}

impl Given {
    pub(crate) fn new(mut document: Document, language: Language) -> Self {
        Self { feed: document.feed.take(), document, language, teaser: None }
    }

    pub(crate) fn into_document(mut self) -> Document {
        self.document.feed = self.feed;
        self.document
    }
}
