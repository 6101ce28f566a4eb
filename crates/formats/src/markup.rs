//! Tag soup, and the HTML inside other formats, as paragraphs of text.

mod page;
mod soup;
mod styles;

use tidings_text::Document;

pub(crate) use self::{
    page::paragraphs,
    soup::{Piece, Tag, pieces},
    styles::Styles,
};
use crate::paragraph;

/// Whether a field that should hold text is clearly laid out in HTML.
pub(crate) fn has_block_tags(text: &str) -> bool {
    let tags = ["</p>", "</P>", "</div>", "</li>", "</tr>", "<br>", "<BR>", "<br/>", "<br />"];
    text.contains('<') && tags.iter().any(|tag| text.contains(tag))
}

/// Whether a title or a feed's description has HTML in it, not just a word in angle brackets.
pub(crate) fn has_tags(text: &str) -> bool {
    has_block_tags(text) || ["</", "/>", "<p>", "<img "].iter().any(|tag| text.contains(tag))
}

/// Text that may hold some tags or character references as HTML, with its paragraphs kept.
pub(crate) fn to_html(text: &str, has_tags: bool) -> String {
    if has_tags && has_block_tags(text) {
        return text.to_owned();
    }
    let text = if has_tags { text } else { &text.replace('<', "&lt;") };
    text.replace("\r\n", "\n").replace("\n\n", "<p>")
}

/// The text and structure of some HTML.
pub(crate) fn document(html: &str) -> Document {
    paragraph::document(paragraphs(html, |_| false))
}

/// HTML as paragraphs parted by blank lines.
pub(crate) fn text(html: &str) -> String {
    document(html).text
}
