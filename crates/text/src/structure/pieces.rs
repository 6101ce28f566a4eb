//! Sentences that respect a document's blocks, and what leads each of them.

use std::ops::Range;

use super::outline::Part;
use crate::{
    BlockKind, Document, Sentence,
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

/// A cell of a row, with the name of its column. Both are bytes of the document's text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cell {
    /// The name of the column, if the table gives one.
    pub column: Option<Range<usize>>,
    /// What the cell holds. It is never empty.
    pub span: Range<usize>,
}

impl<'a> Sentence<'a> {
    fn part(&self) -> Option<&'a Part> {
        Some(&self.corpus.outline(self.document_index())[self.data.part? as usize])
    }

    /// The kind of block that it is, or is in; `None` in prose.
    pub fn block_kind(&self) -> Option<BlockKind> {
        Some(self.document().structure[self.part()?.block?].kind)
    }

    /// Whether it is a list item or a row, or a later sentence of an item.
    pub fn is_entry(&self) -> bool {
        self.block_kind().is_some_and(BlockKind::is_entry)
    }

    /// The blocks that it stands under, nearest first: the names of its columns or the items that
    /// hold it, its label, and its headings.
    pub fn ancestors(&self) -> impl Iterator<Item = &'a crate::Block> + Clone + use<'a> {
        let (outline, blocks) =
            (self.corpus.outline(self.document_index()), &self.document().structure);
        let above = move |&block: &usize| {
            outline[outline.partition_point(|p| p.span.start < blocks[block].span[0])].parent
        };
        std::iter::successors(self.part().and_then(|part| part.parent), above).map(|at| &blocks[at])
    }

    /// The cells of a row that hold anything; none if it is no row.
    pub fn cells(&self) -> Vec<Cell> {
        let Some(block) = self.part().and_then(|part| part.block) else { return Vec::new() };
        let row = &self.document().structure[block];
        // With more or fewer cells than names, any pairing might be false.
        let is_header =
            |b: &&crate::Block| b.kind == BlockKind::Columns && b.cells.len() == row.cells.len();
        let mut names = self.ancestors().next().filter(is_header).map(|b| b.cell_ranges());
        let cell = |span| {
            let column = names.as_mut().and_then(Iterator::next).filter(|name| !name.is_empty());
            Cell { column, span }
        };
        row.cell_ranges().map(cell).filter(|cell| !cell.span.is_empty()).collect()
    }
}
