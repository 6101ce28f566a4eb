#![doc = include_str!("../README.md")]

mod clustering;
mod corrections;
pub mod diff;
mod expectation;
pub mod filter;
mod frequencies;
mod headline;
mod history;
mod judge;
mod lexical;
mod live_blog;
mod network;
mod novelty;
mod postings;
mod recall;
mod redundancy;
mod stories;
mod verdicts;
mod versions;
mod words;

pub use clustering::{NewClusters, UpdateClustering, UpdateClusters};
pub use corrections::Corrections;
pub use history::{Batch, History, KnownId};
pub use judge::{Case, Difference, Judge, Judgement, Statement, Verdict};
pub use lexical::{Chances, Evidence, Features, LexicalJudge, LexicalModel};
pub use network::Network;
pub use novelty::Novelty;
pub use recall::Recall;
pub use redundancy::{Overlap, Redundancy};
pub use stories::{Profile, Story, StoryGrouping};
pub use tidings_kmeans::{Error as ClusteringError, Rule};
pub use tidings_text as text;
pub use verdicts::Verdicts;
pub use versions::is_version;
pub use words::{novel_terms, novelty_factors, phrase_novelty};
