//! The front door.

use std::{
    io::BufRead,
    path::{Path, PathBuf},
    time::Duration,
};

use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};
use rusqlite::Connection;

use crate::{
    error::{Error, ErrorKind, Result, at, damaged},
    file,
    lock::Lock,
    store::{Name, Store},
    timeline::{self, Entry, Overview},
    transfer,
    turn::Turn,
};

/// A memory file. Each call opens it anew, so threads and processes can share one.
///
/// Every call fails if the file is no memory, is damaged or comes from a newer version, and
/// then leaves it as it is. Only [`turn`](Self::turn) and [`import`](Self::import) create it.
#[derive(Clone, Debug)]
pub struct Memory {
    path: PathBuf,
    wait: Duration,
}

impl Memory {
    /// The memory at `path`, which need not exist yet.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), wait: Duration::from_secs(20) }
    }

    /// `tidings/memory.db` in the platform's data folder, if the user has a home.
    pub fn default_path() -> Option<PathBuf> {
        Some(choose_native_strategy().ok()?.data_dir().join("tidings").join("memory.db"))
    }

    /// Sets how long to wait for another run on the same name, in place of 20 seconds.
    #[must_use]
    pub fn with_wait(self, wait: Duration) -> Self {
        Self { wait, ..self }
    }

    /// Checks that a text can be a name.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::BadName`] if it is blank, very long or has a control character.
    pub fn check_name(name: &str) -> Result<(), ErrorKind> {
        Name::check(name)
    }

    /// Where the file is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Waits until no other run has `name`, and keeps it until the turn is recorded or dropped.
    ///
    /// # Errors
    ///
    /// If the wait runs out, the name is invalid or the file cannot be made.
    pub fn turn(&self, name: &str) -> Result<Turn, Error> {
        at(&self.path, || Turn::new(&self.path, name, Some(self.wait)))
    }

    /// A turn that waits for nobody, creates and changes nothing, and cannot be recorded.
    ///
    /// # Errors
    ///
    /// If the name is invalid.
    pub fn peek(&self, name: &str) -> Result<Turn, Error> {
        at(&self.path, || Turn::new(&self.path, name, None))
    }

    /// Every name, in order.
    ///
    /// # Errors
    ///
    /// If the file cannot be read.
    pub fn list(&self) -> Result<Vec<Overview>, Error> {
        self.reading(|db| timeline::overviews(db, None))
    }

    /// The updates shown under a name, by day and then in the order of showing.
    ///
    /// # Errors
    ///
    /// If there is no such name.
    pub fn timeline(&self, name: &str) -> Result<Vec<Entry>, Error> {
        let mut entries =
            self.reading(|db| timeline::entries(db, Name::require(db, name)?.id, None))?;
        entries.sort_by_key(|entry| entry.date.day());
        Ok(entries)
    }

    /// Takes back a name's last run, with its settings, and tells what that run held.
    ///
    /// # Errors
    ///
    /// If there is no such name, the wait runs out or the file cannot be written.
    pub fn undo(&self, name: &str) -> Result<Overview, Error> {
        self.holding(name, |store| {
            store.change(|store| {
                let run = store.last_run()?.ok_or_else(|| damaged("a name has no run"))?;
                let undone = timeline::overviews(&store.db, Some(run))?.pop();
                store.remove_runs(run)?;
                undone.ok_or_else(|| damaged("a run has no name"))
            })
        })
    }

    /// Erases a name: its rows are overwritten, and then the whole file is written anew.
    ///
    /// # Errors
    ///
    /// If there is no such name, the wait runs out or the file cannot be written.
    pub fn forget(&self, name: &str) -> Result<(), Error> {
        self.holding(name, |store| {
            store.change(|store| store.remove_runs(0))?;
            // Pages that were once rearranged may still hold copies of moved rows.
            Ok(store.db.execute_batch("VACUUM")?)
        })
    }

    /// All that is remembered, or only one name, as JSON Lines. It is returned whole, so that the
    /// file is not held while someone reads it slowly.
    ///
    /// # Errors
    ///
    /// If there is no such name.
    pub fn export(&self, name: Option<&str>) -> Result<String, Error> {
        self.reading(|db| {
            let name = name.map(|name| Name::require(db, name)).transpose()?;
            transfer::export(db, name.map(|name| name.id))
        })
    }

    /// Adds the names of an [`export`](Self::export), all of them or none, and lists them.
    ///
    /// # Errors
    ///
    /// If the export is not whole and valid or has more than 512 MiB, or one of its names is already here.
    pub fn import(&self, export: impl BufRead) -> Result<Vec<String>, Error> {
        at(&self.path, || {
            let runs = transfer::read(export)?;
            let names = runs.keys().cloned().collect();
            let mut store = Store { db: file::open_or_create(&self.path)?, id: None };
            file::check(&store.db)?;
            transfer::import(&mut store, runs).map(|()| names)
        })
    }

    fn reading<T>(&self, work: impl FnOnce(&Connection) -> Result<T>) -> Result<T, Error> {
        at(&self.path, || work(&*file::open_to_read(&self.path)?.unchecked_transaction()?))
    }

    /// Takes the turn of a name that exists, in a file that is sound throughout.
    fn holding<T>(
        &self,
        name: &str,
        work: impl FnOnce(&mut Store) -> Result<T>,
    ) -> Result<T, Error> {
        at(&self.path, || {
            let db = file::open(&self.path)?;
            // A name's first run may be under way, so only a missing file settles it this early.
            let exists = self.path.exists();
            let _lock = exists.then(|| Lock::take(&self.path, name, self.wait)).transpose()?;
            let id = Some(Name::require(&db, name)?.id);
            file::check(&db)?;
            file::upgrade(&db)?;
            work(&mut Store { db, id })
        })
    }
}
