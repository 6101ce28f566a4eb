//! `tidings rouge`.

use std::{
    collections::HashMap,
    io::{self, Write},
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Result, ensure};
use serde::Serialize;
use tidings_formats::Topic;
use tidings_lab::{Means, Scored, score_topic};
use tidings_render::{count, inert::json_line};

use crate::{
    console::Console,
    gather::{self, check_standard_input},
    topics,
};

#[derive(Debug, clap::Args)]
pub(crate) struct Rouge {
    /// A data set with references: JSON Lines with one topic a line, or a folder
    topics: PathBuf,
    /// What `tidings batch` printed for it, or - for standard input
    summaries: PathBuf,
    /// Print each batch's recall as JSON Lines, in place of the means
    #[arg(long)]
    per_topic: bool,
}

/// By topic, then by batch.
struct Summaries(HashMap<String, HashMap<String, String>>);

#[derive(Serialize)]
struct Row<'a> {
    topic: &'a str,
    batch: &'a str,
    #[serde(rename = "ROUGE-1")]
    rouge_1: f64,
    #[serde(rename = "ROUGE-2")]
    rouge_2: f64,
    #[serde(rename = "ROUGE-SU4")]
    rouge_su4: f64,
}

impl Rouge {
    pub(super) fn run(self, console: &Console) -> Result<()> {
        check_standard_input([&self.topics, &self.summaries].into_iter())?;
        let summaries = Arc::new(Summaries::read(&self.summaries)?);
        let (mut rows, shared) = (Vec::new(), Arc::clone(&summaries));
        let score = move |mut topic: Topic| {
            if self.per_topic {
                // Only the retold share reads them, and it takes longer than ROUGE.
                topic.batches.iter_mut().for_each(|batch| batch.documents.clear());
            }
            score_topic(&topic, |batch| shared.get(&topic.id, batch))
        };
        console.during("scoring topics", None, |console| {
            topics::for_each(&self.topics, score, |scored| {
                console.step();
                scored.map(|scored| rows.extend(scored))
            })
        })?;
        ensure!(!rows.is_empty(), "{}: no batch has references", gather::name(&self.topics));

        let scored = rows.iter().filter(|row| summaries.get(&row.topic, &row.batch).is_some());
        let (scored, given) =
            (scored.count(), summaries.0.values().map(HashMap::len).sum::<usize>());
        if scored < rows.len() {
            let batches = count(rows.len() - scored, "batch has", "batches have");
            console.note(format_args!("{batches} no summary, which scores zero"));
        }
        if scored < given {
            let unused = count(given - scored, "summary matches", "summaries match");
            console.note(format_args!("{unused} no batch with references"));
        }
        console.print(|out| if self.per_topic { per_topic(&rows, out) } else { means(&rows, out) })
    }
}

impl Summaries {
    fn read(path: &Path) -> Result<Self> {
        let (mut summaries, name) = (Self(HashMap::new()), gather::name(path));
        for line in topics::lines(path)? {
            let line = line?;
            let read = line.summary()?;
            let batches = summaries.0.entry(read.topic.clone()).or_default();
            ensure!(
                batches.insert(read.batch.clone(), read.summary).is_none(),
                "{name}: line {}: a second summary for topic {:?}, batch {:?}",
                line.number(),
                read.topic,
                read.batch
            );
        }
        ensure!(!summaries.0.is_empty(), "{name}: the input is empty: it holds no summary");
        Ok(summaries)
    }

    fn get(&self, topic: &str, batch: &str) -> Option<&str> {
        self.0.get(topic)?.get(batch).map(String::as_str)
    }
}

fn per_topic(rows: &[Scored], out: &mut dyn Write) -> io::Result<()> {
    rows.iter().try_for_each(|Scored { topic, batch, scores, .. }| {
        let [rouge_1, rouge_2, rouge_su4] =
            [scores.rouge_1, scores.rouge_2, scores.rouge_su4].map(|s| s.recall);
        json_line(out, &Row { topic, batch, rouge_1, rouge_2, rouge_su4 })
    })
}

fn means(rows: &[Scored], out: &mut dyn Write) -> io::Result<()> {
    for (name, is_update) in [("initial", false), ("update", true)] {
        let Some(means) = Means::of(rows.iter().filter(|row| row.is_update == is_update)) else {
            continue;
        };
        let summaries = count(means.summaries, "summary", "summaries");
        writeln!(out, "{name}, {summaries}: mean recall (95% interval)")?;
        let measures = [means.rouge_1, means.rouge_2, means.rouge_su4, means.rouge_l];
        for (name, of) in ["ROUGE-1", "ROUGE-2", "ROUGE-SU4", "ROUGE-L"].into_iter().zip(measures) {
            writeln!(out, "  {name:<10} {:.4}  ({:.4} to {:.4})", of.mean, of.low, of.high)?;
        }
        if let Some(retold) = means.retold {
            writeln!(out, "  {:<10} {retold:.4}", "retold")?;
        }
    }
    Ok(())
}
