//! The steps of a run that remembers: take the name's turn, read, show, and only then record.

use anyhow::{Context, Result, ensure};
use tidings::{Config, Document};
use tidings_memory::{Error, Fetched, Kind, Pending, Turn, Validators};
use tidings_render::{count, inert};

use crate::{
    console::{ClosedPipe, Console},
    gather,
    options::{Output, OutputFormat, Reading, Settings, Subject},
};

#[derive(Debug, clap::Args)]
pub(crate) struct Remembering {
    #[command(flatten)]
    pub(crate) subject: Subject,
    #[command(flatten)]
    settings: Settings,
    #[command(flatten)]
    pub(crate) output: Output,
    #[command(flatten)]
    reading: Reading,
}

impl Remembering {
    /// `tell` works out the news, and `show` writes it.
    pub(crate) fn run<T>(
        &self,
        kind: Kind,
        console: &Console,
        tell: impl FnOnce(Turn, &Config, Vec<Document>) -> Result<Pending<T>, Error>,
        show: impl FnOnce(&Pending<T>) -> Result<()>,
    ) -> Result<()> {
        let Subject { name, inputs, peek, mark_read, file } = &self.subject;
        let (summarizer, memory) = (self.output.summarizer(&self.settings)?, file.memory()?);
        let take = |_: &Console| if *peek { memory.peek(name) } else { memory.turn(name) };
        let turn = console.during("waiting for the memory", None, take)?;

        let mut gatherer = self.reading.gatherer();
        gatherer.outlive_urls = true;
        if !mark_read {
            let sent = |(url, known): (&String, &Validators)| {
                let mut visit = tidings_fetch::Visit::default();
                Validators { etag: visit.etag, last_modified: visit.last_modified } = known.clone();
                (url.clone(), visit)
            };
            gatherer.visits = turn.validators().iter().map(sent).collect();
        }
        let mut gathered = gather::read(gatherer, &[inputs], console)?;
        let documents = gathered.documents.remove(0);
        let has_answer =
            !documents.is_empty() || gathered.pages.iter().any(|page| page.is_answered);
        if !has_answer && inputs.len() == 1 && gathered.failures.len() == 1 {
            return Err(gathered.failures.remove(0).into());
        }
        gather::report(&gathered, console);
        ensure!(has_answer || gathered.failures.is_empty(), "no input could be read");
        let fetched = gathered.pages.into_iter().map(|page| {
            let tidings_fetch::Visit { etag, last_modified, .. } = page.visit;
            Fetched::new(page.key, Validators { etag, last_modified }, &page.documents)
        });

        let config = summarizer.config();
        if *mark_read {
            let pending = turn.mark_read(kind, config, documents)?.with_fetched(fetched);
            let marked = *pending.output();
            console.during("remembering", None, |_| pending.record())?;
            return self.confirm_read(marked, console);
        }
        let pending = console.during("summarizing", None, |_| tell(turn, config, documents))?;
        if *peek {
            return show(&pending);
        }
        show(&pending).and_then(|()| reach_disk()).inspect_err(|error| {
            if error.is::<ClosedPipe>() {
                console.note("the output was not read to its end, so this run is not remembered");
            }
        })?;
        let pending = pending.with_fetched(fetched);
        let recorded = console.during("remembering", None, |_| pending.record());
        recorded.context("this run is not remembered, and the next will repeat it")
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
