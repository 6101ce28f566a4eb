//! What is new on one subject.

use foldhash::HashSet;
use tidings::{Config, Document, Status, Summary};

use crate::{
    draft::Lookup,
    error::{Error, Result},
    item::is_headline,
    known::Search,
    pending::{Outcome, Pending},
    prepare::Work,
    run::{Kind, Part, WHOLE_NAME},
    turn::Turn,
};

impl Turn {
    /// Summarizes what `documents` add to all that was shown or marked read under this name.
    ///
    /// A query or budget that `config` lacks is the name's remembered one; an empty query clears
    /// it. If nothing fits or nothing matches, the documents stay new for a later run. An item with
    /// no text of its own is told by its title, and that sentence has no spans.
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

fn follow(Work { store, summarizer, arrivals, .. }: Work<'_>) -> Result<Outcome<Summary>> {
    let members: Vec<usize> = (0..arrivals.each.len()).collect();
    if members.is_empty() {
        return Ok(Outcome::new(Summary::empty(Status::NothingNew)));
    }
    let draft = Lookup::new(&mut Search::new(store), Some(WHOLE_NAME), arrivals, &members)?
        .draft(arrivals, summarizer)?;
    let mut summary = draft.summary(true);
    let (mut shown, revised) = (draft.shown(&summary), draft.revised(&summary).collect());
    let cited: HashSet<usize> = shown.iter().map(|shown| shown.document as usize).collect();
    let is_title = |index: &usize| {
        is_headline(&arrivals.corpus.documents()[*index])
            && arrivals.document(*index).text != arrivals.corpus.documents()[*index].text
    };
    let titles: HashSet<&str> = cited
        .iter()
        .copied()
        .filter(is_title)
        .map(|index| arrivals.document(index).id.as_str())
        .collect();
    summary.clear_spans(|sentence| titles.contains(sentence.document_id()));

    // What is off the query's subject stays new for another query.
    let on_query = arrivals.on_query(summarizer);
    let documents: Vec<usize> =
        members.into_iter().filter(|index| on_query[*index] || cited.contains(index)).collect();
    for shown in &mut shown {
        shown.document = documents.partition_point(|&index| index < shown.document as usize) as u32;
    }
    let is_done =
        matches!(summary.status(), Status::Ok | Status::NothingNew) && !documents.is_empty();
    let part = Part { listed: !shown.is_empty(), documents, shown, ..Part::default() };
    Ok(Outcome {
        parts: is_done.then_some(part).into_iter().collect(),
        revised,
        shown: cited.len(),
        ..Outcome::new(summary)
    })
}
