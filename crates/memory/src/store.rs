//! One name's share of the file.

use rusqlite::{Connection, OptionalExtension, params, types::FromSql};

use crate::{
    error::{ErrorKind, Result},
    run::Kind,
};

/// The version of all that is derived. Raise it with any change to splitting, stemming, hashing
/// or profiles, and each name is derived afresh at its next run. A test pins what it stands for.
pub(crate) const DERIVATION: i64 = 13;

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
}
