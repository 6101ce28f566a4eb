//! The standing that a document's structure gives a sentence.

use tidings_text::{BlockKind, Sentence};

/// Whether it is a row, or an item of a changelog: a fact, whatever its words look like.
pub(super) fn is_record(sentence: Sentence<'_>) -> bool {
    sentence.block_kind() == Some(BlockKind::Row) || sentence.urgency().is_some()
}

/// Whether it is a heading, or an item with a colon, that is told with the items or rows under it,
/// and not by itself.
pub(super) fn leads(sentence: Sentence<'_>) -> bool {
    let is_led =
        |next: Sentence<'_>| next.stretches().iter().any(|s| s.span.start == sentence.span().start);
    sentence.block_kind().is_some_and(|kind| {
        kind == BlockKind::Columns
            || sentence.text().ends_with(':') && sentence.next().is_some_and(is_led)
            || kind.is_heading() && sentence.next().is_some_and(|next| next.block_kind().is_some())
    })
}

/// Whether it is a row, or opens an item that something leads, and so is whole however short.
pub(super) fn is_whole(sentence: Sentence<'_>) -> bool {
    sentence.is_entry()
        && !leads(sentence)
        && sentence.opens_paragraph()
        && (is_record(sentence) || sentence.stretches().len() > 1)
}
