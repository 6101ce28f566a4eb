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
    /// The name, the connection or the certificate failed.
    #[error("{0}")]
    Network(io::Error),
}

fn status_line(code: u16) -> String {
    ureq::http::StatusCode::from_u16(code).map_or(code.to_string(), |status| status.to_string())
}
