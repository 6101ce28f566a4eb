//! Adds runs to a name, and takes them away.

use rusqlite::params;

use crate::{
    error::{ErrorKind, Result},
    run::{Kind, Run},
    store::{DERIVATION, Name, Store},
    tables::rows,
    templates::Templates,
};

/// The documents of name ?1, from run ?2 on.
const DOCUMENTS: &str = "SELECT documents.id FROM runs JOIN parts ON parts.run = runs.id
    JOIN documents ON documents.part = parts.id WHERE runs.name = ?1 AND runs.id >= ?2";

impl Store {
    /// Adds a run without its parts, and with the first one its name. Gives the numbers of both.
    pub(crate) fn begin_run(&mut self, run: &Run) -> Result<(i64, i64)> {
        let name = match self.id {
            Some(id) => id,
            None if Name::find(&self.db, &run.name)?.is_some() => {
                return Err(ErrorKind::NameTaken(run.name.clone()));
            }
            None => (self.db.prepare("INSERT INTO names VALUES (NULL, ?, ?, ?)")?)
                .insert(params![run.name, run.kind == Kind::Digest, DERIVATION])?,
        };
        self.id = Some(name);
        Ok((name, run.insert(&self.db, name)?))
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
        let mut templates = Templates::default();
        for id in rows::<i64, Vec<_>>(&self.db, sql, self.id.unwrap_or(0), |row| row.get(0))? {
            let (run, documents) = Run::load(&self.db, id)?;
            self.derive_stored(&run, &documents, &mut templates)?;
        }
        Ok(())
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
