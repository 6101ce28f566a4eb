//! A walk through XML that forgives the faults of real feeds: a bare `&`, an HTML entity, a stray tag.

use quick_xml::{
    Reader,
    escape::unescape,
    events::{BytesStart, Event},
};

use crate::{Error, ErrorKind, bytes::count_lines, limits::MAX_DEPTH};

/// A step of the walk.
pub(super) enum Node<'a> {
    Open(&'a BytesStart<'a>),
    Text(&'a str),
    Close,
}

/// The name of an open element.
#[derive(PartialEq)]
pub(super) struct Name {
    pub(super) local: String,
    pub(super) prefix: String,
}

impl Name {
    fn new(name: &str) -> Self {
        let (prefix, local) = name.split_once(':').unwrap_or(("", name));
        Self { prefix: prefix.into(), local: local.into() }
    }
}

/// The value of an attribute, by its local name.
pub(super) fn attribute(tag: &BytesStart<'_>, name: &str) -> Option<String> {
    let mut attributes = tag.html_attributes();
    let found =
        attributes.with_checks(false).flatten().find(|a| a.key.local_name().as_ref() == name)?;
    Some(unescape(&found.value).map_or_else(|_| found.value.replace("&amp;", "&"), Into::into))
}

/// Calls `visit` with each node and the path to it, which ends with the element that it is or is in.
pub(super) fn walk(
    xml: &str,
    expected: &'static str,
    mut visit: impl FnMut(&[Name], Node<'_>),
) -> Result<(), Error> {
    let mut reader = Reader::from_str(xml);
    let config = reader.config_mut();
    config.expand_empty_elements = true;
    config.allow_dangling_amp = true;
    config.allow_unmatched_ends = true;
    config.check_end_names = false;
    let line = |at: u64| 1 + count_lines(&xml[..xml.floor_char_boundary(at as usize)]);
    let mut path: Vec<Name> = Vec::new();
    loop {
        let event = reader.read_event();
        match event.map_err(|e| Error::malformed(expected, e).at(line(reader.error_position())))? {
            Event::Start(_) if path.len() == MAX_DEPTH => {
                return Err(ErrorKind::TooDeep { limit: MAX_DEPTH }.into());
            }
            Event::Start(tag) => {
                path.push(Name::new(tag.name().as_ref()));
                visit(&path, Node::Open(&tag));
            }
            Event::End(tag) => {
                let name = Name::new(tag.name().as_ref());
                let depth = path.iter().rposition(|open| *open == name).unwrap_or(path.len());
                while path.len() > depth {
                    visit(&path, Node::Close);
                    path.pop();
                }
                // What servers append after the root, such as a cache's note, is not the document's.
                if path.is_empty() {
                    return Ok(());
                }
            }
            Event::Text(text) => visit(&path, Node::Text(&text)),
            Event::CData(text) => visit(&path, Node::Text(&text)),
            Event::GeneralRef(name) => {
                let reference = format!("&{};", &*name);
                visit(&path, Node::Text(unescape(&reference).as_deref().unwrap_or(&reference)));
            }
            Event::Eof if path.is_empty() => return Ok(()),
            Event::Eof => {
                let cause = format!("it ends before </{}>", path[path.len() - 1].local);
                return Err(Error::malformed(expected, cause).at(line(xml.trim_end().len() as u64)));
            }
            _ => {}
        }
    }
}
