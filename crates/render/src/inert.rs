//! Other people's text, made harmless for each place where it is shown.

use std::{borrow::Cow, fmt, io};

use serde::Serialize;

/// Whether a character can command a terminal, break a line, reorder the text around it or make
/// XML ill-formed.
fn is_active(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

/// Text on one line that cannot command a terminal.
pub fn line(text: &str) -> Cow<'_, str> {
    if !text.contains(is_active) {
        return text.into();
    }
    let kept = |c: char| if c.is_whitespace() { Some(' ') } else { Some(c) };
    text.chars().filter_map(kept).filter(|&c| !is_active(c)).collect()
}

/// The templates' escaper: a [`line`] that is only text between tags or in a quoted attribute.
#[derive(Clone, Copy)]
pub(crate) struct Markup;

impl askama::filters::Escaper for Markup {
    fn write_escaped_str<W: fmt::Write>(&self, mut out: W, text: &str) -> fmt::Result {
        let text = line(text);
        let mut written = 0;
        for (at, special) in text.match_indices(['&', '<', '>', '"']) {
            let name = match special {
                "&" => "amp",
                "<" => "lt",
                ">" => "gt",
                _ => "quot",
            };
            write!(out, "{}&{name};", &text[written..at])?;
            written = at + 1;
        }
        out.write_str(&text[written..])
    }
}

/// A [`line`] that is only text in Markdown, even at the start of a block.
pub(crate) fn markdown(text: &str) -> String {
    let text = line(text);
    let text = text.trim();
    let first_mark = text.find(|c: char| !c.is_ascii_digit()).unwrap_or(0);
    let ends_word = |at: usize| text[at + 1..].chars().next().is_none_or(char::is_whitespace);
    let mut escaped = String::with_capacity(text.len());
    for (at, c) in text.char_indices() {
        match c {
            // Not every dialect takes a backslash before these.
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '\\' | '`' | '*' | '_' | '[' | ']' | '{' | '}' | '#' | '|' | '~' | '$' => {
                escaped.extend(['\\', c]);
            }
            '-' | '+' if at == 0 => escaped.extend(['\\', c]),
            '.' | ')' if at == first_mark && ends_word(at) => escaped.extend(['\\', c]),
            c => escaped.push(c),
        }
    }
    escaped
}

/// Writes compact JSON, or a piece of one of its strings, with each active character as an escape.
pub fn json_text(out: &mut (impl io::Write + ?Sized), mut text: &str) -> io::Result<()> {
    while let Some((at, c)) = text.char_indices().find(|&(_, c)| is_active(c)) {
        write!(out, "{}\\u{:04x}", &text[..at], u32::from(c))?;
        text = &text[at + c.len_utf8()..];
    }
    out.write_all(text.as_bytes())
}

/// Writes a value as one line of JSON, in which every active character is an escape.
pub fn json_line(out: &mut dyn io::Write, value: &impl Serialize) -> io::Result<()> {
    struct Escaping;
    impl serde_json::ser::Formatter for Escaping {
        fn write_string_fragment<W>(&mut self, out: &mut W, text: &str) -> io::Result<()>
        where
            W: ?Sized + io::Write,
        {
            json_text(out, text)
        }
    }
    value.serialize(&mut serde_json::Serializer::with_formatter(&mut *out, Escaping))?;
    out.write_all(b"\n")
}
