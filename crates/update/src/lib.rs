#![doc = include_str!("../README.md")]

mod claim;
mod clustering;
mod comparison;
mod corrections;
pub mod diff;
pub mod filter;
mod frequencies;
mod history;
mod novelty;
mod postings;
mod recall;
mod redundancy;
mod sense_lists;
mod senses;
mod stories;
#[cfg(feature = "wordnet")]
mod thesaurus;
mod words;

pub use clustering::{NewClusters, UpdateClustering, UpdateClusters};
pub use corrections::Corrections;
pub use history::{Batch, History, Known, KnownId};
pub use novelty::{Judgement, Novelty, Verdict};
pub use recall::Recall;
pub use redundancy::{Overlap, Redundancy};
pub use senses::words_for;
pub use stories::{Profile, Story, StoryGrouping};
pub use tidings_kmeans::{Error as ClusteringError, Rule};
pub use tidings_text as text;
pub use words::{novel_terms, novelty_factors, phrase_novelty};
