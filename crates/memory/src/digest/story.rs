//! One story of a digest, as it is told.

use serde::{Deserialize, Serialize};
use tidings::Summary;

/// One story of a [`Digest`](crate::Digest).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Story {
    /// Its number under the name, which it keeps from run to run. A new story that is not told
    /// has none yet.
    pub id: Option<u32>,
    /// The headline of its most typical first report. Where the tie to the earlier reports is in
    /// doubt, it is that of the new ones.
    pub title: String,
    /// The headline of its most typical new report, if that is not the title.
    pub headline: Option<String>,
    /// Whether to tell the reader that the headline follows the title: they have seen the story,
    /// and the title states nothing that this update outdates.
    #[serde(default)]
    pub follows: bool,
    /// The ids of its new documents, by date and id.
    pub documents: Vec<String>,
    /// What they add. It is empty where the headlines are all the news.
    #[serde(flatten)]
    pub summary: Summary,
}
