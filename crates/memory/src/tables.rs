//! A run as rows of the source tables.

use std::str::FromStr;

use rusqlite::{
    Connection, OptionalExtension, Row, params,
    types::{Type, ValueRef},
};
use serde::{Serialize, de::DeserializeOwned};
use tidings::Document;

use crate::{
    error::{ErrorKind, Result},
    quote::{self, LONG},
    run::{Given, Kind, Part, Run, Shown, Validators, Visit},
};

/// How much of a document to load.
#[derive(Clone, Copy)]
pub(crate) enum Load {
    Whole,
    /// With a text only if it may be quoted by place.
    ForQuotes,
}

impl Run {
    /// Writes all but its parts, and gives its number.
    pub(crate) fn insert(&self, db: &Connection, name: i64) -> Result<i64> {
        let [mute, boost] = [&self.mute, &self.boost].map(|words| words.as_ref().map(json));
        let (budget, templates) =
            (self.budget.as_ref().map(json), json_unless_empty(&self.templates));
        let run = db
            .prepare_cached("INSERT INTO runs VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)")?
            .insert(params![
                name,
                self.time.to_string(),
                self.read,
                self.query,
                budget,
                mute,
                boost,
                templates
            ])?;
        self.insert_pages(db, name, run).map(|()| run)
    }

    pub(crate) fn insert_pages(&self, db: &Connection, name: i64, run: i64) -> Result<()> {
        for (url, Validators { etag, last_modified }) in &self.validators {
            db.prepare_cached("INSERT OR REPLACE INTO validators VALUES (?, ?, ?, ?, ?)")?
                .execute(params![name, url, run, etag, last_modified])?;
        }
        for (url, visit) in &self.visits {
            db.prepare_cached("INSERT OR REPLACE INTO visits VALUES (?, ?, ?, ?)")?
                .execute(params![name, url, run, json(visit)])?;
        }
        Ok(())
    }

    /// The run, and the numbers of its documents in order.
    pub(crate) fn load(db: &Connection, id: i64) -> Result<(Self, Vec<u32>)> {
        let sql = "SELECT names.name, digest, time, read, query, budget, mute, boost, templates
                   FROM runs JOIN names ON names.id = runs.name WHERE runs.id = ?";
        let mut run = db.prepare_cached(sql)?.query_row([id], |row| {
            Ok(Self {
                query: row.get(4)?,
                budget: from_json(row, 5)?,
                mute: from_json(row, 6)?,
                boost: from_json(row, 7)?,
                templates: from_json(row, 8)?,
                ..Self::new(row.get(0)?, Kind::of(row.get(1)?), parsed(row, 2)?, row.get(3)?)
            })
        })?;
        let sql = "SELECT url, etag, last_modified FROM validators WHERE run = ?";
        run.validators = rows(db, sql, id, validators_by_url)?;
        run.visits = rows(db, "SELECT url, visit FROM visits WHERE run = ?", id, visit_by_url)?;
        let sql = "SELECT id FROM parts WHERE run = ? ORDER BY id";
        run.parts = rows(db, sql, id, |row| Part::load(db, row.get(0)?, Load::Whole))?;
        let sql = "SELECT documents.id FROM parts JOIN documents ON part = parts.id WHERE run = ?
                   ORDER BY parts.id, documents.id";
        Ok((run, rows(db, sql, id, |row| row.get(0))?))
    }
}

impl Part {
    /// Gives the numbers of its documents.
    pub(crate) fn insert(&self, db: &Connection, name: i64, run: i64) -> Result<Vec<u32>> {
        let none = Document::default();
        let quote = |words, place: u32| {
            quote::pack(
                words,
                self.documents.get(place as usize).map_or(&none, |given| &given.document),
            )
        };
        let title = self.title.as_deref().map(|title| quote(title, 0));
        let id = db
            .prepare_cached("INSERT INTO parts VALUES (NULL, ?, ?, ?, ?, ?)")?
            .insert(params![run, name, self.story, title, self.listed])?;
        let mut insert = db.prepare_cached("INSERT INTO shown VALUES (?, ?, ?, ?, ?)")?;
        for (place, Shown { document, text, original }) in (0_u32..).zip(&self.shown) {
            let original = (original != text).then(|| quote(original, *document));
            insert.execute(params![id, place, document, quote(text, *document), original])?;
        }
        self.documents.iter().map(|given| given.insert(db, name, id)).collect()
    }

    pub(crate) fn load_title(db: &Connection, id: i64) -> rusqlite::Result<String> {
        let sql = "SELECT coalesce(title, ''), (SELECT min(id) FROM documents WHERE part = ?1) FROM parts WHERE id = ?1";
        db.prepare_cached(sql)?.query_row([id], |row| {
            let first =
                row.get::<_, Option<u32>>(1)?.map(|first| Given::load(db, first, Load::ForQuotes));
            quote::unpack(
                row.get_ref(0)?,
                &first.transpose()?.map(|given| given.document).unwrap_or_default(),
            )
        })
    }

    pub(crate) fn load(db: &Connection, id: i64, load: Load) -> rusqlite::Result<Self> {
        let sql = "SELECT id FROM documents WHERE part = ? ORDER BY id";
        let documents: Vec<Given> = rows(db, sql, id, |row| Given::load(db, row.get(0)?, load))?;
        let none = Document::default();
        let unquote = |row: &Row<'_>, column: usize, place: u32| match row.get_ref(column)? {
            ValueRef::Null => Ok(None),
            quote => quote::unpack(
                quote,
                documents.get(place as usize).map_or(&none, |given| &given.document),
            )
            .map(Some),
        };
        let sql = "SELECT document, text, original FROM shown WHERE part = ? ORDER BY place";
        let shown = rows(db, sql, id, |row| {
            let document = row.get(0)?;
            let text = unquote(row, 1, document)?.unwrap_or_default();
            let original = unquote(row, 2, document)?.unwrap_or_else(|| text.clone());
            Ok(Shown { document, text, original })
        })?;
        let (story, title, listed) = (db
            .prepare_cached("SELECT story, title, listed FROM parts WHERE id = ?")?)
        .query_row([id], |row| Ok((row.get(0)?, unquote(row, 1, 0)?, row.get(2)?)))?;
        Ok(Self { story, title, listed, documents, shown })
    }
}

impl Given {
    pub(crate) fn load(db: &Connection, id: u32, load: Load) -> rusqlite::Result<Self> {
        let sql =
            "SELECT source, title, date, nullif(coalesce(link, source), ''), language, presplit,
                author, (SELECT feed FROM feeds WHERE id = documents.feed), iif(?2, teaser, NULL),
                iif(?2, structure, NULL), iif(?2 OR octet_length(text) < ?3, text, '')
            FROM documents WHERE id = ?1";
        db.prepare_cached(sql)?.query_row(
            params![id, matches!(load, Load::Whole), LONG as u32],
            |row| {
                let mut document =
                    Document::new(row.get::<_, String>(0)?, row.get::<_, String>(10)?);
                document.title = row.get(1)?;
                document.date =
                    (row.get_ref(2)? != ValueRef::Null).then(|| parsed(row, 2)).transpose()?;
                document.link = row.get(3)?;
                document.presplit = row.get(5)?;
                document.author = row.get(6)?;
                document.structure = from_json(row, 9)?;
                Ok(Self {
                    document,
                    language: parsed(row, 4)?,
                    feed: row.get(7)?,
                    teaser: row.get(8)?,
                })
            },
        )
    }

    fn insert(&self, db: &Connection, name: i64, part: i64) -> Result<u32> {
        let Document { id, title, date, link, author, text, presplit, structure, .. } =
            &self.document;
        let link = Some(link.as_deref().unwrap_or_default()).filter(|link| link != id);
        let (date, language) = (date.map(String::from), self.language.code());
        let feed = self.feed.as_ref().map(|feed| feed_number(db, name, feed)).transpose()?;
        number(
            db.prepare_cached(
                "INSERT INTO documents VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            )?
            .insert(params![
                part,
                id,
                title,
                date,
                link,
                language,
                presplit,
                author,
                feed,
                self.teaser,
                json_unless_empty(structure),
                text
            ])?,
        )
    }
}

fn feed_number(db: &Connection, name: i64, feed: &str) -> rusqlite::Result<i64> {
    let mut find = db.prepare_cached("SELECT id FROM feeds WHERE name = ? AND feed = ?")?;
    match find.query_row(params![name, feed], |row| row.get(0)).optional()? {
        Some(id) => Ok(id),
        None => db.prepare("INSERT INTO feeds VALUES (NULL, ?, ?)")?.insert(params![name, feed]),
    }
}

/// A row's number as the index holds it.
pub(crate) fn number(row: i64) -> Result<u32> {
    row.try_into().map_err(|_| ErrorKind::Full)
}

pub(crate) fn validators_by_url(row: &Row<'_>) -> rusqlite::Result<(String, Validators)> {
    Ok((row.get(0)?, Validators { etag: row.get(1)?, last_modified: row.get(2)? }))
}

pub(crate) fn visit_by_url(row: &Row<'_>) -> rusqlite::Result<(String, Visit)> {
    Ok((row.get(0)?, from_json(row, 1)?))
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

pub(crate) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("what is stored has only strings as keys")
}

pub(crate) fn json_unless_empty(list: &[impl Serialize]) -> Option<String> {
    (!list.is_empty()).then(|| json(&list))
}

/// Null is the default.
pub(crate) fn from_json<T: DeserializeOwned + Default>(
    row: &Row<'_>,
    column: usize,
) -> rusqlite::Result<T> {
    let text = row.get_ref(column)?.as_str_or_null()?;
    text.map_or(Ok(T::default()), serde_json::from_str).map_err(|error| unreadable(column, error))
}

pub(crate) fn parsed<T>(row: &Row<'_>, column: usize) -> rusqlite::Result<T>
where
    T: FromStr<Err: std::error::Error + Send + Sync + 'static>,
{
    row.get_ref(column)?.as_str()?.parse().map_err(|error| unreadable(column, error))
}

fn unreadable(
    column: usize,
    error: impl std::error::Error + Send + Sync + 'static,
) -> rusqlite::Error {
    rusqlite::Error::FromSqlConversionFailure(column, Type::Text, Box::new(error))
}
