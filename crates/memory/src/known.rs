//! Looks up the known sentences that bear on new ones.

use std::collections::BTreeMap;

use tidings::{Corpus, Document, History};
use tidings_text::Sentence;
use tidings_update::Recall;

use crate::{
    error::Result,
    index::List,
    run::{Given, WHOLE_NAME},
    store::Store,
};

/// A name with no more facts than this is recalled whole, just as `update` would have it.
/// That takes some 10 ms.
const FEW_FACTS: usize = 2000;
/// The same for a story, of which a digest may recall hundreds.
const FEW_FACTS_OF_A_STORY: usize = 200;

impl Store {
    /// What is known of a story, as far as it resembles `new`.
    pub(crate) fn recall(&self, story: u32, new: &Corpus) -> Result<History> {
        let few = if story == WHOLE_NAME { FEW_FACTS } else { FEW_FACTS_OF_A_STORY };
        let all = self.latest(List::Facts(story), few + 1)?;
        if all.len() <= few { self.history(all) } else { self.resembling(story, new.sentences()) }
    }

    /// The facts of a story that are nearest to some sentences, and all their exact copies.
    pub(crate) fn resembling<'a>(
        &self,
        story: u32,
        sentences: impl Iterator<Item = Sentence<'a>>,
    ) -> Result<History> {
        let mut recall = Recall::new(|term, most| self.latest(List::Term(story, term), most));
        let mut facts = Vec::new();
        for sentence in sentences {
            match self.latest(List::Fact(sentence.fingerprint()), 1)?[..] {
                [copy] => facts.push(copy),
                _ => facts.extend(recall.sentences(sentence)?),
            }
        }
        self.history(facts)
    }

    /// Whether a sentence with this fingerprint was shown, whole or shortened, or marked read.
    pub(crate) fn has_seen(&self, print: u64) -> Result<bool> {
        Ok(self.holds(List::Shown(print))? || self.holds(List::Fact(print))?)
    }

    /// A batch for each run and language, of documents that hold only these facts.
    fn history(&self, mut facts: Vec<u32>) -> Result<History> {
        facts.sort_unstable();
        facts.dedup();
        let mut read_fact =
            self.db.prepare_cached("SELECT document, text FROM facts WHERE id = ?")?;
        let mut read_document = self.db.prepare_cached(
            "SELECT documents.id, source, documents.title, date, link, language, run, read
             FROM documents JOIN parts ON parts.id = part JOIN runs ON runs.id = run
             WHERE documents.id = ?",
        )?;
        let facts: Vec<(u32, String)> = (facts.into_iter())
            .map(|fact| read_fact.query_row([fact], |row| row.try_into()))
            .collect::<Result<_, _>>()?;
        let mut batches: BTreeMap<(i64, bool, _), Vec<Document>> = BTreeMap::new();
        for facts in facts.chunk_by(|a, b| a.0 == b.0) {
            let (given, run, read) = read_document.query_row([facts[0].0], |row| {
                Ok((Given::without_text(row)?, row.get(6)?, row.get(7)?))
            })?;
            let Document { id, title, date, link, .. } = given.document;
            let mut document = Document::from_sentences(id, facts.iter().map(|fact| &fact.1));
            (document.title, document.date, document.link) = (title, date, link);
            batches.entry((run, read, given.language)).or_default().push(document);
        }
        let mut history = History::new();
        for ((_, read, language), documents) in batches {
            let corpus = Corpus::new(documents, language)?;
            let summary = (!read).then(|| corpus.sentences().map(|s| s.id()).collect());
            history.push(corpus, summary);
        }
        Ok(history)
    }
}
