//! The marks that close a sentence.

/// In bytes; `[better source needed]` fits.
const LONGEST_CITATION: usize = 26;

pub(crate) fn is_terminal(c: char) -> bool {
    matches!(c, '.' | '!' | '?' | '…') || is_firm_terminal(c)
}

/// Marks that serve no other purpose and need no space after them.
pub(crate) fn is_firm_terminal(c: char) -> bool {
    matches!(c, '。' | '！' | '？' | '｡' | '।' | '॥' | '؟' | '۔' | '։' | '።' | '፧' | '။' | '។')
}

pub(crate) fn is_closer(c: char) -> bool {
    matches!(c, '"' | '\'' | ')' | ']' | '”' | '’' | '»' | '“' | '«' | '」' | '』' | '）' | '*')
}

/// Whether `mark` ends a sentence in the script of the text `before` it, as people type it:
/// a colon for the Armenian full stop, a semicolon for the Greek question mark.
pub(crate) fn is_typed_terminal(before: &str, mark: char) -> bool {
    let last = before.trim_end_matches(|c| is_closer(c) || c == '.').chars().next_back();
    matches!((last, mark), (Some('Ա'..='և'), ':') | (Some('Ά'..='ώ'), ';' | '\u{37E}'))
}

/// Whether a text ends as a sentence does. Thai and Lao have no closing mark.
pub(crate) fn is_closed(text: &str) -> bool {
    let mut bare = text.trim_end_matches(|c: char| is_closer(c) || c.is_whitespace()).chars();
    bare.next_back().is_some_and(|c| {
        is_terminal(c) || matches!(c, '\u{E01}'..='\u{EFF}') || is_typed_terminal(bare.as_str(), c)
    })
}

/// A text without the citation marks that it starts with: `[3][4]`, `[note 1]`, `²`.
pub(crate) fn after_citations(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(|c| matches!(c, '¹' | '²' | '³' | '⁰' | '⁴'..='⁹'));
        let reach = &text[..text.floor_char_boundary(LONGEST_CITATION)];
        match reach.find(']').filter(|_| reach.starts_with('[')) {
            Some(close) if !reach[..close].contains(['.', '…']) => {
                text = after_page(&text[close + 1..]);
            }
            _ => return text,
        }
    }
}

/// A text without the page that Wikipedia cites after a mark: `: 44`, `: 12–15`.
fn after_page(text: &str) -> &str {
    let pages = text.strip_prefix(':').map(str::trim_start);
    let pages = pages.filter(|pages| pages.starts_with(|c: char| c.is_ascii_digit()));
    pages.map_or(text, |pages| pages.trim_start_matches(|c: char| c.is_ascii_digit() || c == '–'))
}
