//! The form in which all text leaves this crate: NFC, `\n` line ends, no control characters.

use std::str::Chars;

use tidings_text::Document;
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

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
    let mut cleaned = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        let (line, end) = line.strip_suffix("\r\n").map_or((line, ""), |line| (line, "\n"));
        match is_clean(line) {
            true => cleaned.push_str(line),
            false => cleaned.extend(without_controls(line).nfc()),
        }
        cleaned.push_str(end);
    }
    cleaned
}

fn is_clean(text: &str) -> bool {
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

fn without_controls(text: &str) -> String {
    let mut kept = String::with_capacity(text.len());
    let mut chars = text.chars();
    while let Some(c) = chars.next() {
        match c {
            '\r' | '\u{b}' | '\u{85}' | '\u{2028}' => kept.push('\n'),
            '\u{c}' | '\u{2029}' => kept.push_str("\n\n"),
            '\u{1b}' => skip_escape_sequence(&mut chars),
            c if is_unwanted(c) => {}
            c => kept.push(c),
        }
    }
    kept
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
            assert_eq!(unicode_normalization::char::canonical_combining_class(c), 0, "{c:?}");
        }
    }
}
