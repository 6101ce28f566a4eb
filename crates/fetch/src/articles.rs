//! The articles behind teasers.

use std::{
    collections::{HashMap, HashSet},
    fmt,
};

use tidings_formats::{Document, Format, Options};
use ureq::http::header;
use url::Url;

use crate::{
    address::{Address, is_url},
    error::{Error, UrlError},
    hosts::in_parallel,
    http::{Chooser, Client},
    secrets::{Secrets, without_secrets},
};

const ACCEPT: &str = "text/html, application/xhtml+xml, */*;q=0.8";

/// Fetches what the items of feeds link to, from [`Gathered::articles`](crate::Gathered::articles).
///
/// A feed's author chooses those links. So they get no login, and neither they nor their redirects
/// may lead to a loopback, private or link-local address, unless the feed itself came from there.
pub struct Articles {
    client: Client,
    /// By their keys.
    feeds: HashMap<String, (Url, Secrets)>,
}

impl Articles {
    pub(crate) fn new(client: Client) -> Self {
        Self { client, feeds: HashMap::new() }
    }

    pub(crate) fn client(&self) -> &Client {
        &self.client
    }

    pub(crate) fn trust(&mut self, feed: &Address) {
        self.feeds.insert(feed.key.clone(), (feed.url.clone(), feed.secrets.clone()));
    }

    /// For each teaser, the same document with its article's text, or why not. A host that says
    /// that it is busy is asked no more.
    ///
    /// # Errors
    /// If no thread can be started.
    pub fn fetch(&self, teasers: &[&Document]) -> Result<Vec<Result<Document, Error>>, Error> {
        let link = |teaser: &Document| {
            teaser
                .link
                .as_deref()
                .filter(|link| is_url(link))
                .and_then(|link| Url::parse(link).ok())
        };
        let linked: Vec<(&Document, Url)> =
            teasers.iter().filter_map(|&teaser| Some((teaser, link(teaser)?))).collect();
        let mut articles =
            in_parallel(&linked, |(_, url)| url, |(teaser, url)| self.article(teaser, url))?
                .into_iter();
        let result = |teaser: &&Document| {
            let article = link(teaser).and_then(|_| articles.next());
            article.unwrap_or(Err(UrlError::OtherScheme)).map_err(|cause| Error::Url {
                url: without_secrets(teaser.link.as_ref().unwrap_or(&teaser.id)),
                cause,
            })
        };
        Ok(teasers.iter().map(result).collect())
    }

    fn article(&self, teaser: &Document, url: &Url) -> Result<Document, UrlError> {
        let feed = teaser.feed.as_ref().and_then(|feed| self.feeds.get(feed));
        let answer = self.client.get(
            url,
            Chooser::Feed(feed.map(|feed| &feed.0)),
            &[(header::ACCEPT, ACCEPT)],
        )?;
        if !answer.status.is_success() {
            return Err(UrlError::Status(answer.status.as_u16()));
        }
        let contents = answer
            .contents(answer.url.as_str(), &Options::default())
            .map_err(|_| UrlError::NoArticle)?;
        let is_prose = matches!(
            contents.format,
            Some(Format::Html | Format::Text | Format::Markdown | Format::Pdf)
        );
        let longest = contents.documents.into_iter().max_by_key(|document| document.text.len());
        let mut article = longest
            .filter(|page| is_prose && tells_more(page, teaser))
            .ok_or(UrlError::NoArticle)?;
        let Document { id, title, date, link, feed: source, .. } = teaser.clone();
        (article.id, article.link, article.feed) = (id, link, source);
        (article.title, article.date) = (title.or(article.title), date.or(article.date));
        feed.iter().for_each(|(_, secrets)| secrets.hide_in(&mut article));
        Ok(article)
    }
}

/// A wall for cookies, robots or subscribers is shorter than the teaser or has few of its words.
/// Words are compared by runs of four letters, which needs neither stems nor spaces.
fn tells_more(page: &Document, teaser: &Document) -> bool {
    let runs = |text: &str| -> HashSet<[char; 4]> {
        let letters: Vec<char> = text.to_lowercase().chars().collect();
        letters
            .array_windows()
            .filter(|run| run.iter().all(|c| c.is_alphanumeric()))
            .copied()
            .collect()
    };
    let found = runs(&page.text);
    let is_in_page = |text: &str| {
        let sought = runs(text);
        sought.intersection(&found).count() * 3 >= sought.len().max(1)
    };
    page.text.len() > teaser.text.len()
        && teaser.title.iter().chain([&teaser.text]).any(|text| is_in_page(text))
}

impl fmt::Debug for Articles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Articles").finish_non_exhaustive()
    }
}
