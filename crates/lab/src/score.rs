//! Scores the summaries of a data set.

use serde::Serialize;
use tidings_eval::{Interval, Known, Language, References, Scores, bootstrap};
use tidings_formats::Topic;

use crate::{Error, run::stated_language};

/// How one batch's summary scored.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Scored {
    /// The topic's id.
    pub topic: String,
    /// The batch's id.
    pub batch: String,
    /// Whether the topic has an earlier batch.
    pub is_update: bool,
    /// ROUGE against the batch's references, jackknifed.
    pub scores: Scores,
    /// How much of it retells the earlier batches; `None` for a first batch or an empty summary.
    pub retold: Option<f64>,
}

/// Scores each batch of a topic that has references. `summary_of` gives the summary for a batch's
/// id, and a batch without one scores zero.
///
/// # Errors
///
/// If the topic names an unknown language, or a text is too long for ROUGE-L.
pub fn score_topic<'a>(
    topic: &Topic,
    summary_of: impl Fn(&str) -> Option<&'a str>,
) -> Result<Vec<Scored>, Error> {
    let language = language(topic)?;
    let summaries = topic.batches.iter().map(|batch| summary_of(&batch.id).unwrap_or_default());
    let stream: Vec<_> = topic.batches.iter().map(|b| &b.documents[..]).zip(summaries).collect();
    let (retold, mut rows) = (Known::retold_shares(language, &stream), Vec::new());
    for (index, (batch, (_, summary))) in topic.batches.iter().zip(stream).enumerate() {
        if !batch.references.is_empty() {
            let references =
                References::new(&batch.references, language, topic.word_limit_of(batch));
            rows.push(Scored {
                topic: topic.id.clone(),
                batch: batch.id.clone(),
                is_update: index > 0,
                scores: references
                    .and_then(|r| r.jackknifed(summary))
                    .map_err(Error::score(&topic.id))?,
                retold: retold[index],
            });
        }
    }
    Ok(rows)
}

/// The language that a topic states, or else that of its first reference.
fn language(topic: &Topic) -> Result<Language, Error> {
    let mut references = topic.batches.iter().flat_map(|batch| &batch.references);
    Ok(stated_language(topic)?
        .unwrap_or_else(|| references.next().map_or(Language::ENGLISH, |r| Language::detect(r))))
}

/// Mean recall over some summaries, with 95% bootstrap intervals.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Means {
    /// How many summaries there are.
    pub summaries: usize,
    /// ROUGE-1.
    pub rouge_1: Interval,
    /// ROUGE-2.
    pub rouge_2: Interval,
    /// ROUGE-SU4.
    pub rouge_su4: Interval,
    /// ROUGE-L.
    pub rouge_l: Interval,
    /// The mean retold share of the updates among them.
    pub retold: Option<f64>,
}

impl Means {
    /// The means of some rows, or `None` if there are none.
    pub fn of<'a>(rows: impl IntoIterator<Item = &'a Scored>) -> Option<Self> {
        let rows: Vec<&Scored> = rows.into_iter().collect();
        let interval = |recall: fn(&Scores) -> f64| {
            bootstrap(&rows.iter().map(|row| recall(&row.scores)).collect::<Vec<_>>(), 0).ok()
        };
        let retold: Vec<f64> = rows.iter().filter_map(|row| row.retold).collect();
        Some(Self {
            summaries: rows.len(),
            rouge_1: interval(|scores| scores.rouge_1.recall)?,
            rouge_2: interval(|scores| scores.rouge_2.recall)?,
            rouge_su4: interval(|scores| scores.rouge_su4.recall)?,
            rouge_l: interval(|scores| scores.rouge_l.recall)?,
            retold: (!retold.is_empty()).then(|| retold.iter().sum::<f64>() / retold.len() as f64),
        })
    }
}
