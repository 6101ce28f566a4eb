//! OPML, as feed readers export their subscriptions. Many leave `&` bare, so it is read as tag soup.

use crate::{
    Error,
    address::is_web_address,
    clean::clean_line,
    collector::Collector,
    markup::{Piece, pieces},
};

pub(super) fn read(text: &str, out: &mut Collector<'_>) -> Result<(), Error> {
    // In HTML an empty <title/> would open a title that runs to the end of the file.
    let body = text.find("<outline").map_or(text, |start| &text[start..]);
    let mut seen = std::collections::HashSet::new();
    let addresses = pieces(body).filter_map(|piece| match piece {
        Piece::Open(tag) if tag.name == "outline" => tag.attribute("xmlurl").map(clean_line),
        _ => None,
    });
    out.contents.feeds =
        addresses.filter(|a| is_web_address(a) && seen.insert(a.clone())).collect();
    match out.contents.feeds.is_empty() {
        true => Err(Error::malformed("as a list of feeds", "no outline has an http(s) xmlUrl")),
        false => Ok(()),
    }
}
