//! Keeps the secrets of URLs out of sight.

use std::{cmp::Reverse, ops::Range};

use percent_encoding::percent_decode_str;
use tidings_formats::Document;
use url::Url;

/// A parameter holds a secret if its name has one of these anywhere,
const STEMS: &[&str] = &[
    "access",
    "apikey",
    "authoriz",
    "bearer",
    "credential",
    "hmac",
    "jwt",
    "passc",
    "passph",
    "passw",
    "secret",
    "sess",
    "signature",
    "token",
];
/// or if a word of its name ends in one of these, which also begin harmless words such as "author".
const ENDINGS: &[&str] = &["auth", "key", "otp", "pass", "pwd", "sid", "sig"];
/// A value of this many characters that mixes letters and digits is a secret under any name.
const LONG: usize = 12;
/// A shorter value is hidden only under its own name: it is a piece of too many other things.
const SHORTEST_SOUGHT: usize = 4;
const HIDDEN: &str = "hidden";

/// The secret values of some URLs, to be hidden wherever they come back.
#[derive(Clone, Default)]
pub(crate) struct Secrets {
    /// As given and decoded; the longest first.
    values: Vec<String>,
}

impl Secrets {
    pub(crate) fn of<'a>(urls: impl IntoIterator<Item = &'a str>) -> Self {
        let mut values = Vec::new();
        for text in urls {
            let url = Url::parse(text).ok();
            // A login with no password is a token.
            let login = url.as_ref().map(|url| url.password().unwrap_or(url.username()));
            for value in secret_values(text).map(|span| &text[span]).chain(login) {
                let decoded = percent_decode_str(value).decode_utf8_lossy();
                values.extend([value.to_owned(), decoded.into_owned()]);
            }
        }
        values.retain(|value| !value.is_empty());
        Self { values }.and(&Self::default())
    }

    pub(crate) fn and(mut self, others: &Self) -> Self {
        self.values.extend_from_slice(&others.values);
        self.values.sort_unstable_by(|a, b| (Reverse(a.len()), a).cmp(&(Reverse(b.len()), b)));
        self.values.dedup();
        self
    }

    pub(crate) fn are_all_long(&self) -> bool {
        self.values.iter().all(|value| value.len() >= LONG)
    }

    /// A link or an id, without a login or any of the values.
    pub(crate) fn hide_in_url(&self, url: &str) -> String {
        let mut url = without_login(url);
        for value in &self.values {
            let is_sought = |before: &str, after: &str| match value.len() {
                LONG.. => true,
                SHORTEST_SOUGHT.. => !before.ends_with("://") && stands_alone(before, after),
                _ => is_secret_name(before) && stands_alone(before, after),
            };
            replace(&mut url, value, |_| HIDDEN.into(), is_sought);
        }
        url
    }

    /// Hides the values in prose, where one that could be a word or a figure counts only in a URL.
    /// Each gives way to as many stars, so that spans of the text stay true.
    pub(crate) fn hide_in_text(&self, text: &mut String) {
        for value in &self.values {
            let is_word = value.chars().all(char::is_alphabetic) || value.parse::<f64>().is_ok();
            let is_sought = |before: &str, after: &str| match value.len() {
                LONG.. => true,
                SHORTEST_SOUGHT.. if !is_word => stands_alone(before, after),
                _ => is_secret_name(before) && stands_alone(before, after),
            };
            replace(text, value, |length| "*".repeat(length), is_sought);
        }
    }

    pub(crate) fn hide_in(&self, document: &mut Document) {
        let Document { id, link, title, author, text, .. } = document;
        link.iter_mut().chain([id]).for_each(|url| *url = self.hide_in_url(url));
        title.iter_mut().chain(author).chain([text]).for_each(|text| self.hide_in_text(text));
    }
}

/// Replaces each `value` that `is_sought` by the text before and after it, given its length there.
fn replace(
    text: &mut String,
    value: &str,
    with: impl Fn(usize) -> String,
    is_sought: impl Fn(&str, &str) -> bool,
) {
    let mut places: Vec<Range<usize>> = Vec::new();
    for (start, _) in text.char_indices() {
        let rest = value.bytes().try_fold(&text.as_bytes()[start..], after_byte);
        if let Some(end) = rest.map(|rest| text.len() - rest.len())
            && places.last().is_none_or(|last| last.end <= start)
            && text.get(end..).is_some_and(|after| is_sought(&text[..start], after))
        {
            places.push(start..end);
        }
    }
    if !places.is_empty() {
        *text = replaced(text, places.into_iter(), with);
    }
}

/// What follows `byte` at the start of a text, where it may be in either case, and percent-encoded
/// once for each URL that it is inside.
fn after_byte(text: &[u8], byte: u8) -> Option<&[u8]> {
    const MOST_NESTED: usize = 4;
    let (first, rest) = text.split_first()?;
    let nested = std::iter::successors((*first == b'%').then_some(rest), |r| r.strip_prefix(b"25"));
    let escaped = nested.take(MOST_NESTED).find_map(|rest| {
        let (digits, rest) = rest.split_at_checked(2)?;
        (u8::from_str_radix(str::from_utf8(digits).ok()?, 16) == Ok(byte)).then_some(rest)
    });
    escaped.or(first.eq_ignore_ascii_case(&byte).then_some(rest))
}

fn replaced(
    text: &str,
    spans: impl Iterator<Item = Range<usize>>,
    with: impl Fn(usize) -> String,
) -> String {
    let (mut kept, mut copied) = (String::new(), 0);
    for span in spans {
        kept.extend([&text[copied..span.start], &with(span.len())]);
        copied = span.end;
    }
    kept + &text[copied..]
}

/// A character that is percent-encoded, as in a URL inside another, parts words too.
fn stands_alone(before: &str, after: &str) -> bool {
    let follows_escape = before.as_bytes().iter().rev().nth(2) == Some(&b'%');
    (follows_escape || !before.ends_with(char::is_alphanumeric))
        && !after.starts_with(char::is_alphanumeric)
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

/// The text without the login of any URL in it, or the value of any parameter that has a name such
/// as `token`, or twelve or more characters that mix letters and digits.
pub fn without_secrets(text: &str) -> String {
    let hide = |word: &str| match word.contains(":/") {
        true => replaced(word, secret_values(word), |_| HIDDEN.into()),
        false => word.to_owned(),
    };
    without_login(text).split_inclusive(' ').map(hide).collect()
}

/// Where they stand among the parameters of a URL's path, query and fragment.
fn secret_values(url: &str) -> impl Iterator<Item = Range<usize>> {
    const SEPARATORS: [char; 4] = ['?', '&', ';', '#'];
    url.match_indices(SEPARATORS).filter_map(move |(at, _)| {
        let pair = url[at + 1..].split(SEPARATORS).next()?;
        // A message may go on after the URL.
        let pair = pair.trim_end_matches([':', ',', '\'', '"', ')', ' ']);
        let start = pair.find('=').map_or(0, |equals| equals + 1);
        let (name, value) = pair.split_at(start);
        let decoded = percent_decode_str(value).decode_utf8_lossy();
        let is_mixed = decoded.chars().count() >= LONG
            && decoded.contains(|c: char| c.is_ascii_alphabetic())
            && decoded.contains(|c: char| c.is_ascii_digit());
        let is_secret = is_mixed || !value.is_empty() && is_secret_name(name);
        is_secret.then_some(at + 1 + start..at + 1 + pair.len())
    })
}

/// Whether a text ends in a parameter's name that hints at a secret, and its `=`.
fn is_secret_name(text: &str) -> bool {
    let Some(text) = text.strip_suffix('=') else { return false };
    let name =
        text.rsplit(|c: char| c.is_whitespace() || "?&;#=".contains(c)).next().unwrap_or(text);
    let mut words = String::new();
    for (before, c) in [' '].into_iter().chain(name.chars()).zip(name.chars()) {
        words.extend((before.is_lowercase() && c.is_uppercase()).then_some(' '));
        words.push(c.to_ascii_lowercase());
    }
    let ends_so = |word: &str| ENDINGS.iter().any(|end| word.ends_with(end));
    let whole = name.to_lowercase();
    STEMS.iter().any(|stem| whole.contains(stem))
        || words.split(|c: char| !c.is_alphabetic()).any(ends_so)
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
            (
                "http://h.example/f;token=t?jwt=j&sid=1",
                "http://h.example/f;token=hidden?jwt=hidden&sid=hidden",
            ),
            (
                "http://h.example/?tokenValue=t#access_token=t",
                "http://h.example/?tokenValue=hidden#access_token=hidden",
            ),
            ("http://h.example/?u=a1b2c3d4e5f6&keyId=k", "http://h.example/?u=hidden&keyId=hidden"),
            (
                "http://h.example/?author=ann&keyword=rain",
                "http://h.example/?author=ann&keyword=rain",
            ),
            (
                "http://h.example/?q=international&n=123456789012",
                "http://h.example/?q=international&n=123456789012",
            ),
            ("http://[::1]:80/@ann?to=a@b", "http://[::1]:80/@ann?to=a@b"),
            ("mail from a@b?key=1", "mail from a@b?key=1"),
        ] {
            assert_eq!(without_secrets(text), shown);
        }
    }

    #[test]
    fn a_value_is_hidden_in_any_case_and_encoding() {
        let secrets = Secrets::of(["http://h.example/?u=Zq81%2BmT-r0%2Fv%3D&access_code=blue"]);
        for form in ["Zq81%2bmT-r0%2fv%3d", "ZQ81+MT-R0/V=", "Zq81%252BmT%2Dr0%252Fv%253D"] {
            let link = format!("http://h.example/é?next=%2F{form}&access_code=blue");
            let hidden = "http://h.example/é?next=%2Fhidden&access_code=hidden";
            assert_eq!(secrets.hide_in_url(&link), hidden);
        }
    }

    #[test]
    fn a_value_is_hidden_where_it_comes_back_but_words_and_figures_stay() {
        let secrets = Secrets::of(["http://h.example/?u=a1b2%2Fc3d4e5f6&key=7&pass=rain"]);
        let link = "http://h.example/a1b2/c3d4e5f6/7?r=x%3Da1b2%2Fc3d4e5f6&key=7&p=rain&id=7";
        let hidden = "http://h.example/hidden/7?r=x%3Dhidden&key=hidden&p=hidden&id=7";
        assert_eq!(secrets.hide_in_url(link), hidden);
        let mut text = "7 died in rain. See a1b2/c3d4e5f6 or /x?pass=rain.".to_owned();
        secrets.hide_in_text(&mut text);
        assert_eq!(text, "7 died in rain. See ************* or /x?pass=****.");
    }
}
