//! Reads the labelled sentences and pairs that a judge is fitted on.

use std::{
    collections::HashMap,
    ops::Range,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use rayon::prelude::*;
use serde::{Deserialize, de::DeserializeOwned};
use tidings_formats::{Topic, disk};
use tidings_text::{Corpus, Document, LanguageChoice, Sentence, SentenceId, fingerprint};
use tidings_update::History;

use crate::embedded::read_text;

/// What a sentence is to a reader.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum News {
    Known,
    MostlyKnown,
    Changed,
    New,
}

impl News {
    pub(crate) fn is_old(self) -> bool {
        matches!(self, Self::Known | Self::MostlyKnown)
    }
}

/// Which file an update is from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    /// Sentences of real reports.
    Reports,
    /// Model-written hard cases.
    Pairs,
    /// More of those, from this repository.
    OwnPairs,
    /// Pairs that share nearly all their words.
    Paws,
}

/// What a reader has read and what has arrived, with labels for some sentences of that.
pub(crate) struct Update {
    pub(crate) source: Source,
    /// Updates of one story have the same name, and so the same fold.
    pub(crate) story: String,
    pub(crate) history: History,
    pub(crate) new: Corpus,
    pub(crate) labels: Vec<Label>,
}

pub(crate) struct Label {
    pub(crate) sentence: SentenceId,
    pub(crate) news: News,
    /// Whether it cannot be understood alone.
    pub(crate) leans: bool,
    /// The fingerprints of the known sentences that tell it or that it changes, where known.
    pub(crate) evidence: Option<Vec<u64>>,
}

#[derive(Deserialize)]
struct Pair {
    news: News,
    #[serde(default)]
    split: Option<String>,
    known: Vec<String>,
    new: String,
}

/// A document's id, and a start and an end in characters.
type Place = (String, usize, usize);

#[derive(Deserialize)]
struct Report {
    set: String,
    topic: String,
    split: String,
    known: Vec<String>,
    new: Vec<String>,
    sentences: Vec<Labelled>,
}

#[derive(Deserialize)]
struct Labelled {
    at: Place,
    news: News,
    form: String,
    evidence: Vec<Place>,
}

/// The `train` split of a folder of labels, and this repository's own pairs.
pub(crate) fn read_training(labels: &Path, sets: &[PathBuf]) -> Result<Vec<Update>> {
    let own = Path::new(env!("CARGO_MANIFEST_DIR")).join("data/pairs.jsonl");
    let mut updates = reports(&labels.join("sentences.jsonl"), sets, "train")?;
    updates.extend(pairs(&labels.join("pairs.jsonl"), Source::Pairs)?);
    updates.extend(pairs(&own, Source::OwnPairs)?);
    updates.extend(pairs(&labels.join("paws.jsonl"), Source::Paws)?);
    Ok(updates)
}

fn lines<T: DeserializeOwned>(path: &Path) -> Result<Vec<T>> {
    let rows: Result<_, _> = read_text(path)?.lines().map(serde_json::from_str).collect();
    rows.with_context(|| path.display().to_string())
}

fn analysed(known: Vec<Document>, new: Vec<Document>) -> Result<(History, Corpus)> {
    let (known, mut history) = (Corpus::new(known, None)?, History::new());
    let new = Corpus::new(new, LanguageChoice::Detect(known.language()))?;
    history.push(known, None);
    Ok((history, new))
}

fn pairs(path: &Path, source: Source) -> Result<Vec<Update>> {
    let mut rows: Vec<Pair> = lines(path)?;
    rows.retain(|pair| pair.split.as_deref().is_none_or(|split| split == "train"));
    let update = |pair: Pair| {
        let known = vec![Document::new("known", pair.known.join("\n\n"))];
        let (history, new) = analysed(known, vec![Document::from_sentences("new", [&pair.new])])?;
        let label = |s: Sentence<'_>| Label {
            sentence: s.id(),
            news: pair.news,
            leans: false,
            evidence: None,
        };
        let labels = new.sentences().map(label).collect();
        Ok(Update { source, story: pair.known.concat(), history, new, labels })
    };
    rows.into_par_iter().map(update).collect()
}

/// The labelled sentences of real reports in one split.
pub(crate) fn reports(path: &Path, sets: &[PathBuf], split: &str) -> Result<Vec<Update>> {
    let mut topics: HashMap<(String, String), Topic> = HashMap::new();
    for set in sets {
        let name = set.file_name().unwrap_or_default().to_string_lossy();
        let name = name.split('.').next().unwrap_or_default();
        let named = |topic: Topic| ((name.to_owned(), topic.id.clone()), topic);
        topics.extend(disk::load_data_set(set)?.into_iter().map(named));
    }
    let mut rows: Vec<Report> = lines(path)?;
    rows.retain(|report| report.split == split);
    let update = |report: Report| {
        let topic = topics.get(&(report.set.clone(), report.topic.clone()));
        report.update(topic.with_context(|| format!("no set given has {}", report.topic))?)
    };
    rows.into_par_iter().map(update).collect()
}

impl Report {
    fn update(&self, topic: &Topic) -> Result<Update> {
        let documents = topic.batches.iter().flat_map(|batch| &batch.documents);
        let documents: HashMap<&str, &Document> = documents.map(|d| (&*d.id, d)).collect();
        let find = |id: &String| documents.get(&**id).copied().with_context(|| format!("no {id}"));
        let side = |ids: &[String]| ids.iter().map(|id| find(id).cloned()).collect::<Result<_>>();
        let (history, new) = analysed(side(&self.known)?, side(&self.new)?)?;
        let bytes = |(id, start, end): &Place| -> Result<(&Document, Range<usize>)> {
            let text = &find(id)?.text;
            let byte = |at: usize| text.char_indices().nth(at).map_or(text.len(), |found| found.0);
            Ok((find(id)?, byte(*start)..byte(*end)))
        };
        let mut labels = Vec::new();
        for labelled in &self.sentences {
            let (document, span) = bytes(&labelled.at)?;
            let print = fingerprint(&document.text[span]);
            let is_it =
                |s: &Sentence<'_>| s.fingerprint() == print && s.document().id == document.id;
            let mut evidence = Vec::new();
            for place in &labelled.evidence {
                let (document, span) = bytes(place)?;
                let meets = |s: &Sentence<'_>| {
                    s.document().id == document.id
                        && s.span().start < span.end
                        && span.start < s.span().end
                };
                evidence.extend(history.sentences().filter(meets).map(|s| s.fingerprint()));
            }
            // A sentence that is now split otherwise has lost its label.
            let (news, evidence) = (labelled.news, Some(evidence));
            labels.extend(new.sentences().find(is_it).map(|s| Label {
                sentence: s.id(),
                news,
                leans: labelled.form != "alone",
                evidence,
            }));
        }
        Ok(Update { source: Source::Reports, story: self.topic.clone(), history, new, labels })
    }
}
