//! URLs, and keeping their secrets out of sight.

use std::fmt;

use url::Url;

use crate::error::{Error, UrlError};

/// A query parameter whose name ends in one of these holds a secret.
const SECRET_NAMES: &[&str] = &[
    "auth",
    "credential",
    "key",
    "pass",
    "passwd",
    "password",
    "pwd",
    "secret",
    "sig",
    "signature",
    "token",
];

/// An http(s) URL that the user gave. It displays without its secrets.
pub(crate) struct Address(Url);

/// Whether an input is meant as an http(s) URL rather than a path.
pub fn is_url(text: &str) -> bool {
    text.split_once("://").is_some_and(|(scheme, _)| {
        scheme.eq_ignore_ascii_case("http") || scheme.eq_ignore_ascii_case("https")
    })
}

impl Address {
    pub(crate) fn parse(text: &str) -> Result<Self, Error> {
        Url::parse(text).map(Self).map_err(|cause| Error::Url {
            url: without_secrets(text),
            cause: UrlError::Invalid(cause.to_string()),
        })
    }

    /// A link from its page, without the secrets of this URL, which a private feed may repeat.
    pub(crate) fn hide_in(&self, link: &str) -> String {
        let mut pairs = self.0.query().unwrap_or_default().split('&');
        let is_repeated = pairs.any(|pair| {
            let secret = pair.split_once('=').filter(|(name, v)| is_secret(name) && !v.is_empty());
            secret.is_some_and(|(_, value)| link.contains(value))
        });
        if is_repeated { without_secrets(link) } else { without_login(link) }
    }

    /// The whole URL, secrets included: for requests only.
    pub(crate) fn expose(&self) -> &Url {
        &self.0
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&without_secrets(self.0.as_str()))
    }
}

/// The text without the user and password of any URL in it.
fn without_login(text: &str) -> String {
    // A URL that was taken for a path has lost one of its slashes.
    let mut parts = text.split(":/");
    let mut kept = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (slashes, rest) = part.split_at(part.len() - part.trim_start_matches('/').len());
        let authority = rest.split(['/', '?', '#']).next().unwrap_or_default();
        // What is no port is the start of a password with a bare /, ? or # in it.
        let port = authority.rsplit(['@', ']']).next().and_then(|host| host.split_once(':'));
        let is_torn = port.is_some_and(|(_, port)| port.parse::<u16>().is_err());
        let login = if is_torn { rest } else { authority }.rfind('@');
        kept.extend([":/", slashes, &rest[login.map_or(0, |at| at + 1)..]]);
    }
    kept
}

/// The text without the login of any URL in it, or the value of any parameter such as `token`.
pub fn without_secrets(text: &str) -> String {
    let mask = |word: &str| match word.contains(":/") {
        true => without_secret_values(word),
        false => word.to_owned(),
    };
    without_login(text).split_inclusive(' ').map(mask).collect()
}

fn is_secret(name: &str) -> bool {
    SECRET_NAMES.iter().any(|end| name.to_lowercase().ends_with(end))
}

fn without_secret_values(url: &str) -> String {
    let Some((path, query)) = url.split_once('?') else { return url.to_owned() };
    let mask = |pair: &str| match pair.split_once('=') {
        Some((name, value)) if is_secret(name) => {
            let end = value.trim_end_matches(['&', '#', ':', '\'', ' ']).len();
            format!("{name}=hidden{}", &value[end..])
        }
        _ => pair.to_owned(),
    };
    format!("{path}?{}", query.split_inclusive(['&', '#']).map(mask).collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_secrets_are_hidden() {
        for (text, shown) in [
            ("http://a:b@c@h.example:80/x: gone", "http://h.example:80/x: gone"),
            ("https://a:b/c#d@h.example/", "https://h.example/"),
            ("ftp:/a:b@h.example/", "ftp:/h.example/"),
            (
                "http://h.example/?api_key=k&id=7: gone",
                "http://h.example/?api_key=hidden&id=7: gone",
            ),
            ("http://[::1]:80/@ann?to=a@b", "http://[::1]:80/@ann?to=a@b"),
            ("mail from a@b?key=1", "mail from a@b?key=1"),
        ] {
            assert_eq!(without_secrets(text), shown);
        }
    }
}
