//! Joins the paragraphs in a table's cells into rows, unless the table only lays a page out.

use tidings_text::{BlockKind, one_line};

use crate::{
    limits::{MAX_BLOCKS, MAX_DEPTH},
    paragraph::Paragraph,
};

/// In a table with no header, a cell of more bytes than this is a column of the page.
const LONGEST_CELL: usize = 400;
/// And a row has a cell, its key or its value, of at most this many.
const LONGEST_KEY: usize = 60;
/// Rows of names are joined up to this many bytes.
const LONGEST_NAMES: usize = 2000;
/// A merged cell is repeated in the columns that it covers, up to this many.
const WIDEST_MERGE: usize = 64;

/// How a cell opens.
#[derive(Clone, Copy)]
pub(crate) struct Cell {
    pub(crate) is_header: bool,
    pub(crate) columns: usize,
    /// Zero if it only goes on with the cell above.
    pub(crate) rows: usize,
}

impl Default for Cell {
    fn default() -> Self {
        Self { is_header: false, columns: 1, rows: 1 }
    }
}

#[derive(Default)]
struct Table {
    is_layout: bool,
    has_header: bool,
    has_rows: bool,
    /// The cells of the open row, each with the index of its first paragraph.
    cells: Vec<(Cell, usize)>,
    /// The cells of the row before, each with the number of further rows that it covers.
    above: Vec<(String, usize)>,
}

/// The tables that are open, innermost last.
pub(crate) struct Tables {
    open: Vec<Table>,
    /// Bytes that merged cells may still repeat, so that a small file cannot make a huge text.
    spare: usize,
}

impl Tables {
    pub(crate) fn new(input_size: usize) -> Self {
        Self { open: Vec::new(), spare: input_size }
    }

    pub(crate) fn open(&mut self, is_layout: bool) {
        if let Some(outer) = self.open.last_mut() {
            outer.is_layout |= !outer.has_header;
        }
        if self.open.len() < MAX_DEPTH {
            self.open.push(Table { is_layout, ..Table::default() });
        }
    }

    pub(crate) fn close(&mut self, paragraphs: &mut Vec<Paragraph>) {
        self.end_row(paragraphs);
        self.open.pop();
    }

    pub(crate) fn start_cell(&mut self, cell: Cell, paragraphs: &[Paragraph]) {
        if let Some(table) = self.open.last_mut().filter(|table| table.cells.len() < MAX_BLOCKS) {
            table.cells.push((cell, paragraphs.len()));
        }
    }

    /// Whether a cell of a table with a header is open.
    pub(crate) fn is_in_data(&self) -> bool {
        self.open.last().is_some_and(|table| table.has_header && !table.cells.is_empty())
    }

    /// The cell that is open.
    pub(crate) fn cell(&mut self) -> Option<&mut Cell> {
        Some(&mut self.open.last_mut()?.cells.last_mut()?.0)
    }

    pub(crate) fn end_row(&mut self, paragraphs: &mut Vec<Paragraph>) {
        let Some(table) = self.open.last_mut() else { return };
        let cells = std::mem::take(&mut table.cells);
        let Some(&(_, first)) = cells.first() else { return };
        let ends = cells.iter().skip(1).map(|cell| cell.1).chain([paragraphs.len()]);
        let cells: Vec<(Cell, &[Paragraph])> = cells
            .iter()
            .zip(ends)
            .map(|(&(cell, start), end)| (cell, &paragraphs[start..end]))
            .collect();
        let filled = cells.iter().filter(|(_, content)| !content.is_empty());
        let is_header = cells.len() > 1 && filled.clone().all(|(cell, _)| cell.is_header);
        let is_datum = |(_, content): &(Cell, &[Paragraph])| match content {
            [only] => only.kind.is_none() && only.text.len() <= LONGEST_CELL,
            other => other.is_empty(),
        };
        let has_key = filled.clone().any(|(_, content)| content[0].text.len() <= LONGEST_KEY);
        let is_data =
            table.has_header || filled.count() > 1 && has_key && cells.iter().all(is_datum);
        if table.is_layout || first == paragraphs.len() || !(is_header || is_data) {
            return;
        }
        let row = table.fill(&cells, &mut self.spare);
        let linked = paragraphs.drain(first..).map(|paragraph| paragraph.linked).sum();
        // "Yearly" above "EU" and "US" is part of the name of each.
        let is_upper = |upper: &&mut Paragraph| {
            upper.kind == Some(BlockKind::Columns)
                && upper.text.len() <= LONGEST_NAMES
                && upper.text.split('\t').count() == row.split('\t').count()
        };
        if let Some(upper) =
            paragraphs.last_mut().filter(|_| is_header && table.has_header).filter(is_upper)
        {
            let names = upper.text.split('\t').zip(row.split('\t'));
            let join = |(a, b): (&str, &str)| {
                if a == b { a.to_owned() } else { one_line(&format!("{a} {b}")) }
            };
            upper.text = names.map(join).collect::<Vec<_>>().join("\t");
            return;
        }
        let kind = Some(if is_header { BlockKind::Columns } else { BlockKind::Row });
        paragraphs.push(Paragraph { text: row, kind, linked, continues_table: table.has_rows });
        table.has_header |= is_header;
        table.has_rows = true;
    }
}

impl Table {
    /// The text of a row, with each merged cell in every place that it covers.
    fn fill(&mut self, cells: &[(Cell, &[Paragraph])], spare: &mut usize) -> String {
        let mut row: Vec<(String, usize)> = Vec::new();
        let mut repeat = |text: &str| {
            *spare = spare.saturating_sub(text.len() + size_of::<String>());
            (*spare > 0).then(|| text.to_owned())
        };
        for cell in cells.iter().map(Some).chain([None]) {
            while let Some((text, rows @ 1..)) = self.above.get(row.len())
                && let Some(text) = repeat(text)
            {
                row.push((text, rows - 1));
            }
            let Some((cell, content)) = cell else { break };
            let text = match self.above.get(row.len()) {
                Some((above, _)) if cell.rows == 0 => repeat(above).unwrap_or_default(),
                _ => one_line(&content.iter().map(|p| &*p.text).collect::<Vec<_>>().join(" ")),
            };
            // A cell across the whole table is a note, not a value in each column.
            let columns = if cells.len() == 1 { 1 } else { cell.columns.min(WIDEST_MERGE) };
            let copies: Vec<String> = (1..columns).map_while(|_| repeat(&text)).collect();
            row.extend(copies.into_iter().chain([text]).map(|t| (t, cell.rows.saturating_sub(1))));
        }
        self.above = row;
        self.above.iter().map(|cell| &*cell.0).collect::<Vec<_>>().join("\t")
    }
}
