//! Splits a sentence into tokens much as the Penn Treebank does.

use std::ops::Range;

use crate::{Language, lexicon::Lexicon};

/// Prefixes that keep their hyphen. Other hyphens between letters are tokens.
const PREFIXES: &[&str] = &[
    "al", "anti", "bi", "co", "counter", "de", "e", "ex", "inter", "mid", "mis", "multi", "neo",
    "non", "post", "pre", "pro", "re", "semi", "sub", "un", "vice", "x",
];

const CLITICS: &[&str] = &["s", "re", "ve", "ll", "d", "m"];

/// The byte ranges of a sentence's tokens. Together they cover all but its white space.
pub fn tokenize(sentence: &str) -> Vec<Range<usize>> {
    let mut spans = Vec::with_capacity(sentence.len() / 4);
    let mut start = 0;
    while let Some(first) = sentence[start..].chars().next() {
        let rest = &sentence[start..];
        if first.is_whitespace() {
            start += first.len_utf8();
            continue;
        }
        let length = if is_in_word(first) {
            word_length(rest)
        } else {
            clitic_length(rest).unwrap_or_else(|| mark_length(rest, first))
        };
        spans.push(start..start + length);
        start += length;
    }
    spans
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '\u{300}'..='\u{36f}' | '\u{ad}')
}

fn run_length(text: &str) -> usize {
    let ascii = text.bytes().take_while(u8::is_ascii_alphanumeric).count();
    if text.as_bytes().get(ascii).is_none_or(u8::is_ascii) {
        return ascii;
    }
    text.find(|c| !is_in_word(c)).unwrap_or(text.len())
}

pub(super) fn is_one_of(word: &str, list: &[&str]) -> bool {
    list.iter().any(|listed| listed.eq_ignore_ascii_case(word))
}

/// The length of the "'s" or the like that `text` starts with.
fn clitic_length(text: &str) -> Option<usize> {
    let rest = text.strip_prefix(['\'', '’'])?;
    let length = run_length(rest);
    is_one_of(&rest[..length], CLITICS).then_some(text.len() - rest.len() + length)
}

fn mark_length(text: &str, mark: char) -> usize {
    match mark {
        '.' | '-' | '!' | '?' | '*' | '=' | '_' => text.len() - text.trim_start_matches(mark).len(),
        '`' | '\'' if text[1..].starts_with(mark) => 2,
        _ => mark.len_utf8(),
    }
}

fn word_length(text: &str) -> usize {
    let mut end = run_length(text);
    loop {
        let (word, rest) = text.split_at(end);
        let Some(mark) = rest.chars().next().filter(|&mark| mark != ' ') else {
            return if word.eq_ignore_ascii_case("cannot") { 3 } else { end };
        };
        if rest.starts_with("://") {
            let address = text.split(char::is_whitespace).next().unwrap_or(text);
            return address.trim_end_matches(['.', ',', ';', ')', '>', '"', '”']).len();
        }
        let after = &rest[mark.len_utf8()..];
        let next = &after[..run_length(after)];
        if next.is_empty() {
            return end + usize::from(mark == '.' && is_abbreviation(word, after));
        }
        if matches!(mark, '\'' | '’') {
            if next.eq_ignore_ascii_case("t") && end > 1 && word.ends_with(['n', 'N']) {
                return end - 1;
            } else if is_one_of(next, CLITICS) {
                return end;
            }
        } else if !joins(word, mark, next) {
            return end;
        }
        end += mark.len_utf8() + next.len();
    }
}

fn joins(word: &str, mark: char, next: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    match mark {
        '.' | '@' | '_' => true,
        ',' | ':' | '/' => word.ends_with(is_digit) && next.starts_with(is_digit),
        '&' => word.ends_with(char::is_uppercase) && next.starts_with(char::is_uppercase),
        '-' if next.starts_with(is_digit) => word.ends_with(char::is_uppercase),
        '-' => is_one_of(word, PREFIXES),
        _ => false,
    }
}

fn is_abbreviation(word: &str, after: &str) -> bool {
    if after.starts_with('.') {
        return false;
    }
    match word.as_bytes() {
        [.., b'.', letter] => letter.is_ascii_alphabetic(),
        [letter] => letter.is_ascii_uppercase() && !after.is_empty(),
        [first, ..] if first.is_ascii_uppercase() => {
            Lexicon::of(Language::ENGLISH).abbreviation(word).is_some()
        }
        _ => matches!(word, "vs" | "etc") && !after.is_empty(),
    }
}
