//! Sets aside the documents that were given before, and takes the templates out of the others.

use std::collections::BTreeMap;

use foldhash::HashSet;
use rayon::prelude::*;
use tidings::Document;

use crate::{
    error::Result,
    index::List,
    item::Item,
    run::Given,
    sketch::key_of,
    store::Store,
    tables::{Load, from_json, rows},
    templates::{Templates, scope, source},
};

/// Templates are learned from at most this many of a source's latest items,
const MOST_EVIDENCE: usize = 200;
/// and from those of earlier runs where this run has fewer than this.
const LEAST_EVIDENCE: usize = 8;
/// A line that so many old items gain at once is the source's doing, and no news of theirs.
const MANY: usize = 3;

/// How a feed's item differs from its last version.
enum Edit {
    /// Its text has only been added to, and was this.
    Grew(String),
    /// Only its title has gained words, such as "Cancelled:".
    Flagged,
    Other,
}

/// Decides whether documents were given before.
struct Screen<'a> {
    store: &'a Store,
    /// The content keys of all the run's documents.
    keys: HashSet<u64>,
    /// Whether a document counts as given only if it was marked read.
    to_be_read: bool,
}

impl Store {
    pub(crate) fn templates(&self) -> Result<Templates> {
        let sql = "SELECT templates FROM runs WHERE name = ? AND templates IS NOT NULL";
        let stored: Vec<Vec<u64>> =
            rows(&self.db, sql, self.id.unwrap_or(0), |row| from_json(row, 0))?;
        let mut templates = Templates::default();
        templates.extend(stored.into_iter().flatten());
        Ok(templates)
    }

    /// The documents that are new, in order of date and id. `templates` learns from all of them.
    pub(crate) fn screen(
        &self,
        documents: Vec<Document>,
        templates: &mut Templates,
        to_be_read: bool,
    ) -> Result<Vec<Item>> {
        let keys: Vec<u64> = documents.par_iter().with_min_len(256).map(key_of).collect();
        let screen = Screen { store: self, keys: keys.iter().copied().collect(), to_be_read };
        let is_new = documents.iter().zip(keys).map(|(document, key)| screen.is_new(document, key));
        let is_new: Vec<bool> = is_new.collect::<Result<_>>()?;
        self.learn(&documents, &is_new, templates)?;

        let new = documents.into_iter().zip(is_new).filter(|new| new.1);
        let new = new.map(|(document, _)| Ok((self.edit_of(&document)?, document)));
        let new: Vec<(Edit, Document)> = new.collect::<Result<_>>()?;
        let few_grew = new.iter().filter(|new| matches!(new.0, Edit::Grew(_))).count() < MANY;
        let item = |(edit, document): (Edit, Document)| match edit {
            Edit::Flagged => Item::of_title(document, templates),
            _ => Item::new(document, templates, |line| {
                few_grew && matches!(&edit, Edit::Grew(before) if !before.contains(line))
            }),
        };
        let mut items = Vec::with_capacity(new.len());
        for item in new.into_par_iter().with_min_len(256).map(item).collect::<Vec<_>>() {
            let Item { own, given, .. } = &item;
            if !own.text.trim().is_empty()
                && (given.is_none() || screen.is_new(own, key_of(own))?)
            {
                items.push(item);
            }
        }
        items.sort_by(|Item { own: a, .. }, Item { own: b, .. }| {
            (a.date, &a.id, &a.text).cmp(&(b.date, &b.id, &b.text))
        });
        Ok(items)
    }

    /// The last document that was given under an id.
    pub(crate) fn last_version(&self, id: &str) -> Result<Option<Document>> {
        self.last(List::Namesakes(id))?.map(|row| self.document(row, Load::Whole)).transpose()
    }

    pub(crate) fn document(&self, row: u32, load: Load) -> Result<Document> {
        Ok(Given::load(&self.db, row, load)?.into_document())
    }

    fn learn(
        &self,
        documents: &[Document],
        is_new: &[bool],
        templates: &mut Templates,
    ) -> Result<()> {
        let mut sources: BTreeMap<&str, (bool, Vec<&Document>)> = BTreeMap::new();
        for (document, &is_new) in documents.iter().zip(is_new) {
            if let Some(source) = source(document) {
                let (has_news, items) = sources.entry(source).or_default();
                *has_news |= is_new;
                items.push(document);
            }
        }
        for (_, mut items) in sources.into_values().filter(|source| source.0) {
            items.sort_unstable_by(|a, b| (b.date, &b.id, &b.text).cmp(&(a.date, &a.id, &a.text)));
            items.truncate(MOST_EVIDENCE);
            templates.learn(&items);
            if let Some(scope) = scope(items[0]).filter(|_| items.len() < LEAST_EVIDENCE) {
                let earlier = self.latest(List::Scope(scope), LEAST_EVIDENCE)?.into_iter().rev();
                let earlier: Vec<Document> =
                    earlier.map(|row| self.document(row, Load::Whole)).collect::<Result<_>>()?;
                if !earlier.is_empty() {
                    templates.learn(&items.into_iter().chain(&earlier).collect::<Vec<_>>());
                }
            }
        }
        Ok(())
    }

    fn edit_of(&self, item: &Document) -> Result<Edit> {
        let last = if item.feed.is_some() { self.last_version(&item.id)? } else { None };
        let Some(Document { title, text: before, .. }) = last else { return Ok(Edit::Other) };
        let added = title.zip(item.title.as_ref()).map(|(was, is)| is.replacen(&was, "", 1));
        let is_flag = |added: &String| {
            Some(added) != item.title.as_ref()
                && added.contains(char::is_alphabetic)
                && !added.contains(char::is_numeric)
        };
        if before == item.text && added.as_ref().is_some_and(is_flag) {
            return Ok(Edit::Flagged);
        }
        let lines: HashSet<&str> = item.text.lines().collect();
        let grew =
            item.text.contains(before.trim()) || before.lines().all(|line| lines.contains(line));
        Ok(if grew { Edit::Grew(before) } else { Edit::Other })
    }
}

impl Screen<'_> {
    /// What was given before is new again if it has come back: under its id after another version,
    /// or under a new id with a later date. Only what has changed back in it will be told.
    fn is_new(&self, document: &Document, key: u64) -> Result<bool> {
        let list = if self.to_be_read { List::Read(key) } else { List::Content(key) };
        let Some(copy) = self.store.last(list)? else { return Ok(true) };
        let is_later =
            |a: &Document, b: &Document| a.date.zip(b.date).is_some_and(|(a, b)| a.is_after(b));
        Ok(match self.store.last(List::Namesakes(&document.id))? {
            Some(last) if last > copy => {
                let last = self.store.document(last, Load::Whole)?;
                // Ids by place pass from one item to the next, and a cache may serve an old version.
                !self.keys.contains(&key_of(&last)) && !is_later(&last, document)
            }
            None if document.date.is_some() => {
                is_later(document, &self.store.document(copy, Load::ForQuotes)?)
            }
            _ => false,
        })
    }
}
