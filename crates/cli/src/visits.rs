//! What is known of URLs, between the memory and the fetcher, which know nothing of each other.

use std::collections::BTreeMap;

use tidings::Document;
use tidings_fetch::{Page, Visit};
use tidings_memory::{Fetched, Turn, Validators};

pub(crate) fn remembered(turn: &Turn) -> BTreeMap<String, Visit> {
    let mut visits: BTreeMap<String, Visit> = BTreeMap::new();
    for (url, validators) in turn.validators().clone() {
        let visit = visits.entry(url).or_default();
        (visit.etag, visit.last_modified) = (validators.etag, validators.last_modified);
    }
    for (url, kept) in turn.visits().clone() {
        let visit = visits.entry(url).or_default();
        (visit.fresh_until, visit.retry_at) = (kept.fresh_until, kept.retry_at);
        (visit.moved_to, visit.is_feed) = (kept.moved_to, kept.is_feed);
        visit.failure = kept.failing_since.zip(kept.failure);
    }
    visits
}

pub(crate) fn to_remember(Page { key, visit, ids, .. }: Page) -> Fetched {
    let mut kept = tidings_memory::Visit::default();
    (kept.fresh_until, kept.retry_at) = (visit.fresh_until, visit.retry_at);
    (kept.moved_to, kept.is_feed) = (visit.moved_to, visit.is_feed);
    (kept.failing_since, kept.failure) = visit.failure.unzip();
    let documents: Vec<Document> = ids.into_iter().map(|id| Document::new(id, "")).collect();
    let validators = Validators { etag: visit.etag, last_modified: visit.last_modified };
    Fetched::new(key, validators, &documents).with_visit(kept)
}
