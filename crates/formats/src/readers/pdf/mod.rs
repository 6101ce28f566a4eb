//! PDF with a text layer.

mod columns;
mod glyphs;
mod layout;
mod packed;
mod sizes;

use encoding_rs::WINDOWS_1252;
use hayro_interpret::hayro_syntax::{LoadPdfError, Pdf};
use jiff::civil;

use crate::{Error, ErrorKind, collector::Collector, paragraph};

pub(super) fn read(bytes: &[u8], out: &mut Collector<'_>) -> Result<(), Error> {
    packed::check(bytes)?;
    // Loading deciphers a file whose password is empty.
    let pdf = Pdf::new(bytes.to_vec()).map_err(|error| match error {
        LoadPdfError::Decryption(_) => ErrorKind::Encrypted.into(),
        _ => Error::malformed("PDF", "it is damaged, or has no pages"),
    })?;
    sizes::check(&pdf)?;
    let mut paragraphs =
        layout::paragraphs(glyphs::pages(&pdf)?.into_iter().map(columns::lines).collect());
    let count = |wanted: fn(char) -> bool| {
        paragraphs.iter().map(|p| p.text.matches(wanted).count()).sum::<usize>()
    };
    // A font may not say which characters its glyphs are.
    if count(char::is_alphabetic) <= count(|c| c == char::REPLACEMENT_CHARACTER) {
        return Err(ErrorKind::NoTextLayer.into());
    }

    let properties = pdf.metadata();
    // A property is Unicode with a byte order mark, or else very nearly Latin-1.
    let text =
        |bytes: &Option<Box<[u8]>>| Some(WINDOWS_1252.decode(bytes.as_deref()?).0.into_owned());
    let stated = |bytes| text(bytes).filter(|text| !is_placeholder(text));
    let shown = paragraph::take_title(&mut paragraphs, None);
    let title = shown.or_else(|| paragraph::take_title(&mut paragraphs, stated(&properties.title)));
    let mut document = paragraph::document(paragraphs);
    (document.title, document.author) = (title, stated(&properties.author));
    document.date = properties.creation_date.and_then(|date| {
        Some(civil::Date::new(date.year as i16, date.month as i8, date.day as i8).ok()?.into())
    });
    out.whole(document);
    Ok(())
}

/// Whether a title or a name is what a program put there for want of one.
fn is_placeholder(title: &str) -> bool {
    let title = title.trim().to_lowercase();
    ["", "untitled", "anonymous", "(anonymous)"].contains(&&*title)
        || title.starts_with("microsoft word - ")
        || [".doc", ".docx", ".dvi", ".indd", ".pdf", ".tex"].iter().any(|end| title.ends_with(end))
}
