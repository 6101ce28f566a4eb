//! Stories: topics kept as folders, so that their documents are ordinary files.

use std::path::Path;

use super::{name, read, read_text, walk};
use crate::{Error, Options, Topic, unique_ids};

/// Every story at or under `folder`, in path order.
pub(super) fn load(folder: &Path) -> Result<Vec<Topic>, Error> {
    let files = walk::list([folder]).files;
    files.iter().filter(|file| file.path.ends_with("topic.json")).map(|f| story(&f.path)).collect()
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
