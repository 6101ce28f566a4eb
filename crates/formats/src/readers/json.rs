//! JSON and JSON Lines: records, lists of them, or either inside a wrapper such as an API's answer.

use serde::Deserialize;
use serde_json::{Deserializer, Map, Value};
use tidings_text::Document;

use super::{
    json_fields::{further_fields, names_of, text_of},
    json_lines::Ahead,
};
use crate::{
    Error, Fields,
    bytes::{check_count, count_lines},
    collector::{Collector, check_blocks},
    dates,
    limits::{MAX_RECORDS, MAX_VALUES},
    record::{self, Layout, Record, Role},
};

pub(super) fn read(text: &str, out: &mut Collector<'_>) -> Result<(), Error> {
    let mut walk = Walk::new(&out.options.fields);
    walk.reads_all_fields = out.options.reads_all_fields();
    let (mut rest, mut line) = (text, 1);
    let (mut one_a_line, mut is_feed, mut ahead) = (false, false, Ahead::default());
    loop {
        let start = skip_filler(rest);
        line += count_lines(&rest[..rest.len() - start.len()]);
        if start.is_empty() {
            break;
        }
        // Within so few bytes there is no room for too many values.
        let near = &start[..start.floor_char_boundary(MAX_VALUES / OBJECT)];
        let parse = |text| {
            let mut values = Deserializer::from_str(text).into_iter::<Value>();
            values.next().map(|value| value.map(|value| (value, values.byte_offset())))
        };
        let mut parsed =
            one_a_line.then(|| ahead.take(start)).flatten().map(Ok).or_else(|| parse(near));
        if near.len() < start.len() && matches!(&parsed, Some(Err(error)) if error.is_eof()) {
            check_count(weight(start), "values in one record", MAX_VALUES)
                .map_err(|e| e.at(line))?;
            parsed = parse(start);
        }
        let (length, outcome) = match parsed {
            Some(Ok((value, length))) => {
                let version = value.get("version").and_then(Value::as_str);
                is_feed |= version.is_some_and(|version| version.contains("jsonfeed.org"));
                walk.reads_all_fields &= !is_feed;
                one_a_line = !start[..length].contains('\n');
                (length, walk.top(value, one_a_line.then_some(line)))
            }
            Some(Err(error)) => {
                let first_line = start.split('\n').next().unwrap_or(start);
                // In JSON Lines an unfinished line is at fault, not the next, where the parser stops.
                let next = start[first_line.len()..].trim_start_matches(['\r', '\n']);
                let alone = (one_a_line || next.starts_with('{')) && first_line.trim().len() > 1;
                match serde_json::from_str::<Value>(first_line.trim_end()) {
                    Err(error) if alone => {
                        (first_line.len(), Err(Error::json("JSON", &error, line)))
                    }
                    _ => (start.len(), Err(Error::json("JSON", &error, line))),
                }
            }
            None => break,
        };
        outcome.or_else(|error| out.fail(error))?;
        check_blocks(walk.blocks)?;
        out.check_room(walk.records.len())?;
        line += count_lines(&start[..length]);
        rest = &start[length..];
    }
    if let Some(name) = walk.unseen.first().filter(|_| !walk.records.is_empty()) {
        return Err(record::missing_field(Some(name), walk.first_names));
    }
    // As in RSS, an item with an unclear date loses only that.
    for record in walk.records.iter_mut().filter(|_| is_feed) {
        record.date.take_if(|date| dates::lenient(date).is_none());
    }
    locate_dates(&mut walk.records, text);
    record::finish(walk.records, out)
}

/// An object takes as much memory as this many other values.
const OBJECT: usize = 8;

/// How many values there are in the one that starts the text, without parsing it.
fn weight(text: &str) -> usize {
    let (mut rest, mut depth, mut values) = (text.as_bytes(), 0_usize, 0);
    while let [byte, after @ ..] = rest {
        rest = after;
        match byte {
            b'"' => {
                while let Some(at) = memchr::memchr2(b'"', b'\\', rest) {
                    let is_end = rest[at] == b'"';
                    rest = rest.get(at + 2 - usize::from(is_end)..).unwrap_or_default();
                    if is_end {
                        break;
                    }
                }
            }
            b'{' => (depth, values) = (depth + 1, values + OBJECT),
            b'[' => (depth, values) = (depth + 1, values + 2),
            b'}' | b']' => depth = depth.saturating_sub(1),
            b',' => values += 1,
            _ => {}
        }
        if depth == 0 || values > MAX_VALUES {
            break;
        }
    }
    values
}

/// Skips what people and chat programs put between values: commas, comment lines and code fences.
fn skip_filler(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}' || c == ',');
        if !["//", "#", "```"].iter().any(|mark| text.starts_with(mark)) {
            return text;
        }
        text = text.split_once('\n').map_or("", |(_, rest)| rest);
    }
}

/// Finds the line of each date that is inside a value of many lines, for the sake of errors.
fn locate_dates(records: &mut [Record], mut text: &str) {
    let mut line = 1;
    for record in records.iter_mut().filter(|record| record.line.is_none()) {
        let Some(date) = &record.date else { continue };
        let Some(at) = text.find(date) else { return };
        line += count_lines(&text[..at]);
        text = &text[at + date.len()..];
        record.line = Some(line);
    }
}

/// More field names than a message would show.
const MOST_FOUND: usize = 100;

/// The search for records in the values of one input.
struct Walk<'a> {
    fields: &'a Fields,
    reads_all_fields: bool,
    records: Vec<Record>,
    blocks: usize,
    /// The last object's field names and their layout, since most objects have the same.
    names: Vec<String>,
    layout: Layout,
    first_names: Vec<String>,
    /// The fields that the user named and no record has had so far.
    unseen: Vec<&'a str>,
}

impl<'a> Walk<'a> {
    fn new(fields: &'a Fields) -> Self {
        let layout = Layout::default();
        let unseen = layout.missing(fields).collect();
        Self {
            fields,
            reads_all_fields: false,
            records: vec![],
            blocks: 0,
            names: vec![],
            layout,
            first_names: vec![],
            unseen,
        }
    }

    fn top(&mut self, value: Value, line: Option<usize>) -> Result<(), Error> {
        match value {
            Value::Array(items) => items.into_iter().try_for_each(|item| self.top(item, line)),
            Value::Object(object) => {
                let mut found = Vec::new();
                if object.is_empty() || self.object(object, false, line, &mut found) {
                    return Ok(());
                }
                Err(record::missing_field(Role::Text.chosen(self.fields), found).at(line))
            }
            Value::String(text) => {
                self.records.push(Record { document: Document::new("", text), date: None, line });
                check_count(self.records.len(), "records", MAX_RECORDS)
            }
            Value::Null => Ok(()),
            other => {
                Err(Error::malformed("JSON documents", format!("{other} is no record")).at(line))
            }
        }
    }

    /// Takes the object as a record, or else the records inside it. Says whether it is either;
    /// if not, `found` has the names that might have been meant.
    fn object(
        &mut self,
        object: Map<String, Value>,
        is_property: bool,
        line: Option<usize>,
        found: &mut Vec<String>,
    ) -> bool {
        if check_blocks(self.blocks).is_err() {
            return true;
        }
        let mut fields: Vec<(String, Value)> = object.into_iter().collect();
        self.lift_chosen(&mut fields);
        if !fields.iter().map(|(name, _)| name).eq(&self.names) {
            self.names = fields.iter().map(|(name, _)| name.clone()).collect();
            self.layout = Layout::new(self.names.iter().map(String::as_str), self.fields);
        }
        let mut taken = Vec::new();
        let mut own = self.layout.record(line, |at| {
            let value = match &fields[at] {
                (name, people) if name.starts_with("author") => names_of(people),
                (_, value) => text_of(value),
            };
            taken.extend((self.reads_all_fields && value.is_some()).then_some(at));
            value
        });
        if let Some((_, blocks)) = fields.iter().find(|(name, _)| name == "structure") {
            // In other records than ours the name may mean anything.
            own.document.structure = Vec::deserialize(blocks).unwrap_or(own.document.structure);
        }
        self.blocks += own.document.structure.len();
        own.document.presplit =
            fields.iter().any(|(name, value)| name == "presplit" && *value == true);
        // The "description" of a list or of an author is no document.
        let has_list = || fields.iter().any(is_list_of_results);
        let is_note =
            self.layout.is_vague() && (has_list() || is_property && !self.layout.has(Role::Title));
        let is_record = self.layout.has(Role::Text) && !is_note;
        if is_record {
            self.unseen.retain(|name| self.layout.missing(self.fields).any(|n| n == *name));
            if self.first_names.is_empty() {
                self.first_names.clone_from(&self.names);
            }
            let may_hold_records = || fields.iter().any(|(_, v)| v.is_array() || v.is_object());
            if self.reads_all_fields && !(own.document.text.is_empty() && may_hold_records()) {
                let rows = further_fields(&fields, &taken);
                self.blocks += rows.len();
                own.add_rows(rows.iter().map(|(name, value)| (&**name, &**value)));
            }
            if !own.document.text.is_empty() {
                self.records.push(own);
                return true;
            }
        }
        let is_empty_list =
            |field: &(String, Value)| field.1 == Value::Array(vec![]) && is_list_of_results(field);
        let mut holds_records = is_record || fields.iter().any(is_empty_list);
        let (before, has_list) = (self.records.len(), has_list());
        for (name, value) in fields {
            holds_records |= self.inner(value, true, line, found);
            if found.len() < MOST_FOUND && !found.contains(&name) {
                found.push(name);
            }
        }
        match &mut self.records[before..] {
            [only] if !has_list => only.complete(own),
            // It keeps its place in the numbering.
            [] if is_record => self.records.push(own),
            _ => {}
        }
        holds_records
    }

    fn inner(
        &mut self,
        value: Value,
        is_property: bool,
        line: Option<usize>,
        found: &mut Vec<String>,
    ) -> bool {
        match value {
            Value::Array(items) => items
                .into_iter()
                .fold(false, |any, item| self.inner(item, false, line, found) | any),
            Value::Object(object) => self.object(object, is_property, line, found),
            _ => false,
        }
    }

    /// Copies the inner fields that the user named as `a.b` to the top.
    fn lift_chosen(&self, fields: &mut Vec<(String, Value)>) {
        let none = Layout::default();
        for path in none.missing(self.fields) {
            let Some((first, rest)) = path.split_once('.') else { continue };
            let outer = fields.iter().find(|(name, _)| name.eq_ignore_ascii_case(first));
            let value = outer.and_then(|(_, outer)| {
                rest.split('.').try_fold(outer, |value, step| {
                    let mut inner = value.as_object()?.iter();
                    inner.find(|(name, _)| name.eq_ignore_ascii_case(step)).map(|(_, value)| value)
                })
            });
            if let Some(value) = value.cloned() {
                fields.push((path.to_owned(), value));
            }
        }
    }
}

fn is_list_of_results((name, value): &(String, Value)) -> bool {
    #[rustfmt::skip]
    const LISTS: &[&str] = &[
        "articles", "data", "docs", "documents", "entries", "entry", "item", "items", "messages",
        "news", "posts", "records", "results", "rows", "stories",
    ];
    let is_list =
        value.is_array() || value.as_object().is_some_and(|o| o.values().any(Value::is_array));
    is_list && LISTS.iter().any(|list| list.eq_ignore_ascii_case(name))
}
