//! Boudin's φ: how much of each sentence the earlier summaries have told.

use std::sync::Arc;

use tidings_select::Budget;
use tidings_similarity::TermSpace;
use tidings_text::SentenceId;
use tidings_update::{Batch, History};

use super::lia_update;
use crate::{Config, Task};

/// Only this many of the latest batches count, so that a long history costs no more than a short one.
const MOST_BATCHES: usize = 12;

pub(super) fn batches<'a>(task: &Task<'a>) -> &'a [Batch] {
    let all = task.history.batches();
    &all[all.len().saturating_sub(MOST_BATCHES)..]
}

/// For each sentence, √Σ cos(sentence, summary)² over the earlier summaries (Boudin, Eq. 2).
pub(super) struct Phi(pub(super) Vec<f32>);

pub(super) fn phi(task: &Task<'_>) -> Arc<Phi> {
    task.cached(|| {
        let mut squares = vec![0.0_f32; task.corpus.sentences().len()];
        for batch in batches(task) {
            let (rarity, matrix) = (task.rarity(), task.matrix());
            let told = batch.summary.clone().unwrap_or_else(|| summarize(task, batch));
            let held = told.into_iter().filter(|id| id.index() < batch.corpus.sentences().len());
            let sentences = held.map(|id| batch.corpus.sentence(id));
            let summary = TermSpace::new(task.corpus, &rarity.0).vector(sentences);
            let mut dense = vec![0.0; rarity.0.len()];
            summary.entries().iter().for_each(|&(term, value)| dense[term.index()] = value);
            // Words that only the summary has are missing from `dense`, but count in its length.
            let inside: f32 = dense.iter().map(|value| value * value).sum();
            for (square, cosine) in squares.iter_mut().zip(matrix.cosines(&dense)) {
                *square += cosine * cosine * inside;
            }
        }
        Phi(squares.into_iter().map(f32::sqrt).collect())
    })
}

/// The summary that a batch would have had as the first of its topic.
fn summarize(task: &Task<'_>, batch: &Batch) -> Vec<SentenceId> {
    let mut config = Config::default();
    config.query = Some(task.query_text().to_owned());
    config.budget = Some(Budget::Words(task.allowance.words()));
    let nothing = History::new();
    let choice = (lia_update::RECIPE.run)(&Task::new(&config, &nothing, &batch.corpus), &config);
    choice.excerpts.iter().map(|excerpt| excerpt.sentence()).collect()
}
