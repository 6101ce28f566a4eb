//! Runs that take documents as read in full.

use foldhash::HashMap;
use tidings::{Config, Document};

use crate::{
    digest,
    error::Error,
    item::Item,
    pending::{Outcome, Pending},
    run::{Kind, Part, Shown},
    turn::Turn,
};

/// A document that differs from the last one given under its id.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Version {
    /// That last one, unless the id is new.
    pub old: Option<Document>,
    /// The document.
    pub new: Document,
}

impl Turn {
    /// Takes documents as read in full, so that none of their facts is ever told. The output is
    /// how many of them had not been marked before. Settings are remembered as by
    /// [`follow`](Self::follow).
    ///
    /// # Errors
    ///
    /// If the name is of another kind, the settings are invalid or the file cannot be read.
    pub fn mark_read(
        self,
        kind: Kind,
        config: &Config,
        documents: Vec<Document>,
    ) -> Result<Pending<usize>, Error> {
        self.prepare(kind, config, documents, true, |work| {
            let count = work.arrivals.each.len();
            let parts = match kind {
                Kind::Digest => digest::unlisted_parts(work)?,
                Kind::Follow => all_in_one(count),
            };
            Ok(Outcome { parts, ..Outcome::new(count) })
        })
    }

    /// Sets each document beside the last one that was given under its id, and leaves out those
    /// whose title, text and structure are the same. Recording takes the others as read in full.
    ///
    /// # Errors
    ///
    /// If the name belongs to a digest, the settings are invalid or the file cannot be read.
    pub fn versions(
        mut self,
        config: &Config,
        mut documents: Vec<Document>,
    ) -> Result<Pending<Vec<Version>>, Error> {
        let read = documents.len();
        documents.sort_by(|a, b| (a.date, &a.id, &a.text).cmp(&(b.date, &b.id, &b.text)));
        let (run, arrivals, versions) = self.reading(|turn| {
            let (run, mut versions) = (turn.begin(Kind::Follow, config, true)?.0, Vec::new());
            for new in documents {
                let old = turn.store.last_version(&new.id)?;
                if old.as_ref().is_none_or(|old| {
                    (&old.title, &old.text, &old.structure)
                        != (&new.title, &new.text, &new.structure)
                }) {
                    versions.push(Version { old, new });
                }
            }
            let item = |version: &Version| Item {
                own: version.new.clone(),
                given: None,
                is_cut_off: false,
            };
            Ok((
                run,
                turn.store.arrivals(versions.iter().map(item).collect(), config.language)?,
                versions,
            ))
        })?;
        let outcome = Outcome {
            parts: all_in_one(versions.len()),
            shown: versions.len(),
            ..Outcome::new(versions)
        };
        Ok(Pending { turn: self, run, read, arrivals, outcome })
    }
}

impl Pending<Vec<Version>> {
    /// Makes an update of some lines, each with the id of its document, so that they stay among
    /// the name's [`recent`](Self::recent) ones.
    pub fn set_shown<'a>(&mut self, lines: impl IntoIterator<Item = (&'a str, String)>) {
        let Some(part) = self.outcome.parts.first_mut() else { return };
        let ids = part.documents.iter().map(|&index| self.arrivals.document(index).id.as_str());
        let places: HashMap<&str, u32> = ids.zip(0..).collect();
        let shown = |(id, text): (&str, String)| {
            Some(Shown { document: *places.get(id)?, original: text.clone(), text })
        };
        part.shown = lines.into_iter().filter_map(shown).collect();
        part.listed = !part.shown.is_empty();
    }
}

fn all_in_one(documents: usize) -> Vec<Part<usize>> {
    let part = Part { documents: (0..documents).collect(), ..Part::default() };
    (documents > 0).then_some(part).into_iter().collect()
}
