//! Summarizes a topic, batch by batch.

use tidings::{Budget, Config, History, Language, Summarizer};
use tidings_formats::{Batch, SummaryLine, Topic};

use crate::Error;

/// Summarizes each batch of a topic for a reader who has read the earlier ones.
///
/// The topic's query, language and word limits apply wherever `config` sets none. References are
/// never read.
///
/// # Errors
///
/// If the topic names an unknown language or is too large.
pub fn summarize_topic(mut topic: Topic, config: &Config) -> Result<Vec<SummaryLine>, Error> {
    let (batches, mut history) = (std::mem::take(&mut topic.batches), History::new());
    let last = batches.len().saturating_sub(1);
    let summarize = |(index, batch): (usize, Batch)| {
        let summarizer = summarizer(&topic, &batch, config)?;
        // Nothing reads the history after the last batch.
        let summary = match index == last {
            true => (summarizer.analyse(batch.documents, &history))
                .map(|corpus| summarizer.task(&history, &corpus).summary(summarizer.config())),
            false => summarizer.advance(&mut history, batch.documents),
        };
        let summary = summary.map_err(Error::summary(&topic.id))?;
        Ok(SummaryLine::new(&topic.id, batch.id, summary.text()))
    };
    batches.into_iter().enumerate().map(summarize).collect()
}

pub(crate) fn summarizer(
    topic: &Topic,
    batch: &Batch,
    config: &Config,
) -> Result<Summarizer, Error> {
    let mut config = config.clone();
    config.query = config.query.or_else(|| topic.full_query());
    config.budget = config.budget.or(topic.word_limit_of(batch).map(Budget::Words));
    if config.language.is_none() {
        config.language = stated_language(topic)?;
    }
    Summarizer::builder().config(config).build().map_err(Error::summary(&topic.id))
}

pub(crate) fn stated_language(topic: &Topic) -> Result<Option<Language>, Error> {
    let code = topic.language.as_deref().filter(|code| !code.is_empty());
    let language = code.map(str::parse).transpose().map_err(tidings::Error::from);
    language.map_err(Error::summary(&topic.id))
}
