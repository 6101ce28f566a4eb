//! The steps that every kind of run begins with.

use jiff::Timestamp;
use tidings::{Config, Document, Summarizer};

use crate::{
    arrivals::Arrivals,
    error::{Error, ErrorKind, Result},
    pending::{Outcome, Pending},
    run::{Kind, Run},
    settings::read_budget,
    store::{Name, Store},
    turn::Turn,
};

/// What a command works with.
pub(crate) struct Work<'a> {
    pub(crate) store: &'a Store,
    pub(crate) summarizer: &'a Summarizer,
    pub(crate) arrivals: &'a mut Arrivals,
    pub(crate) boost: &'a [String],
    /// Whether any document was set aside as given before.
    pub(crate) has_old: bool,
}

impl Turn {
    /// Settles the settings, sets aside what was given before, and has `work` do the rest.
    pub(crate) fn prepare<T>(
        mut self,
        kind: Kind,
        config: &Config,
        documents: Vec<Document>,
        read: bool,
        work: impl FnOnce(Work<'_>) -> Result<Outcome<T>>,
    ) -> Result<Pending<T>, Error> {
        let count = documents.len();
        let (run, arrivals, outcome) = self.reading(|turn| {
            let (mut run, summarizer) = turn.begin(kind, config, read)?;
            let items = turn.store.screen(documents, &mut turn.templates, read)?;
            run.templates.clone_from(&turn.templates.learned);
            let has_old = items.len() < count;
            let mut arrivals = turn.store.arrivals(items, config.language)?;
            if !read {
                arrivals = arrivals.sift(turn.mute.as_ref().unwrap_or(&turn.remembered.mute))?;
            }
            let boost = turn.boost.as_ref().unwrap_or(&turn.remembered.boost);
            let outcome = work(Work {
                store: &turn.store,
                summarizer: &summarizer,
                arrivals: &mut arrivals,
                boost,
                has_old,
            })?;
            Ok((run, arrivals, outcome))
        })?;
        Ok(Pending { turn: self, run, read: count, arrivals, outcome })
    }

    /// A run that has only its changes to the settings, and a summarizer with all of them.
    pub(crate) fn begin(
        &self,
        kind: Kind,
        config: &Config,
        read: bool,
    ) -> Result<(Run, Summarizer)> {
        if let Some(name) = Name::find(&self.store.db, &self.name)?.filter(|n| n.kind != kind) {
            return Err(ErrorKind::OtherKind { name: self.name.clone(), kind: name.kind });
        }
        let (now, remembered) = (Timestamp::now(), &self.remembered);
        let time = Timestamp::from_second(now.as_second()).unwrap_or(now).into();
        let run = Run {
            query: config.query.clone().filter(|given| *given != remembered.query),
            budget: (config.budget.as_ref())
                .and_then(|given| serde_json::to_value(given).ok())
                .filter(|given| Some(given) != remembered.budget.as_ref()),
            mute: self.mute.clone(),
            boost: self.boost.clone(),
            ..Run::new(self.name.clone(), kind, time, read)
        };
        let mut config = config.clone();
        config.query = config
            .query
            .or(Some(remembered.query.clone()))
            .filter(|query| !query.trim().is_empty());
        if config.budget.is_none() {
            config.budget = remembered.budget.as_ref().map(read_budget).transpose()?;
        }
        Ok((run, Summarizer::builder().config(config).build()?))
    }
}
