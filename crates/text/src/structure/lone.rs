//! Sections of one short sentence, as on a status page. Each is its heading's value, and means
//! something else without it: "Asia" over "The API is down".

use std::ops::Range;

use super::{
    markers,
    outline::{has_blank_line, has_content},
};
use crate::{
    Block, BlockKind, Language, WordClass, punctuation::is_closed, sentences, words::is_within,
};

/// A longer sentence says by itself what it is about, and a longer answer too.
const MOST_WORDS: usize = 16;
const MOST_ANSWER_WORDS: usize = 3;
/// A longer heading may be a claim, even one that its section refutes.
const MOST_HEADING_WORDS: usize = 2;
/// A section is short up to so many words.
const SHORT: usize = 50;
/// Where short sections are less than one part in this many, they are an article's teasers.
const LEAST_PART: usize = 5;

/// Makes an item of each such sentence, if several short sections are a good part of the document.
pub(super) fn with_lone_sentences(text: &str, blocks: Vec<Block>) -> Vec<Block> {
    let under = |(index, heading): (usize, &Block)| {
        let next = blocks.get(index + 1);
        (heading.opens_section() && next.is_none_or(Block::opens_section)).then_some(())?;
        short_prose(text, heading.span[1]..next.map_or(text.len(), |next| next.span[0]))
    };
    let sections: Vec<_> = blocks.iter().enumerate().map(under).collect();
    let sizes =
        blocks.iter().zip(&sections).filter_map(|(b, own)| Some(own.as_ref()?.end - b.span[0]));
    if sizes.clone().count() < 2 || sizes.sum::<usize>() * LEAST_PART < text.len() {
        return blocks;
    }
    let with_item = |(block, section): (Block, Option<Range<usize>>)| {
        let lone = section.filter(|own| is_value(&text[block.range()], &text[own.clone()]));
        [block].into_iter().chain(lone.map(|span| Block::new(BlockKind::Item { depth: 1 }, span)))
    };
    blocks.into_iter().zip(sections).flat_map(with_item).collect()
}

/// What stands between two headings, without their underlines and marks, if it is short.
fn short_prose(text: &str, gap: Range<usize>) -> Option<Range<usize>> {
    let lines = markers::lines(text, gap).filter(|line| has_content(line.text));
    let span =
        lines.take(SHORT + 1).map(|line| line.span()).reduce(|all, line| all.start..line.end)?;
    is_within(&text[span.clone()], SHORT).then_some(span)
}

fn is_value(heading: &str, section: &str) -> bool {
    let is_label = is_within(heading, MOST_HEADING_WORDS)
        && !Language::ENGLISH.classes_in(heading).has(WordClass::Label)
        && !section.starts_with(heading);
    let is_answer = heading.ends_with(['?', '？']) && is_within(section, MOST_ANSWER_WORDS);
    // A long line with no full stop is a teaser's headline.
    let most = if is_closed(section) { MOST_WORDS } else { MOST_ANSWER_WORDS };
    (is_label && is_within(section, most) || is_answer)
        && !has_blank_line(section)
        && sentences(section, Language::ENGLISH).len() == 1
}
