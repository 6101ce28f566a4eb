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
    let text = text.replace("<title", "<name");
    // For each outline that is open, whether it is commented out.
    let (mut open, mut seen) = (Vec::new(), std::collections::HashSet::new());
    for piece in pieces(&text) {
        match piece {
            Piece::Open(tag) if tag.name == "outline" => {
                let is_comment = open.last() == Some(&true)
                    || tag.attribute("iscomment").is_some_and(|is| is.eq_ignore_ascii_case("true"));
                let address = tag.attribute("xmlurl").filter(|_| !is_comment).map(web_address);
                out.contents
                    .feeds
                    .extend(address.filter(|a| is_web_address(a) && seen.insert(a.clone())));
                open.extend(tag.has_content().then_some(is_comment));
            }
            Piece::Close(name) if name == "outline" => drop(open.pop()),
            _ => {}
        }
    }
    match out.contents.feeds.is_empty() {
        true => Err(Error::malformed("as a list of feeds", "no outline has an http(s) xmlUrl")),
        false => Ok(()),
    }
}

/// `feed://host` stands for `http://host`, and `feed:` may lead a whole URL.
fn web_address(address: &str) -> String {
    let address = clean_line(address);
    match address.split_once(':') {
        Some((scheme, rest)) if scheme.eq_ignore_ascii_case("feed") => {
            if rest.starts_with("//") {
                format!("http:{rest}")
            } else {
                rest.to_owned()
            }
        }
        _ => address,
    }
}
