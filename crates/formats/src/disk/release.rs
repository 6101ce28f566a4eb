//! A DUC or TAC release as NIST lays it out. Layouts differ by year, but names do not, so topics,
//! documents and model summaries are matched by name wherever they are.

use std::{
    collections::{BTreeMap, HashMap},
    path::{Path, PathBuf},
};

use rayon::prelude::*;
use tidings_text::Document;

use super::{
    files::{files_under, read, read_text},
    walk::name,
};
use crate::{
    Batch, Error, ErrorKind, Format, Options, Topic, clean::clean, readers::nist, unique_ids,
};

pub(super) fn is_topic_file(path: &Path) -> bool {
    let name = file_name(path).to_ascii_lowercase();
    name.contains("topics") && [".sgml", ".xml", ".xml.txt"].iter().any(|end| name.ends_with(end))
}

/// The topics of every topic file among `files` whose documents are there too.
pub(super) fn load(files: &[PathBuf]) -> Result<Vec<Topic>, Error> {
    let release = Release::new(files);
    let mut topics = Vec::new();
    for file in files.iter().filter(|file| is_topic_file(file)) {
        for topic in release.topics(file)? {
            if !topics.contains(&topic) {
                topics.push(topic);
            }
        }
    }
    // DUC 2007 gives a topic the same name in its main task and in its update task.
    let updates: Vec<String> =
        topics.iter().filter(|t| t.batches.len() > 1).map(|t| t.id.clone()).collect();
    for topic in topics.iter_mut().filter(|t| t.batches.len() == 1 && updates.contains(&t.id)) {
        topic.id.push_str("-main");
    }
    Ok(topics)
}

/// The topics of one file, with the documents and summaries in its folder and below.
pub(super) fn load_around(file: &Path) -> Result<Vec<Topic>, Error> {
    let folder = file.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."));
    Release::new(&files_under(folder)?).topics(file)
}

#[derive(Default)]
struct Release<'a> {
    /// Document files by the document's id.
    by_id: HashMap<&'a str, &'a Path>,
    /// Document files by the name of their folder, which is that of their topic or set.
    by_folder: HashMap<&'a str, Vec<&'a Path>>,
    /// Model summaries by set, such as `D0703-A`, and by file name, since releases hold copies.
    models: HashMap<String, BTreeMap<&'a str, &'a Path>>,
}

impl<'a> Release<'a> {
    fn new(files: &'a [PathBuf]) -> Self {
        let mut release = Self::default();
        for file in files {
            let name = file_name(file);
            // A summary is SET.M.LIMIT.SELECTOR.AUTHOR. People have letters, and systems numbers.
            if let [set, "M", _, _, author] = name.split('.').collect::<Vec<_>>()[..] {
                if author.len() == 1 && author.chars().all(char::is_alphabetic) {
                    let known = release.models.entry(set.to_uppercase()).or_default();
                    let path = known.entry(name).or_insert(file);
                    // Copies elsewhere may be tokenised or marked up for another measure.
                    if is_rouge_model(file) && !is_rouge_model(path) {
                        *path = file;
                    }
                }
            } else {
                let id = [".xml", ".sgm", ".sgml"].iter().find_map(|end| name.strip_suffix(end));
                release.by_id.entry(id.unwrap_or(name)).or_insert(file);
                let folder = file.parent().map(file_name).unwrap_or_default();
                release.by_folder.entry(folder).or_default().push(file);
            }
        }
        release
    }

    fn topics(&self, file: &Path) -> Result<Vec<Topic>, Error> {
        let topics = nist::topics(&read_text(file)?).into_par_iter();
        let filled: Vec<_> = topics.map(|topic| self.fill(topic)).collect();
        let topics = filled.into_iter().filter_map(Result::transpose);
        topics.collect::<Result<_, _>>().map_err(|error| error.named(name(file)))
    }

    /// The topic with its documents and references, or `None` if none of its documents is there.
    fn fill(&self, mut topic: Topic) -> Result<Option<Topic>, Error> {
        let number: String = topic.id.chars().take(5).collect::<String>().to_uppercase();
        let has_updates = topic.batches.len() > 1;
        let listed = std::mem::take(&mut topic.batches);
        let listed = if listed.is_empty() { vec![Batch::new("A", vec![])] } else { listed };
        for mut batch in listed {
            let files = self.files(&topic.id, &batch)?;
            // Later batches presume that this one was read.
            if files.is_empty() {
                break;
            }
            let options = Options { format: Some(Format::Nist), ..Options::default() };
            batch.documents = unique_ids(read(files, &options)?.documents);
            let set = if has_updates { format!("{number}-{}", batch.id) } else { number.clone() };
            for model in self.models.get(&set).into_iter().flat_map(BTreeMap::values) {
                batch.references.push(clean(read_text(model)?.trim().to_owned()));
            }
            topic.batches.push(batch);
        }
        topic.language = Some("en".into());
        // The limits of NIST's guidelines for the update tasks, and for DUC's main task.
        topic.word_limit = Some(if has_updates { 100 } else { 250 });
        Ok(Some(topic).filter(|topic| !topic.batches.is_empty()))
    }

    /// The files of a batch: all that it lists, or none.
    fn files(&self, topic: &str, batch: &Batch) -> Result<Vec<&'a Path>, Error> {
        let file = |document: &Document| self.by_id.get(&*document.id).copied();
        let found: Vec<&Path> = batch.documents.iter().filter_map(file).collect();
        match batch.documents.iter().find(|document| file(document).is_none()) {
            _ if batch.documents.is_empty() => {
                Ok(self.by_folder.get(topic).cloned().unwrap_or_default())
            }
            None => Ok(found),
            // A few of an absent set's documents may be there for other topics.
            Some(_) if found.len() * 2 <= batch.documents.len() => Ok(vec![]),
            Some(absent) => {
                let cause = format!("document {} of topic {topic} is missing", absent.id);
                Err(ErrorKind::NotADataSet(cause).into())
            }
        }
    }
}

fn is_rouge_model(file: &Path) -> bool {
    file.parent().is_some_and(|folder| folder.ends_with("ROUGE/models"))
}

fn file_name(path: &Path) -> &str {
    path.file_name().and_then(|name| name.to_str()).unwrap_or_default()
}
