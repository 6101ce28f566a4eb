//! Web addresses.

pub(crate) fn is_web_address(text: &str) -> bool {
    text.split_once("://").is_some_and(|(scheme, _)| {
        scheme.eq_ignore_ascii_case("http") || scheme.eq_ignore_ascii_case("https")
    })
}

/// A link made whole from the address of the page that it is on (RFC 3986), if it needs that.
#[cfg(any(feature = "feed", feature = "html"))]
pub(crate) fn resolve(base: &str, link: &str) -> String {
    let is_relative = is_web_address(base) && !is_web_address(link);
    let whole = is_relative.then(|| {
        let mut base = url::Url::parse(base).ok()?;
        // What the user gave to fetch the page is no part of its links.
        base.set_query(None);
        base.set_password(None).and(base.set_username("")).ok()?;
        base.join(link).ok()
    });
    whole.flatten().map_or_else(|| link.to_owned(), String::from)
}
