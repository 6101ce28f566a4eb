//! The stretches of an item that may be a template's.

use std::ops::Range;

use tidings::{Document, Language};
use tidings_text::{BlockKind, sentences};

use super::shape::LONGEST_FRAME;

/// A footer may be run on at the end of any of the last so many lines, and have as many sentences.
const EDGE: usize = 3;

pub(super) struct Line {
    pub(super) span: Range<usize>,
    /// Whether it is in a list. A changelog's entries are much alike, and each is news.
    pub(super) is_item: bool,
}

/// Those that have a word.
pub(super) fn lines(item: &Document) -> Vec<Line> {
    let (mut lines, mut start) = (Vec::new(), 0);
    for line in item.text.split_inclusive('\n') {
        let span = start + line.len() - line.trim_start().len()..start + line.trim_end().len();
        if line.contains(char::is_alphanumeric) {
            let block = item
                .structure
                .get(item.structure.partition_point(|block| block.span[1] <= span.start));
            let is_item = block.is_some_and(|block| {
                block.span[0] < span.end && matches!(block.kind, BlockKind::Item { .. })
            });
            lines.push(Line { span, is_item });
        }
        start += line.len();
    }
    lines
}

/// The sentences of a line, if it has several.
pub(super) fn sentences_of(text: &str, line: &Line) -> Vec<Range<usize>> {
    let within = |span: Range<usize>| line.span.start + span.start..line.span.start + span.end;
    let spans = sentences(&text[line.span.clone()], Language::ENGLISH);
    if spans.len() > 1 { spans.into_iter().map(within).collect() } else { Vec::new() }
}

/// The first sentence and the last ones, where they share their lines.
pub(super) fn edge_sentences(text: &str, lines: &[Line]) -> Vec<Range<usize>> {
    let first = lines.first().and_then(|line| sentences_of(text, line).into_iter().next());
    let last = lines
        .iter()
        .rev()
        .take(EDGE)
        .flat_map(|line| sentences_of(text, line).into_iter().rev().take(EDGE));
    first.into_iter().chain(last).collect()
}

/// What may be a frame: the lines outside lists, and any words after the last full stop. A figure
/// for someone in the item's title, as in "Harnby 3, Eddle 1", is a result and no counter.
pub(super) fn frames(item: &Document, lines: &[Line]) -> Vec<Range<usize>> {
    let (text, title) = (item.text.as_str(), item.title.as_deref().unwrap_or_default());
    let has_result = |span: &Range<usize>| {
        let words = text[span.clone()].split_whitespace().take(LONGEST_FRAME);
        words.clone().zip(words.skip(1)).any(|(name, figure)| {
            name.starts_with(char::is_uppercase)
                && figure.starts_with(char::is_numeric)
                && !name.ends_with(':')
                && title.split_whitespace().any(|word| word == name)
        })
    };
    let unlisted = || lines.iter().filter(|line| !line.is_item).map(|line| line.span.clone());
    let run_on = unlisted().next_back().and_then(|last| {
        let stop =
            [". ", "! ", "? "].iter().filter_map(|stop| text[last.clone()].rfind(stop)).max()?;
        Some(last.start + stop + 2..last.end)
    });
    unlisted().chain(run_on).filter(|span| !has_result(span)).collect()
}
