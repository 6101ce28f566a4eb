//! Word documents: the body as it reads with all changes accepted.

mod body;

use std::io::Cursor;

use zip::{ZipArchive, result::ZipError};

use self::body::Body;
use super::xml::{self, Node};
use crate::{Error, ErrorKind, bytes, collector::Collector, dates, paragraph};

pub(super) fn read(bytes: &[u8], out: &mut Collector<'_>) -> Result<(), Error> {
    if bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return Err(
            ErrorKind::Unsupported("a Word file in the old format or with a password").into()
        );
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(malformed)?;
    let mut part = |name| match archive.by_name(name) {
        Ok(file) => {
            let size = file.size();
            bytes::read_all(file, size).map(Some)
        }
        Err(ZipError::FileNotFound) => Ok(None),
        Err(error) => Err(malformed(error)),
    };
    // Word for the web uses the second name.
    let body = match part("word/document.xml")? {
        Some(body) => body,
        None => {
            part("word/document2.xml")?.ok_or_else(|| malformed("it has no word/document.xml"))?
        }
    };
    let [mut title, mut created, mut creator] = [const { String::new() }; 3];
    walk(&part("docProps/core.xml")?.unwrap_or_default(), |name, node| match (name, node) {
        ("title", Node::Text(text)) => title += text,
        ("created", Node::Text(text)) => created += text,
        ("creator", Node::Text(text)) => creator += text,
        _ => {}
    })?;
    let mut reader = Body::new(body.len());
    walk(&part("word/styles.xml")?.unwrap_or_default(), |name, node| {
        reader.style_node(name, node)
    })?;
    walk(&body, |name, node| reader.node(name, node))?;

    let mut paragraphs = reader.paragraphs;
    // A title on the page is better than the property, which is often a template's.
    let shown = paragraph::take_title(&mut paragraphs, None);
    let title = shown.or_else(|| paragraph::take_title(&mut paragraphs, Some(title)));
    let mut document = paragraph::document(paragraphs).with_author(creator);
    (document.title, document.date) = (title, dates::lenient(&created));
    out.whole(document);
    Ok(())
}

fn malformed(cause: impl std::fmt::Display) -> Error {
    Error::malformed("DOCX", cause)
}

/// Walks a part's visible nodes, each with the local name of its element.
fn walk(part: &[u8], mut visit: impl FnMut(&str, Node<'_>)) -> Result<(), Error> {
    /// Second copies of text that stands elsewhere, what tracked changes took away, and the
    /// readings above ruby text.
    const SKIPPED: [&str; 6] = ["Fallback", "moveFrom", "del", "pPrChange", "rPrChange", "rt"];
    // The depth of the outermost open element that is skipped.
    let mut skipped = None;
    let walked = xml::walk(&bytes::decode(part, None), "DOCX", |path, node| {
        let Some(name) = path.last() else { return };
        match (skipped, node) {
            (None, _) if SKIPPED.contains(&&*name.local) => skipped = Some(path.len()),
            (None, node) => visit(&name.local, node),
            (Some(depth), Node::Close) if depth == path.len() => skipped = None,
            _ => {}
        }
    });
    // A line of a file inside the archive would mean nothing to the user.
    walked.map_err(|error| error.at(None))
}
