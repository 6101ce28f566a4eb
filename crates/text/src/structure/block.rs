//! A stretch of a document that is not running prose.

use std::ops::Range;

use serde::{Deserialize, Serialize};

/// A heading, list item, table row or piece of code, as a span of its document's text.
///
/// In JSON it reads `{"kind": "heading", "level": 2, "span": [0, 7]}`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Block {
    /// What it is.
    #[serde(flatten)]
    pub kind: BlockKind,
    /// Its start and end in bytes, without a bullet or other mark.
    pub span: [usize; 2],
    /// For a row, the start and end of each cell, empty ones too.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cells: Vec<[usize; 2]>,
}

/// What a [`Block`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum BlockKind {
    /// It heads all that follows, up to the next heading of its level or above.
    Heading {
        /// From 1, the highest, to 6.
        level: u8,
    },
    /// A short line, such as `Removed:`, that heads only the list or table under it.
    Label,
    /// An item of a list.
    Item {
        /// 1, or more in a list within a list.
        depth: u8,
    },
    /// The row that names the columns of the rows under it.
    Columns,
    /// A row of a table. No blank line parts the rows of one table.
    Row,
    /// A listing. It holds no sentence.
    Code,
    /// The line that signs an entry of a changelog. It holds no sentence.
    Signature,
}

impl Block {
    /// A block with no cells.
    pub fn new(kind: BlockKind, span: Range<usize>) -> Self {
        Self { kind, span: [span.start, span.end], cells: Vec::new() }
    }

    /// Sets the cells of a row.
    #[must_use]
    pub fn with_cells(self, cells: impl IntoIterator<Item = Range<usize>>) -> Self {
        Self { cells: cells.into_iter().map(|cell| [cell.start, cell.end]).collect(), ..self }
    }

    /// The span, as a range of the document's text.
    pub fn range(&self) -> Range<usize> {
        self.span[0]..self.span[1]
    }

    /// The cells, as ranges of the document's text.
    pub fn cell_ranges(&self) -> impl ExactSizeIterator<Item = Range<usize>> + Clone {
        self.cells.iter().map(|cell| cell[0]..cell[1])
    }

    /// Whether it is a heading proper, and no label or row of names.
    pub(crate) fn opens_section(&self) -> bool {
        matches!(self.kind, BlockKind::Heading { .. })
    }

    /// Whether it is a stretch of `text` from `from` on, with its cells in order inside it.
    pub(crate) fn fits(&self, text: &str, from: usize) -> bool {
        let [start, end] = self.span;
        let edges = [start].into_iter().chain(self.cells.iter().flatten().copied()).chain([end]);
        from <= start
            && start < end
            && edges.clone().is_sorted()
            && edges.into_iter().all(|edge| text.is_char_boundary(edge))
    }
}

impl BlockKind {
    /// Whether it names what follows: a heading, a label or the names of columns.
    pub fn is_heading(self) -> bool {
        matches!(self, Self::Heading { .. } | Self::Label | Self::Columns)
    }

    /// Whether it is a list item or a row of data.
    pub fn is_entry(self) -> bool {
        matches!(self, Self::Item { .. } | Self::Row)
    }

    /// Whether it is a row of data or of names.
    pub fn is_tabular(self) -> bool {
        matches!(self, Self::Row | Self::Columns)
    }
}
