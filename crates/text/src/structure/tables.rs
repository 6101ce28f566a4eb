//! Tables in plain text, and the names of columns where a table does not mark them.

use std::ops::Range;

use super::{markers::Line, outline::has_blank_line};
use crate::{Block, BlockKind};

/// Lining columns up is quadratic in their number, and no typed table has more.
const MOST_CELLS: usize = 200;

/// A line such as `-----` or `|---|:-:|`.
pub(super) fn is_rule(line: &str) -> bool {
    line.len() >= 3 && line.chars().all(|c| "-=~_+|: \t".contains(c) || ('─'..='╿').contains(&c))
}

/// Adds the table that `lines` start with, if they do, and tells how many lines it takes.
pub(super) fn table(lines: &[Line<'_>], blocks: &mut Vec<Block>) -> Option<usize> {
    let first = lines.first().filter(|line| lines.len() > 1 && line.marker == 0)?;
    let divider = ["|", "│", "\t"].into_iter().find(|divider| first.text.contains(divider));
    let cells = |line| divider.map_or_else(|| spaced_cells(line), |divider| cells(line, divider));
    let head = Some(cells(first)).filter(|head| head.len() > 1)?;
    let by_spaces = divider.is_none();
    let (mut rows, mut taken, mut ruled) = (Vec::new(), 0, false);
    for line in lines {
        if is_rule(line.text) {
            ruled |= rows.len() == 1;
        } else {
            let row = Some(cells(line)).filter(|row| row.len() > 1);
            let row = if by_spaces {
                row.and_then(|row| lined_up((first, &head), (line, row)))
            } else {
                row
            };
            let Some(row) = row.filter(|row| row.len() == head.len()) else { break };
            let span = row[0].start..row[row.len() - 1].end;
            rows.push(Block::new(BlockKind::Row, span).with_cells(row));
        }
        taken += 1;
    }
    if rows.len() < if by_spaces && head.len() < 3 && !ruled { 3 } else { 2 } {
        return None;
    }
    if ruled {
        rows[0].kind = BlockKind::Columns;
    }
    blocks.append(&mut rows);
    Some(taken)
}

/// The cells of a line, each under one of the first line's, with an empty one where it has none.
/// Justified prose and double spaces after full stops do not line up.
fn lined_up(
    (first, head): (&Line<'_>, &[Range<usize>]),
    (line, row): (&Line<'_>, Vec<Range<usize>>),
) -> Option<Vec<Range<usize>>> {
    let column = |l: &Line<'_>, at| l.indent + l.text[..at - l.start].chars().count();
    let (mut cells, mut end) = (row.into_iter().peekable(), line.start);
    let under = |above: &Range<usize>| {
        let own = cells.next_if(|cell| {
            column(first, above.start) == column(line, cell.start)
                || column(first, above.end) == column(line, cell.end)
        });
        end = own.as_ref().map_or(end, |cell| cell.end);
        own.unwrap_or(end..end)
    };
    let filled = head.iter().map(under).collect();
    cells.next().is_none().then_some(filled)
}

/// The cells between runs of spaces, of which a mail program makes some non-breaking.
fn spaced_cells(line: &Line<'_>) -> Vec<Range<usize>> {
    let mut cells: Vec<Range<usize>> = Vec::new();
    if !line.text.contains("  ") && !line.text.contains('\u{a0}') {
        return cells;
    }
    let (mut at, mut is_parted) = (line.start, true);
    for piece in line.text.split_inclusive([' ', '\u{a0}']) {
        let end = at + piece.trim_end().len();
        let is_full = cells.len() == MOST_CELLS;
        match cells.last_mut() {
            _ if end == at => {}
            Some(cell) if !is_parted || is_full => cell.end = end,
            _ => cells.push(at..end),
        }
        (is_parted, at) = (end == at, at + piece.len());
    }
    cells
}

fn cells(line: &Line<'_>, divider: &str) -> Vec<Range<usize>> {
    let inner = line.text.strip_prefix(divider).unwrap_or(line.text);
    let mut at = line.start + line.text.len() - inner.len();
    let pieces = inner.strip_suffix(divider).unwrap_or(inner).splitn(MOST_CELLS, divider);
    let cells = pieces.map(|piece| {
        let start = at + piece.len() - piece.trim_start().len();
        at += piece.len() + divider.len();
        start..start + piece.trim().len()
    });
    // Tabs are repeated to line cells up.
    cells.filter(|cell| !cell.is_empty() || !divider.trim().is_empty()).collect()
}

/// Takes a table's first row for the names of its columns if it has only words over a column of
/// figures. With two columns that needs two figures of one form, or "Name, Ann / Age, 30 / Fee, $5"
/// would pass.
pub(super) fn name_columns(text: &str, blocks: &mut [Block]) {
    let same_table = |a: &Block, b: &Block| {
        let gap = text.get(a.span[1]..b.span[0]);
        a.kind.is_tabular() && b.kind.is_tabular() && gap.is_some_and(|gap| !has_blank_line(gap))
    };
    let has_digit =
        |span: &[usize; 2]| text[span[0]..span[1]].contains(|c: char| c.is_ascii_digit());
    for table in blocks.chunk_by_mut(same_table) {
        let [first, rest @ ..] = table else { continue };
        let width = first.cells.len();
        let is_figures =
            |column| rest.iter().all(|row| row.cells.get(column).is_some_and(has_digit));
        let unit = |row: &Block| {
            let cell = row.cell_ranges().nth(1).map_or("", |cell| &text[cell]);
            let mut around = cell.split(|c: char| c.is_ascii_digit());
            around.next().filter(|sign| !sign.is_empty()).or(around.next_back())
        };
        if first.kind == BlockKind::Row
            && (width > 2 || rest.windows(2).all(|pair| unit(&pair[0]) == unit(&pair[1])))
            && rest.len() >= if width > 2 { 1 } else { 2 }
            && !has_digit(&first.span)
            && (1..width).any(is_figures)
        {
            first.kind = BlockKind::Columns;
        }
    }
}
