//! CSV and TSV, as programs and spreadsheets save them.

use std::io::{Read, Take};

use csv::{Reader, ReaderBuilder, StringRecord};
use tidings_text::BlockKind;

use crate::{
    Error, ErrorKind, Fields,
    bytes::{check_count, count_lines},
    collector::{Collector, check_blocks},
    limits::{MAX_BLOCKS, MAX_PAGE_BYTES},
    paragraph::{self, Paragraph},
    record::{self, Layout, Role},
};

const DELIMITERS: [u8; 4] = *b",;\t|";

/// Rows among which the header is sought, since a title and notes may stand above it.
const FIRST_ROWS: usize = 30;

struct Header {
    delimiter: u8,
    /// How many rows there are down to the header's, itself included.
    rows: usize,
    names: StringRecord,
    layout: Layout,
}

pub(super) fn read(text: &str, out: &mut Collector<'_>) -> Result<(), Error> {
    let fields = &out.options.fields;
    let Some(header) = header(text, fields) else { return Ok(()) };
    let missing = header.layout.missing(fields).next();
    let is_table = out.options.reads_all_fields() && header.layout.is_vague();
    if missing.is_some() || !header.layout.has(Role::Text) && !is_table {
        return Err(record::missing_field(missing, header.names.iter().map(Into::into).collect()));
    }
    // Spreadsheets quote the cells of a TSV file; most programs write quotation marks as they are.
    let quoted = header.delimiter != b'\t' || !has_bad_quote(text, b'\t');
    let mut lines = LineCounter { text, counted: 0, line: 1 };
    let names: Vec<&str> = header.names.iter().map(str::trim).collect();
    let (mut records, mut table) =
        (Vec::new(), vec![Paragraph::row(&header.names, BlockKind::Columns)]);
    let mut rows = reader(header.delimiter).quoting(quoted).from_reader(text.as_bytes().take(0));
    let (mut row, mut blocks) = (StringRecord::new(), 0);
    for _ in 0..header.rows {
        next_row(&mut rows, &mut row)?;
    }
    let mut start = rows.position().byte() as usize;
    while next_row(&mut rows, &mut row)? {
        out.check_room(records.len() + table.len())?;
        let end = rows.position().byte() as usize;
        let (line, source) = (lines.at(start), &text[start..end]);
        start = end;
        let width = header.names.len();
        // With one column, a comma is part of the text.
        let whole = width == 1 && row.len() > 1;
        let cause = if quoted && swallows_rows(source, header.delimiter) {
            "a quotation mark opens a cell and is not closed; double those inside a cell".to_owned()
        } else if !whole && row.iter().skip(width).any(|cell| !cell.trim().is_empty()) {
            let delimiter = header.delimiter as char;
            format!(
                "{} cells under {width} names; quote any cell that holds {delimiter:?}",
                row.len()
            )
        } else {
            if is_table {
                table.extend(
                    row.iter()
                        .any(|cell| !cell.trim().is_empty())
                        .then(|| Paragraph::row(&row, BlockKind::Row)),
                );
            } else if !row.iter().map(str::trim).eq(names.iter().copied()) {
                let mut cells: Vec<&str> = if whole { vec![source] } else { row.iter().collect() };
                let take = |at: usize| Some(std::mem::take(cells.get_mut(at)?).trim().into());
                let mut record = header.layout.record(Some(line), take);
                if out.options.reads_all_fields() {
                    record.add_rows(names.iter().copied().zip(cells));
                }
                blocks += record.document.structure.len();
                check_blocks(blocks)?;
                records.push(record);
            }
            continue;
        };
        out.fail(Error::malformed("CSV", cause).at(line))?;
    }
    if is_table {
        out.whole(paragraph::document(table));
        return Ok(());
    }
    record::finish(records, out)
}

fn reader(delimiter: u8) -> ReaderBuilder {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true);
    builder
}

fn next_row(rows: &mut Reader<Take<&[u8]>>, row: &mut StringRecord) -> Result<bool, Error> {
    rows.get_mut().set_limit(MAX_PAGE_BYTES as u64);
    let found = rows.read_record(row);
    if rows.get_ref().limit() == 0 {
        return Err(ErrorKind::TooLarge { limit: MAX_PAGE_BYTES }.into());
    }
    check_count(row.len(), "cells in one row", MAX_BLOCKS)?;
    found.map_err(|error| Error::malformed("CSV", error))
}

/// The row and delimiter that give the most known names; failing any, the first of the widest rows.
fn header(text: &str, fields: &Fields) -> Option<Header> {
    let width = |row: &StringRecord| {
        let filled = row.iter().zip(1..).filter(|(cell, _)| !cell.trim().is_empty());
        filled.last().map_or(0, |(_, column)| column)
    };
    let candidates = DELIMITERS.into_iter().flat_map(|delimiter| {
        let rows =
            reader(delimiter).from_reader(text.as_bytes().take(MAX_BLOCKS as u64)).into_records();
        let mut widest = 0;
        rows.take(FIRST_ROWS).flatten().zip(1..).filter_map(move |(names, rows)| {
            let (layout, width) = (Layout::new(names.iter(), fields), width(&names));
            // Under a row as wide, cells such as "article" and "published" are data.
            let is_data = width <= widest && (width == 0 || layout.known() < width);
            widest = widest.max(width);
            (!is_data).then_some(Header { delimiter, rows, names, layout })
        })
    });
    candidates.min_by_key(|Header { names, layout, .. }| {
        // In a row of prose, a word between commas may happen to be a known name.
        let is_prose = names.as_slice().len() > 40 * names.len()
            || names.iter().any(|name| name.ends_with('.') && name.split(' ').count() > 3);
        // Where no name is known, a row of figures with decimal commas may be the widest.
        let has_names = layout.known() == 0
            && width(names) > 1
            && !names
                .iter()
                .any(|name| !name.is_empty() && name.bytes().all(|b| b.is_ascii_digit()));
        std::cmp::Reverse((!is_prose, layout.known(), has_names, width(names)))
    })
}

/// Whether a row of several lines owes them to a quotation mark that was never closed.
fn swallows_rows(row: &str, delimiter: u8) -> bool {
    row.trim().contains(['\n', '\r']) && has_bad_quote(row, delimiter)
}

/// Whether a quoted cell breaks RFC 4180. The parser itself accepts anything.
fn has_bad_quote(text: &str, delimiter: u8) -> bool {
    let bytes = text.as_bytes();
    let is_edge = |b: Option<&u8>| b.is_none_or(|&b| b == delimiter || b == b'\n' || b == b'\r');
    let mut quotes = memchr::memchr_iter(b'"', bytes);
    while quotes.any(|at| is_edge(bytes[..at].last())) {
        loop {
            let Some(close) = quotes.next() else { return true };
            match bytes[close + 1..].iter().find(|&&b| b != b' ') {
                _ if bytes.get(close + 1) == Some(&b'"') => drop(quotes.next()),
                after if is_edge(after) => break,
                _ => return true,
            }
        }
    }
    false
}

/// Line numbers for rows in order. The parser's own are off after blank lines and CRLF.
struct LineCounter<'a> {
    text: &'a str,
    counted: usize,
    line: usize,
}

impl LineCounter<'_> {
    fn at(&mut self, offset: usize) -> usize {
        let start = self.text.len() - self.text[offset..].trim_start_matches(['\r', '\n']).len();
        self.line += count_lines(&self.text[self.counted..start]);
        self.counted = start;
        self.line
    }
}
