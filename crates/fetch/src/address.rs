//! A URL that the user gave.

use url::Url;
use xxhash_rust::xxh3::xxh3_64;

use crate::{
    error::{Error, UrlError},
    secrets::{Secrets, without_secrets},
};

/// Whether an input is meant as an http(s) URL rather than a path.
pub fn is_url(text: &str) -> bool {
    text.split_once("://").is_some_and(|(scheme, _)| {
        scheme.eq_ignore_ascii_case("http") || scheme.eq_ignore_ascii_case("https")
    })
}

pub(crate) struct Address {
    /// Secrets included: for requests only.
    pub(crate) url: Url,
    /// As ids and messages give it.
    pub(crate) name: String,
    /// What it is remembered by. URLs that differ in a long secret alone, as the feeds of two
    /// channels or accounts do, differ here by 32 bits of a hash: too few to give the secret away.
    pub(crate) key: String,
    /// False if a secret is too short to hash safely, so that `key` may be another account's too.
    pub(crate) is_identified: bool,
    /// Its own, and those of the URLs that it may have come from.
    pub(crate) secrets: Secrets,
}

impl Address {
    pub(crate) fn parse(text: &str, inherited: &Secrets) -> Result<Self, Error> {
        let url = Url::parse(text).map_err(|cause| Error::Url {
            url: inherited.hide_in_url(&without_secrets(text)),
            cause: UrlError::Invalid(cause.to_string()),
        })?;
        let own = Secrets::of([url.as_str()]);
        let name = inherited.hide_in_url(&own.hide_in_url(&without_secrets(url.as_str())));
        let is_identified =
            own.are_all_long() && (name == url.as_str() || url.username().is_empty());
        let key = match is_identified && name != url.as_str() {
            true => format!("{name}#{:08x}", xxh3_64(url.as_str().as_bytes()) as u32),
            false => name.clone(),
        };
        Ok(Self { url, name, key, is_identified, secrets: own.and(inherited) })
    }
}
