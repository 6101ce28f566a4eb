//! What the memory holds, for people to read.

use std::collections::BTreeMap;

use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};
use tidings::{Date, Document};

use crate::{
    error::Result,
    run::{Given, Kind, Part, Shown, Visit, WHOLE_NAME},
    tables::{Load, parsed, rows, visit_by_url},
};

/// Some runs of one name, counted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Overview {
    /// The name.
    pub name: String,
    /// What it is used for.
    pub kind: Kind,
    /// How many runs.
    pub runs: u32,
    /// How many documents they were given.
    pub documents: u32,
    /// How many sentences they showed.
    pub sentences: u32,
    /// When the last of them was.
    pub last_run: Date,
    /// The name's URLs that are failing or have moved.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub troubled: BTreeMap<String, Visit>,
}

/// One update, as it was shown.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Entry {
    /// The date of its latest document, or if none has one, that of the run.
    pub date: Date,
    /// When it was shown.
    pub shown: Date,
    /// For a digest, the number of its story.
    pub story: Option<u32>,
    /// For a digest, the headline that it stood under.
    pub title: Option<String>,
    /// The link of its first document that has one.
    #[serde(default)]
    pub link: Option<String>,
    /// Its sentences.
    pub sentences: Vec<Told>,
}

/// A sentence that was shown.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Told {
    /// The sentence, as the reader saw it.
    pub text: String,
    /// The id of its document.
    pub document: String,
    /// Where that can be read.
    pub link: Option<String>,
    /// Who wrote or sent it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub author: Option<String>,
}

/// For each name in order, its runs; or only run `only`.
pub(crate) fn overviews(db: &Connection, only: Option<i64>) -> Result<Vec<Overview>> {
    let sql = "SELECT names.name, digest, count(*), max(time),
            sum((SELECT count(*) FROM parts JOIN documents ON part = parts.id WHERE run = runs.id)),
            sum((SELECT count(*) FROM parts JOIN shown ON part = parts.id WHERE run = runs.id)),
            names.id
        FROM names JOIN runs ON runs.name = names.id WHERE ?1 IN (0, runs.id)
        GROUP BY names.name ORDER BY names.name";
    Ok(rows(db, sql, only.unwrap_or(0), |row| {
        let sql = "SELECT url, visit FROM visits WHERE name = ?";
        let mut troubled: BTreeMap<String, Visit> = rows(db, sql, row.get(6)?, visit_by_url)?;
        troubled.retain(|_, visit| visit.failure.is_some() || visit.moved_to.is_some());
        Ok(Overview {
            name: row.get(0)?,
            kind: Kind::of(row.get(1)?),
            runs: row.get(2)?,
            last_run: parsed(row, 3)?,
            documents: row.get(4)?,
            sentences: row.get(5)?,
            troubled,
        })
    })?)
}

/// A name's updates, or the `latest` of them, in the order of showing.
pub(crate) fn entries(db: &Connection, name: i64, latest: Option<u32>) -> Result<Vec<Entry>> {
    let sql = "SELECT parts.id, time FROM runs JOIN parts ON run = runs.id
               WHERE runs.name = ? AND listed ORDER BY runs.id DESC, parts.id DESC LIMIT coalesce(?, -1)";
    let mut statement = db.prepare(sql)?;
    let entries = statement.query_map(params![name, latest], |row| {
        let part = Part::load(db, row.get(0)?, Load::ForQuotes)?;
        Ok(Entry::new(&part, |given: &Given| &given.document, parsed(row, 1)?))
    })?;
    let mut entries: Vec<Entry> = entries.collect::<Result<_, _>>()?;
    entries.reverse();
    Ok(entries)
}

impl Entry {
    pub(crate) fn new<'a, D>(
        part: &'a Part<D>,
        document: impl Fn(&'a D) -> &'a Document,
        shown: Date,
    ) -> Self {
        let documents: Vec<&Document> = part.documents.iter().map(document).collect();
        let told = |Shown { document, text, .. }: &Shown| {
            let from = documents.get(*document as usize)?;
            let (link, author) = (from.link.clone(), from.author.clone());
            Some(Told { text: text.clone(), document: from.id.clone(), link, author })
        };
        Self {
            date: documents.iter().filter_map(|document| document.date).max().unwrap_or(shown),
            shown,
            story: (part.story != WHOLE_NAME).then_some(part.story),
            title: part.title.clone(),
            link: documents.iter().find_map(|document| document.link.clone()),
            sentences: part.shown.iter().filter_map(told).collect(),
        }
    }
}
