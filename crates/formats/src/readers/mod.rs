//! One reader for each format.

#[cfg(feature = "csv")]
mod csv;
#[cfg(feature = "docx")]
mod docx;
#[cfg(feature = "feed")]
mod feed;
#[cfg(any(feature = "html", feature = "mail", feature = "pdf"))]
mod guard;
#[cfg(feature = "html")]
mod html;
mod json;
mod json_fields;
mod json_lines;
#[cfg(feature = "mail")]
mod mail;
#[cfg(feature = "markdown")]
mod markdown;
#[cfg(feature = "nist")]
pub(crate) mod nist;
#[cfg(feature = "opml")]
mod opml;
#[cfg(feature = "pdf")]
mod pdf;
mod text;
#[cfg(any(feature = "docx", feature = "feed"))]
mod xml;

use encoding_rs::Encoding;

use crate::{Error, ErrorKind, Format, bytes::decode, collector::Collector};

pub(crate) fn read(
    format: Format,
    bytes: &[u8],
    declared: Option<&'static Encoding>,
    out: &mut Collector<'_>,
) -> Result<(), Error> {
    let text = || decode(bytes, declared);
    match format {
        Format::Text => text::read(text(), out),
        Format::Json => json::read(&text(), out),
        #[cfg(feature = "csv")]
        Format::Csv => csv::read(&text(), out),
        #[cfg(feature = "docx")]
        Format::Docx => docx::read(bytes, out),
        #[cfg(feature = "feed")]
        Format::Feed => feed::read(&text(), out),
        #[cfg(feature = "html")]
        Format::Html => guard::without_panic("HTML", || html::read(&text(), out)),
        #[cfg(feature = "mail")]
        Format::Mail => guard::without_panic("e-mail", || mail::read(bytes, out)),
        #[cfg(feature = "markdown")]
        Format::Markdown => markdown::read(&text(), out),
        #[cfg(feature = "nist")]
        Format::Nist => nist::read(&text(), out),
        #[cfg(feature = "opml")]
        Format::Opml => opml::read(&text(), out),
        #[cfg(feature = "pdf")]
        Format::Pdf => guard::without_panic("PDF", || pdf::read(bytes, out)),
        #[allow(unreachable_patterns, reason = "reached only when a feature is off")]
        _ => Err(ErrorKind::Disabled(format).into()),
    }
}
