#![doc = include_str!("../README.md")]

mod claim;
mod clustering;
mod comparison;
mod history;
mod novelty;
mod postings;
mod redundancy;
mod sense_lists;
mod senses;
#[cfg(feature = "wordnet")]
mod thesaurus;

pub use clustering::{NewClusters, UpdateClustering, UpdateClusters};
pub use history::{Batch, History, Known, KnownId};
pub use novelty::{Judgement, Novelty, Verdict};
pub use redundancy::{Overlap, Redundancy};
pub use tidings_kmeans::{Error as ClusteringError, Rule};
