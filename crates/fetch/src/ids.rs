//! Ids that are unique over several batches.

use std::collections::{HashMap, HashSet};

use tidings_formats::{Document, unique_ids};

/// Gives different documents that share an id the ids that they would get if all the batches were
/// one. Only those documents are copied.
pub(crate) fn settle_across(batches: &mut [Vec<Document>]) {
    if batches.len() < 2 {
        return;
    }
    let documents = || batches.iter().flatten();
    let mut first: HashMap<&str, &Document> = HashMap::new();
    let contested: HashSet<&str> = documents()
        .filter(|&document| *first.entry(&document.id).or_insert(document) != document)
        .map(|document| document.id.as_str())
        .collect();
    if contested.is_empty() {
        return;
    }
    let stand_in = |document: &Document| match contested.contains(document.id.as_str()) {
        true => in_no_feed(document),
        false => Document::new(&document.id, ""),
    };
    let mut renamed: HashMap<Document, String> = HashMap::new();
    for mut document in unique_ids(documents().map(stand_in).collect()) {
        let id = document.id.clone();
        if let Some((old, _)) = id.rsplit_once('~').filter(|_| !first.contains_key(id.as_str())) {
            document.id = old.to_owned();
            renamed.insert(document, id);
        }
    }
    let contested: HashSet<String> = contested.into_iter().map(String::from).collect();
    for document in batches.iter_mut().flatten().filter(|d| contested.contains(&d.id)) {
        if let Some(id) = renamed.get(&in_no_feed(document)) {
            document.id.clone_from(id);
        }
    }
}

/// An item is the same document in whichever feed it stands.
fn in_no_feed(document: &Document) -> Document {
    let mut copy = document.clone();
    copy.feed = None;
    copy
}
