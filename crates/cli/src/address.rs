//! URLs, and keeping their secrets out of sight.

use std::fmt;

use anyhow::anyhow;
use url::Url;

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
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Address(Url);

impl Address {
    /// Whether an argument is meant as a URL rather than a path.
    pub(crate) fn is_meant_by(text: &str) -> bool {
        text.split_once("://").is_some_and(|(scheme, _)| {
            scheme.eq_ignore_ascii_case("http") || scheme.eq_ignore_ascii_case("https")
        })
    }

    pub(crate) fn parse(text: &str) -> anyhow::Result<Self> {
        Url::parse(text).map(Self).map_err(|cause| {
            // In a broken URL nothing but the last @ tells where a password ends.
            let shown = text.rsplit_once('@').map_or(text.into(), |(_, end)| format!("…@{end}"));
            anyhow!("{}: not a valid URL: {cause}", without_secret_values(&shown))
        })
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

impl fmt::Debug for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The text without the user and password of any URL in it.
pub(crate) fn without_login(text: &str) -> String {
    let mut parts = text.split("://");
    let mut kept = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let authority = part.split(['/', '?', '#']).next().unwrap_or_default();
        kept.extend(["://", &part[authority.rfind('@').map_or(0, |at| at + 1)..]]);
    }
    kept
}

/// The text without the login of any URL in it, or the value of any parameter such as `token`.
pub(crate) fn without_secrets(text: &str) -> String {
    let mask = |word: &str| match word.contains("://") {
        true => without_secret_values(word),
        false => word.to_owned(),
    };
    without_login(text).split_inclusive(' ').map(mask).collect()
}

fn without_secret_values(url: &str) -> String {
    let Some((path, query)) = url.split_once('?') else { return url.to_owned() };
    let is_secret = |name: &str| SECRET_NAMES.iter().any(|end| name.to_lowercase().ends_with(end));
    let mask = |pair: &str| match pair.split_once('=') {
        Some((name, value)) if is_secret(name) => {
            let end = value.trim_end_matches(['&', '#', ':', '\'', ' ']).len();
            format!("{name}=hidden{}", &value[end..])
        }
        _ => pair.to_owned(),
    };
    format!("{path}?{}", query.split_inclusive(['&', '#']).map(mask).collect::<String>())
}
