//! Stories: topics kept as folders, so that their documents are ordinary files.

use std::path::{Path, PathBuf};

use super::{
    files::{read, read_text},
    walk::name,
};
use crate::{Error, Options, Topic, unique_ids};

/// Every story among these files.
pub(super) fn load(files: &[PathBuf]) -> Result<Vec<Topic>, Error> {
    files.iter().filter(|file| file.ends_with("topic.json")).map(|file| story(file)).collect()
}

fn story(file: &Path) -> Result<Topic, Error> {
    let mut topic: Topic = serde_json::from_str(&read_text(file)?)
        .map_err(|error| Error::json("JSON for a topic", &error, 1).named(name(file)))?;
    let folder = file.parent().unwrap_or(file);
    for batch in topic.batches.iter_mut().filter(|batch| batch.documents.is_empty()) {
        let mut documents = read([folder.join(&batch.id)], &Options::default())?.documents;
        // Ids are relative to the story, so that results do not depend on where it is kept.
        for document in &mut documents {
            if let Ok(inside) = Path::new(&document.id).strip_prefix(name(folder)) {
                document.id = name(inside);
            }
        }
        batch.documents = unique_ids(documents);
    }
    Ok(topic)
}
