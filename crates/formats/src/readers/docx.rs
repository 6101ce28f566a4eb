//! Word documents: the body as it reads with all changes accepted.

use std::io::Cursor;

use tidings_text::Document;
use zip::{ZipArchive, result::ZipError};

use super::xml::{self, Node};
use crate::{
    Error, ErrorKind, bytes,
    collector::Collector,
    dates,
    markup::{self, Block},
};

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
    let (mut title, mut created) = (String::new(), String::new());
    walk(&part("docProps/core.xml")?.unwrap_or_default(), |name, node| match (name, node) {
        ("title", Node::Text(text)) => title += text,
        ("created", Node::Text(text)) => created += text,
        _ => {}
    })?;

    let mut blocks = paragraphs(&body)?;
    // A title on the page is better than the property, which is often a template's.
    let shown = markup::take_title(&mut blocks, None);
    let title = shown.or_else(|| markup::take_title(&mut blocks, Some(title)));
    let mut document = Document::new("", markup::join(&blocks));
    (document.title, document.date) = (title, dates::lenient(&created));
    out.whole(document);
    Ok(())
}

fn malformed(cause: impl std::fmt::Display) -> Error {
    Error::malformed("DOCX", cause)
}

fn paragraphs(xml: &[u8]) -> Result<Vec<Block>, Error> {
    let mut blocks = Vec::new();
    // Each with its style. A text box puts paragraphs inside a paragraph.
    let mut open: Vec<(String, String)> = Vec::new();
    let mut hidden = false;
    walk(xml, |name, node| match (name, node, open.last_mut()) {
        ("p", Node::Open(_), _) => open.push(Default::default()),
        ("pStyle", Node::Open(tag), Some((_, style))) => {
            *style = xml::attribute(tag, "val").unwrap_or_default().to_lowercase();
        }
        ("r", Node::Open(_), _) => hidden = false,
        // ECMA-376 part 1, 17.3.2.41: a run that is neither shown nor printed.
        ("vanish", Node::Open(tag), _) => {
            hidden = !matches!(xml::attribute(tag, "val").as_deref(), Some("0" | "false" | "off"));
        }
        ("tab" | "ptab", Node::Open(_), Some((text, _))) => text.push(' '),
        ("br" | "cr", Node::Open(_), Some((text, _))) => text.push('\n'),
        ("noBreakHyphen", Node::Open(_), Some((text, _))) => text.push('-'),
        ("t", Node::Text(run), Some((text, _))) if !hidden => *text += run,
        ("p", Node::Close, Some(_)) => {
            let (text, style) = open.pop().unwrap_or_default();
            let is_title = ["title", "titel", "titre", "heading1"].contains(&&*style);
            if !text.trim().is_empty() && !style.starts_with("toc") {
                let heading = is_title.then_some(1);
                blocks.push(Block { text: text.trim().to_owned(), heading, linked: 0 });
            }
        }
        _ => {}
    })?;
    Ok(blocks)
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
