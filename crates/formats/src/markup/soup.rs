//! The tags and text of HTML or SGML, however broken.

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

/// A piece of markup. Names are in lower case, and character references are resolved.
pub(crate) enum Piece {
    Open(Tag),
    Close(String),
    Text(String),
}

pub(crate) struct Tag {
    pub(crate) name: String,
    start: StartTag<()>,
}

impl Tag {
    pub(crate) fn attribute(&self, name: &str) -> Option<&str> {
        str::from_utf8(self.start.attributes.get(name.as_bytes())?).ok()
    }

    pub(crate) fn has_content(&self) -> bool {
        !self.start.self_closing
            && !matches!(&*self.name, "br" | "hr" | "img" | "input" | "meta" | "link")
    }
}

/// The pieces of HTML or SGML, however broken. It keeps no tree, so depth costs nothing.
pub(crate) fn pieces(markup: &str) -> impl Iterator<Item = Piece> {
    let string = |bytes: html5gum::HtmlString| String::from_utf8(bytes.0).unwrap_or_default();
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    Tokenizer::new_with_emitter(markup, emitter).flatten().filter_map(move |token| match token {
        Token::StartTag(mut start) => {
            Some(Piece::Open(Tag { name: string(std::mem::take(&mut start.name)), start }))
        }
        Token::EndTag(end) => Some(Piece::Close(string(end.name))),
        Token::String(text) => Some(Piece::Text(string(text.value))),
        _ => None,
    })
}
