//! One run's hold on a name.

use std::{
    borrow::Cow,
    collections::BTreeMap,
    path::{Path, PathBuf},
    time::Duration,
};

use jiff::Timestamp;
use tidings::{Budget, Config, Corpus, Document, History, Known, Summarizer};

use crate::{
    Error, ErrorKind, Kind, Pending, Validators,
    arrivals::Arrivals,
    derive::DERIVATION,
    digest,
    draft::given,
    error::{Result, at, damaged},
    file,
    lock::Lock,
    pending::Outcome,
    run::{Part, Run, WHOLE_NAME, rows, validators_by_url},
    store::{Name, Store},
};

/// The right to run on one name, from [`Memory::turn`](crate::Memory::turn), or a look at it, from
/// [`Memory::peek`](crate::Memory::peek).
#[derive(Debug)]
pub struct Turn {
    pub(crate) path: PathBuf,
    pub(crate) store: Store,
    /// A peek has none.
    pub(crate) lock: Option<Lock>,
    name: String,
    validators: BTreeMap<String, Validators>,
}

impl Turn {
    /// Waits so long for the name's lock, or else only peeks.
    pub(crate) fn new(path: &Path, name: &str, wait: Option<Duration>) -> Result<Self> {
        Name::check(name)?;
        let db = if wait.is_some() { file::open_or_create(path)? } else { file::open(path)? };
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
        let sql = "SELECT url, etag, last_modified FROM validators WHERE name = ?";
        let validators = rows(&store.db, sql, store.id.unwrap_or(0), validators_by_url)?;
        Ok(Self { path: path.to_owned(), store, lock, name: name.to_owned(), validators })
    }

    /// By URL, the version of each page whose documents have all been dealt with. Send them with
    /// the requests, unless the pages are to be [marked read](Self::mark_read).
    pub fn validators(&self) -> &BTreeMap<String, Validators> {
        &self.validators
    }

    /// Takes documents as read in full, so that none of their facts is ever told. The output is
    /// how many of them had not been marked before. Settings are remembered as by
    /// [`follow`](Self::follow).
    ///
    /// # Errors
    ///
    /// If the name is of another kind, the settings are invalid or the file cannot be read.
    pub fn mark_read(
        self,
        kind: Kind,
        config: &Config,
        documents: Vec<Document>,
    ) -> Result<Pending<usize>, Error> {
        self.prepare(kind, config, documents, true, |store, _, arrivals| {
            let count = arrivals.earlier.len();
            let parts = match kind {
                _ if count == 0 => Vec::new(),
                Kind::Digest => digest::unlisted_parts(store, &arrivals)?,
                Kind::Follow => {
                    vec![Part { documents: given(&arrivals.corpus, 0..count), ..Part::default() }]
                }
            };
            Ok(Outcome { parts, ..Outcome::new(count) })
        })
    }

    /// Settles the settings, sets aside what was given before, and has `work` do the rest, all
    /// on one state of the file.
    pub(crate) fn prepare<T>(
        self,
        kind: Kind,
        config: &Config,
        documents: Vec<Document>,
        read: bool,
        work: impl FnOnce(&Store, &Summarizer, Arrivals) -> Result<Outcome<T>>,
    ) -> Result<Pending<T>, Error> {
        let (run, outcome) = at(&self.path, || {
            let _reading = self.store.db.unchecked_transaction()?;
            if let Some(name) = Name::find(&self.store.db, &self.name)?.filter(|n| n.kind != kind) {
                return Err(ErrorKind::OtherKind { name: self.name.clone(), kind: name.kind });
            }
            let (query, budget) = self.remembered()?;
            let now = Timestamp::now();
            let run = Run {
                name: self.name.clone(),
                kind,
                time: Timestamp::from_second(now.as_second()).unwrap_or(now).into(),
                read,
                query: config.query.clone().filter(|given| *given != query),
                budget: (config.budget.as_ref())
                    .and_then(|given| serde_json::to_value(given).ok())
                    .filter(|given| Some(given) != budget.as_ref()),
                parts: Vec::new(),
                validators: BTreeMap::new(),
            };
            let mut config = config.clone();
            config.query = config.query.or(Some(query)).filter(|query| !query.trim().is_empty());
            if config.budget.is_none() {
                config.budget = budget.map(read_budget).transpose()?;
            }
            let arrivals = self.store.arrivals(documents, config.language, read)?;
            let summarizer = Summarizer::builder().config(config).build()?;
            Ok((run, work(&self.store, &summarizer, arrivals)?))
        })?;
        Ok(Pending { turn: self, run, outcome })
    }

    /// The name's query, which may be empty, and its budget.
    fn remembered(&self) -> Result<(String, Option<serde_json::Value>)> {
        let latest = |column: &str| {
            self.store.first::<String>(&format!(
                "SELECT {column} FROM runs WHERE name = ? AND {column} IS NOT NULL
                 ORDER BY id DESC LIMIT 1"
            ))
        };
        let budget = latest("budget")?.map(|json| json.parse().map_err(damaged)).transpose()?;
        Ok((latest("query")?.unwrap_or_default(), budget))
    }
}

pub(crate) fn read_budget(json: serde_json::Value) -> Result<Budget> {
    let unusable = |error: serde_json::Error| tidings::Error::BadValue {
        name: "the remembered budget".into(),
        expected: format!("one that this build can count ({error})"),
    };
    let budget: Budget = serde_json::from_value(json).map_err(unusable)?;
    budget.check().map_err(tidings::Error::from)?;
    Ok(budget)
}

/// All that was shown or marked read under the name, for [`Summarizer::tell`]. Unlike
/// [`follow`](Turn::follow), that does not recognise documents that were given before.
impl Known for Turn {
    type Error = Error;

    fn recall(&self, new: &Corpus) -> Result<Cow<'_, History>, Error> {
        at(&self.path, || {
            let _reading = self.store.db.unchecked_transaction()?;
            self.store.recall(WHOLE_NAME, new).map(Cow::Owned)
        })
    }
}
