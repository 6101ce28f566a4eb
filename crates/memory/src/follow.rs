//! What is new on one subject.

use tidings::{Config, Document, Status, Summarizer, Summary};

use crate::{
    Error, Kind, Pending, Turn, arrivals::Arrivals, draft::Draft, error::Result, pending::Outcome,
    run::WHOLE_NAME, store::Store,
};

impl Turn {
    /// Summarizes what `documents` add to all that was shown or marked read under this name.
    ///
    /// A query or budget that `config` lacks is the name's remembered one; an empty query clears
    /// it. If nothing fits or nothing matches, the documents stay new for a later run.
    ///
    /// # Errors
    ///
    /// If the name belongs to a digest, the settings are invalid or the file cannot be read.
    pub fn follow(
        self,
        config: &Config,
        documents: Vec<Document>,
    ) -> Result<Pending<Summary>, Error> {
        self.prepare(Kind::Follow, config, documents, false, follow)
    }
}

fn follow(store: &Store, summarizer: &Summarizer, arrivals: Arrivals) -> Result<Outcome<Summary>> {
    if arrivals.earlier.is_empty() {
        return Ok(Outcome::new(Summary::empty(Status::NothingNew)));
    }
    let earlier: Vec<_> = arrivals.earlier.iter().collect();
    let mut draft = Draft::new(store, Some(WHOLE_NAME), arrivals.corpus, &earlier)?;
    let summary = draft.settle(store, summarizer, draft.summary(summarizer), None)?;
    let (part, revised) = (draft.part(&summary), draft.revised(&summary).collect());
    let is_done = matches!(summary.status(), Status::Ok | Status::NothingNew);
    let mut outcome = Outcome { revised, ..Outcome::new(summary) };
    outcome.add(part, is_done);
    Ok(outcome)
}
