//! What an explanation holds.

use serde::{Deserialize, Serialize};

use crate::{News, Quote};

/// Why a summary holds what it does, from [`Summary::explanation`](crate::Summary::explanation).
///
/// Its size is bounded by that of the summary, however large the input.
///
/// ```
/// use tidings::{Document, Reason, Summarizer};
///
/// let sank = "The ferry sank near the harbour on Monday night.";
/// let arrest = "Police arrested the captain at his home on Tuesday.";
/// let (known, new) = (Document::new("old", sank), Document::new("new", format!("{sank} {arrest}")));
/// let summary = Summarizer::builder().explain(true).build()?.update(&[known], &[new])?;
///
/// let explanation = summary.explanation().expect("it was asked for");
/// assert_eq!(explanation.chosen[0].quote.text, arrest);
/// assert!(matches!(explanation.runners_up[0].reason, Reason::Known));
/// assert_eq!(explanation.runners_up[0].known.as_ref().map(|old| &*old.document), Some("old"));
/// # Ok::<(), tidings::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Explanation {
    /// One for each sentence of the summary, in its order.
    pub chosen: Vec<Assessment>,
    /// The few sentences that came nearest to being chosen.
    pub runners_up: Vec<Assessment>,
    /// The new sentences in reading order: all of them up to 2,000, and beyond that those nearest
    /// to the chosen ones.
    pub sentences: Vec<Assessment>,
    /// The clusters with new sentences that the method made, the old ones first. Only `cbseas` makes any.
    pub clusters: Vec<Cluster>,
    /// How many sentences the new documents have.
    pub new_sentences: usize,
    /// How many of those the method scored.
    pub scored_sentences: usize,
    /// How many known documents they were compared with.
    pub known_documents: usize,
}

/// What became of one new sentence.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Assessment {
    /// The sentence, before any edit.
    #[serde(flatten)]
    pub quote: Quote,
    /// Its start and end in its document's text, in bytes.
    pub span: [usize; 2],
    /// Its score on the method's own scale, unless the method ruled it out before scoring.
    pub score: Option<f32>,
    /// The place of that score, from 1 for the best.
    pub rank: Option<usize>,
    /// What it is to the reader.
    pub news: News,
    /// The chance, from 0 to 1, that the reader has had its main statement.
    pub known_chance: f32,
    /// The known sentence that it repeats, revises or mostly overlaps.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub known: Option<Quote>,
    /// Why it was chosen, or the first thing that stood in its way.
    #[serde(flatten)]
    pub reason: Reason,
}

/// Why a sentence is in a summary, or is not.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "reason", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reason {
    /// It is in the summary.
    Chosen {
        /// The words that it brings to the summary, those most typical of the new documents first.
        adds: Vec<String>,
        /// Its words that the query has.
        matches: Vec<String>,
    },
    /// The reader knows it from [`Assessment::known`].
    Known,
    /// The reader knows most of it from [`Assessment::known`].
    MostlyKnown,
    /// A filter of the configuration dropped it.
    Filtered,
    /// The summary already says most of it.
    Redundant {
        /// The chosen sentence that says the most.
        with: Quote,
    },
    /// A later report corrects it.
    Corrected {
        /// That report's sentence.
        by: Quote,
    },
    /// It is longer than the whole budget, or it scored well but is longer than what was left.
    TooLong {
        /// What it would use, in the budget's unit.
        cost: usize,
        /// What there was.
        room: usize,
    },
    /// It leans on the sentence before it.
    Dangling,
    /// It is a list item, a question, a piece of a quotation or only a few words.
    Fragment,
    /// It is a headline or a subheading.
    Heading,
    /// It is a byline, a credit, a copyright line or the like.
    Boilerplate,
    /// It does not bear on the query.
    OffQuery,
    /// Nothing is wrong with it, but the method preferred others.
    Outscored,
}

/// Sentences on one theme.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Cluster {
    /// Its most typical words.
    pub words: Vec<String>,
    /// How many known sentences it has. A cluster with none is a new one.
    pub known: usize,
    /// Its new sentences, as indices of [`Explanation::sentences`].
    pub sentences: Vec<usize>,
}
