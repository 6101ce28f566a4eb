//! Opens the file, and refuses what is no sound memory.
//!
//! The file uses a rollback journal rather than a write-ahead log: reading then creates nothing
//! beside it, and no erased text lingers in a log. No transaction stays open while output is
//! written, so a slow reader holds nobody up.

use std::{
    fs::{self, DirBuilder, OpenOptions},
    io,
    path::{Path, PathBuf},
    time::Duration,
};

use rusqlite::{
    Connection, OpenFlags, Transaction, TransactionBehavior, backup::Backup, config::DbConfig,
};

use crate::{
    error::{ErrorKind, Result, damaged},
    migrate,
};

/// "TDNG", in the header of every memory.
const APPLICATION: i64 = 0x5444_4E47;
/// The layout of the tables. A new one needs a migration, and a fixture in `tests/memory/files`.
pub(crate) const SCHEMA: i64 = 2;
const SOURCE_TABLES: &str = include_str!("schema.sql");
const DERIVED_TABLES: &str = include_str!("derived.sql");
/// Up to this size every page is checked at each opening, which takes some 10 ms. In a larger
/// file, a run finds the damage in the pages that it reads.
const ALWAYS_CHECKED_BYTES: u64 = 4 << 20;
/// The file is only ever held for as long as a run computes, so this is seldom waited out.
const FILE_WAIT: Duration = Duration::from_secs(45);

/// As [`open`], for a reader who changes nothing: a file of an older schema is upgraded in a copy.
pub(crate) fn open_to_read(path: &Path) -> Result<Connection> {
    let db = open(path)?;
    if header(&db, "user_version")? == SCHEMA {
        return Ok(db);
    }
    let mut copy = Connection::open_in_memory()?;
    Backup::new(&db, &mut copy)?.run_to_completion(i32::MAX, Duration::from_millis(10), None)?;
    upgrade(&copy).map(|()| copy)
}

/// Brings a memory to this version's schema, wholly or not at all.
pub(crate) fn upgrade(db: &Connection) -> Result<()> {
    if header(db, "user_version")? != SCHEMA {
        let transaction = write(db)?;
        // By now another process may have done it.
        if header(db, "user_version")? == 1 {
            check(db)?;
            migrate::from_schema_1(db, create_tables)?;
        }
        transaction.commit()?;
    }
    Ok(())
}

/// The memory at `path`, of any schema, or an empty one that is kept nowhere if there is none.
pub(crate) fn open(path: &Path) -> Result<Connection> {
    if path.try_exists()? {
        let db = connect(path)?;
        if is_memory(&db.unchecked_transaction()?, path)? {
            return Ok(db);
        }
    }
    let db = Connection::open_in_memory()?;
    create_tables(&db)?;
    Ok(db)
}

/// The memory at `path`, made first if there is none.
pub(crate) fn open_or_create(path: &Path) -> Result<Connection> {
    if !path.try_exists()? {
        let mut folders = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut folders, 0o700);
        path.parent().map_or(Ok(()), |folder| folders.recursive(true).create(folder))?;
        private().open(path)?;
    }
    let db = connect(path)?;
    if !is_memory(&db.unchecked_transaction()?, path)? {
        // An empty file may be someone's `touch`. SQLite gives its journal the same mode.
        #[cfg(unix)]
        fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o600))?;
        let transaction = write(&db)?;
        // By now another process may have made the tables.
        if header(&db, "application_id")? != APPLICATION {
            create_tables(&db)?;
        }
        transaction.commit()?;
    }
    upgrade(&db).map(|()| db)
}

/// Options that create a file for its owner alone.
pub(crate) fn private() -> OpenOptions {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create(true).truncate(false);
    options
}

/// The path of a file beside the memory, wherever links to that lead.
pub(crate) fn beside(path: &Path, suffix: &str) -> io::Result<PathBuf> {
    let mut name = path.canonicalize()?.into_os_string();
    name.push(suffix);
    Ok(name.into())
}

/// Begins a transaction that will write.
pub(crate) fn write(db: &Connection) -> Result<Transaction<'_>> {
    Ok(Transaction::new_unchecked(db, TransactionBehavior::Immediate)?)
}

/// Reads every page.
pub(crate) fn check(db: &Connection) -> Result<()> {
    let verdict: String = db.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    if verdict == "ok" { Ok(()) } else { Err(damaged(verdict.lines().last().unwrap_or_default())) }
}

/// Hides the file's derived tables, from this connection only, behind empty ones in memory.
pub(crate) fn shadow_derived_tables(db: &Connection) -> Result<()> {
    db.pragma_update(None, "temp_store", "MEMORY")?;
    Ok(db.execute_batch(&DERIVED_TABLES.replace("main.", "temp."))?)
}

fn connect(path: &Path) -> Result<Connection> {
    if !fs::metadata(path)?.is_file() {
        return Err(ErrorKind::Foreign);
    }
    // An absolute path is never taken for `:memory:` or a URI. Even a reader asks to write, since
    // it may have to roll back what a killed run left.
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let has_log = beside(path, "-wal")?.exists();
    let db = Connection::open_with_flags(std::path::absolute(path)?, flags)?;
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, has_log)?;
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_TRUSTED_SCHEMA, false)?;
    // Otherwise SQLite plans a statement anew for each value that is bound to it.
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
    db.busy_timeout(FILE_WAIT)?;
    db.set_prepared_statement_cache_capacity(48);
    db.execute_batch(
        "PRAGMA foreign_keys = 1; PRAGMA secure_delete = 1; PRAGMA cell_size_check = 1",
    )?;
    Ok(db)
}

/// True for a sound memory, and false for an empty file.
fn is_memory(db: &Transaction<'_>, path: &Path) -> Result<bool> {
    let (application, version) = (header(db, "application_id")?, header(db, "user_version")?);
    let size = fs::metadata(path)?.len();
    match (application, version) {
        _ if size == 0 => return Ok(false),
        (APPLICATION, 1..=SCHEMA) => {}
        (APPLICATION, _) if version > SCHEMA => return Err(ErrorKind::Newer(version)),
        _ => return Err(ErrorKind::Foreign),
    }
    if size < (header(db, "page_count")? * header(db, "page_size")?) as u64 {
        return Err(damaged("it is cut short"));
    }
    if size <= ALWAYS_CHECKED_BYTES {
        check(db)?;
    }
    // In KiB. With less, a large write would spill early and shut readers out for longer.
    db.pragma_update(None, "cache_size", -65536)?;
    Ok(true)
}

fn header(db: &Connection, field: &str) -> Result<i64> {
    Ok(db.pragma_query_value(None, field, |row| row.get(0))?)
}

fn create_tables(db: &Connection) -> Result<()> {
    db.execute_batch(SOURCE_TABLES)?;
    db.execute_batch(DERIVED_TABLES)?;
    db.pragma_update(None, "application_id", APPLICATION)?;
    Ok(db.pragma_update(None, "user_version", SCHEMA)?)
}
