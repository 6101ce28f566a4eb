//! From the inputs on a command line to documents.

mod ids;

use std::{
    collections::BTreeMap,
    io,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Result, bail, ensure};
use rayon::prelude::*;
use tidings::Document;
use tidings_formats::{Contents, Input, Options, disk, unique_ids};
use tidings_memory::{Fetched, Validators};

use crate::{
    address::Address,
    console::{Console, count},
    failure::Usage,
    fetch::Fetcher,
    options::Reading,
};

/// The name of standard input in ids and messages.
pub(crate) const STANDARD_INPUT: &str = "stdin";
/// Enough that a few slow servers hold up no others; few enough to be polite to one.
const CONNECTIONS: usize = 8;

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

/// Reads files, folders, URLs and standard input.
#[derive(Debug)]
pub(crate) struct Gatherer<'a> {
    /// By URL as displayed. Those put here are sent with the requests, and a page that has not
    /// changed gives no documents.
    pub(crate) validators: BTreeMap<String, Validators>,
    /// The pages that were read whole, with their own validators.
    pub(crate) fetched: Vec<Fetched>,
    /// How many URLs answered with a page that is no list of feeds, or that theirs is unchanged.
    pub(crate) answers: usize,
    /// Whether one of several URLs that fails is reported and left out, as with `--keep-going`.
    pub(crate) outlive_urls: bool,
    /// How many files, records and URLs were reported and left out.
    pub(crate) failures: usize,
    options: Options,
    timeout: Duration,
    console: &'a Console,
}

impl<'a> Gatherer<'a> {
    pub(crate) fn new(reading: &Reading, console: &'a Console) -> Self {
        let options = reading.options();
        Self {
            validators: BTreeMap::new(),
            fetched: Vec::new(),
            answers: 0,
            outlive_urls: false,
            failures: 0,
            options,
            timeout: reading.timeout,
            console,
        }
    }

    /// The documents of some inputs, with unique ids, in order of date and id.
    pub(crate) fn documents(&mut self, inputs: &[PathBuf]) -> Result<Vec<Document>> {
        Ok(self.batches(&[inputs])?.remove(0))
    }

    /// The same for each of several lists. Across them too, one id means one document.
    pub(crate) fn batches(&mut self, lists: &[&[PathBuf]]) -> Result<Vec<Vec<Document>>> {
        check_standard_input(lists.iter().copied().flatten())?;
        let (mut batches, mut passed_over) = (Vec::new(), 0);
        for inputs in lists {
            let contents = self.read(inputs)?;
            passed_over += contents.passed_over;
            contents.failures.into_iter().for_each(|failure| self.leave_out(&failure.into()));
            batches.push(contents.documents);
        }
        if passed_over > 0 {
            let files = count(passed_over, "file", "files");
            self.console.note(format_args!("passed over {files}: hidden or of no supported kind"));
        }
        ids::settle_across(&mut batches);
        Ok(batches.into_iter().map(unique_ids).collect())
    }

    fn leave_out(&mut self, failure: &anyhow::Error) {
        self.failures += 1;
        self.console.warn(format_args!("skipped {failure:#}"));
    }

    fn read(&mut self, inputs: &[PathBuf]) -> Result<Contents> {
        let (mut paths, mut urls, mut contents) = (Vec::new(), Vec::new(), Contents::default());
        for input in inputs {
            match input.to_string_lossy() {
                url if Address::is_meant_by(&url) => urls.push(url.into_owned()),
                _ if is_standard_input(input) => {
                    contents =
                        Input::new(STANDARD_INPUT).read_stream(io::stdin(), &self.options)?;
                }
                _ => paths.push(input),
            }
        }
        contents
            .append(self.console.during("reading", None, |_| disk::read(paths, &self.options))?);
        contents.append(self.fetch(urls, &self.options.clone(), inputs.len() > 1)?);

        // A format given for a list of feeds is not that of its feeds.
        let mut options = self.options.clone();
        options.format = None;
        // Lists that these in turn name were not given by the user, and are never followed.
        let feeds = self.fetch(std::mem::take(&mut contents.feeds), &options, true)?;
        if !feeds.feeds.is_empty() {
            self.console.warn("skipped a list of feeds that another list of feeds names");
        }
        contents.append(feeds);
        Ok(contents)
    }

    fn fetch(
        &mut self,
        mut urls: Vec<String>,
        options: &Options,
        has_others: bool,
    ) -> Result<Contents> {
        let mut contents = Contents::default();
        if urls.is_empty() {
            return Ok(contents);
        }
        urls.sort_unstable();
        urls.dedup();
        let (fetcher, none) = (Fetcher::new(self.timeout), Validators::default());
        let read = |url: &String| -> Result<Option<(Option<Fetched>, Contents)>> {
            let address = Address::parse(url)?;
            let name = address.to_string();
            let known = self.validators.get(address.expose().as_str());
            let Some(page) = fetcher.get(&address, known.unwrap_or(&none))? else {
                return Ok(None);
            };
            let input = Input::new(&name);
            let input = page.content_type.as_ref().map_or(input, |t| input.with_content_type(t));
            let mut contents = input.read(&page.bytes, options)?;
            for Document { id, link, .. } in &mut contents.documents {
                link.iter_mut().chain([id]).for_each(|name| *name = address.hide_in(name));
            }
            // An unchanged list of feeds must still be read, to reach its feeds. And without its
            // secrets, a URL may be that of another account's feed.
            let is_whole = contents.failures.is_empty() && contents.feeds.is_empty();
            let fetched = (is_whole && name == address.expose().as_str())
                .then(|| Fetched::new(name, page.validators, &contents.documents));
            Ok(Some((fetched, contents)))
        };
        // These threads mostly wait, so their number does not follow the cores.
        let pool = rayon::ThreadPoolBuilder::new().num_threads(urls.len().min(CONNECTIONS));
        let pool = pool.build()?;
        let results: Vec<_> = self.console.during("fetching", Some(urls.len()), |console| {
            let results = urls.par_iter().with_max_len(1).map(read).inspect(|_| console.step());
            pool.install(|| results.collect())
        });
        for result in results {
            match result {
                Ok(Some((fetched, page))) => {
                    self.answers += usize::from(page.failures.is_empty() && page.feeds.is_empty());
                    self.fetched.extend(fetched);
                    contents.append(page);
                }
                Ok(None) => self.answers += 1,
                Err(failure) if options.keep_going || self.outlive_urls && has_others => {
                    self.leave_out(&failure)
                }
                Err(failure) => return Err(failure),
            }
        }
        Ok(contents)
    }
}
