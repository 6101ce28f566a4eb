//! From Rust's spans, in bytes of clean text, to Python's, in characters of the text given.

use std::{cell::OnceCell, collections::HashMap};

use serde::Deserialize;
use serde_json::{Value, json};
use tidings::Marked;
use tidings_formats::Origins;

/// Characters are counted once up to every so many bytes, so that a look-up counts few.
const STRIDE: usize = 512;

struct Text<'a> {
    given: &'a str,
    origins: Origins,
    chars_before: OnceCell<Vec<usize>>,
}

fn count_chars(bytes: &[u8]) -> usize {
    bytes.iter().filter(|&&byte| byte & 0xc0 != 0x80).count()
}

impl<'a> Text<'a> {
    fn new(given: &'a str, origins: Origins) -> Self {
        Self { given, origins, chars_before: OnceCell::new() }
    }

    fn bytes(&self, clean: [usize; 2]) -> [usize; 2] {
        self.origins.of(clean).map(|byte| self.given.floor_char_boundary(byte))
    }

    fn chars(&self, clean: [usize; 2]) -> [usize; 2] {
        let bytes = self.given.as_bytes();
        let before = self.chars_before.get_or_init(|| {
            let totals = bytes.chunks(STRIDE).scan(0, |total, chunk| {
                *total += count_chars(chunk);
                Some(*total)
            });
            [0].into_iter().chain(totals).collect()
        });
        self.bytes(clean).map(|at| before[at / STRIDE] + count_chars(&bytes[at - at % STRIDE..at]))
    }

    /// Converts a span, or a list of them.
    fn convert(&self, spans: &mut Value) {
        match Deserialize::deserialize(&*spans) {
            Ok(span) => *spans = json!(self.chars(span)),
            Err(_) => spans.as_array_mut().into_iter().flatten().for_each(|s| self.convert(s)),
        }
    }
}

/// The texts that were given, by the ids of their documents.
#[derive(Default)]
pub(crate) struct Texts<'a>(HashMap<&'a str, Text<'a>>);

impl<'a> Texts<'a> {
    pub(crate) fn add(&mut self, id: &'a str, given: &'a str, origins: Origins) {
        self.0.insert(id, Text::new(given, origins));
    }

    /// Converts all spans in a result: `span` and `spans` are of the `document` beside them, and
    /// `marks` of the `text` beside them.
    pub(crate) fn convert(&self, result: &mut Value) {
        match result {
            Value::Array(list) => list.iter_mut().for_each(|part| self.convert(part)),
            Value::Object(fields) => {
                let id = fields.get("document").and_then(Value::as_str);
                let source = id.and_then(|id| self.0.get(id));
                let own = fields.get("marks").and(fields.get("text")).cloned();
                for (key, field) in fields {
                    match (key.as_str(), source, &own) {
                        ("span" | "spans", Some(source), _) => source.convert(field),
                        ("marks", _, Some(Value::String(own))) => {
                            Text::new(own, Origins::default()).convert(field);
                        }
                        _ => self.convert(field),
                    }
                }
            }
            _ => {}
        }
    }

    /// Moves a document's marks onto the text that was given, still in bytes.
    pub(crate) fn restore(&self, marked: &mut Marked) {
        let Marked { document, marks, .. } = marked;
        let Some(text) = self.0.get(&*document.id).filter(|t| t.given != document.text) else {
            return;
        };
        (document.text, document.structure) = (text.given.into(), Vec::new());
        for mark in marks {
            mark.span = text.bytes(mark.span);
            mark.text = text.given[mark.span[0]..mark.span[1]].into();
        }
    }
}
