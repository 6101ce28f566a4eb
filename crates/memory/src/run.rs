//! One run: the unit that is recorded, undone, exported and imported.

use std::{collections::BTreeMap, fmt, str::FromStr};

use rusqlite::{Connection, Row, params, types::Type};
use serde::{Deserialize, Serialize};
use tidings::{Date, Document, Language};

use crate::error::Result;

/// The one story of a name that is followed. As a scope, it is all of a name's stories.
pub(crate) const WHOLE_NAME: u32 = 0;

/// What a name is used for. It is settled by the name's first run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Kind {
    /// One subject.
    Follow,
    /// Mixed documents, sorted into stories.
    Digest,
}

impl Kind {
    pub(crate) fn of(is_digest: bool) -> Self {
        if is_digest { Self::Digest } else { Self::Follow }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Follow => "follow",
            Self::Digest => "digest",
        })
    }
}

/// What a server sent to name one version of a page, so that it need not send that version again.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Validators {
    /// The `ETag` header.
    pub etag: Option<String>,
    /// The `Last-Modified` header.
    pub last_modified: Option<String>,
}

/// The fields are those of the tables in `schema.sql`.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Run {
    pub(crate) name: String,
    pub(crate) kind: Kind,
    pub(crate) time: Date,
    pub(crate) read: bool,
    pub(crate) query: Option<String>,
    pub(crate) budget: Option<serde_json::Value>,
    pub(crate) parts: Vec<Part>,
    pub(crate) validators: BTreeMap<String, Validators>,
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Part {
    pub(crate) story: u32,
    pub(crate) title: Option<String>,
    pub(crate) listed: bool,
    pub(crate) documents: Vec<Given>,
    pub(crate) shown: Vec<Shown>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Given {
    #[serde(skip)]
    pub(crate) row: u32,
    #[serde(flatten)]
    pub(crate) document: Document,
    pub(crate) language: Language,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Shown {
    pub(crate) document: u32,
    pub(crate) text: String,
    pub(crate) original: String,
}

impl Run {
    /// Writes it to the source tables, numbers its documents, and gives its own number.
    pub(crate) fn insert(&mut self, db: &Connection, name: i64) -> Result<i64> {
        let budget = self.budget.as_ref().map(ToString::to_string);
        let run = db
            .prepare_cached("INSERT INTO runs VALUES (NULL, ?, ?, ?, ?, ?)")?
            .insert(params![name, self.time.to_string(), self.read, self.query, budget])?;
        for part in &mut self.parts {
            let id = db
                .prepare_cached("INSERT INTO parts VALUES (NULL, ?, ?, ?, ?, ?)")?
                .insert(params![run, name, part.story, part.title, part.listed])?;
            part.documents.iter_mut().try_for_each(|given| given.insert(db, id))?;
            for Shown { document, text, original } in &part.shown {
                db.prepare_cached("INSERT INTO shown VALUES (NULL, ?, ?, ?, ?)")?
                    .execute(params![id, document, text, original])?;
            }
        }
        self.insert_validators(db, name, run)?;
        Ok(run)
    }

    pub(crate) fn insert_validators(&self, db: &Connection, name: i64, run: i64) -> Result<()> {
        for (url, Validators { etag, last_modified }) in &self.validators {
            db.prepare_cached("INSERT OR REPLACE INTO validators VALUES (?, ?, ?, ?, ?)")?
                .execute(params![name, url, run, etag, last_modified])?;
        }
        Ok(())
    }

    pub(crate) fn load(db: &Connection, id: i64) -> Result<Self> {
        let sql = "SELECT names.name, digest, time, read, query, budget
                   FROM runs JOIN names ON names.id = runs.name WHERE runs.id = ?";
        let mut run = db.prepare_cached(sql)?.query_row([id], |row| {
            Ok(Self {
                name: row.get(0)?,
                kind: Kind::of(row.get(1)?),
                time: parsed(row, 2)?,
                read: row.get(3)?,
                query: row.get(4)?,
                budget: parsed_or_null(row, 5)?,
                parts: Vec::new(),
                validators: BTreeMap::new(),
            })
        })?;
        let sql = "SELECT url, etag, last_modified FROM validators WHERE run = ?";
        run.validators = rows(db, sql, id, validators_by_url)?;
        let sql = "SELECT id, story, title, listed FROM parts WHERE run = ? ORDER BY id";
        run.parts = rows(db, sql, id, |row| Part::load(db, row))?;
        Ok(run)
    }
}

impl Part {
    fn load(db: &Connection, row: &Row<'_>) -> rusqlite::Result<Self> {
        let id = row.get(0)?;
        let sql = "SELECT id, source, title, date, link, language, presplit, text
                   FROM documents WHERE part = ? ORDER BY id";
        let documents = rows(db, sql, id, |row| {
            let mut given = Given::without_text(row)?;
            (given.document.presplit, given.document.text) = (row.get(6)?, row.get(7)?);
            Ok(given)
        })?;
        let sql = "SELECT document, text, original FROM shown WHERE part = ? ORDER BY id";
        let shown = rows(db, sql, id, |row| {
            Ok(Shown { document: row.get(0)?, text: row.get(1)?, original: row.get(2)? })
        })?;
        Ok(Self { story: row.get(1)?, title: row.get(2)?, listed: row.get(3)?, documents, shown })
    }
}

impl Given {
    /// From a row that starts with a document's id, source, title, date, link and language.
    pub(crate) fn without_text(row: &Row<'_>) -> rusqlite::Result<Self> {
        let mut document = Document::new(row.get::<_, String>(1)?, "");
        document.title = row.get(2)?;
        document.date = parsed_or_null(row, 3)?;
        document.link = row.get(4)?;
        Ok(Self { row: row.get(0)?, document, language: parsed(row, 5)? })
    }

    fn insert(&mut self, db: &Connection, part: i64) -> Result<()> {
        let Document { id, title, date, link, text, presplit, .. } = &self.document;
        let (date, language) = (date.map(String::from), self.language.code());
        let row = db
            .prepare_cached("INSERT INTO documents VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)")?
            .insert(params![part, id, title, date, link, language, presplit, text])?;
        self.row = crate::index::id(row)?;
        Ok(())
    }
}

pub(crate) fn validators_by_url(row: &Row<'_>) -> rusqlite::Result<(String, Validators)> {
    Ok((row.get(0)?, Validators { etag: row.get(1)?, last_modified: row.get(2)? }))
}

/// All the rows of a query with one parameter.
pub(crate) fn rows<T, C: FromIterator<T>>(
    db: &Connection,
    sql: &str,
    parameter: i64,
    read: impl FnMut(&Row<'_>) -> rusqlite::Result<T>,
) -> rusqlite::Result<C> {
    db.prepare_cached(sql)?.query_map([parameter], read)?.collect()
}

pub(crate) fn parsed<T>(row: &Row<'_>, column: usize) -> rusqlite::Result<T>
where
    T: FromStr<Err: std::error::Error + Send + Sync + 'static>,
{
    let unreadable =
        |error| rusqlite::Error::FromSqlConversionFailure(column, Type::Text, Box::new(error));
    row.get::<_, String>(column)?.parse().map_err(unreadable)
}

fn parsed_or_null<T>(row: &Row<'_>, column: usize) -> rusqlite::Result<Option<T>>
where
    T: FromStr<Err: std::error::Error + Send + Sync + 'static>,
{
    (row.get_ref(column)?.data_type() != Type::Null).then(|| parsed(row, column)).transpose()
}
