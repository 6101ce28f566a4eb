//! Sentences that respect a document's blocks.

use super::outline::Part;
use crate::{
    BlockKind, Document,
    lexicon::Lexicon,
    split::{Piece, split, split_document},
};

/// The sentences of a document, each with the index of its part in `outline`.
pub(crate) fn pieces(
    document: &Document,
    outline: &[Part],
    lexicon: &Lexicon,
) -> Vec<(Piece, Option<u32>)> {
    if outline.is_empty() {
        return split_document(document, lexicon).into_iter().map(|piece| (piece, None)).collect();
    }
    let mut pieces = Vec::new();
    for (part, index) in outline.iter().zip(0..) {
        let text = &document.text[part.span.clone()];
        let found = match part.block.map(|block| document.structure[block].kind) {
            None => split(text, document.presplit, lexicon),
            Some(BlockKind::Code | BlockKind::Signature) => continue,
            Some(BlockKind::Item { .. }) if !document.presplit => {
                split(&text.replace(['\n', '\r'], " "), false, lexicon)
            }
            Some(_) => vec![Piece { span: 0..text.len(), opens_paragraph: true }],
        };
        pieces.extend(found.into_iter().map(|piece| {
            let span = part.span.start + piece.span.start..part.span.start + piece.span.end;
            (Piece { span, ..piece }, Some(index))
        }));
    }
    pieces
}
