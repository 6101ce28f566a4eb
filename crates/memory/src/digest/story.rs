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
    /// The headline of its most typical first report. It too stays the same.
    pub title: String,
    /// The headline of its most typical new report, if that is not the title.
    pub headline: Option<String>,
    /// The earlier headline that this update follows, where the tie is sure, the reader has seen
    /// that headline, and it states nothing that is now outdated.
    pub follows: Option<String>,
    /// The ids of its new documents, by date and id.
    pub documents: Vec<String>,
    /// What they add. It is empty where the headlines are all the news.
    #[serde(flatten)]
    pub summary: Summary,
}
