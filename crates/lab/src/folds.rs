//! Splits topics for cross-validation.

use foldhash::HashMap;
use tidings_formats::Topic;

/// The fold, below `count`, of each topic. Topics that share a document get the same fold, so that
/// nothing fitted on one is scored on the other.
pub fn folds(topics: &[Topic], count: usize) -> Vec<usize> {
    let mut leaders: Vec<usize> = (0..topics.len()).collect();
    let leader = |leaders: &[usize], mut topic: usize| {
        while leaders[topic] != topic {
            topic = leaders[topic];
        }
        topic
    };
    let mut first_holders: HashMap<&str, usize> = HashMap::default();
    for (index, topic) in topics.iter().enumerate() {
        for document in topic.batches.iter().flat_map(|batch| &batch.documents) {
            let other = *first_holders.entry(&document.text).or_insert(index);
            let (a, b) = (leader(&leaders, index), leader(&leaders, other));
            leaders[a.max(b)] = a.min(b);
        }
    }
    let (mut folds, mut groups) = (vec![0; topics.len()], 0);
    for index in 0..topics.len() {
        let first = leader(&leaders, index);
        folds[index] = if first == index { groups % count.max(1) } else { folds[first] };
        groups += usize::from(first == index);
    }
    folds
}

#[cfg(test)]
mod tests {
    use tidings_formats::{Batch, Document};

    use super::*;

    #[test]
    fn topics_that_share_a_document_share_a_fold() {
        let topic =
            |text: &str| Topic::new(text, vec![Batch::new("A", vec![Document::new("d", text)])]);
        assert_eq!(folds(&["a", "b", "a", "c", "d"].map(topic), 3), [0, 1, 0, 2, 0]);
    }
}
