//! The parts of a message that hold its text (RFC 2045 and 2046).
//!
//! The library's own walk recurses into encoded messages without a bound, so it reads only headers.

use std::borrow::Cow;

use encoding_rs::Encoding;
use mail_parser::{
    Message, MessageParser, MimeHeaders,
    decoders::{base64::base64_decode, quoted_printable::quoted_printable_decode},
};

use crate::{
    Error, ErrorKind,
    bytes::{check_count, check_size, decode},
    limits::{MAX_MAIL_DEPTH, MAX_PAGE_BYTES},
};

/// More than the longest digest has.
const MOST_PARTS: usize = 100_000;

/// A message or one of its parts.
pub(super) struct Entity<'a> {
    pub(super) headers: Message<'a>,
    body: &'a [u8],
    depth: usize,
}

/// A part that is read.
pub(super) enum Content<'a> {
    Plain {
        text: &'a str,
        flowed: bool,
        delsp: bool,
    },
    Html(&'a str),
    Forwarded(&'a Entity<'a>),
    /// One of the messages of a mailing list's digest.
    Post(&'a Entity<'a>),
}

/// Takes each part, and tells whether it had any text.
pub(super) type Visit<'v> = dyn FnMut(Content<'_>) -> Result<bool, Error> + 'v;

impl<'a> Entity<'a> {
    pub(super) fn new(bytes: &'a [u8], depth: usize) -> Result<Self, Error> {
        /// Far more than mail servers pass, and the library takes many times their size.
        const MOST_HEADER_BYTES: usize = 1 << 20;
        if depth > MAX_MAIL_DEPTH {
            return Err(ErrorKind::TooDeep { limit: MAX_MAIL_DEPTH }.into());
        }
        let lines = bytes.split_inclusive(|&byte| byte == b'\n');
        let length =
            lines.clone().take_while(|l| !l.trim_ascii().is_empty()).map(<[u8]>::len).sum();
        check_size(length as u64, MOST_HEADER_BYTES)?;
        let blank = bytes[length..].iter().position(|&b| b == b'\n').map_or(0, |at| at + 1);
        let (head, body) = bytes.split_at(length + blank);
        let headers = MessageParser::default().parse_headers(head).unwrap_or_default();
        Ok(Self { headers, body, depth })
    }

    pub(super) fn has_headers(&self) -> bool {
        self.headers.parts.first().is_some_and(|root| !root.headers.is_empty())
    }

    fn parameter(&self, name: &str) -> Option<&str> {
        self.headers.parts.first()?.content_type()?.attribute(name)
    }

    fn media_type(&self) -> Option<(&str, &str)> {
        let kind = self.headers.parts.first()?.content_type()?;
        Some((kind.ctype(), kind.subtype().unwrap_or_default()))
    }

    /// Visits the parts that are meant to be read, and tells whether any had text.
    pub(super) fn walk(&self, visit: &mut Visit<'_>) -> Result<bool, Error> {
        self.walk_within("", visit)
    }

    fn walk_within(&self, parent: &str, visit: &mut Visit<'_>) -> Result<bool, Error> {
        let usual = if parent == "digest" { ("message", "rfc822") } else { ("text", "plain") };
        let is =
            |name, value: &str| self.parameter(name).is_some_and(|v| v.eq_ignore_ascii_case(value));
        let (kind, subtype) = self.media_type().unwrap_or(usual);
        let parts = self.parameter("boundary").filter(|_| kind == "multipart");
        let parts = parts.map(|boundary| split(self.body, boundary)).unwrap_or_default();
        check_count(parts.len(), "parts", MOST_PARTS)?;
        match (kind, subtype) {
            ("message", "rfc822" | "global") => {
                let bytes = self.decoded()?;
                let inner = Entity::new(bytes.trim_ascii_start(), self.depth + 1)?;
                visit(if parent == "digest" {
                    Content::Post(&inner)
                } else {
                    Content::Forwarded(&inner)
                })
            }
            // The last is the most faithful (RFC 2046, 5.1.4), and the first often a stub.
            ("multipart", "alternative") if !parts.is_empty() => {
                for part in parts.iter().rev() {
                    if Entity::new(part, self.depth + 1)?.walk_within(subtype, visit)? {
                        return Ok(true);
                    }
                }
                Ok(false)
            }
            ("multipart", _) if !parts.is_empty() => parts.iter().try_fold(false, |any, part| {
                Ok(Entity::new(part, self.depth + 1)?.walk_within(subtype, visit)? | any)
            }),
            _ if !parent.is_empty() && self.is_attachment() => Ok(false),
            ("text", "html") => visit(Content::Html(&self.text()?)),
            ("text", "plain" | "") | ("multipart", _) => {
                let (flowed, delsp) = (is("format", "flowed"), is("delsp", "yes"));
                visit(Content::Plain { text: &self.text()?, flowed, delsp })
            }
            _ => Ok(false),
        }
    }

    fn is_attachment(&self) -> bool {
        let disposition = self.headers.parts.first().and_then(|root| root.content_disposition());
        disposition.is_some_and(|d| d.is_attachment()) || self.parameter("name").is_some()
    }

    fn decoded(&self) -> Result<Cow<'a, [u8]>, Error> {
        let encoding = self.headers.parts.first().and_then(|root| root.content_transfer_encoding());
        let decoder = match &*encoding.unwrap_or_default().to_ascii_lowercase() {
            "base64" => base64_decode,
            "quoted-printable" => quoted_printable_decode,
            _ => return Ok(self.body.into()),
        };
        // Each level of nesting holds a copy.
        check_size((self.body.len() * self.depth.max(1)) as u64, 8 * MAX_PAGE_BYTES)?;
        Ok(decoder(self.body).map_or(self.body.into(), Cow::Owned))
    }

    fn text(&self) -> Result<String, Error> {
        let bytes = self.decoded()?;
        check_size(bytes.len() as u64, MAX_PAGE_BYTES)?;
        // ASCII is what programs write when they do not know.
        let label =
            self.parameter("charset").filter(|label| !label.eq_ignore_ascii_case("us-ascii"));
        Ok(decode(&bytes, label.and_then(|l| Encoding::for_label_no_replacement(l.as_bytes())))
            .into())
    }
}

/// The parts between the lines that hold `boundary`.
fn split<'a>(body: &'a [u8], boundary: &str) -> Vec<&'a [u8]> {
    let delimiter = format!("--{boundary}");
    let (mut parts, mut start) = (Vec::new(), None);
    for at in
        memchr::memmem::find_iter(body, &delimiter).filter(|&at| at == 0 || body[at - 1] == b'\n')
    {
        let rest = &body[at + delimiter.len()..];
        let line = rest.split_inclusive(|&byte| byte == b'\n').next().unwrap_or_default();
        if matches!(line.trim_ascii(), b"" | b"--") {
            parts.extend(
                start.and_then(|start| body.get(start..at)).filter(|p: &&[u8]| !p.is_empty()),
            );
            if line.starts_with(b"--") || parts.len() > MOST_PARTS {
                return parts;
            }
            start = Some(at + delimiter.len() + line.len());
        }
    }
    parts.extend(start.map(|start| &body[start..]));
    parts
}
