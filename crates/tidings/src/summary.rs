//! The result.

use serde::{Deserialize, Serialize};
use tidings_text::SentenceId;

use crate::Explanation;

/// Whether there is a summary, and why not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Status {
    /// There is at least one sentence.
    Ok,
    /// The new documents tell nothing that is not known.
    NothingNew,
    /// There is news, but no sentence of it fits the budget.
    NothingFits,
    /// Nothing in the new documents matches the query.
    NoMatch,
}

/// A summary: sentences from the new documents, in reading order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub(crate) status: Status,
    pub(crate) sentences: Vec<SummarySentence>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) explanation: Option<Box<Explanation>>,
}

impl Summary {
    /// A summary with no sentence.
    pub fn empty(status: Status) -> Self {
        Self { status, sentences: Vec::new(), explanation: None }
    }

    /// Whether there are sentences, and why not.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The sentences.
    pub fn sentences(&self) -> &[SummarySentence] {
        &self.sentences
    }

    /// Why these sentences and no others, if [`Builder::explain`](crate::Builder::explain) asked.
    pub fn explanation(&self) -> Option<&Explanation> {
        self.explanation.as_deref()
    }

    /// One sentence a line, with no line end after the last.
    pub fn text(&self) -> String {
        self.sentences.iter().map(SummarySentence::text).collect::<Vec<_>>().join("\n")
    }

    /// Keeps the sentences whose places `keeps` accepts. The status stays as it is.
    pub fn retain(&mut self, keeps: impl Fn(usize) -> bool) {
        fn retain<T>(list: &mut Vec<T>, keeps: impl Fn(usize) -> bool) {
            let mut places = 0..;
            list.retain(|_| places.next().is_some_and(&keeps));
        }
        retain(&mut self.sentences, &keeps);
        self.explanation.iter_mut().for_each(|explanation| retain(&mut explanation.chosen, &keeps));
    }

    /// Takes the spans from the sentences that are no part of their documents' texts.
    pub fn clear_spans(&mut self, is_outside: impl Fn(&SummarySentence) -> bool) {
        self.sentences
            .iter_mut()
            .filter(|told| is_outside(told))
            .for_each(|told| told.spans.clear());
    }

    /// Which sentences of the new corpus were told. They are not kept by serde.
    pub fn sentence_ids(&self) -> Vec<SentenceId> {
        self.sentences.iter().filter_map(|sentence| sentence.id).collect()
    }
}

/// A sentence of a summary, and where it comes from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SummarySentence {
    #[serde(skip)]
    pub(crate) id: Option<SentenceId>,
    pub(crate) text: String,
    pub(crate) document: String,
    pub(crate) spans: Vec<[usize; 2]>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) edits: Vec<Edit>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) revises: Option<Revised>,
}

impl SummarySentence {
    /// The sentence, on one line.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The id of its document.
    pub fn document_id(&self) -> &str {
        &self.document
    }

    /// The start and end, in bytes of that document's text, of each stretch that it keeps.
    pub fn spans(&self) -> &[[usize; 2]] {
        &self.spans
    }

    /// The names in it that were taken from elsewhere.
    pub fn edits(&self) -> &[Edit] {
        &self.edits
    }

    /// The known sentence that it corrects.
    pub fn revises(&self) -> Option<&Revised> {
        self.revises.as_ref()
    }
}

/// A name or acronym put in place of another form of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Edit {
    /// The words put in.
    pub text: String,
    /// The id of the document that they come from.
    pub document: String,
    /// Their start and end in its text, in bytes.
    pub span: [usize; 2],
}

/// A known sentence that a newer one corrects.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Revised {
    /// The known sentence, on one line.
    pub text: String,
    /// The id of its document.
    pub document: String,
}
