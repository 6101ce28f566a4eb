//! Measures a PDF's streams before the library, which has no limits, inflates them.

use std::{
    collections::HashMap,
    io::{self, Read},
};

use flate2::bufread::ZlibDecoder;
use memchr::memmem;
use pdf_extract::{Document as Pdf, Object, Stream, dictionary};

use crate::{
    Error,
    bytes::check_size,
    limits::{MAX_BYTES, MAX_PAGE_BYTES},
};

/// Refuses streams that inflate past the limits. It reads the raw file, as loading inflates some.
pub(super) fn check_file(bytes: &[u8]) -> Result<(), Error> {
    let (mut total, mut previous) = (0, 0);
    for at in memmem::find_iter(bytes, b"stream") {
        let dictionary = &bytes[previous.max(at.saturating_sub(512))..at];
        previous = at;
        let has = |name: &[u8]| memmem::find(dictionary, name).is_some();
        // Images and attachments are never inflated.
        if !(has(b"/Image") && has(b"/Width") || has(b"/EmbeddedFile")) {
            total += inflated_size(bytes[at + b"stream".len()..].trim_ascii_start())?;
            check_size(total, MAX_BYTES)?;
        }
    }
    Ok(())
}

/// Refuses what the raw file hides: streams that are encrypted or have several filters, and
/// pages made of many streams. Empties those that are not measured.
pub(super) fn check_loaded(pdf: &mut Pdf) -> Result<(), Error> {
    let (mut sizes, mut total) = (HashMap::new(), 0);
    for (&id, object) in &mut pdf.objects {
        match object {
            Object::Stream(stream) if is_unread(stream) => stream.set_plain_content(Vec::new()),
            Object::Stream(stream) => {
                let size = decoded_size(stream)?;
                sizes.insert(id, size);
                total += size;
                check_size(total, MAX_BYTES)?;
            }
            // The library reserves room for as many pages as this claims.
            Object::Dictionary(node) if node.has_type(b"Pages") => drop(node.remove(b"Count")),
            _ => {}
        }
    }
    pdf.page_iter().try_for_each(|page| {
        let streams = pdf.get_page_contents(page);
        check_size(streams.iter().filter_map(|id| sizes.get(id)).sum(), MAX_PAGE_BYTES)
    })
}

fn is_unread(stream: &Stream) -> bool {
    let subtype = stream.dict.get(b"Subtype").and_then(Object::as_name);
    stream.dict.has_type(b"EmbeddedFile") || subtype.is_ok_and(|name| name == b"Image")
}

/// The size after all filters, each of which must stay within the limit.
fn decoded_size(stream: &Stream) -> Result<u64, Error> {
    let filters = stream.filters().unwrap_or_default();
    let mut content = stream.content.clone();
    for (index, &filter) in filters.iter().enumerate() {
        if filter == b"FlateDecode" {
            let size = inflated_size(&content)?;
            if index + 1 == filters.len() {
                return Ok(size);
            }
        }
        let step = Stream::new(dictionary! {"Filter" => Object::Name(filter.into())}, content);
        content = step.decompressed_content().unwrap_or(step.content);
        check_size(content.len() as u64, MAX_PAGE_BYTES)?;
    }
    Ok(content.len() as u64)
}

/// The bytes that come out before the end or a fault, or a refusal past the limit.
fn inflated_size(deflated: &[u8]) -> Result<u64, Error> {
    let mut inflated = ZlibDecoder::new(deflated).take(MAX_PAGE_BYTES as u64 + 1);
    // The library keeps what precedes a fault, so that counts too.
    let _ = io::copy(&mut inflated, &mut io::sink());
    let size = inflated.get_ref().total_out();
    check_size(size, MAX_PAGE_BYTES).map(|()| size)
}
