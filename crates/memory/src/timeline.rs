//! What the memory holds, for people to read.

use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use tidings::{Date, Document};

use crate::{
    Kind,
    error::{Result, damaged},
    run::{Given, WHOLE_NAME, parsed, rows},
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
}

/// For each name in order, its runs; or only run `only`.
pub(crate) fn overviews(db: &Connection, only: Option<i64>) -> Result<Vec<Overview>> {
    let sql = "SELECT names.name, digest, count(*), max(time),
            sum((SELECT count(*) FROM parts JOIN documents ON part = parts.id WHERE run = runs.id)),
            sum((SELECT count(*) FROM parts JOIN shown ON part = parts.id WHERE run = runs.id))
        FROM names JOIN runs ON runs.name = names.id WHERE ?1 IN (0, runs.id)
        GROUP BY names.name ORDER BY names.name";
    Ok(rows(db, sql, only.unwrap_or(0), |row| {
        Ok(Overview {
            name: row.get(0)?,
            kind: Kind::of(row.get(1)?),
            runs: row.get(2)?,
            last_run: parsed(row, 3)?,
            documents: row.get(4)?,
            sentences: row.get(5)?,
        })
    })?)
}

pub(crate) fn entries(db: &Connection, name: i64) -> Result<Vec<Entry>> {
    let sql = "SELECT parts.id, time, story, title FROM runs JOIN parts ON run = runs.id
               WHERE runs.name = ? AND listed ORDER BY parts.id";
    let parts: Vec<(i64, Date, u32, Option<String>)> =
        rows(db, sql, name, |row| Ok((row.get(0)?, parsed(row, 1)?, row.get(2)?, row.get(3)?)))?;
    let mut entries = Vec::new();
    for (part, shown, story, title) in parts {
        let sql = "SELECT id, source, title, date, link, language FROM documents
                   WHERE part = ? ORDER BY id";
        let documents: Vec<Document> =
            rows(db, sql, part, |row| Ok(Given::without_text(row)?.document))?;
        let sql = "SELECT document, text FROM shown WHERE part = ? ORDER BY id";
        let sentences: Vec<(u32, String)> = rows(db, sql, part, |row| row.try_into())?;
        let told = |(index, text): (u32, String)| {
            let from =
                documents.get(index as usize).ok_or_else(|| damaged("a document is gone"))?;
            Ok(Told { text, document: from.id.clone(), link: from.link.clone() })
        };
        entries.push(Entry {
            date: documents.iter().filter_map(|document| document.date).max().unwrap_or(shown),
            shown,
            story: (story != WHOLE_NAME).then_some(story),
            title,
            sentences: sentences.into_iter().map(told).collect::<Result<_>>()?,
        });
    }
    entries.sort_by_key(|entry| entry.date.day());
    Ok(entries)
}
