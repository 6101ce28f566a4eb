//! Splits a text into sentences.

use std::ops::Range;

use crate::{
    Document, Language,
    abbreviation::{abbreviation, last_word},
    glued::is_glued,
    lexicon::{Abbreviation, Lexicon},
    lines::{blocks, lines, list_marker},
    punctuation::{after_citations, is_closer, is_firm_terminal, is_terminal, is_typed_terminal},
    scan::find_byte,
    words::is_unspaced,
};

/// A bracket that stays open for more bytes than this was left open by mistake.
const LONGEST_ASIDE: usize = 300;
/// Thai and Lao end a sentence with a space, and so part clauses too: one this long is a sentence.
const SHORTEST_THAI_SENTENCE: usize = 240;

/// The byte ranges of the sentences of a text.
///
/// ```
/// use tidings_text::{Language, sentences};
///
/// let text = "Dr. Askerby left at 4 p.m. Tuesday. Nobody saw her.";
/// assert_eq!(sentences(text, Language::ENGLISH), [0..35, 36..51]);
/// ```
pub fn sentences(text: &str, language: Language) -> Vec<Range<usize>> {
    split(text, false, Lexicon::of(language)).into_iter().map(|piece| piece.span).collect()
}

pub(crate) struct Piece {
    pub(crate) span: Range<usize>,
    pub(crate) opens_paragraph: bool,
}

pub(crate) fn split_document(document: &Document, lexicon: &Lexicon) -> Vec<Piece> {
    split(&document.text, document.presplit, lexicon)
}

pub(crate) fn split(text: &str, presplit: bool, lexicon: &Lexicon) -> Vec<Piece> {
    if presplit {
        let sentences = lines(text).filter(|line| !line.is_empty());
        return sentences.map(|span| Piece { span, opens_paragraph: true }).collect();
    }
    let mut pieces = Vec::new();
    for block in blocks(text, lexicon) {
        let rest = &text[block.clone()];
        let dated = lexicon.dotted_ordinals && rest.starts_with(|c: char| c.is_ascii_digit());
        let offset = block.start + if dated { 0 } else { list_marker(rest) };
        let block = Block::new(&text[offset..block.end], lexicon);
        let mut start = 0;
        while start < block.text.len() {
            let end = block.sentence_end(start);
            pieces.push(Piece { span: offset + start..offset + end, opens_paragraph: start == 0 });
            start = block.text.len() - after_citations(&block.text[end..]).trim_start().len();
        }
    }
    pieces
}

struct Block<'a> {
    text: &'a str,
    lexicon: &'a Lexicon,
    /// Typed without capitals, so that a small letter may open a sentence.
    lower_case: bool,
    /// Its sentences end in `।`, so that a full stop after an Indic word only abbreviates.
    dandas: bool,
}

impl<'a> Block<'a> {
    fn new(text: &'a str, lexicon: &'a Lexicon) -> Self {
        let dandas = !lexicon.english && text.contains('।');
        Self { text, lexicon, lower_case: !text.contains(char::is_uppercase), dandas }
    }

    fn sentence_end(&self, start: usize) -> usize {
        let bytes = self.text.as_bytes();
        let mut at = start;
        // No mark that matters is a Latin, Greek or Cyrillic letter, whose lead bytes are lower.
        while let Some(skip) = find_byte(&bytes[at..], |b| {
            (b == b'.') | (b == b'!') | (b == b'?') | (b == b'(') | (b | 1 == b';') | (b >= 0xD6)
        }) {
            let mark = at + skip;
            let Some(c) = self.text[mark..].chars().next() else { break };
            at = mark + c.len_utf8();
            if is_terminal(c) {
                at = self.after_closers(at, is_firm_terminal(c));
                if self.ends_sentence(start, mark, c, at) {
                    // In `said."We`, the mark opens the next sentence unless it closes this one's.
                    let opens = self.text[..at].ends_with('"')
                        && self.text[at..].starts_with(char::is_alphabetic)
                        && self.text[start..at].matches('"').count() == 1;
                    return at - usize::from(opens);
                }
            } else if is_typed_terminal(&self.text[..mark], c) {
                at = self.after_closers(at, false);
                if self.text[at..].starts_with(char::is_whitespace) {
                    return at;
                }
            } else if let Some(closer) = closer_of(c).filter(|_| c != '(' || mark > start) {
                let reach = &self.text[at..self.text.floor_char_boundary(at + LONGEST_ASIDE)];
                if let Some(length) = reach.find(closer) {
                    // The aside's last mark may still end the sentence.
                    at += reach[..length].trim_end_matches(is_terminal).len();
                }
            } else if matches!(c, '\u{E01}'..='\u{EFF}')
                && at - start > SHORTEST_THAI_SENTENCE
                && self.text[at..].strip_prefix(' ').is_some_and(|r| r.starts_with(is_unspaced))
            {
                return at;
            }
        }
        self.text.len()
    }

    /// Skips further marks and the closing quotes and brackets, even those set off by a space.
    fn after_closers(&self, at: usize, firm: bool) -> usize {
        let closes = |c| is_terminal(c) || is_closer(c) && !(firm && matches!(c, '“' | '«'));
        let mut rest = self.text[at..].trim_start_matches(closes);
        while let Some(spaced) = rest.strip_prefix([' ', '\u{A0}', '\u{202F}']) {
            let after = spaced.trim_start_matches(['»', '”', '\'', ')', '.']);
            if after.len() == spaced.len() || after.starts_with(char::is_alphanumeric) {
                break;
            }
            rest = after;
        }
        self.text.len() - rest.len()
    }

    fn ends_sentence(&self, start: usize, mark: usize, c: char, end: usize) -> bool {
        let (before, after) = (&self.text[start..mark], after_citations(&self.text[end..]));
        if is_firm_terminal(c) || c != '.' && after.starts_with(is_unspaced) {
            return !(self.text[mark..end].ends_with(is_closer) && after.starts_with(['と', 'っ']));
        }
        if !after.starts_with(char::is_whitespace) {
            return after.is_empty()
                || is_glued(before, after, self.lexicon)
                    && !self.text[mark..].starts_with("..")
                    && abbreviation(before, self.lexicon).is_none();
        }
        let after = after.trim_start();
        if is_reference(after) {
            return false;
        }
        let reach = &after[..after.floor_char_boundary(48)];
        let next =
            reach.trim_start_matches(|c: char| !c.is_alphanumeric() && !matches!(c, ',' | ';'));
        if next.starts_with([',', ';']) || next.starts_with(char::is_lowercase) && !self.lower_case
        {
            return false;
        }
        let marks = &self.text[mark..end];
        if c == '…' || marks.starts_with("..") || marks.starts_with(". . .") {
            return marks.matches('.').count() > 3
                || marks.ends_with(is_closer)
                || self.opens(next);
        }
        if c != '.' {
            return !self.text[..mark].ends_with("Yahoo");
        }
        match abbreviation(before, self.lexicon) {
            None => !(self.dandas && before.ends_with(|c| matches!(c, '\u{900}'..='\u{A7F}'))),
            Some(_) if marks.ends_with(['"', '\'', '”']) => true,
            Some(Abbreviation::Leading) => false,
            Some(Abbreviation::Other) => {
                !after.starts_with(['-', '_', '—', '–', '('])
                    && last_word(before).len() < before.len()
                    && (self.opens(next) || after.starts_with(['"', '“', '`']))
            }
        }
    }

    /// Whether `next` starts with a function word that has a capital, as only a sentence does.
    fn opens(&self, next: &str) -> bool {
        let (word, rest) =
            next.split_at(next.find(|c: char| !c.is_alphabetic()).unwrap_or(next.len()));
        let mut letters = word.chars();
        letters.next().is_some_and(char::is_uppercase)
            && letters.all(char::is_lowercase)
            && (!rest.starts_with(['.', '-']) || matches!(word, "Mr" | "Mrs" | "Ms"))
            && self.lexicon.is_stop(&word.to_lowercase())
    }
}

/// Whether all of a text is a reference such as `(#12)` or `(Closes: #12)`.
fn is_reference(text: &str) -> bool {
    text.len() <= LONGEST_ASIDE
        && text.starts_with('(')
        && text.trim_end().trim_end_matches('.').ends_with(')')
        && text.split('#').skip(1).any(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
}

fn closer_of(opener: char) -> Option<char> {
    match opener {
        '(' => Some(')'),
        '（' => Some('）'),
        '「' => Some('」'),
        '『' => Some('』'),
        '《' => Some('》'),
        _ => None,
    }
}
