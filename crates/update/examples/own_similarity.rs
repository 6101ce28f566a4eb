//! Finds the new subject among some headlines, with a similarity of one's own.

use std::collections::BTreeSet;

use tidings_update::{ClusteringError, NewClusters, UpdateClustering};

fn main() -> Result<(), ClusteringError> {
    let old =
        ["ferry sinks off coast", "ferry sinks in storm", "bank cuts rate", "bank cuts key rate"];
    let new = ["ferry sinks off island", "volcano erupts again", "volcano erupts overnight"];
    let words: Vec<BTreeSet<&str>> =
        old.iter().chain(&new).map(|line| line.split(' ').collect()).collect();
    let jaccard = |a: usize, b: usize| {
        words[a].intersection(&words[b]).count() as f32 / words[a].union(&words[b]).count() as f32
    };

    let mut clustering = UpdateClustering::new(NewClusters::Exactly(1));
    // The paper's rule would give these two old subjects one cluster between them.
    clustering.old_scale = 1.5;
    let clusters = clustering.run(old.len(), new.len(), jaccard)?;
    for cluster in clusters.new_clusters() {
        println!("new: {}", new[clusters.medoids[cluster] - old.len()]);
    }
    Ok(())
}
