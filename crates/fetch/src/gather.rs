//! From paths, URLs and streams to documents.

use std::{
    collections::BTreeMap,
    io::Read,
    mem,
    path::{Path, PathBuf},
    time::Duration,
};

use tidings_formats::{Contents, Document, Input, Options, disk, unique_ids};

use crate::{
    address::{Address, is_url},
    articles::Articles,
    error::Error,
    hosts::{Hosts, Resolve, in_parallel},
    http::Client,
    ids,
    page::{Page, Request},
    proxy::Proxies,
    secrets::Secrets,
    visit::Visit,
};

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
    /// By default, those that the environment names.
    pub proxies: Proxies,
    /// Stands in for the system's resolver.
    pub resolve: Option<Resolve>,
    /// What the last run learned, by [`Page::key`]. A page that has not changed gives no documents,
    /// and a server that wants a rest is not asked.
    pub visits: BTreeMap<String, Visit>,
    /// Whether a URL that fails is left out, as with [`Options::keep_going`].
    pub outlive_urls: bool,
    /// Called as each URL is done, with the number of those being fetched.
    pub on_fetched: &'a (dyn Fn(usize) + Sync),
}

/// What was read.
#[derive(Debug)]
#[non_exhaustive]
pub struct Gathered<D = Vec<Document>> {
    /// In order of date and id. One id means one document.
    pub documents: D,
    /// The files, records and URLs that were left out.
    pub failures: Vec<Error>,
    /// The URLs that were left out, and had failed at their last visit too.
    pub still_failing: Vec<Error>,
    /// How many entries of folders were hidden or of no supported kind.
    pub passed_over: usize,
    /// What became of each URL.
    pub pages: Vec<Page>,
    /// Fetches the articles behind the teasers among the documents.
    pub articles: Articles,
}

type Batches = Gathered<Vec<Vec<Document>>>;

impl Default for Gatherer<'_> {
    fn default() -> Self {
        Self {
            options: Options::default(),
            timeout: Duration::from_secs(30),
            proxies: Proxies::from_environment(),
            resolve: None,
            visits: BTreeMap::new(),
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
        let Gathered { mut documents, failures, still_failing, passed_over, pages, articles } =
            self.read_batches([sources])?;
        Ok(Gathered {
            documents: documents.remove(0),
            failures,
            still_failing,
            passed_over,
            pages,
            articles,
        })
    }

    /// Reads several lists of sources. Across them too, one id means one document.
    ///
    /// # Errors
    /// As [`read`](Self::read).
    pub fn read_batches(
        &self,
        lists: impl IntoIterator<Item: IntoIterator<Item: Into<Source>>>,
    ) -> Result<Gathered<Vec<Vec<Document>>>, Error> {
        let client =
            Client::new(self.timeout, self.proxies.clone(), Hosts::new(self.resolve.clone()));
        let mut all = Batches {
            documents: Vec::new(),
            failures: Vec::new(),
            still_failing: Vec::new(),
            passed_over: 0,
            pages: Vec::new(),
            articles: Articles::new(client),
        };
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
        let secrets = Secrets::of(urls.iter().map(String::as_str));
        contents.append(self.fetch(urls, None, all)?);
        let feeds = self.fetch(mem::take(&mut contents.feeds), Some(&secrets), all)?;
        all.failures.extend((!feeds.feeds.is_empty()).then_some(Error::NestedList));
        contents.append(feeds);
        Ok(contents)
    }

    /// `listed` has the secrets of the lists that name the URLs, if the user did not.
    fn fetch(
        &self,
        mut urls: Vec<String>,
        listed: Option<&Secrets>,
        all: &mut Batches,
    ) -> Result<Contents, Error> {
        let mut options = self.options.clone();
        // A format given for a list of feeds is not that of its feeds.
        options.format = options.format.filter(|_| listed.is_none());
        let goes_on = self.options.keep_going || self.outlive_urls;
        urls.sort_unstable();
        urls.dedup();
        let mut addresses = Vec::new();
        for url in urls {
            match Address::parse(&url, listed.unwrap_or(&Secrets::default())) {
                Ok(address) => addresses.push(address),
                Err(failure) if goes_on => all.failures.push(failure),
                Err(failure) => return Err(failure),
            }
        }
        let (client, never) = (all.articles.client(), Visit::default());
        let answers = in_parallel(
            &addresses,
            |address| &address.url,
            |address| {
                let last = self.visits.get(&address.key).unwrap_or(&never);
                let answer =
                    Request { address, last, is_listed: listed.is_some(), options: &options }
                        .send(client);
                (self.on_fetched)(addresses.len());
                answer
            },
        )?;
        let mut contents = Contents::default();
        for (address, (page, read)) in addresses.iter().zip(answers) {
            match read {
                Ok(read) => contents.append(read),
                Err(failure) if !goes_on => return Err(failure),
                Err(failure) if page.is_changed => all.failures.push(failure),
                Err(failure) => all.still_failing.push(failure),
            }
            all.articles.trust(address);
            all.pages.push(page);
        }
        Ok(contents)
    }
}
