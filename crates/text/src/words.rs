//! Finds the words of a text.

use std::{ops::Range, sync::LazyLock};

use icu_segmenter::{WordSegmenter, WordSegmenterBorrowed};
use unicode_normalization::char::is_combining_mark;

use crate::scan::{alphanumeric_run, beyond_ascii};

static SEGMENTER: LazyLock<WordSegmenterBorrowed<'static>> =
    LazyLock::new(|| WordSegmenter::new_dictionary(Default::default()));

/// The dictionary segmenter is handed runs of at most this many bytes, which keeps it linear.
const LONGEST_RUN: usize = 600;

/// The byte ranges of the words of a text, in any script.
///
/// Hyphens and apostrophes part words, except in `isn't` and its kin. A number is one word with
/// its sign, separators and decimals (`-4 700,5`), and so is a dotted abbreviation (`U.S.A`).
/// `%`, currency signs and check marks are words. Chinese, Japanese and Thai go through ICU's segmenter.
pub fn words(text: &str) -> impl Iterator<Item = Range<usize>> + '_ {
    Words { text, at: 0, segmented: Vec::new() }
}

/// The length of a text against a word limit: what stands between white space is one word,
/// except in scripts without spaces, where the segmenter counts.
pub fn count_words(text: &str) -> usize {
    if text.is_ascii() || !beyond_ascii(text).any(|c| c.is_whitespace() || is_unspaced(c)) {
        let space = |byte: u8| (byte == b' ') | (byte.wrapping_sub(b'\t') < 5);
        let bytes = text.as_bytes();
        // Sums that fit a byte let the compiler count sixteen places at once.
        let chunks = bytes.chunks(255).zip(bytes.get(1..).unwrap_or_default().chunks(255));
        let starts = |(before, after): (&[u8], &[u8])| {
            usize::from(
                before
                    .iter()
                    .zip(after)
                    .fold(0, |sum, (&a, &b)| sum + u8::from(space(a) & !space(b))),
            )
        };
        return chunks.map(starts).sum::<usize>()
            + usize::from(bytes.first().is_some_and(|&b| !space(b)));
    }
    let count = |chunk: &str| if chunk.contains(is_unspaced) { words(chunk).count() } else { 1 };
    text.split_whitespace().map(|chunk| count(chunk).max(1)).sum()
}

/// Whether white space parts a text into at most so many words. It reads no further than that.
pub(crate) fn is_within(text: &str, words: usize) -> bool {
    text.split_whitespace().nth(words).is_none()
}

/// The text with each run of white space as one space, and none at either end.
pub fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Whether a letter belongs to a script that is written without spaces between words.
pub fn is_unspaced(c: char) -> bool {
    matches!(c as u32,
        0x0E01..=0x0EFF | 0x1000..=0x103F | 0x1780..=0x17D3 | 0x3005 | 0x3041..=0x30FA
        | 0x30FC..=0x30FF | 0x3400..=0x9FFF | 0xF900..=0xFAFF | 0xFF66..=0xFF9F
        | 0x2_0000..=0x3_FFFF)
}

/// Characters that show nothing and part no word: the soft hyphen and the joiners.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{AD}' | '\u{200C}' | '\u{200D}' | '\u{2060}')
}

struct Words<'a> {
    text: &'a str,
    at: usize,
    /// The rest of a segmented run, last word first.
    segmented: Vec<Range<usize>>,
}

impl Iterator for Words<'_> {
    type Item = Range<usize>;

    #[inline(always)]
    fn next(&mut self) -> Option<Range<usize>> {
        loop {
            if let Some(word) = self.segmented.pop() {
                return Some(word);
            }
            let bytes = self.text.as_bytes();
            self.at += usize::from(*bytes.get(self.at)? == b' ');
            let start = self.at;
            if bytes.get(start)?.is_ascii_alphabetic() {
                self.at = self.word_end(start);
                return Some(start..self.at);
            }
            let c = self.text[start..].chars().next()?;
            self.at += c.len_utf8();
            if is_unspaced(c) {
                self.segment(start);
            } else if c.is_alphanumeric() || self.is_minus_sign(c, start) {
                self.at = self.word_end(self.at);
                return Some(start..self.at);
            } else if matches!(c, '%' | '％' | '$' | '€' | '£' | '¥' | '✓'..='✘' | '☐'..='☒' | '✅' | '❌')
            {
                return Some(start..self.at);
            }
        }
    }
}

impl Words<'_> {
    fn is_minus_sign(&self, c: char, start: usize) -> bool {
        matches!(c, '-' | '−')
            && self.text.as_bytes().get(self.at).is_some_and(u8::is_ascii_digit)
            && self.text[..start].ends_with([' ', '(', '\n'])
    }

    #[inline(always)]
    fn word_end(&self, mut at: usize) -> usize {
        let bytes = self.text.as_bytes();
        loop {
            at += alphanumeric_run(&bytes[at..]);
            let parts = matches!(bytes.get(at), Some(b' ' | b','));
            if parts && !bytes[at - 1].is_ascii_digit() {
                return at;
            }
            match self.text[at..].chars().next() {
                Some(c) if self.continues(at, c) => at += c.len_utf8(),
                _ => return at,
            }
        }
    }

    /// Whether `c`, which stands at `at` and is no ASCII letter or digit, belongs to the word.
    fn continues(&self, at: usize, c: char) -> bool {
        let (before, after) =
            (&self.text.as_bytes()[..at], &self.text.as_bytes()[at + c.len_utf8()..]);
        let digits_before =
            || before.iter().rev().take(4).take_while(|b| b.is_ascii_digit()).count();
        let digits_after = || after.iter().take(4).take_while(|b| b.is_ascii_digit()).count();
        let alone =
            |next: Option<&u8>| next.is_none_or(|b| b.is_ascii() && !b.is_ascii_alphanumeric());
        match c {
            '.' if before.last().is_some_and(u8::is_ascii_alphabetic) => {
                alone(before.iter().nth_back(1))
                    && after.first().is_some_and(u8::is_ascii_alphabetic)
                    && alone(after.get(1))
            }
            '.' | ':' => digits_before() > 0 && digits_after() > 0,
            ',' => digits_before() > 0 && (1..=3).contains(&digits_after()),
            ' ' | '\u{A0}' | '\u{202F}' | '\u{2009}' => {
                let digits = digits_before();
                (1..=3).contains(&digits)
                    && digits_after() == 3
                    && !before.iter().nth_back(digits).is_some_and(u8::is_ascii_alphabetic)
            }
            '\'' | '’' => {
                matches!((before.last(), after.first()), (Some(b'n' | b'N'), Some(b't' | b'T')))
                    && alone(after.get(1))
            }
            _ if c.is_ascii() || is_unspaced(c) => false,
            _ => c.is_alphanumeric() || is_combining_mark(c) || is_invisible(c),
        }
    }

    fn segment(&mut self, start: usize) {
        let rest = &self.text[start..self.text.floor_char_boundary(start + LONGEST_RUN)];
        let run = &rest[..rest.find(|c| !is_unspaced(c)).unwrap_or(rest.len())];
        self.at = start + run.len();
        let mut from = 0;
        for to in SEGMENTER.segment_str(run).skip(1) {
            self.segmented.push(start + from..start + to);
            from = to;
        }
        self.segmented.reverse();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn split(text: &str) -> Vec<&str> {
        words(text).map(|word| &text[word]).collect()
    }

    #[test]
    fn numbers_and_abbreviations_stay_whole() {
        assert_eq!(
            split("The U.S. isn't paying $9,000.50 (-4 700,5%) for A380 500s."),
            [
                "The", "U.S", "isn't", "paying", "$", "9,000.50", "-4 700,5", "%", "for", "A380",
                "500s"
            ]
        );
    }

    #[test]
    fn hyphens_and_elisions_part_words() {
        assert_eq!(split("l’effondrement d'ex-otages"), ["l", "effondrement", "d", "ex", "otages"]);
    }

    #[test]
    fn unspaced_scripts_are_segmented() {
        assert_eq!(split("政府宣布31所学校关闭。"), ["政府", "宣布", "31", "所", "学校", "关闭"]);
        assert_eq!(count_words("政府宣布31所学校关闭。"), 6);
        assert_eq!(count_words(" well-known -- facts\n"), 3);
    }
}
