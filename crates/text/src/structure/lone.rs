//! Sections of one short sentence, as on a status page. Each is its heading's value, and means
//! something else without it: "Asia" over "The API is down".

use std::ops::Range;

use super::outline::{has_blank_line, has_content};
use crate::{Block, BlockKind, Language, sentences};

/// A longer sentence says by itself what it is about.
const MOST_WORDS: usize = 16;
/// A longer heading is a headline, and no label.
const MOST_HEADING_WORDS: usize = 6;
/// Where they are less than one part in this many, they are an article's teasers and adverts.
const LEAST_PART: usize = 5;

/// Makes an item of each such sentence, if several make up a good part of the document.
pub(super) fn with_lone_sentences(text: &str, blocks: Vec<Block>) -> Vec<Block> {
    let is_heading = |block: &Block| matches!(block.kind, BlockKind::Heading { .. });
    let under = |index: usize| {
        let (heading, next) = (&blocks[index], blocks.get(index + 1));
        let is_label = is_heading(heading)
            && next.is_none_or(is_heading)
            && text[heading.range()].split_whitespace().nth(MOST_HEADING_WORDS).is_none();
        is_label.then(|| lone(text, heading.span[1]..next.map_or(text.len(), |b| b.span[0])))?
    };
    let items: Vec<_> = (0..blocks.len()).map(under).collect();
    let sections =
        blocks.iter().zip(&items).filter_map(|(b, item)| Some(item.as_ref()?.end - b.span[0]));
    if sections.clone().count() < 2 || sections.sum::<usize>() * LEAST_PART < text.len() {
        return blocks;
    }
    let item = |span| Block::new(BlockKind::Item { depth: 1 }, span);
    blocks
        .into_iter()
        .zip(items)
        .flat_map(|(block, span)| [block].into_iter().chain(span.map(item)))
        .collect()
}

/// The one short sentence between two headings, without their underlines and marks.
fn lone(text: &str, gap: Range<usize>) -> Option<Range<usize>> {
    let lines = super::markers::lines(text, gap).filter(|line| has_content(line.text));
    let lines = lines.take(MOST_WORDS + 1).map(|line| line.span());
    let span = lines.reduce(|all, line| all.start..line.end)?;
    let own = &text[span.clone()];
    let is_one = own.split_whitespace().nth(MOST_WORDS).is_none()
        && !has_blank_line(own)
        && sentences(own, Language::ENGLISH).len() == 1;
    is_one.then_some(span)
}
