//! What can go wrong.

use std::{io, time::Duration};

/// An input that cannot be read. Its message names the input, without the secrets of a URL.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A file, or what a server sent, cannot be made into documents.
    #[error(transparent)]
    Read(#[from] tidings_formats::Error),
    /// A URL cannot be fetched.
    #[error("{url}: {cause}")]
    Url {
        /// The URL, without its secrets.
        url: String,
        /// What went wrong.
        cause: UrlError,
    },
    /// Only a list that the user gave is followed.
    #[error("a list of feeds that another list of feeds names")]
    NestedList,
    /// The threads that fetch cannot be started.
    #[error(transparent)]
    Threads(io::Error),
}

/// Why a URL cannot be fetched.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum UrlError {
    /// It is no URL.
    #[error("not a valid URL: {0}")]
    Invalid(String),
    /// The server answered with this status, and no page.
    #[error("the server answered {}", status_line(*.0))]
    Status(u16),
    /// A redirect names no URL.
    #[error("it redirects to an invalid URL")]
    InvalidRedirect,
    /// A redirect names another scheme.
    #[error("it redirects out of http(s)")]
    OtherScheme,
    /// It redirects more often than this.
    #[error("more than the limit of {0} redirects")]
    TooManyRedirects(usize),
    /// The answer has more bytes than this.
    #[error("larger than the limit of {} MiB", .0 >> 20)]
    TooLarge(u64),
    /// The answer took longer than this.
    #[error("no whole answer within the time limit of {} s; --timeout raises it", .0.as_secs_f32())]
    Timeout(Duration),
    /// The environment variable of this name holds no proxy that can be used.
    #[error("{0} is not an http, https, socks4 or socks5 proxy's URL; nothing was sent")]
    BadProxy(String),
    /// A link of a feed's leads into the user's own machine or network.
    #[error("it leads to a private address")]
    Private,
    /// What was or should be a feed is something else now, such as a check for robots.
    #[error("the answer is {0}, not a feed")]
    NoFeed(&'static str),
    /// The page behind a teaser tells no more of its story.
    #[error("the page is not the teaser's article")]
    NoArticle,
    /// The server wants to be left alone, and was not asked. This is what it said last.
    #[error("not asked again yet, since {0}")]
    Resting(String),
    /// The answer cannot be made into documents, for a cause that quoted a secret.
    #[error("{0}")]
    Unreadable(String),
    /// The name, the connection or the certificate failed.
    #[error("{0}")]
    Network(io::Error),
}

fn status_line(code: u16) -> String {
    ureq::http::StatusCode::from_u16(code).map_or(code.to_string(), |status| status.to_string())
}
