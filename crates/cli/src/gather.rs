//! From the inputs on a command line to documents.

use std::{
    io::{self, IsTerminal},
    path::{Path, PathBuf},
};

use anyhow::{Result, bail, ensure};
use tidings::Document;
use tidings_fetch::{Gathered, Gatherer, Source};
use tidings_render::count;

use crate::{console::Console, failure::Usage};

/// The name of standard input in ids and messages.
pub(crate) const STANDARD_INPUT: &str = "stdin";

pub(crate) type Batches = Gathered<Vec<Vec<Document>>>;

pub(crate) fn is_standard_input(input: &Path) -> bool {
    input.as_os_str() == "-"
}

/// An input as messages give it.
pub(crate) fn name(input: &Path) -> String {
    if is_standard_input(input) { STANDARD_INPUT.into() } else { input.display().to_string() }
}

/// Refuses `-` twice, since the second would quietly be empty.
pub(crate) fn check_standard_input<'a>(inputs: impl Iterator<Item = &'a PathBuf>) -> Result<()> {
    let uses = inputs.filter(|input| is_standard_input(input)).count();
    ensure!(uses <= 1, Usage("standard input (-) can be given only once".into()));
    Ok(())
}

/// Refuses inputs that gave no document.
pub(crate) fn require_text(documents: &[Document], inputs: &[PathBuf]) -> Result<()> {
    match inputs {
        _ if !documents.is_empty() => Ok(()),
        [only] => bail!("{}: the input is empty: it holds no text", name(only)),
        [first, ..] => bail!("{} and the other inputs are empty: they hold no text", name(first)),
        [] => bail!("there is no input"),
    }
}

/// Reads each list of inputs as a batch, and tells of all that is left out.
pub(crate) fn batches(
    gatherer: Gatherer<'_>,
    lists: &[&[PathBuf]],
    console: &Console,
) -> Result<Batches> {
    read(gatherer, lists, console).inspect(|gathered| report(gathered, console))
}

pub(crate) fn read(
    gatherer: Gatherer<'_>,
    lists: &[&[PathBuf]],
    console: &Console,
) -> Result<Batches> {
    check_standard_input(lists.iter().copied().flatten())?;
    let source = |input: &PathBuf| match is_standard_input(input) {
        true => Source::Stream(STANDARD_INPUT.into(), Box::new(io::stdin())),
        false => input.into(),
    };
    let read = |console: &Console| {
        let (mut gatherer, step): (Gatherer<'_>, _) = (gatherer, |total| console.step_of(total));
        gatherer.on_fetched = &step;
        gatherer.read_batches(lists.iter().map(|inputs| inputs.iter().map(source)))
    };
    // A spinner would run through what a person is typing.
    let is_typed = lists.iter().copied().flatten().any(|input| is_standard_input(input))
        && io::stdin().is_terminal();
    Ok(if is_typed { read(console) } else { console.during("reading", None, read) }?)
}

/// What was told on an earlier run is only a note, so that a cron job does not mail it every day.
pub(crate) fn report(gathered: &Batches, console: &Console) {
    gathered.failures.iter().for_each(|failure| console.warn(format_args!("skipped {failure}")));
    for page in gathered.pages.iter().filter(|page| page.is_changed && page.visit.failure.is_none())
    {
        if let Some(url) = &page.visit.moved_to {
            console.warn(format_args!("{} has moved to {url}", page.url));
        }
    }
    if !gathered.still_failing.is_empty() {
        let urls = count(gathered.still_failing.len(), "URL is", "URLs are");
        console.note(format_args!("{urls} still failing: see `tidings memory list`"));
    }
    if gathered.passed_over > 0 {
        let files = count(gathered.passed_over, "file", "files");
        console.note(format_args!("passed over {files}: hidden or of no supported kind"));
    }
}
