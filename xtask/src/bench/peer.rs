//! An outside system, known by its summaries and its time.

use std::{collections::HashMap, path::PathBuf, str::FromStr, time::Duration};

use anyhow::{Context, Result, ensure};
use tidings_formats::{SummaryLine, Topic, disk};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Peer {
    pub(super) name: String,
    pub(super) time: Duration,
    file: PathBuf,
}

impl FromStr for Peer {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let (name, rest) = text.split_once('=').unwrap_or_default();
        let parts = rest.rsplit_once(':').filter(|_| !name.is_empty());
        let (file, milliseconds) = parts.context("expected NAME=SUMMARIES.jsonl:MILLISECONDS")?;
        let time = (milliseconds.parse::<f64>().ok())
            .and_then(|milliseconds| Duration::try_from_secs_f64(milliseconds / 1e3).ok())
            .filter(|time| !time.is_zero())
            .with_context(|| format!("{milliseconds:?} is no positive number of milliseconds"))?;
        Ok(Self { name: name.into(), time, file: file.into() })
    }
}

impl Peer {
    /// Its summaries for each topic. It must have one for every batch with references, since a
    /// gap would score zero and flatter the methods.
    pub(super) fn summaries(&self, topics: &[Topic]) -> Result<Vec<Vec<SummaryLine>>> {
        let mut by_topic: HashMap<String, Vec<SummaryLine>> = HashMap::new();
        for line in disk::lines(&self.file)?.summaries() {
            let line = line?;
            by_topic.entry(line.topic.clone()).or_default().push(line);
        }
        let of_topic = |topic: &Topic| {
            let lines = by_topic.remove(&topic.id).unwrap_or_default();
            for batch in topic.batches.iter().filter(|batch| !batch.references.is_empty()) {
                let count = lines.iter().filter(|line| line.batch == batch.id).count();
                let (file, topic, batch) = (self.file.display(), &topic.id, &batch.id);
                ensure!(
                    count == 1,
                    "{file}: {count} summaries for topic {topic:?}, batch {batch:?}"
                );
            }
            Ok(lines)
        };
        topics.iter().map(of_topic).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_peer_needs_a_name_a_file_and_a_positive_time() {
        let time = Duration::from_millis(250);
        let expected = Peer { name: "icsi".into(), time, file: "C:/a=b.jsonl".into() };
        assert_eq!("icsi=C:/a=b.jsonl:250".parse::<Peer>().unwrap(), expected);
        for bad in ["icsi", "=a:1", "icsi=a", "icsi=a:0", "icsi=a:-1", "icsi=a:NaN"] {
            assert!(bad.parse::<Peer>().is_err(), "{bad}");
        }
    }
}
