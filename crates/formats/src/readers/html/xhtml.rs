//! XHTML, where `<title/>` is an empty element and not, as in HTML, one that takes in all the rest.

use std::borrow::Cow;

/// Elements whose content the HTML parser takes as text, up to their end tag.
const RAW: [&str; 5] = ["iframe", "script", "style", "textarea", "title"];

/// Bytes in which the declaration and the root element are sought.
const PROLOGUE: usize = 1024;

/// The page, with an end tag for each such element that is empty if it is XHTML.
pub(super) fn as_html(page: &str) -> Cow<'_, str> {
    let prologue = &page[..page.floor_char_boundary(PROLOGUE)];
    if !prologue.contains("<?xml") && !prologue.contains("www.w3.org/1999/xhtml") {
        return page.into();
    }
    let mut html = String::with_capacity(page.len());
    for piece in page.split_inclusive('>') {
        html += piece;
        let empty = piece.strip_suffix("/>").and_then(|piece| piece.rsplit_once('<'));
        let name = empty.and_then(|(_, tag)| tag.split(char::is_whitespace).next());
        if let Some(name) = name.filter(|name| RAW.contains(name)) {
            html.extend(["</", name, ">"]);
        }
    }
    html.into()
}
