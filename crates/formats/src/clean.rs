//! The form in which all text leaves this crate: NFC, `\n` line ends, no control characters.

use std::{iter, ops::Range, str::Chars};

use tidings_text::Document;
use unicode_normalization::{
    IsNormalized, UnicodeNormalization, char::canonical_combining_class, is_nfc_quick,
};

use crate::address::is_web_address;

/// Cleans every field of a document, and drops the empty ones and a link that is not http(s).
pub(crate) fn clean_document(mut document: Document) -> Document {
    let line = |field: Option<String>| field.map(|f| clean_line(&f)).filter(|f| !f.is_empty());
    document.title = line(document.title);
    document.author = line(document.author);
    document.link = line(document.link).filter(|link| is_web_address(link));
    document.id = clean(document.id).replace(['\n', '\t'], " ");
    if !is_clean(&document.text) {
        let text = cleaned(&document.text);
        // Its spans were those of the other text.
        document.structure.retain(|_| text == document.text);
        document.text = text;
    }
    document
}

/// Clean text on one line, with single spaces.
pub(crate) fn clean_line(text: &str) -> String {
    tidings_text::one_line(&clean(text.to_owned()))
}

/// Clean text. Text that is clean already, as most is, is scanned once and not copied.
pub(crate) fn clean(text: String) -> String {
    if is_clean(&text) { text } else { cleaned(&text) }
}

fn cleaned(text: &str) -> String {
    traced(text, |_, _, _| {})
}

/// Clean text. `meet` is told, in order, of places in it and the same places in `text`, and
/// whether each ends a character with its marks. Between those characters nothing was changed.
pub(crate) fn traced(text: &str, mut meet: impl FnMut(usize, usize, bool)) -> String {
    let (mut cleaned, mut at) = (String::with_capacity(text.len()), 0);
    for whole in text.split_inclusive('\n') {
        let line = whole.strip_suffix("\r\n").unwrap_or(whole);
        meet(cleaned.len(), at, false);
        if is_clean(line) {
            cleaned.push_str(line);
        } else {
            let (mut kept, mut marks) = (without_controls(line).peekable(), String::new());
            while let Some((first, mut span)) = kept.next() {
                marks.clear();
                while let Some((mark, next)) =
                    kept.next_if(|&(c, _)| may_compose(c) && !first.is_whitespace())
                {
                    marks.push(mark);
                    span.end = next.end;
                }
                meet(cleaned.len(), at + span.start, false);
                match marks.is_empty() && is_inert(first) {
                    true => cleaned.push(first),
                    false => cleaned.extend(iter::once(first).chain(marks.chars()).nfc()),
                }
                meet(cleaned.len(), at + span.end, true);
            }
        }
        cleaned.extend((line.len() < whole.len()).then_some('\n'));
        at += whole.len();
    }
    cleaned
}

/// Whether NFC may join or swap a character with the one before it (UAX 15, 9.1).
fn may_compose(c: char) -> bool {
    if is_inert(c) {
        return false;
    }
    let first = iter::once(c).nfd().next().unwrap_or(c);
    canonical_combining_class(first) != 0 || is_nfc_quick(iter::once(first)) != IsNormalized::Yes
}

pub(crate) fn is_clean(text: &str) -> bool {
    /// Short, so that one curly quote sends few bytes down the slow path; long enough to vectorise.
    const BLOCK: usize = 64;
    let plain = |b: u8| (b' '..=b'~').contains(&b) | (b == b'\n') | (b == b'\t');
    let mut rest = text;
    while !rest.is_empty() {
        let (block, after) = rest.split_at(rest.ceil_char_boundary(BLOCK));
        let settled =
            block.bytes().fold(true, |all, b| all & plain(b)) || block.chars().all(is_inert);
        if !settled {
            // The character after the block shows marks that are out of order across its end.
            let composed = is_nfc_quick(block.chars().chain(after.chars().next()));
            if composed != IsNormalized::Yes || block.chars().any(is_unwanted) {
                return false;
            }
        }
        rest = after;
    }
    true
}

/// Common characters that are wanted and that NFC never changes, known without a table look-up.
fn is_inert(c: char) -> bool {
    matches!(c, ' '..='~' | '\n' | '\u{ae}'..='\u{2ff}' | '\u{388}'..='\u{482}'
        | '\u{5d0}'..='\u{5ea}' | '\u{61d}'..='\u{64a}' | '\u{2010}'..='\u{2027}'
        | '\u{3001}'..='\u{3029}' | '\u{3041}'..='\u{3096}' | '\u{309b}'..='\u{9fff}' | '\u{ac00}'..='\u{d7a3}'
        | '\u{ff01}'..='\u{ff5e}')
}

/// Controls, soft hyphens, stray byte order marks, and separators and overrides of direction.
fn is_unwanted(c: char) -> bool {
    (c.is_control() && c != '\n' && c != '\t')
        || matches!(c, '\u{ad}' | '\u{feff}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Each character that stays, with the bytes that it stands for.
fn without_controls(text: &str) -> impl Iterator<Item = (char, Range<usize>)> {
    let mut chars = text.chars();
    let steps = iter::from_fn(move || {
        let (start, c) = (text.len() - chars.as_str().len(), chars.next()?);
        if c == '\u{1b}' {
            skip_escape_sequence(&mut chars);
        }
        let (kept, times) = match c {
            '\r' | '\u{b}' | '\u{85}' | '\u{2028}' => ('\n', 1),
            '\u{c}' | '\u{2029}' => ('\n', 2),
            c => (c, usize::from(!is_unwanted(c))),
        };
        Some(iter::repeat_n((kept, start..start + c.len_utf8()), times))
    });
    steps.flatten()
}

/// Skips what follows ESC in a colour code or a terminal command (ECMA-48, 5.4 and 8.3.89).
fn skip_escape_sequence(chars: &mut Chars<'_>) {
    let rest = chars.as_str();
    let after = if let Some(parameters) = rest.strip_prefix('[') {
        let last = parameters.trim_start_matches(|c| matches!(c, '0'..='?'));
        last.strip_prefix(|c| matches!(c, '@'..='~'))
    } else if let Some(command) = rest.strip_prefix(']') {
        let end = command.trim_start_matches(|c: char| !c.is_control());
        end.strip_prefix('\u{7}').or_else(|| end.strip_prefix("\u{1b}\\"))
    } else {
        None
    };
    *chars = after.unwrap_or(rest).chars();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shortcut_agrees_with_the_unicode_tables() {
        for c in ('\0'..='\u{ffff}').filter(|&c| is_inert(c)) {
            assert!(!is_unwanted(c) && is_nfc_quick([c].into_iter()) == IsNormalized::Yes, "{c:?}");
            assert_eq!(canonical_combining_class(c), 0, "{c:?}");
        }
    }
}
