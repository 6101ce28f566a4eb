//! What a run records of the pages that it fetched.

use foldhash::HashSet;
use tidings::Document;

use crate::{
    pending::Pending,
    run::{Validators, Visit},
};

/// One version of a page or feed, and which documents it held.
#[derive(Clone, Debug)]
pub struct Fetched {
    url: String,
    validators: Validators,
    visit: Visit,
    ids: Vec<String>,
}

impl Fetched {
    /// The page at `url`, with all the documents that were read from it.
    pub fn new(url: impl Into<String>, validators: Validators, documents: &[Document]) -> Self {
        let ids = documents.iter().map(|document| document.id.clone()).collect();
        Self { url: url.into(), validators, visit: Visit::default(), ids }
    }

    /// Sets what else was learned of it.
    #[must_use]
    pub fn with_visit(self, visit: Visit) -> Self {
        Self { visit, ..self }
    }
}

impl<T> Pending<T> {
    /// Has what was learned of these pages recorded with the run. Where one of a page's documents
    /// stays new, its validators and freshness are not: "304 Not Modified" would then hide it.
    ///
    /// A URL that was failing and is not among the pages has been given up, and its failure is
    /// forgotten.
    pub fn with_fetched(mut self, pages: impl IntoIterator<Item = Fetched>) -> Self {
        let mut waiting = vec![true; self.arrivals.each.len()];
        self.outcome
            .parts
            .iter()
            .flat_map(|part| &part.documents)
            .for_each(|&index| waiting[index] = false);
        let ids = self
            .arrivals
            .corpus
            .documents()
            .iter()
            .zip(waiting)
            .filter(|each| each.1)
            .map(|each| each.0.id.as_str());
        // One of two documents with the same id has been given a suffix.
        let waiting: HashSet<&str> =
            ids.flat_map(|id| [id, id.rsplit_once('~').map_or(id, |parts| parts.0)]).collect();
        let (mut given_up, is_reset) = (self.turn.visits().clone(), self.run.mute.is_some());
        given_up.retain(|_, visit| visit.failure.is_some() && visit.retry_at < Some(self.run.time));
        let mut has_pages = false;
        for Fetched { url, mut validators, mut visit, ids } in pages {
            if ids.iter().any(|id| waiting.contains(id.as_str())) {
                (validators, visit.fresh_until) = (Validators::default(), None);
            }
            has_pages = true;
            given_up.remove(&url);
            if is_reset
                || validators != self.turn.validators().get(&url).cloned().unwrap_or_default()
            {
                self.run.validators.insert(url.clone(), validators);
            }
            if is_reset || visit != self.turn.visits().get(&url).cloned().unwrap_or_default() {
                self.run.visits.insert(url, visit);
            }
        }
        let forgotten = |(url, Visit { is_feed, .. })| (url, Visit { is_feed, ..Visit::default() });
        self.run.visits.extend(given_up.into_iter().filter(|_| has_pages).map(forgotten));
        self
    }
}
