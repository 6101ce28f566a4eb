//! From paths, URLs and streams to documents.

use std::{
    collections::BTreeMap,
    io::{self, Read},
    mem,
    path::{Path, PathBuf},
    time::Duration,
};

use rayon::prelude::*;
use tidings_formats::{Contents, Document, Input, Options, disk, unique_ids};

use crate::{
    address::{Address, is_url},
    error::Error,
    http::{Client, Validators},
    ids,
};

/// Enough that a few slow servers hold up no others; few enough to be polite to one.
const CONNECTIONS: usize = 8;

/// Where documents come from. Any path or string converts to a `Path`, or if it is one, a `Url`.
#[non_exhaustive]
pub enum Source {
    /// A file or a folder.
    Path(PathBuf),
    /// An http(s) URL.
    Url(String),
    /// A stream, with its name for ids and messages.
    Stream(String, Box<dyn Read>),
}

impl<P: AsRef<Path>> From<P> for Source {
    fn from(input: P) -> Self {
        match input.as_ref().to_string_lossy() {
            url if is_url(&url) => Self::Url(url.into_owned()),
            _ => Self::Path(input.as_ref().to_owned()),
        }
    }
}

/// Reads sources, and the feeds of those that are OPML lists. Set its fields to change how.
#[non_exhaustive]
pub struct Gatherer<'a> {
    /// How bytes are read as documents.
    pub options: Options,
    /// The time limit for each URL, redirects included; 30 s by default.
    pub timeout: Duration,
    /// By URL. They are sent with the requests, and a page that has not changed gives no documents.
    pub validators: BTreeMap<String, Validators>,
    /// Whether one of several URLs that fails is left out, as with [`Options::keep_going`].
    pub outlive_urls: bool,
    /// Called as each URL is done, with the number of those being fetched.
    pub on_fetched: &'a (dyn Fn(usize) + Sync),
}

/// What was read.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Gathered<D = Vec<Document>> {
    /// In order of date and id. One id means one document.
    pub documents: D,
    /// The files, records and URLs that were left out.
    pub failures: Vec<Error>,
    /// How many entries of folders were hidden or of no supported kind.
    pub passed_over: usize,
    /// How many URLs answered with a page that is no list of feeds, or that theirs is unchanged.
    pub answers: usize,
    /// The pages whose validators may be kept.
    pub pages: Vec<Page>,
}

/// One version of a page that was read whole.
#[derive(Debug)]
#[non_exhaustive]
pub struct Page {
    /// Its key in [`Gatherer::validators`].
    pub url: String,
    /// What names this version.
    pub validators: Validators,
    /// What it held.
    pub documents: Vec<Document>,
}

type Batches = Gathered<Vec<Vec<Document>>>;

impl Default for Gatherer<'_> {
    fn default() -> Self {
        Self {
            options: Options::default(),
            timeout: Duration::from_secs(30),
            validators: BTreeMap::new(),
            outlive_urls: false,
            on_fetched: &|_| {},
        }
    }
}

impl Gatherer<'_> {
    /// Reads all the sources. The result does not depend on their order.
    ///
    /// # Errors
    /// If one cannot be read, and is not to be left out.
    pub fn read(&self, sources: impl IntoIterator<Item: Into<Source>>) -> Result<Gathered, Error> {
        let Gathered { mut documents, failures, passed_over, answers, pages } =
            self.read_batches([sources])?;
        Ok(Gathered { documents: documents.remove(0), failures, passed_over, answers, pages })
    }

    /// Reads several lists of sources. Across them too, one id means one document.
    ///
    /// # Errors
    /// As [`read`](Self::read).
    pub fn read_batches(
        &self,
        lists: impl IntoIterator<Item: IntoIterator<Item: Into<Source>>>,
    ) -> Result<Gathered<Vec<Vec<Document>>>, Error> {
        let mut all = Batches::default();
        for sources in lists {
            let contents = self.batch(sources.into_iter().map(Into::into).collect(), &mut all)?;
            all.passed_over += contents.passed_over;
            all.failures.extend(contents.failures.into_iter().map(Error::from));
            all.documents.push(contents.documents);
        }
        ids::settle_across(&mut all.documents);
        all.documents = all.documents.into_iter().map(unique_ids).collect();
        Ok(all)
    }

    fn batch(&self, sources: Vec<Source>, all: &mut Batches) -> Result<Contents, Error> {
        let (mut paths, mut urls, mut contents) = (Vec::new(), Vec::new(), Contents::default());
        let has_others = sources.len() > 1;
        for source in sources {
            match source {
                Source::Path(path) => paths.push(path),
                Source::Url(url) => urls.push(url),
                Source::Stream(name, stream) => {
                    contents.append(Input::new(&name).read_stream(stream, &self.options)?);
                }
            }
        }
        contents.append(disk::read(paths, &self.options)?);
        contents.append(self.fetch(urls, &self.options, has_others, all)?);

        // A format given for a list of feeds is not that of its feeds.
        let mut options = self.options.clone();
        options.format = None;
        let feeds = self.fetch(mem::take(&mut contents.feeds), &options, true, all)?;
        all.failures.extend((!feeds.feeds.is_empty()).then_some(Error::NestedList));
        contents.append(feeds);
        Ok(contents)
    }

    fn fetch(
        &self,
        mut urls: Vec<String>,
        options: &Options,
        has_others: bool,
        all: &mut Batches,
    ) -> Result<Contents, Error> {
        let mut contents = Contents::default();
        if urls.is_empty() {
            return Ok(contents);
        }
        urls.sort_unstable();
        urls.dedup();
        let client = Client::new(self.timeout);
        // These threads mostly wait, so their number does not follow the cores.
        let pool = rayon::ThreadPoolBuilder::new().num_threads(urls.len().min(CONNECTIONS));
        let pool = pool.build().map_err(|error| Error::Threads(io::Error::other(error)))?;
        let results = urls.par_iter().with_max_len(1).map(|url| self.page(url, &client, options));
        let results = results.inspect(|_| (self.on_fetched)(urls.len()));
        for result in pool.install(|| results.collect::<Vec<_>>()) {
            match result {
                Ok((page, read)) => {
                    all.answers += usize::from(read.failures.is_empty() && read.feeds.is_empty());
                    all.pages.extend(page);
                    contents.append(read);
                }
                Err(failure) if options.keep_going || self.outlive_urls && has_others => {
                    all.failures.push(failure);
                }
                Err(failure) => return Err(failure),
            }
        }
        Ok(contents)
    }

    fn page(
        &self,
        url: &str,
        client: &Client,
        options: &Options,
    ) -> Result<(Option<Page>, Contents), Error> {
        let address = Address::parse(url)?;
        let name = address.to_string();
        let known = self.validators.get(address.expose().as_str()).cloned().unwrap_or_default();
        let body = client.get(address.expose(), &known);
        let Some(body) = body.map_err(|cause| Error::Url { url: name.clone(), cause })? else {
            return Ok(Default::default());
        };
        let input = Input::new(&name);
        let input = body.content_type.as_ref().map_or(input, |t| input.with_content_type(t));
        let mut contents = input.read(&body.bytes, options)?;
        for Document { id, link, .. } in &mut contents.documents {
            link.iter_mut().chain([id]).for_each(|name| *name = address.hide_in(name));
        }
        // An unchanged list of feeds must still be read, to reach its feeds. And without its
        // secrets, a URL may be that of another account's feed.
        let is_whole = contents.failures.is_empty() && contents.feeds.is_empty();
        let page = (is_whole && name == address.expose().as_str()).then(|| Page {
            url: name,
            validators: body.validators,
            documents: contents.documents.clone(),
        });
        Ok((page, contents))
    }
}
