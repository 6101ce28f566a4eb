//! One reader for each format.

mod json;
mod text;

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
        #[allow(unreachable_patterns, reason = "reached only when a feature is off")]
        _ => Err(ErrorKind::Disabled(format).into()),
    }
}
