//! Batches with references, analysed once so that they can be summarized and scored many times.

use std::sync::Arc;

use tidings::{Config, Corpus, History, Summarizer, Task};
use tidings_eval::References;
use tidings_formats::Topic;

use crate::{Error, run::summarizer};

/// One batch of a topic, with what the reader knows before it and what people wrote about it.
#[derive(Debug)]
pub struct Case {
    /// The id of the batch.
    pub batch: String,
    /// Whether the reader knows an earlier batch.
    pub is_update: bool,
    /// The reference summaries, ready for scoring.
    pub references: References,
    pub(crate) reference_texts: Vec<String>,
    summarizer: Summarizer,
    history: History,
    corpus: Arc<Corpus>,
}

impl Case {
    /// The batch, ready to be summarized under any method and parameters.
    pub fn task(&self) -> Task<'_> {
        self.summarizer.task(&self.history, &self.corpus)
    }
}

/// The batches of a topic that have references, with settings as for
/// [`summarize_topic`](crate::summarize_topic).
///
/// # Errors
///
/// If the topic names an unknown language or is too large.
pub fn cases(topic: &Topic, config: &Config) -> Result<Vec<Case>, Error> {
    let (mut cases, mut history) = (Vec::new(), History::new());
    for (index, batch) in topic.batches.iter().enumerate() {
        let summarizer = summarizer(topic, batch, config)?;
        let corpus = Arc::new(
            summarizer
                .analyse(batch.documents.clone(), &history)
                .map_err(Error::summary(&topic.id))?,
        );
        if !batch.references.is_empty() && !batch.documents.is_empty() {
            let references =
                References::new(&batch.references, corpus.language(), topic.word_limit_of(batch));
            cases.push(Case {
                batch: batch.id.clone(),
                is_update: index > 0,
                references: references.map_err(Error::score(&topic.id))?,
                reference_texts: batch.references.clone(),
                summarizer,
                history: history.clone(),
                corpus: corpus.clone(),
            });
        }
        history.push(corpus, None);
    }
    Ok(cases)
}
