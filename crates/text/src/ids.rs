//! Ids that are unique within a run.

use std::collections::HashSet;

use crate::Document;

/// Gives every document an id of its own, and sorts them by date and id.
///
/// Copies of one document count once. Of different documents with one id the earliest keeps it,
/// and the others get `id~2`, `id~3` and so on. The result does not depend on the order given.
pub fn unique_ids(mut documents: Vec<Document>) -> Vec<Document> {
    fn key(d: &Document) -> impl Ord {
        (&d.id, d.date, &d.text, &d.title, &d.link, d.presplit, &d.author, &d.structure)
    }
    documents.sort_unstable_by(|a, b| key(a).cmp(&key(b)).then_with(|| a.feed.cmp(&b.feed)));
    documents.dedup_by(|a, b| key(a) == key(b));
    if documents.windows(2).any(|pair| pair[0].id == pair[1].id) {
        let taken: HashSet<String> = documents.iter().map(|d| d.id.clone()).collect();
        for namesakes in documents.chunk_by_mut(|a, b| a.id == b.id) {
            let id = namesakes[0].id.clone();
            let free = (2_usize..).map(|n| format!("{id}~{n}")).filter(|id| !taken.contains(id));
            for (document, id) in namesakes[1..].iter_mut().zip(free) {
                document.id = id;
            }
        }
    }
    documents.sort_unstable_by(|a, b| (a.date, &a.id).cmp(&(b.date, &b.id)));
    documents
}
