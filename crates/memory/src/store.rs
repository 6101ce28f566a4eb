//! One name's share of the file.

use rusqlite::{Connection, OptionalExtension, params, types::FromSql};

use crate::{
    ErrorKind, Kind,
    derive::DERIVATION,
    error::Result,
    run::{Run, rows},
};

/// The documents of name ?1, from run ?2 on.
const DOCUMENTS: &str = "SELECT documents.id FROM runs JOIN parts ON parts.run = runs.id
    JOIN documents ON documents.part = parts.id WHERE runs.name = ?1 AND runs.id >= ?2";

#[derive(Debug)]
pub(crate) struct Store {
    pub(crate) db: Connection,
    /// The name's row, if it has had a run.
    pub(crate) id: Option<i64>,
}

/// A row of `names`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Name {
    pub(crate) id: i64,
    pub(crate) kind: Kind,
    /// Whether its derived tables were filled by another version.
    pub(crate) is_outdated: bool,
}

impl Name {
    pub(crate) fn check(name: &str) -> Result<()> {
        let is_good = !name.trim().is_empty()
            && name.chars().count() <= 200
            && !name.contains(char::is_control);
        if is_good { Ok(()) } else { Err(ErrorKind::BadName) }
    }

    pub(crate) fn find(db: &Connection, name: &str) -> Result<Option<Self>> {
        let sql = "SELECT id, digest, derivation != ? FROM names WHERE name = ?";
        let found = db.query_row(sql, params![DERIVATION, name], |row| {
            Ok(Self { id: row.get(0)?, kind: Kind::of(row.get(1)?), is_outdated: row.get(2)? })
        });
        Ok(found.optional()?)
    }

    pub(crate) fn require(db: &Connection, name: &str) -> Result<Self> {
        Self::find(db, name)?.ok_or_else(|| ErrorKind::UnknownName(name.to_owned()))
    }
}

impl Store {
    /// The first column of the first row of a query whose one parameter is the name's row.
    pub(crate) fn first<T: FromSql>(&self, sql: &str) -> Result<Option<T>> {
        Ok(self.db.prepare_cached(sql)?.query_row([self.id], |row| row.get(0)).optional()?)
    }

    pub(crate) fn last_run(&self) -> Result<Option<i64>> {
        self.first("SELECT id FROM runs WHERE name = ? ORDER BY id DESC LIMIT 1")
    }

    /// Does `work` as one transaction, which writes.
    pub(crate) fn change<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.db.execute_batch("BEGIN IMMEDIATE")?;
        let done =
            work(self).and_then(|value| Ok(self.db.execute_batch("COMMIT").map(|()| value)?));
        if done.is_err() {
            // After some failures SQLite has rolled back already, and refuses to again.
            let _ = self.db.execute_batch("ROLLBACK");
        }
        done
    }

    /// Adds a run, and with the first one its name.
    pub(crate) fn append(&mut self, run: &mut Run) -> Result<()> {
        let name = match self.id {
            Some(id) => id,
            None if Name::find(&self.db, &run.name)?.is_some() => {
                return Err(ErrorKind::NameTaken(run.name.clone()));
            }
            None => (self.db.prepare("INSERT INTO names VALUES (NULL, ?, ?, ?)")?)
                .insert(params![run.name, run.kind == Kind::Digest, DERIVATION])?,
        };
        self.id = Some(name);
        run.insert(&self.db, name)?;
        self.derive(run)
    }

    /// Removes run `from` and all later ones, and the name with its last run.
    pub(crate) fn remove_runs(&self, from: i64) -> Result<()> {
        self.remove_derived(from)?;
        self.db.execute("DELETE FROM runs WHERE name = ? AND id >= ?", params![self.id, from])?;
        if self.last_run()?.is_none() {
            self.db.execute("DELETE FROM postings WHERE name = ?", [self.id])?;
            self.db.execute("DELETE FROM names WHERE id = ?", [self.id])?;
        }
        Ok(())
    }

    /// Fills the name's derived tables afresh from the source.
    pub(crate) fn rederive(&self) -> Result<()> {
        self.db.execute("DELETE FROM postings WHERE name = ?", [self.id])?;
        self.remove_derived(0)?;
        let sql = "SELECT id FROM runs WHERE name = ? ORDER BY id";
        let runs: Vec<i64> = rows(&self.db, sql, self.id.unwrap_or(0), |row| row.get(0))?;
        runs.into_iter().try_for_each(|run| self.derive(&Run::load(&self.db, run)?))
    }

    fn remove_derived(&self, from_run: i64) -> Result<()> {
        for (of_facts, table, id) in [(true, "facts", "id"), (false, "sketches", "document")] {
            let rows = format!("FROM {table} WHERE document IN ({DOCUMENTS})");
            let parameters = params![self.id, from_run];
            let first: Option<u32> =
                self.db.query_row(&format!("SELECT min({id}) {rows}"), parameters, |r| r.get(0))?;
            first.into_iter().try_for_each(|first| self.cut_lists(of_facts, first))?;
            self.db.execute(&format!("DELETE {rows}"), parameters)?;
        }
        Ok(())
    }
}
