//! PDF with a text layer.

mod layout;
mod lines;
mod sizes;
mod streams;

use jiff::civil;
use pdf_extract::{Document as Pdf, decode_text_string};

use crate::{Error, ErrorKind, collector::Collector, paragraph};

pub(super) fn read(bytes: &[u8], out: &mut Collector<'_>) -> Result<(), Error> {
    // The library seeks the end mark in the last 512 bytes only, and transfers pad files.
    let end = memchr::memmem::rfind(bytes, b"%%EOF").map_or(bytes.len(), |at| at + b"%%EOF".len());
    let bytes = &bytes[..end];
    sizes::check_file(bytes)?;
    // Loading decrypts a file whose password is empty.
    let mut pdf = Pdf::load_mem(bytes).map_err(streams::malformed)?;
    if pdf.is_encrypted() {
        return Err(ErrorKind::Encrypted.into());
    }
    sizes::check_loaded(&mut pdf)?;
    streams::keep_only_text(&mut pdf)?;
    let mut blocks = layout::paragraphs(lines::of(&pdf)?);
    if !blocks.iter().any(|block| block.text.contains(char::is_alphabetic)) {
        return Err(ErrorKind::NoTextLayer.into());
    }

    let property = |name: &[u8]| {
        let info = pdf.trailer.get_deref(b"Info", &pdf).ok()?.as_dict().ok()?;
        decode_text_string(info.get_deref(name, &pdf).ok()?).ok()
    };
    let stated = property(b"Title").filter(|title| !is_placeholder(title));
    let title = paragraph::take_title(&mut blocks, None)
        .or_else(|| paragraph::take_title(&mut blocks, stated));
    let mut document = paragraph::document(blocks);
    document.title = title;
    // Written as D:YYYYMMDDHHmmSS.
    document.date = property(b"CreationDate").and_then(|date| {
        Some(date.trim_start_matches("D:").get(..8)?.parse::<civil::Date>().ok()?.into())
    });
    out.whole(document);
    Ok(())
}

/// Whether a title is what a program put there for want of one.
fn is_placeholder(title: &str) -> bool {
    let title = title.trim().to_lowercase();
    ["", "untitled", "(anonymous)"].contains(&&*title)
        || title.starts_with("microsoft word - ")
        || [".doc", ".docx", ".dvi", ".indd", ".pdf", ".tex"].iter().any(|end| title.ends_with(end))
}
