//! A run that is worked out, and recorded only once its output has reached the reader.

use rusqlite::params;
use serde::{Deserialize, Serialize};
use tidings::Document;

use crate::{
    arrivals::Arrivals,
    derive::Analysed,
    error::{Error, ErrorKind, Result, at},
    index::Additions,
    run::{Given, Part, Run},
    store::Store,
    tables::json,
    timeline::{self, Entry},
    turn::Turn,
};

/// So many earlier updates stay in a feed, for a reader that has not looked for a while.
const RECENT: u32 = 200;

/// How many documents a run was given, and how many of them its output does not tell of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Items {
    /// All of them.
    pub read: usize,
    /// Those that are in no story that is told, or that `follow` does not cite.
    pub not_shown: usize,
    /// Of those, the ones that were given before or have nothing of their own,
    pub seen: usize,
    /// the ones with a muted word,
    pub muted: usize,
    /// and the ones whose story is only named.
    pub listed: usize,
}

/// What a command makes of the arrivals.
#[derive(Debug)]
pub(crate) struct Outcome<T> {
    pub(crate) output: T,
    /// Arrivals that are in no part are not recorded, and so stay new.
    pub(crate) parts: Vec<Part<usize>>,
    /// Known documents that the output cites.
    pub(crate) revised: Vec<Document>,
    /// How many arrivals the output tells of, and how many it only names.
    pub(crate) shown: usize,
    pub(crate) listed: usize,
}

impl<T> Outcome<T> {
    pub(crate) fn new(output: T) -> Self {
        Self { output, parts: Vec::new(), revised: Vec::new(), shown: 0, listed: 0 }
    }
}

/// A summary or digest that the reader has not had yet. It keeps the name's turn.
///
/// Show its [`output`](Self::output), and [`record`](Self::record) it once every byte is written.
/// Dropping it changes nothing, so that the next run tells the same news.
#[derive(Debug)]
#[must_use = "nothing is remembered until `record` is called"]
pub struct Pending<T> {
    pub(crate) turn: Turn,
    /// Its parts are in the outcome.
    pub(crate) run: Run,
    /// How many documents were given.
    pub(crate) read: usize,
    pub(crate) arrivals: Arrivals,
    pub(crate) outcome: Outcome<T>,
}

impl<T> Pending<T> {
    /// What to show.
    pub fn output(&self) -> &T {
        &self.outcome.output
    }

    /// The documents that the output may cite: the new ones with their templates blanked out, and
    /// then the known ones that it corrects. Of those, the text has only some known sentences.
    pub fn documents(&self) -> impl Iterator<Item = &Document> {
        self.arrivals.corpus.documents().iter().chain(&self.outcome.revised)
    }

    /// How many documents were read, and how many are not shown.
    pub fn items(&self) -> Items {
        let (read, Arrivals { each, muted, .. }) = (self.read, &self.arrivals);
        Items {
            read,
            not_shown: read - self.outcome.shown,
            seen: read - each.len() - muted,
            muted: *muted,
            listed: self.outcome.listed,
        }
    }

    /// The name's last 200 updates, and then those of this run.
    ///
    /// # Errors
    ///
    /// If the file cannot be read.
    pub fn recent(&self) -> Result<Vec<Entry>, Error> {
        let Store { db, id } = &self.turn.store;
        let mut entries = at(&self.turn.path, || {
            timeline::entries(&*db.unchecked_transaction()?, id.unwrap_or(0), Some(RECENT))
        })?;
        let entry = |part: &Part<usize>| {
            Entry::new(part, |&index| self.arrivals.document(index), self.run.time)
        };
        entries.extend(self.outcome.parts.iter().filter(|part| part.listed).map(entry));
        Ok(entries)
    }

    /// Remembers the run, all of it or nothing, and ends the turn. A run that brought neither a
    /// document nor a setting is not counted, so [`undo`](crate::Memory::undo) reaches past it.
    ///
    /// # Errors
    ///
    /// If the file cannot be written, or the turn is a peek.
    pub fn record(self) -> Result<(), Error> {
        let Self { turn, run, arrivals, outcome: Outcome { parts, .. }, .. } = self;
        let Turn { path, mut store, lock, mut teasers, .. } = turn;
        let is_idle = parts.is_empty() && !run.changes_a_setting();
        let has_no_pages = run.validators.is_empty() && run.visits.is_empty() && teasers.is_empty();
        let write = |store: &mut Store| {
            let (name, id) = match store.id.zip(store.last_run()?) {
                Some((name, last)) if is_idle => {
                    run.insert_pages(&store.db, name, last).map(|()| (name, last))?
                }
                _ => store.begin_run(&run)?,
            };
            let (mut additions, sought_articles) = (Additions::default(), !teasers.is_empty());
            for part in parts {
                let members = part.documents.clone();
                let part = part.map(|index| {
                    let teaser = teasers
                        .remove(&arrivals.document(index).id)
                        .filter(|teaser| teaser.article.is_some());
                    Given { teaser: teaser.map(|teaser| teaser.text), ..arrivals.given(index) }
                });
                let analysed = part.insert(&store.db, name, id)?.into_iter().zip(members).map(
                    |(row, index)| {
                        let arrival = &arrivals.each[index];
                        Analysed {
                            row,
                            corpus: &arrivals.corpus,
                            index,
                            key: arrival.key,
                            sketch: &arrival.sketch,
                        }
                    },
                );
                store.derive(&part, &analysed.collect::<Vec<_>>(), run.read, &mut additions)?;
            }
            drop(arrivals);
            if sought_articles {
                store
                    .keep_articles(teasers.into_iter().map(|(id, teaser)| (id, teaser.article)))?;
            }
            store.extend_lists(additions)
        };
        at(&path, || match lock {
            None => Err(ErrorKind::Peeking),
            Some(_) if is_idle && has_no_pages => Ok(()),
            Some(_) => store.change(write),
        })
    }
}

impl Store {
    /// The newest come last, and the oldest beyond some thousands are dropped.
    fn keep_articles(
        &self,
        articles: impl Iterator<Item = (String, Option<Document>)>,
    ) -> Result<()> {
        const MOST: u32 = 5000;
        let mut insert = self.db.prepare("INSERT OR REPLACE INTO articles VALUES (?, ?, ?)")?;
        for (id, article) in articles {
            insert.execute(params![self.id, id, article.as_ref().map(json)])?;
        }
        let sql = "DELETE FROM articles WHERE rowid IN
                   (SELECT rowid FROM articles WHERE name = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)";
        Ok(self.db.execute(sql, params![self.id, MOST]).map(drop)?)
    }
}
