//! Word documents: the body as it reads with all changes accepted.

use std::io::Cursor;

use quick_xml::{
    Reader,
    events::{BytesStart, Event},
};
use tidings_text::Document;
use zip::{ZipArchive, result::ZipError};

use crate::{
    Error, ErrorKind, bytes,
    collector::Collector,
    dates,
    limits::MAX_DEPTH,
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
    walk(&part("docProps/core.xml")?.unwrap_or_default(), |node| match node {
        Node::Text("title", text) => title += text,
        Node::Text("created", text) => created += text,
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
    walk(xml, |node| match (node, open.last_mut()) {
        (Node::Open("p", _), _) => open.push(Default::default()),
        (Node::Open("pStyle", tag), Some((_, style))) => {
            let value = tag.attributes().flatten().next();
            *style = value.map(|value| value.value.to_lowercase()).unwrap_or_default();
        }
        (Node::Open("tab", _), Some((text, _))) => text.push(' '),
        (Node::Open("br" | "cr", _), Some((text, _))) => text.push('\n'),
        (Node::Open("noBreakHyphen", _), Some((text, _))) => text.push('-'),
        (Node::Text("t", run), Some((text, _))) => *text += run,
        (Node::Close("p"), Some(_)) => {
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

/// A step through XML, with the local name of the element that it is at or in.
enum Node<'a> {
    Open(&'a str, &'a BytesStart<'a>),
    Text(&'a str, &'a str),
    Close(&'a str),
}

fn walk(xml: &[u8], mut visit: impl FnMut(Node<'_>)) -> Result<(), Error> {
    /// Second copies of text that stands elsewhere, deleted text, and the readings above ruby text.
    const SKIPPED: [&str; 4] = ["Fallback", "moveFrom", "del", "rt"];
    let xml = bytes::decode(xml, None);
    let mut reader = Reader::from_str(&xml);
    reader.config_mut().expand_empty_elements = true;
    let mut path: Vec<String> = Vec::new();
    loop {
        let inside = path.last().map_or("", String::as_str);
        match reader.read_event().map_err(malformed)? {
            Event::Start(tag) if SKIPPED.contains(&tag.local_name().as_ref()) => {
                reader.read_to_end(tag.name()).map_err(malformed)?;
            }
            Event::Start(_) if path.len() == MAX_DEPTH => {
                return Err(ErrorKind::TooDeep { limit: MAX_DEPTH }.into());
            }
            Event::Start(tag) => {
                let name: String = tag.local_name().as_ref().to_owned();
                visit(Node::Open(&name, &tag));
                path.push(name);
            }
            Event::End(_) => visit(Node::Close(&path.pop().unwrap_or_default())),
            Event::Text(text) => visit(Node::Text(inside, &text)),
            Event::CData(text) => visit(Node::Text(inside, &text)),
            Event::GeneralRef(name) => {
                let reference = format!("&{};", &*name);
                visit(Node::Text(
                    inside,
                    &quick_xml::escape::unescape(&reference).map_err(malformed)?,
                ));
            }
            Event::Eof if path.is_empty() => return Ok(()),
            Event::Eof => return Err(malformed("its XML is cut short")),
            _ => {}
        }
    }
}
