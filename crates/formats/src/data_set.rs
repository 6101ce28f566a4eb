//! Data sets: topics with their batches of documents, and the summaries written for them.

use serde::{Deserialize, Deserializer, Serialize, de};
use tidings_text::{Block, Document};

use crate::{clean, dates::Column};

/// One subject of a data set, and one line of its JSON Lines file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Topic {
    /// Its name in the data set.
    #[serde(deserialize_with = "id")]
    pub id: String,
    /// A few words on the subject. Never empty, like `query` and `language`.
    #[serde(default, deserialize_with = "filled")]
    pub title: Option<String>,
    /// What the reader wants to know.
    #[serde(default, deserialize_with = "filled")]
    pub query: Option<String>,
    /// The code of its language, such as `en`.
    #[serde(default, deserialize_with = "filled")]
    pub language: Option<String>,
    /// The most words in a summary, unless the batch has its own limit.
    pub word_limit: Option<usize>,
    /// In time order. The reader of a batch has read every earlier one.
    pub batches: Vec<Batch>,
}

/// Documents that arrive together and get one summary.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Batch {
    /// Its name in the topic.
    #[serde(deserialize_with = "id")]
    pub id: String,
    /// The documents, in the order of the data set.
    #[serde(default, deserialize_with = "documents")]
    pub documents: Vec<Document>,
    /// Model summaries to score against.
    #[serde(default, deserialize_with = "references")]
    pub references: Vec<String>,
    /// The most words in its summary, if that differs from the topic's limit.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub word_limit: Option<usize>,
}

/// The summary of one batch, and one line of a JSON Lines file of summaries.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SummaryLine {
    /// The id of the topic.
    #[serde(deserialize_with = "id")]
    pub topic: String,
    /// The id of the batch.
    #[serde(deserialize_with = "id")]
    pub batch: String,
    /// The summary, one sentence a line.
    pub summary: String,
}

impl Topic {
    /// A topic with no title, query, language or limit.
    pub fn new(id: impl Into<String>, batches: Vec<Batch>) -> Self {
        Self { id: id.into(), batches, ..Self::default() }
    }

    /// The title and the query together, if there is either.
    pub fn full_query(&self) -> Option<String> {
        let parts: Vec<&str> = self.title.iter().chain(&self.query).map(String::as_str).collect();
        (!parts.is_empty()).then(|| parts.join("\n\n"))
    }

    /// The word limit of one of its batches.
    pub fn word_limit_of(&self, batch: &Batch) -> Option<usize> {
        batch.word_limit.or(self.word_limit)
    }
}

impl Batch {
    /// A batch with no references and no limit of its own.
    pub fn new(id: impl Into<String>, documents: Vec<Document>) -> Self {
        Self { id: id.into(), documents, ..Self::default() }
    }
}

impl SummaryLine {
    /// The summary of a topic's batch.
    pub fn new(
        topic: impl Into<String>,
        batch: impl Into<String>,
        summary: impl Into<String>,
    ) -> Self {
        Self { topic: topic.into(), batch: batch.into(), summary: summary.into() }
    }
}

fn id<'de, D: Deserializer<'de>>(from: D) -> Result<String, D::Error> {
    match serde_json::Value::deserialize(from)? {
        serde_json::Value::String(id) => Ok(id),
        serde_json::Value::Number(id) => Ok(id.to_string()),
        _ => Err(de::Error::custom("an id must be a string or a number")),
    }
}

fn filled<'de, D: Deserializer<'de>>(from: D) -> Result<Option<String>, D::Error> {
    Ok(Option::<String>::deserialize(from)?.map(clean::clean).filter(|t| !t.trim().is_empty()))
}

fn references<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<String>, D::Error> {
    let references = Option::<Vec<String>>::deserialize(from)?.unwrap_or_default();
    Ok(references.into_iter().map(clean::clean).collect())
}

fn documents<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Document>, D::Error> {
    #[derive(Deserialize)]
    #[serde(rename = "Document")]
    struct Written {
        #[serde(deserialize_with = "id")]
        id: String,
        title: Option<String>,
        date: Option<String>,
        link: Option<String>,
        text: String,
        #[serde(default)]
        presplit: bool,
        author: Option<String>,
        #[serde(default)]
        structure: Vec<Block>,
    }
    let written = Option::<Vec<Written>>::deserialize(from)?.unwrap_or_default();
    let dates = Column::new(std::iter::empty(), None);
    let document = |written: Written| {
        let mut document = Document::new(written.id, written.text);
        let date = written.date.unwrap_or_default();
        document.date = dates.read(&date).map_err(|_| {
            de::Error::custom(format_args!("the date {date:?} is not of the form 2024-03-09"))
        })?;
        (document.title, document.link) = (written.title, written.link);
        (document.author, document.structure) = (written.author, written.structure);
        document.presplit = written.presplit;
        Ok(clean::clean_document(document))
    };
    written.into_iter().map(document).collect()
}
