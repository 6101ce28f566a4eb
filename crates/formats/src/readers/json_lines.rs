//! Parses the next lines of JSON Lines on all threads, before the reader comes to them.

use rayon::prelude::*;
use serde_json::Value;

/// So many bytes are parsed at a time, which bounds the memory of their values.
const WINDOW: usize = 1 << 20;

/// Lines, the last first: how much of the text is left where each starts, its length, and its value
/// if it is one by itself.
#[derive(Default)]
pub(super) struct Ahead(Vec<(usize, usize, Option<Value>)>);

impl Ahead {
    /// The value that fills the first line of the `rest` of the text, and its length.
    pub(super) fn take(&mut self, rest: &str) -> Option<(Value, usize)> {
        while self.0.pop_if(|line| line.0 > rest.len()).is_some() {}
        if self.0.is_empty() && rest.len() > WINDOW {
            let (mut left, window) = (rest.len(), &rest[..rest.floor_char_boundary(WINDOW)]);
            let starts = window.split_inclusive('\n').map(|line| {
                left -= line.len();
                (left + line.len(), line)
            });
            let whole: Vec<_> = starts.filter(|(_, line)| line.ends_with('\n')).collect();
            let parse = |(left, line): (usize, &str)| {
                (left, line.trim_end().len(), serde_json::from_str(line).ok())
            };
            self.0 = whole.into_par_iter().rev().map(parse).collect();
        }
        let (_, length, value) = self.0.pop_if(|line| line.0 == rest.len())?;
        Some((value?, length))
    }
}
