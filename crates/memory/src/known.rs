//! Looks up the known sentences that bear on new ones.

use std::collections::BTreeMap;

use tidings::{Corpus, Document, History, Language};
use tidings_text::{Key, Sentence};
use tidings_update::Recall;

use crate::{
    error::Result,
    index::List,
    quote,
    run::{Given, WHOLE_NAME},
    sketch::short,
    store::Store,
    tables::Load,
};

/// A name with no more facts than this is recalled whole, just as `update` would have it.
/// That takes some 10 ms.
const FEW_FACTS: usize = 2000;
/// The same for a story, of which a digest may recall hundreds.
const FEW_FACTS_OF_A_STORY: usize = 200;
/// How many facts of other stories a sentence is compared with.
const NEAREST_ELSEWHERE: usize = 3;

type ReadList<'a> = Box<dyn FnMut(Key, usize) -> Result<Vec<u32>> + 'a>;

/// The searches of one run. They give facts by number, in rising order.
pub(crate) struct Search<'a> {
    pub(crate) store: &'a Store,
    recall: Recall<ReadList<'a>>,
}

/// Known sentences, by run and language, as documents that hold only those.
#[derive(Debug, Default)]
pub(crate) struct Recalled(BTreeMap<(i64, bool, Language), Vec<Document>>);

impl<'a> Search<'a> {
    pub(crate) fn new(store: &'a Store) -> Self {
        Self {
            store,
            recall: Recall::new(Box::new(|term, most| store.latest(List::Term(short(term)), most))),
        }
    }

    /// All the facts of a short story, or else the copies of the sentences and those nearest to them.
    pub(crate) fn story<'s>(
        &mut self,
        story: u32,
        sentences: impl Iterator<Item = Sentence<'s>>,
    ) -> Result<Vec<u32>> {
        let few = if story == WHOLE_NAME { FEW_FACTS } else { FEW_FACTS_OF_A_STORY };
        let mut facts = self.store.latest(List::Facts(story), few + 1)?;
        if facts.len() > few {
            facts.clear();
            for sentence in sentences {
                facts.extend(self.store.last(List::Fact(sentence.fingerprint()))?);
                facts.extend(self.recall.sentences(sentence)?);
            }
        }
        Ok(distinct(facts))
    }

    /// The facts of any story that have half the terms of a sentence.
    pub(crate) fn rewordings(&mut self, sentence: Sentence<'_>) -> Result<Vec<u32>> {
        if self.store.id.is_none() {
            return Ok(Vec::new());
        }
        let keys = distinct(
            sentence.content_terms().map(|term| sentence.corpus().term(term).key).collect(),
        );
        let least = keys.len().div_ceil(2).max(2);
        self.recall.best(keys.into_iter(), least, NEAREST_ELSEWHERE)
    }
}

pub(crate) fn distinct<T: Ord>(mut all: Vec<T>) -> Vec<T> {
    all.sort_unstable();
    all.dedup();
    all
}

impl Store {
    /// Whether a sentence with this fingerprint was shown, whole or edited, or marked read.
    pub(crate) fn has_seen(&self, print: u64) -> Result<bool> {
        Ok(self.last(List::Fact(print))?.is_some() || self.last(List::Edited(print))?.is_some())
    }

    pub(crate) fn recalled(&self, facts: &[u32]) -> Result<Recalled> {
        let mut recalled = Recalled::default();
        if facts.is_empty() {
            return Ok(recalled);
        }
        let mut read_fact =
            self.db.prepare_cached("SELECT document, text FROM facts WHERE id = ?")?;
        let mut read_run = self.db.prepare_cached(
            "SELECT run, read FROM documents JOIN parts ON parts.id = part JOIN runs ON runs.id = run
             WHERE documents.id = ?",
        )?;
        let facts = facts.iter().map(|fact| read_fact.query_row([fact], |row| row.try_into()));
        let facts: Vec<(u32, rusqlite::types::Value)> = facts.collect::<Result<_, _>>()?;
        for facts in facts.chunk_by(|a, b| a.0 == b.0) {
            let Given { document, language, .. } =
                Given::load(&self.db, facts[0].0, Load::ForQuotes)?;
            let texts = facts.iter().map(|fact| quote::unpack((&fact.1).into(), &document));
            let mut known =
                Document::from_sentences(&document.id, texts.collect::<Result<Vec<_>, _>>()?);
            (known.title, known.date, known.link) = (document.title, document.date, document.link);
            let (run, read) = read_run.query_row([facts[0].0], |row| row.try_into())?;
            recalled.0.entry((run, read, language)).or_default().push(known);
        }
        Ok(recalled)
    }
}

impl Recalled {
    pub(crate) fn history(self) -> Result<History> {
        let mut history = History::new();
        for ((_, read, language), documents) in self.0 {
            let corpus = Corpus::new(documents, language)?;
            let summary = (!read).then(|| corpus.sentences().map(|s| s.id()).collect());
            history.push(corpus, summary);
        }
        Ok(history)
    }
}
