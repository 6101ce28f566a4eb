//! E-mail: one message, or an mbox of them.

mod own_words;

use jiff::Timestamp;
use mail_parser::{Message, MessageParser, MimeHeaders, PartType, mailbox::mbox::MessageIterator};
use tidings_text::Document;

use crate::{Error, bytes::decode, clean::clean, collector::Collector, markup};

pub(super) fn read(bytes: &[u8], out: &mut Collector<'_>) -> Result<(), Error> {
    // Each part of a message declares its own encoding, unless an editor saved the whole file again.
    let saved_again = encoding_rs::Encoding::for_bom(bytes).map(|_| decode(bytes, None));
    let bytes = saved_again.as_deref().map_or(bytes, str::as_bytes).trim_ascii_start();
    let with_line_feeds: Vec<u8>;
    let bytes = if bytes.contains(&b'\n') {
        bytes
    } else {
        with_line_feeds = bytes.iter().map(|&b| if b == b'\r' { b'\n' } else { b }).collect();
        &with_line_feeds
    };
    if !bytes.starts_with(b"From ") {
        out.whole(document(bytes)?);
        return Ok(());
    }
    let mut line = 1;
    for message in MessageIterator::new(bytes) {
        let message = message?;
        match document(message.contents()) {
            Ok(document) => out.record(document),
            Err(error) => out.fail(error.at(line))?,
        }
        line += 1 + memchr::memchr_iter(b'\n', message.contents()).count();
    }
    Ok(())
}

fn document(bytes: &[u8]) -> Result<Document, Error> {
    let message = MessageParser::default().parse(bytes);
    let document = message.as_ref().filter(|m| !m.headers().is_empty()).map(with_forwarded);
    // The parser nests messages to any depth, and dropping them by recursion overflows the stack.
    let mut pending = Vec::from_iter(message);
    while let Some(message) = pending.pop() {
        pending.extend(message.parts.into_iter().filter_map(|part| match part.body {
            PartType::Message(inner) => Some(inner),
            _ => None,
        }));
    }
    document.ok_or_else(|| Error::malformed("e-mail", "it has no headers"))
}

fn with_forwarded(message: &Message<'_>) -> Document {
    let mut document = Document::new(message.message_id().unwrap_or_default(), body(message));
    let mut pending = vec![message.attachments()];
    while let Some(attachments) = pending.last_mut() {
        match attachments.find_map(|part| part.message()) {
            Some(forwarded) => {
                document.text.truncate(document.text.trim_end().len());
                document.text.extend(["\n\n", &body(forwarded)]);
                pending.push(forwarded.attachments());
            }
            None => drop(pending.pop()),
        }
    }
    document.text = document.text.trim().to_owned();
    document.title = message.subject().map(Into::into);
    let date = message.date().filter(|date| date.is_valid());
    document.date =
        date.and_then(|d| Timestamp::from_second(d.to_timestamp()).ok()).map(Into::into);
    document
}

fn body(message: &Message<'_>) -> String {
    let subject = message.subject().unwrap_or_default().to_lowercase();
    let forwards =
        ["fw:", "fwd:", "wg:", "tr:", "rv:", "enc:"].iter().any(|p| subject.starts_with(p));
    let parts = message.text_bodies().filter_map(|part| {
        let parameter = |name| part.content_type().and_then(|kind| kind.attribute(name));
        let is = |name, value: &str| parameter(name).is_some_and(|v| v.eq_ignore_ascii_case(value));
        let text = match &part.body {
            PartType::Html(html) => {
                markup::join(&markup::blocks(html, |tag| is_aside(tag, forwards)))
            }
            // Text with no charset, or saved again under its old one, is misread by the parser.
            PartType::Text(text) if text.contains('\u{fffd}') => {
                let raw =
                    message.raw_message().get(part.offset_body as usize..part.offset_end as usize);
                let raw = raw.filter(|_| part.encoding == mail_parser::Encoding::None);
                raw.map_or(text.to_string(), |raw| decode(raw, None).into_owned())
            }
            PartType::Text(text) => text.to_string(),
            _ => return None,
        };
        let text = own_words::of(&clean(text), forwards);
        // RFC 3676: a space before the line end marks a wrap.
        let wrap = if is("delsp", "yes") { "" } else { " " };
        let text = if is("format", "flowed") { text.replace(" \n", wrap) } else { text };
        Some(text.lines().map(str::trim_end).collect::<Vec<_>>().join("\n"))
    });
    parts.collect::<Vec<_>>().join("\n\n")
}

/// Whether mail programs use this element for a signature, a quoted reply or a hidden preview.
fn is_aside(tag: &markup::Tag, forwards: bool) -> bool {
    let has = |attribute, marks: &[&str]| {
        tag.attribute(attribute).is_some_and(|value| marks.iter().any(|mark| value.contains(mark)))
    };
    let is_quote = has("type", &["cite"]) || has("class", &["_quote", "moz-cite-prefix"]);
    (is_quote && !forwards)
        || has("class", &["signature"])
        || has("id", &["Signature"])
        || (tag.name == "div" && has("style", &["display:none", "display: none"]))
}
