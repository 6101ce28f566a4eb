//! Which format an input is in: by its content type or extension, else by its first bytes.

use std::{borrow::Cow, io::Read};

use encoding_rs::{Encoding, UTF_8};
use serde::de::IgnoredAny;

use crate::{ErrorKind, Format, address::is_web_address, record};

/// Bytes that are looked at: room for a licence comment or a table's preamble before the telling part.
pub(crate) const HEAD: usize = 8192;

/// What is known of an input besides its bytes.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Origin<'a> {
    pub(crate) name: &'a str,
    pub(crate) content_type: Option<&'a str>,
    /// Whether it was found in a folder, and so may be anything, rather than given by the user.
    pub(crate) found: bool,
    /// The address that it came from in the end, if that is not its name.
    pub(crate) base: Option<&'a str>,
    pub(crate) in_maildir: bool,
}

/// The format of an input, unless the user `chose` one.
pub(crate) fn format(
    origin: Origin<'_>,
    bytes: &[u8],
    chosen: Option<Format>,
) -> Result<Format, ErrorKind> {
    let stated = chosen.or_else(|| labelled(origin));
    let head = head(bytes);
    match stated {
        Some(format @ (Format::Pdf | Format::Docx)) => return Ok(format),
        _ if chosen.is_some() => {}
        _ if head.trim_start().starts_with("%PDF-") => return Ok(Format::Pdf),
        _ if head.starts_with("PK\u{3}\u{4}") && is_word_archive(origin, bytes) => {
            return Ok(Format::Docx);
        }
        _ => {}
    }
    check_text(bytes)?;
    let head = head.trim_start();
    match stated {
        // Servers often call a feed a page.
        Some(Format::Html) if chosen.is_none() && matches!(markup(head), Some(Format::Feed)) => {
            Ok(Format::Feed)
        }
        Some(format) => Ok(format),
        None => by_content(origin, head, bytes.len() > HEAD),
    }
}

/// The format that the content type or the extension states.
pub(crate) fn labelled(origin: Origin<'_>) -> Option<Format> {
    if origin.in_maildir {
        return Some(Format::Mail);
    }
    let by_extension = extension(origin.name).and_then(Format::named);
    let Some(content_type) = origin.content_type else { return by_extension };
    let essence = content_type.split(';').next().unwrap_or_default().trim().to_ascii_lowercase();
    Some(match essence.rsplit('/').next().unwrap_or_default().trim_start_matches("x-") {
        "xhtml+xml" => Format::Html,
        "rss+xml" | "atom+xml" | "rdf+xml" | "feed+json" => Format::Feed,
        "rfc822" => Format::Mail,
        "tab-separated-values" => Format::Csv,
        "vnd.openxmlformats-officedocument.wordprocessingml.document" => Format::Docx,
        subtype => return Format::named(subtype).or(by_extension),
    })
}

/// The extension of a path or URL, under any `.gz`. A number, as in `notes.2024`, is none.
fn extension(name: &str) -> Option<&str> {
    let path = match is_web_address(name) {
        true => name.split(['?', '#']).next()?.splitn(4, '/').nth(3)?,
        false => name,
    };
    let mut parts = path.rsplit(['/', '\\']).next()?.split_once('.')?.1.rsplit('.');
    let is_word =
        |e: &&str| e.contains(char::is_alphabetic) && e.chars().all(char::is_alphanumeric);
    parts.find(|part| !part.eq_ignore_ascii_case("gz")).filter(is_word)
}

/// The start of an input as text. Every signature is ASCII, so a legacy encoding does no harm.
fn head(bytes: &[u8]) -> Cow<'_, str> {
    UTF_8.decode(&bytes[..bytes.len().min(HEAD)]).0
}

/// Refuses bytes that do not start as text in an encoding that is read.
pub(crate) fn check_text(bytes: &[u8]) -> Result<(), ErrorKind> {
    if is_unmarked_utf16(&bytes[..bytes.len().min(HEAD)]) {
        return Err(ErrorKind::UnmarkedUtf16);
    }
    if is_binary(&head(bytes)) { Err(ErrorKind::Binary) } else { Ok(()) }
}

/// Whether in one byte order it has no controls, and most bytes of white space stand for that.
/// Other text fails the second test, and binary data the first.
fn is_unmarked_utf16(head: &[u8]) -> bool {
    let is_space = |byte: &&u8| matches!(byte, b' ' | b'\n');
    let reads_as_text = |order: fn([u8; 2]) -> u16| {
        let units = head.as_chunks().0.iter().map(|&pair| order(pair));
        let spaces = units.clone().filter(|unit| matches!(unit, 0x20 | 0x0a)).count();
        let stray = head.iter().filter(is_space).count() - spaces;
        // Chinese has few spaces, and either byte in about one character of fifty.
        spaces > 0
            && (stray <= spaces || stray * 10 < units.len())
            && units.clone().all(|unit| !matches!(unit, 0..=8 | 0x0e..=0x1f))
    };
    head.contains(&0)
        && Encoding::for_bom(head).is_none()
        && [u16::from_le_bytes, u16::from_be_bytes].into_iter().any(reads_as_text)
}

/// Whether control characters are as common as in compressed data (one in ten), or nearly so.
fn is_binary(head: &str) -> bool {
    let odd = |b: &u8| matches!(b, 0..=6 | 0x0e..=0x19 | 0x1c..=0x1f);
    head.bytes().filter(odd).count() * 50 > head.len()
}

fn is_word_archive(origin: Origin<'_>, bytes: &[u8]) -> bool {
    let stray = origin.found && extension(origin.name).is_some();
    !stray && memchr::memmem::rfind(bytes, b"word/document").is_some()
}

fn by_content(origin: Origin<'_>, head: &str, cut: bool) -> Result<Format, ErrorKind> {
    if let Some(format) = markup(head) {
        // Templates and components hold HTML too.
        let is_code = origin.found && format == Format::Html && extension(origin.name).is_some();
        return if is_code { Err(ErrorKind::Unsupported("this kind of file")) } else { Ok(format) };
    }
    let is_xml = extension(origin.name).is_some_and(|e| e.eq_ignore_ascii_case("xml"));
    if is_xml || head.starts_with("<?xml") || head.starts_with("<svg") {
        Err(ErrorKind::Unsupported("XML other than a feed, OPML, XHTML or NIST documents"))
    } else if head.starts_with("{\\rtf") {
        Err(ErrorKind::Unsupported("RTF"))
    } else if is_mail(head) {
        Ok(Format::Mail)
    } else if origin.found && extension(origin.name).is_some() {
        Err(ErrorKind::Unsupported("this kind of file"))
    } else if is_json(head, cut) {
        Ok(Format::Json)
    } else if is_table(head) {
        Ok(Format::Csv)
    } else if is_markdown(head) {
        Ok(Format::Markdown)
    } else {
        Ok(Format::Text)
    }
}

/// The format that the first element tells.
fn markup(mut head: &str) -> Option<Format> {
    while let Some(rest) = head.strip_prefix("<?").or_else(|| head.strip_prefix("<!")) {
        if rest.get(..12).is_some_and(|start| start.eq_ignore_ascii_case("doctype html")) {
            return Some(Format::Html);
        }
        let has_subset = rest.starts_with("DOCTYPE") && rest.split('>').next()?.contains('[');
        let end = if rest.starts_with("--") {
            "-->"
        } else if has_subset {
            "]>"
        } else {
            ">"
        };
        head = rest.split_once(end)?.1.trim_start();
    }
    let name = head.strip_prefix('<')?.split(|c: char| c.is_whitespace() || c == '>').next()?;
    match name.to_ascii_lowercase().rsplit(':').next()? {
        "rss" | "feed" | "rdf" => Some(Format::Feed),
        "opml" => Some(Format::Opml),
        "doc" | "docstream" => Some(Format::Nist),
        "html" | "head" | "body" | "meta" | "title" | "link" | "script" | "style" | "div"
        | "article" | "main" | "section" | "header" | "nav" | "table" | "h1" | "h2" | "p" => {
            Some(Format::Html)
        }
        _ => None,
    }
}

/// A JSON Feed names its version by a URL, which writers put first or last.
pub(crate) fn is_json_feed(bytes: &[u8]) -> bool {
    let ends = [&bytes[..bytes.len().min(HEAD)], &bytes[bytes.len().saturating_sub(HEAD)..]];
    let names = |end: &[u8], version: &str| memchr::memmem::find(end, version.as_bytes()).is_some();
    ends.iter()
        .any(|end| names(end, "jsonfeed.org/version") || names(end, "jsonfeed.org\\/version"))
}

fn is_json(head: &str, cut: bool) -> bool {
    let Some(inside) = head.strip_prefix(['{', '[']).map(str::trim_start) else { return false };
    // A record's opening is proof enough, so that a fault in it is reported, not read as prose.
    if inside.starts_with('{') || (head.starts_with('{') && inside.starts_with('"')) {
        return true;
    }
    serde_json::from_str::<IgnoredAny>(head).map_or_else(|e| cut && e.is_eof(), |_| true)
}

/// Whether it starts with header lines that have a sender and another mark of a message.
fn is_mail(head: &str) -> bool {
    let lines = head.lines().skip(usize::from(head.starts_with("From ")));
    let names: Vec<String> = lines
        .filter(|line| !line.starts_with([' ', '\t']))
        .map_while(|line| line.split_once(':').filter(|(name, _)| !name.contains(' ')))
        .map(|(name, _)| name.to_ascii_lowercase())
        .collect();
    let has = |name: &str| names.iter().any(|n| n == name);
    has("received") || (has("from") && ["subject", "date", "message-id"].into_iter().any(has))
}

/// Whether one of the first lines is a header: short names, of a text field and another known one.
fn is_table(head: &str) -> bool {
    head.lines().take(10).any(|line| {
        let names = || line.split([',', ';', '\t']);
        line.len() < 1000
            && names().all(|name| name.split_whitespace().count() <= 3)
            && record::is_header(names())
    })
}

fn is_markdown(head: &str) -> bool {
    head.starts_with("---\ntitle:")
        || head.lines().any(|line| line.starts_with("```") || line.starts_with("## "))
        || head.starts_with("# ")
        || head.contains("](http")
}

/// The encoding that the server, or else the markup itself, declares.
pub(crate) fn encoding(
    origin: Origin<'_>,
    format: Format,
    bytes: &[u8],
) -> Option<&'static Encoding> {
    let after = |text: &str, key: &str| {
        text.to_ascii_lowercase().split(key).skip(1).find_map(|rest| {
            let label = rest.trim_start_matches(['"', '\'', ' ']);
            let label = label.split(['"', '\'', ';', ' ', '>', '/']).next()?;
            // As in browsers, a label that can be read as ASCII cannot mean UTF-16.
            Encoding::for_label_no_replacement(label.as_bytes()).map(Encoding::output_encoding)
        })
    };
    origin.content_type.and_then(|t| after(t, "charset=")).or_else(|| match format {
        Format::Html => {
            let head = head(bytes).to_ascii_lowercase();
            head.split("<meta").skip(1).find_map(|tag| after(tag.split('>').next()?, "charset="))
        }
        // Without a declaration, XML and JSON are UTF-8.
        Format::Feed | Format::Opml => {
            after(head(bytes).split('>').next()?, "encoding=").or(Some(UTF_8))
        }
        _ => None,
    })
}

/// Whether a file with these first bytes and no telling name may be worth reading in full.
pub(crate) fn is_promising(origin: Origin<'_>, head: &[u8]) -> bool {
    let mut unzipped = Vec::new();
    // The head of a gzip stream ends in an error, after what it holds has been written.
    let _ = flate2::bufread::GzDecoder::new(head).take(HEAD as u64).read_to_end(&mut unzipped);
    let head = if unzipped.is_empty() { head } else { &unzipped };
    format(origin, head, None).is_ok()
}
