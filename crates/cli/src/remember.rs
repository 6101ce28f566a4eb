//! The steps of a run that remembers: take the name's turn, read, show, and only then record.

use anyhow::{Context, Result, anyhow};
use tidings::{Config, Document};
use tidings_fetch::Articles;
use tidings_memory::{Error, Kind, Pending, Turn};
use tidings_render::{Report, count, inert};

use crate::{
    console::{ClosedPipe, Console},
    failure::Told,
    gather::{self, Batches},
    options::{Output, OutputFormat, Period, Reading, Settings, Subject},
    visits,
};

#[derive(Debug, clap::Args)]
pub(crate) struct Remembering {
    #[command(flatten)]
    pub(crate) subject: Subject,
    /// Only a digest has the option.
    #[arg(skip)]
    pub(crate) boost: Option<Vec<String>>,
    /// Whether a price list in CSV is one document, as `--diff` wants it.
    #[arg(skip)]
    pub(crate) whole_tables: bool,
    #[command(flatten)]
    pub(crate) settings: Settings,
    #[command(flatten)]
    pub(crate) output: Output,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    period: Period,
}

impl Remembering {
    /// `tell` works out the news, and `show` writes it.
    pub(crate) fn run<T>(
        &self,
        kind: Kind,
        console: &Console,
        tell: impl FnOnce(Turn, &Config, Vec<Document>) -> Result<Pending<T>, Error>,
        show: impl FnOnce(&mut Pending<T>) -> Result<()>,
    ) -> Result<()> {
        let Subject { name, inputs, peek, mark_read, mute, full_text, file } = &self.subject;
        let (summarizer, memory) =
            (self.output.summarizer(&self.settings, console)?, file.memory()?);
        let take = |_: &Console| if *peek { memory.peek(name) } else { memory.turn(name) };
        let turn = console.during("waiting for the memory", None, take)?;
        let turn = mute.iter().fold(turn, Turn::with_mute);
        let mut turn = self.boost.iter().fold(turn, Turn::with_boost);

        let mut gatherer = self.reading.gatherer();
        gatherer.options.whole_tables = self.whole_tables;
        gatherer.outlive_urls = true;
        gatherer.visits = visits::remembered(&turn);
        gatherer.visits.values_mut().filter(|_| *mark_read).for_each(forget_version);
        let mut gathered = gather::read(gatherer, &[inputs], console)?;
        let mut documents = gathered.documents.remove(0);
        let is_old = gathered.failures.is_empty();
        let failure = total_failure(&mut gathered, &documents, inputs.len());
        gather::report(&gathered, console);
        if self.period.apply(&mut documents, console)? {
            // A page that is not fetched again could never give what was left out.
            gathered.pages.iter_mut().for_each(|page| forget_version(&mut page.visit));
        }
        let fetched = gathered.pages.into_iter().map(visits::to_remember);
        if let Some(failure) = failure {
            if !peek {
                turn.mark_read(kind, &Config::default(), documents)?
                    .with_fetched(fetched)
                    .record()?;
            }
            return Err(if is_old && console.is_quiet() { Told.into() } else { failure });
        }
        if *full_text {
            turn = turn.with_full_text(&mut documents, |teasers| {
                articles(&gathered.articles, teasers, console)
            })?;
        }

        let config = summarizer.config();
        if *mark_read {
            let pending = turn.mark_read(kind, config, documents)?.with_fetched(fetched);
            let marked = *pending.output();
            console.during("remembering", None, |_| pending.record())?;
            return self.confirm_read(marked, console);
        }
        let mut pending = console.during("summarizing", None, |_| tell(turn, config, documents))?;
        if *peek {
            return show(&mut pending);
        }
        show(&mut pending).and_then(|()| reach_disk()).inspect_err(|error| {
            if error.is::<ClosedPipe>() {
                console.note("the output was not read to its end, so this run is not remembered");
            }
        })?;
        let pending = pending.with_fetched(fetched);
        let recorded = console.during("remembering", None, |_| pending.record());
        recorded.context("this run is not remembered, and the next will repeat it")
    }

    /// Shows the report of a run. As a feed, it has the recent updates too.
    pub(crate) fn show<T>(
        &self,
        report: Report<'_>,
        run: &Pending<T>,
        console: &Console,
    ) -> Result<()> {
        let recent =
            if self.output.format == OutputFormat::Atom { run.recent()? } else { Vec::new() };
        self.output.show(&report.with_recent(&recent), console)
    }

    fn confirm_read(&self, marked: usize, console: &Console) -> Result<()> {
        console.note(format_args!("marked {} as read", count(marked, "document", "documents")));
        if self.output.format != OutputFormat::Json {
            return Ok(());
        }
        let report = serde_json::json!({"status": "ok", "sentences": [], "marked_read": marked});
        console.print(|out| inert::json_line(out, &report))
    }
}

/// Why no input could be read, if none could. That of a lone input is taken from among the failures.
fn total_failure(
    gathered: &mut Batches,
    documents: &[Document],
    inputs: usize,
) -> Option<anyhow::Error> {
    let Batches { failures, still_failing, pages, .. } = gathered;
    if !documents.is_empty() || pages.iter().any(|page| page.is_answered) {
        return None;
    }
    match (inputs, failures.len() + still_failing.len()) {
        (_, 0) => None,
        (1, 1) => failures.pop().or_else(|| still_failing.pop()).map(Into::into),
        _ => Some(anyhow!("no input could be read")),
    }
}

fn articles(
    articles: &Articles,
    teasers: &[&Document],
    console: &Console,
) -> Vec<Option<Document>> {
    let fetched = console.during("fetching articles", None, |_| articles.fetch(teasers));
    let fetched = fetched.inspect_err(|failure| console.warn(failure)).unwrap_or_default();
    let keep = |article: Result<_, _>| {
        article
            .inspect_err(|failure| console.note(format_args!("kept the teaser of {failure}")))
            .ok()
    };
    fetched.into_iter().map(keep).collect()
}

/// Output into a file is not safe, nor a full disk always reported, until the file is synced.
fn reach_disk() -> Result<()> {
    #[cfg(unix)]
    {
        use std::io;
        let file =
            std::fs::File::from(std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned()?);
        let cannot_sync = |error: &io::Error| {
            matches!(error.kind(), io::ErrorKind::InvalidInput | io::ErrorKind::Unsupported)
        };
        if file.metadata()?.is_file() {
            let synced =
                file.sync_data().or_else(|e| if cannot_sync(&e) { Ok(()) } else { Err(e) });
            synced.context("standard output")?;
        }
    }
    Ok(())
}

fn forget_version(visit: &mut tidings_fetch::Visit) {
    (visit.etag, visit.last_modified, visit.fresh_until) = (None, None, None);
}
