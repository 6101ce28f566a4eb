//! One run's hold on a name.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    time::Duration,
};

use foldhash::HashMap;
use tidings::Document;

use crate::{
    error::{Error, Result, at},
    file,
    lock::Lock,
    run::{Validators, Visit},
    settings::Settings,
    store::{DERIVATION, Name, Store},
    tables::{rows, validators_by_url, visit_by_url},
    templates::Templates,
};

/// The right to run on one name, from [`Memory::turn`](crate::Memory::turn), or a look at it, from
/// [`Memory::peek`](crate::Memory::peek).
#[derive(Debug)]
pub struct Turn {
    pub(crate) path: PathBuf,
    pub(crate) store: Store,
    /// A peek has none.
    pub(crate) lock: Option<Lock>,
    pub(crate) name: String,
    pub(crate) remembered: Settings,
    /// Each is there only if this run changes it.
    pub(crate) mute: Option<Vec<String>>,
    pub(crate) boost: Option<Vec<String>>,
    pub(crate) templates: Templates,
    /// By id, the teasers whose articles were sought.
    pub(crate) teasers: HashMap<String, Teaser>,
    validators: BTreeMap<String, Validators>,
    visits: BTreeMap<String, Visit>,
}

#[derive(Debug)]
pub(crate) struct Teaser {
    /// What was its own.
    pub(crate) text: String,
    pub(crate) article: Option<Document>,
}

impl Turn {
    /// Waits so long for the name's lock, or else only peeks.
    pub(crate) fn new(path: &Path, name: &str, wait: Option<Duration>) -> Result<Self> {
        Name::check(name)?;
        let db =
            if wait.is_some() { file::open_or_create(path)? } else { file::open_to_read(path)? };
        let lock = wait.map(|wait| Lock::take(path, name, wait)).transpose()?;
        let found = Name::find(&db, name)?;
        let mut store = Store { db, id: found.map(|name| name.id) };
        match (found.filter(|name| name.is_outdated), &lock) {
            (None, _) => {}
            (Some(name), Some(_)) => store.change(|store| {
                let sql = "UPDATE names SET derivation = ? WHERE id = ?";
                store.db.execute(sql, [DERIVATION, name.id])?;
                store.rederive()
            })?,
            (Some(_), None) => {
                file::shadow_derived_tables(&store.db)?;
                let transaction = store.db.unchecked_transaction()?;
                store.rederive()?;
                transaction.commit()?;
            }
        }
        let id = store.id.unwrap_or(0);
        let sql = "SELECT url, etag, last_modified FROM validators WHERE name = ?";
        Ok(Self {
            validators: rows(&store.db, sql, id, validators_by_url)?,
            visits: rows(
                &store.db,
                "SELECT url, visit FROM visits WHERE name = ?",
                id,
                visit_by_url,
            )?,
            remembered: store.settings()?,
            templates: store.templates()?,
            path: path.to_owned(),
            name: name.to_owned(),
            store,
            lock,
            mute: None,
            boost: None,
            teasers: HashMap::default(),
        })
    }

    /// Leaves out every document whose title or text has one of these words or phrases, in any
    /// inflection. They replace the name's remembered ones, and are remembered in turn.
    ///
    /// Call it before fetching: what was muted until now is in pages that have not changed.
    #[must_use]
    pub fn with_mute(mut self, phrases: impl IntoIterator<Item: AsRef<str>>) -> Self {
        self.mute = changed(phrases, &self.remembered.mute);
        if self.mute.is_some() {
            self.validators.values_mut().for_each(|known| *known = Validators::default());
            self.visits.values_mut().for_each(|visit| visit.fresh_until = None);
        }
        self
    }

    /// Puts first the stories of a digest that have one of these words or phrases. They are
    /// matched and remembered as by [`with_mute`](Self::with_mute).
    #[must_use]
    pub fn with_boost(mut self, phrases: impl IntoIterator<Item: AsRef<str>>) -> Self {
        self.boost = changed(phrases, &self.remembered.boost);
        self
    }

    /// By URL, the version of each page whose documents have all been dealt with. Send them with
    /// the requests, unless the pages are to be [marked read](Self::mark_read).
    pub fn validators(&self) -> &BTreeMap<String, Validators> {
        &self.validators
    }

    /// By URL, what else was learned of each page.
    pub fn visits(&self) -> &BTreeMap<String, Visit> {
        &self.visits
    }

    /// Does `work` on one state of the file.
    pub(crate) fn reading<T>(
        &mut self,
        work: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T, Error> {
        at(&self.path.clone(), || {
            self.store.db.execute_batch("BEGIN")?;
            let done = work(self);
            // Nothing was written, and after some failures SQLite has ended the transaction itself.
            let _ = self.store.db.execute_batch("ROLLBACK");
            done
        })
    }
}

fn changed(
    phrases: impl IntoIterator<Item: AsRef<str>>,
    remembered: &[String],
) -> Option<Vec<String>> {
    let phrases = phrases.into_iter().map(|phrase| tidings_text::one_line(phrase.as_ref()));
    Some(phrases.filter(|phrase| !phrase.is_empty()).collect::<Vec<_>>())
        .filter(|phrases| phrases != remembered)
}
