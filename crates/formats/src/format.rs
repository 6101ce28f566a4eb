//! The formats and their names.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// A kind of input. It parses from its name or from any of its file extensions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Format {
    /// Plain text: one document.
    Text,
    /// Markdown, without its markup.
    Markdown,
    /// A web page, reduced to its article.
    Html,
    /// RSS, RDF, Atom or JSON Feed: a document for each item.
    Feed,
    /// A list of feeds. It gives [`Contents::feeds`](crate::Contents::feeds), not documents.
    Opml,
    /// One e-mail message, or an mbox of them.
    Mail,
    /// PDF with a text layer.
    Pdf,
    /// A Word document.
    Docx,
    /// A table parted by commas, semicolons, tabs or bars: a document for each row.
    Csv,
    /// JSON or JSON Lines: a document for each record.
    Json,
    /// AQUAINT and AQUAINT-2 news documents, as in DUC and TAC.
    Nist,
}

/// A name that is none of the valid ones, which the message lists.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{name:?} is not one of {valid}")]
pub struct UnknownName {
    pub(crate) name: String,
    pub(crate) valid: String,
}

impl Format {
    /// Every format, whether or not its cargo feature is on.
    pub const ALL: &[Self] = &[
        Self::Text,
        Self::Markdown,
        Self::Html,
        Self::Feed,
        Self::Opml,
        Self::Mail,
        Self::Pdf,
        Self::Docx,
        Self::Csv,
        Self::Json,
        Self::Nist,
    ];

    /// The name, which is also that of the cargo feature.
    pub fn name(self) -> &'static str {
        self.names()[0]
    }

    /// The name, then the file extensions.
    pub fn names(self) -> &'static [&'static str] {
        match self {
            Self::Text => &["text", "txt"],
            Self::Markdown => &["markdown", "md", "mdown", "mkd"],
            Self::Html => &["html", "htm", "xhtml"],
            Self::Feed => &["feed", "rss", "atom", "rdf", "jsonfeed"],
            Self::Opml => &["opml"],
            Self::Mail => &["mail", "eml", "mbox", "email"],
            Self::Pdf => &["pdf"],
            Self::Docx => &["docx"],
            Self::Csv => &["csv", "tsv"],
            Self::Json => &["json", "jsonl", "ndjson"],
            Self::Nist => &["nist"],
        }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        let has_name = |f: &Self| f.names().iter().any(|n| n.eq_ignore_ascii_case(name));
        Self::ALL.iter().copied().find(has_name)
    }
}

impl FromStr for Format {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        Self::named(name).ok_or_else(|| {
            let valid: Vec<_> = Self::ALL.iter().map(|format| format.name()).collect();
            UnknownName { name: name.to_owned(), valid: valid.join(", ") }
        })
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
