//! Splits topics for cross-validation.

use foldhash::HashMap;
use rayon::prelude::*;
use tidings::Config;
use tidings_formats::Topic;

use crate::{Error, Examples, fit};

/// For each topic, `base` with a concept model that was fitted on the other of `count` [`folds`].
///
/// # Errors
///
/// If a topic cannot be analysed, or the other folds have no references.
pub fn cross_validated(
    topics: &[Topic],
    base: &Config,
    count: usize,
    seed: u64,
) -> Result<Vec<Config>, Error> {
    let folds = folds(topics, count);
    let examples = topics.par_iter().map(Examples::of).collect::<Result<Vec<_>, _>>()?;
    let without = |fold: usize| {
        let others = examples.iter().zip(&folds).filter(|(_, other)| **other != fold);
        let mut config = base.clone();
        config.model = Some(fit(others.map(|(examples, _)| examples), seed)?);
        Ok(config)
    };
    let used = folds.iter().max().map_or(0, |last| last + 1);
    let configs: Vec<Config> =
        (0..used).into_par_iter().map(without).collect::<Result<_, Error>>()?;
    Ok(folds.iter().map(|&fold| configs[fold].clone()).collect())
}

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
