//! One URL that the user gave, from what was known of it to its documents.

use tidings_formats::{Contents, Format, Options};
use ureq::http::{StatusCode, header};

use crate::{
    address::Address,
    error::{Error, UrlError},
    http::{Answer, Chooser, Client},
    secrets::without_secrets,
    visit::{self, Visit, field},
};

const ACCEPT_FEEDS: &str = "application/atom+xml, application/rss+xml, application/feed+json, \
                            application/xml;q=0.9, */*;q=0.8";
const ACCEPT_ANY: &str =
    "text/html, application/atom+xml, application/rss+xml, application/feed+json, */*;q=0.8";

/// What became of one URL.
#[derive(Debug)]
#[non_exhaustive]
pub struct Page {
    /// The URL, without its secrets.
    pub url: String,
    /// What to keep `visit` under, for [`Gatherer::visits`](crate::Gatherer::visits). It too has
    /// no secrets.
    pub key: String,
    /// What is known of it now.
    pub visit: Visit,
    /// Whether it has begun to fail, or has moved, since the last visit.
    pub is_changed: bool,
    /// Whether it gave documents, has none that are new, or was left alone as it wished.
    pub is_answered: bool,
    /// The ids in the version that `visit` names, if it was read just now.
    pub ids: Vec<String>,
}

pub(crate) struct Request<'a> {
    pub(crate) address: &'a Address,
    pub(crate) last: &'a Visit,
    /// Whether a list of feeds names it.
    pub(crate) is_listed: bool,
    pub(crate) options: &'a Options,
}

impl Request<'_> {
    pub(crate) fn send(&self, client: &Client) -> (Page, Result<Contents, Error>) {
        let Self { address: Address { name, key, .. }, last, .. } = *self;
        let mut page = Page {
            url: name.clone(),
            key: key.clone(),
            visit: last.clone(),
            is_changed: false,
            is_answered: true,
            ids: Vec::new(),
        };
        let now = visit::after(0);
        if let Some((_, cause)) = last.failure.as_ref().filter(|_| last.retry_at > Some(now)) {
            return (page, Err(self.fault(UrlError::Resting(cause.clone()))));
        }
        if last.fresh_until > Some(now) {
            return (page, Ok(Contents::default()));
        }
        (page.visit.fresh_until, page.visit.retry_at, page.visit.failure) = (None, None, None);
        let read = self.ask(client, &mut page.visit);
        match &read {
            Ok(contents) => {
                page.is_answered = contents.failures.is_empty() && contents.feeds.is_empty();
                page.is_changed =
                    page.visit.moved_to.is_some() && page.visit.moved_to != last.moved_to;
                page.ids = contents.documents.iter().map(|item| item.id.clone()).collect();
            }
            Err(error) => {
                let mut cause = match error {
                    Error::Url { cause, .. } => cause.to_string(),
                    Error::Read(error) => error.kind().to_string(),
                    other => other.to_string(),
                };
                self.address.secrets.hide_in_text(&mut cause);
                // A server that is down fails in many ways. Only the word that it is over is news.
                let is_over =
                    matches!(error, Error::Url { cause: UrlError::Status(404 | 410), .. });
                page.is_changed =
                    last.failure.as_ref().is_none_or(|(_, before)| is_over && *before != cause);
                page.visit.failure =
                    Some((last.failure.as_ref().map_or(now, |failure| failure.0), cause));
                page.is_answered = false;
            }
        }
        (page, read)
    }

    fn ask(&self, client: &Client, visit: &mut Visit) -> Result<Contents, Error> {
        let Self { address, last, .. } = *self;
        let mut headers = vec![(
            header::ACCEPT,
            if self.is_listed || last.is_feed { ACCEPT_FEEDS } else { ACCEPT_ANY },
        )];
        headers.extend(last.etag.as_deref().map(|etag| (header::IF_NONE_MATCH, etag)));
        headers.extend(last.last_modified.as_deref().map(|date| (header::IF_MODIFIED_SINCE, date)));
        let answer =
            client.get(&address.url, Chooser::User, &headers).map_err(|cause| self.fault(cause))?;
        let mut contents = Contents::default();
        if answer.status.is_success() {
            contents = self.read(&answer)?;
            visit.is_feed |= contents.format == Some(Format::Feed);
            let is_clean = |value: &String| address.secrets.hide_in_url(value) == *value;
            visit.etag = field(&answer.headers, header::ETAG).filter(is_clean);
            visit.last_modified = field(&answer.headers, header::LAST_MODIFIED).filter(is_clean);
        } else if answer.status != StatusCode::NOT_MODIFIED || headers.len() == 1 {
            visit.retry_at = visit::retry_at(answer.status, &answer.headers);
            return Err(self.fault(UrlError::Status(answer.status.as_u16())));
        }
        visit.fresh_until = visit::fresh_until(&answer.headers);
        // An unchanged list of feeds must still be read, to reach its feeds.
        if !(address.is_identified && contents.failures.is_empty() && contents.feeds.is_empty()) {
            (visit.etag, visit.last_modified, visit.fresh_until) = (None, None, None);
        }
        let moved_to = answer.moved_to.filter(|_| visit.is_feed);
        visit.moved_to =
            moved_to.map(|url| address.secrets.hide_in_url(&without_secrets(url.as_str())));
        Ok(contents)
    }

    fn read(&self, answer: &Answer) -> Result<Contents, Error> {
        let Address { name, key, secrets, .. } = self.address;
        let mut contents =
            answer.contents(name, self.options).map_err(|error| self.unreadable(error))?;
        if let Some(at) =
            contents.failures.iter().position(|error| self.without_secrets(error).is_some())
        {
            return Err(self.unreadable(contents.failures.swap_remove(at)));
        }
        if let Some(instead) = self.in_place_of_a_feed(&contents) {
            return Err(self.fault(UrlError::NoFeed(instead)));
        }
        for document in &mut contents.documents {
            secrets.hide_in(document);
            document.feed.iter_mut().for_each(|feed| feed.clone_from(key));
        }
        Ok(contents)
    }

    /// What came, if a feed should have and did not.
    fn in_place_of_a_feed(&self, contents: &Contents) -> Option<&'static str> {
        let extension = self.address.url.path().rsplit_once('.').map(|(_, end)| end.to_lowercase());
        let is_named_so = matches!(extension.as_deref(), Some("atom" | "rdf" | "rss" | "xml"));
        let is_expected = self.is_listed || self.last.is_feed || is_named_so;
        match contents.format {
            _ if !is_expected || self.options.format.is_some() || !contents.failures.is_empty() => {
                None
            }
            None => Some("empty"),
            Some(Format::Html) => Some("a web page"),
            Some(Format::Text | Format::Markdown) if self.last.is_feed || self.is_listed => {
                Some("plain text")
            }
            Some(Format::Json) if self.last.is_feed => Some("other JSON"),
            _ => None,
        }
    }

    /// The cause of an error, if a secret had to be taken out of it.
    fn without_secrets(&self, error: &tidings_formats::Error) -> Option<String> {
        let cause = error.kind().to_string();
        let mut hidden = cause.clone();
        self.address.secrets.hide_in_text(&mut hidden);
        (hidden != cause).then_some(hidden)
    }

    fn unreadable(&self, error: tidings_formats::Error) -> Error {
        self.without_secrets(&error)
            .map_or(error.into(), |cause| self.fault(UrlError::Unreadable(cause)))
    }

    fn fault(&self, cause: UrlError) -> Error {
        Error::Url { url: self.address.name.clone(), cause }
    }
}
