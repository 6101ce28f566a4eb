//! Tells the line breaks that end a sentence from those that only wrap it.

use std::ops::Range;

use crate::{
    lexicon::Lexicon,
    punctuation::{is_closed, is_terminal},
    words::is_unspaced,
};

/// Nobody wraps text wider than this many characters.
const WIDEST_WRAP: usize = 130;
/// A wrapped line, with the next word, reaches at least this share of its paragraph's widest.
const FULL_LINE: f32 = 0.75;
/// So many lines at the start of a text tell how it is spaced.
const SAMPLED_LINES: usize = 120;

/// The stretches of a text that no sentence runs out of: paragraphs, headlines and list items.
pub(crate) fn blocks(text: &str, lexicon: &Lexicon) -> Vec<Range<usize>> {
    let (mut blocks, mut paragraph) = (Vec::new(), Vec::new());
    let (parting, mut blanks) = (1 + usize::from(is_double_spaced(text)), 0);
    for line in lines(text).chain([0..0, 0..0]) {
        blanks = if line.is_empty() { blanks + 1 } else { 0 };
        if blanks == 0 {
            paragraph.push(line);
        } else if blanks == parting && !paragraph.is_empty() {
            divide(text, &paragraph, lexicon, &mut blocks);
            paragraph.clear();
        }
    }
    blocks
}

/// Whether a text is hard-wrapped with a blank line after every line, as when pasted from a PDF:
/// no two lines touch, none is wide, and many full ones break off in mid-sentence.
fn is_double_spaced(text: &str) -> bool {
    let (mut sample, mut touches) = (Vec::new(), false);
    for line in lines(text).map(|line| &text[line]).take(SAMPLED_LINES) {
        if !line.is_empty() && (touches || line.chars().nth(WIDEST_WRAP).is_some()) {
            return false;
        }
        touches = !line.is_empty();
        sample.extend(touches.then_some(line));
    }
    let width = sample.iter().map(|line| line.len()).max().unwrap_or(0) as f32;
    let breaks_off = |pair: &&[&str]| {
        pair[0].len() as f32 >= FULL_LINE * width
            && !is_closed(pair[0])
            && pair[1].starts_with(char::is_lowercase)
    };
    // Notes typed in lower case, one to a paragraph, have no sentence that starts and ends.
    sample.iter().any(|line| line.starts_with(char::is_uppercase))
        && sample.iter().any(|line| is_closed(line))
        && 4 * sample.windows(2).filter(breaks_off).count() >= sample.len()
}

/// Every line without the white space around it.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut at = 0;
    let ending = if text.contains('\n') { '\n' } else { '\r' };
    text.split_inclusive(ending).map(move |line| {
        let rest = line.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{FEFF}');
        let start = at + line.len() - rest.len();
        at += line.len();
        start..start + rest.trim_end().len()
    })
}

fn divide(text: &str, lines: &[Range<usize>], lexicon: &Lexicon, blocks: &mut Vec<Range<usize>>) {
    let mut start = lines[0].start;
    if lines.len() > 1 {
        let whole = &text[start..lines[lines.len() - 1].end];
        let layout = Layout {
            width: lines.iter().map(|l| text[l.clone()].chars().count()).max().unwrap_or(0),
            bare_list: lines.len() > 2 && !whole.contains(|c| is_terminal(c) || c == ':'),
            lexicon,
        };
        for pair in lines.windows(2) {
            let (line, next) = (&text[pair[0].clone()], &text[pair[1].clone()]);
            if layout.breaks(line, next, start == pair[0].start) {
                blocks.push(start..pair[0].end);
                start = pair[1].start;
            }
        }
    }
    blocks.push(start..lines[lines.len() - 1].end);
}

struct Layout<'a> {
    width: usize,
    /// Several lines with no sentence punctuation at all.
    bare_list: bool,
    lexicon: &'a Lexicon,
}

impl Layout<'_> {
    fn breaks(&self, line: &str, next: &str, opens_block: bool) -> bool {
        if self.bare_list || !line.contains(char::is_alphanumeric) {
            return true;
        }
        let next_word = next.split_whitespace().next().unwrap_or_default();
        let next_width = if next.starts_with(is_unspaced) { 1 } else { next_word.chars().count() };
        let has_room = self.width > WIDEST_WRAP
            || ((line.chars().count() + 1 + next_width) as f32) < FULL_LINE * self.width as f32;
        if list_marker(next) > 0 {
            let closed = line.ends_with(|c| is_terminal(c) || c == ':' || c == ';');
            return closed || has_room || list_marker(line) > 0 || next.starts_with(['•', '*']);
        }
        let last_word = line.split_whitespace().next_back().unwrap_or_default();
        let runs_on = line.ends_with([',', '-', '(', '、', '，'])
            || self.lexicon.is_stop(last_word) && !line.ends_with(is_unspaced)
            || last_word.strip_suffix('.').is_some_and(|w| self.lexicon.abbreviation(w).is_some());
        if runs_on || next.starts_with(char::is_lowercase) {
            return false;
        }
        if has_room || !opens_block {
            return has_room;
        }
        let opens_sentence = next_word.len() > 1
            && next_word.starts_with(char::is_uppercase)
            && next_word.ends_with(char::is_lowercase)
            && self.lexicon.is_stop(&next_word.to_lowercase());
        let unpunctuated = !line.contains(|c| is_terminal(c) || c == ',');
        unpunctuated && (opens_sentence || is_title_case(line, next))
    }
}

fn is_title_case(line: &str, next: &str) -> bool {
    let lower = |word: &str| word.len() > 3 && word.starts_with(char::is_lowercase);
    !line.split_whitespace().any(lower)
        && line.split_whitespace().count() > 3
        && next.split_whitespace().any(lower)
        && next.split_whitespace().next().is_some_and(|word| !word.ends_with(','))
}

/// The length in bytes of the bullet or number that opens a list item, with the space after it.
pub(crate) fn list_marker(line: &str) -> usize {
    let digits = line.bytes().take(3).take_while(u8::is_ascii_digit).count();
    let rest = if (1..=2).contains(&digits) {
        line[digits..].strip_prefix(['.', ')'])
    } else {
        line.strip_prefix("--").or_else(|| line.strip_prefix(['-', '*', '•', '‣', '▪', '·', '_']))
    };
    rest.filter(|rest| rest.starts_with([' ', '\t']))
        .map_or(0, |r| line.len() - r.trim_start().len())
}
