//! Words of a document, stored by their place in it where that is cheap to read back.

use rusqlite::types::{Type, ValueRef};
use tidings::Document;

/// The bits of a place's start, and of its end. The bit above them marks the title.
const BITS: u32 = 12;
/// A text of this many bytes or more is never quoted by place, and so need not be loaded.
pub(crate) const LONG: usize = 1 << BITS;

pub(crate) fn pack<'a>(words: &'a str, document: &Document) -> ValueRef<'a> {
    let place = |(is_title, text): (usize, &str)| {
        let start = Some(text).filter(|text| text.len() < LONG)?.find(words)?;
        Some(((is_title << BITS | start) << BITS | (start + words.len())) as i64)
    };
    parts(document).into_iter().enumerate().find_map(place).map_or(words.into(), ValueRef::Integer)
}

pub(crate) fn unpack(quote: ValueRef<'_>, document: &Document) -> rusqlite::Result<String> {
    let ValueRef::Integer(place) = quote else { return Ok(quote.as_str()?.to_owned()) };
    let [is_title, start, end] = [2, 1, 0].map(|field| (place >> (field * BITS)) as usize % LONG);
    let words = parts(document).get(is_title).and_then(|text| text.get(start..end));
    words
        .map(String::from)
        .ok_or_else(|| rusqlite::Error::InvalidColumnType(0, "a quote".into(), Type::Integer))
}

fn parts(document: &Document) -> [&str; 2] {
    [&document.text, document.title.as_deref().unwrap_or_default()]
}
