//! Which heading, label or item each part of a document stands under.

use std::ops::Range;

use crate::{Block, BlockKind, Document, punctuation::is_closed};

/// A block, or the prose between two blocks, with its place in the document.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Part {
    /// Its bytes in the document's text.
    pub span: Range<usize>,
    /// Its index in [`Document::structure`], or `None` for prose.
    pub block: Option<usize>,
    /// The index of the block right above it: its heading, its label, the item that holds it, the
    /// names of its columns, or a row of one cell that names a section of its table.
    pub parent: Option<usize>,
}

/// The bytes of `######` or `(123)`.
const LONGEST_MARKER: usize = 6;

/// Whether a line is more than white space, rules and bullets.
pub fn has_content(line: &str) -> bool {
    let is_markup = |c: char| {
        c.is_whitespace()
            || c.is_ascii_punctuation()
            || matches!(c, '─'..='╿' | '•' | '·' | '–' | '—')
    };
    !line.chars().all(is_markup)
}

impl Document {
    /// The blocks and the prose between them, in order. A block that is out of order or does not
    /// fit the text counts as prose.
    pub fn outline(&self) -> Vec<Part> {
        let (mut parts, mut open, mut at) = (Vec::new(), Vec::<usize>::new(), 0);
        let kind = |index: &usize| self.structure[*index].kind;
        let prose = |span: Range<usize>, open: &mut Vec<usize>| {
            self.text[span.clone()].lines().any(has_content).then(|| {
                // A list goes on after an item's second paragraph, but not under its label.
                open.retain(|index| kind(index) != BlockKind::Label && !kind(index).is_tabular());
                let is_heading = |index: &usize| self.structure[*index].opens_section();
                Part { span, block: None, parent: open.iter().copied().rfind(is_heading) }
            })
        };
        for (index, block) in self.structure.iter().enumerate() {
            if !block.fits(&self.text, at) {
                continue;
            }
            let gap = &self.text[at..block.span[0]];
            // What stands before it on its line is its bullet or number, if that is one short word.
            let own = gap
                .rsplit('\n')
                .next()
                .filter(|own| own.trim().len() <= LONGEST_MARKER && !own.trim().contains(' '));
            parts.extend(prose(at..block.span[0] - own.map_or(0, str::len), &mut open));
            while open.pop_if(|last| !holds(&self.structure[*last], block, gap)).is_some() {}
            let parent = open.last().copied();
            parts.push(Part { span: block.range(), block: Some(index), parent });
            let names_section = block.cells.len() == 1
                && parent.is_some_and(|above| self.structure[above].cells.len() > 1)
                && !is_closed(&self.text[block.range()]);
            if rank(block.kind).is_some() || names_section {
                open.push(index);
            }
            at = block.span[1];
        }
        parts.extend(prose(at..self.text.len(), &mut open));
        parts
    }
}

/// A block that can hold others holds those of a greater rank.
fn rank(kind: BlockKind) -> Option<(u8, u8)> {
    match kind {
        BlockKind::Heading { level } => Some((0, level)),
        BlockKind::Label => Some((1, 0)),
        BlockKind::Item { depth } => Some((2, depth)),
        BlockKind::Columns => Some((2, 0)),
        BlockKind::Row | BlockKind::Code | BlockKind::Signature => None,
    }
}

/// `gap` is the text between `inner` and the block before it.
fn holds(outer: &Block, inner: &Block, gap: &str) -> bool {
    match (outer.kind, inner.kind) {
        (BlockKind::Columns, BlockKind::Row) => !has_blank_line(gap),
        (BlockKind::Row, BlockKind::Row) => inner.cells.len() > 1 && !has_blank_line(gap),
        (BlockKind::Columns | BlockKind::Row, _) | (BlockKind::Item { .. }, BlockKind::Row) => {
            false
        }
        (BlockKind::Label | BlockKind::Item { .. }, BlockKind::Signature) => false,
        (outer, inner) => rank(inner).is_none_or(|inner| rank(outer) < Some(inner)),
    }
}

pub(super) fn has_blank_line(gap: &str) -> bool {
    gap.split_inclusive('\n').skip(1).any(|line| line.ends_with('\n') && line.trim().is_empty())
}
