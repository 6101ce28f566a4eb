//! Follows quotation marks from one sentence to the next.

use crate::scan::find_byte;

/// Whether the reader stands inside a quotation.
#[derive(Clone, Copy, Default)]
pub(crate) struct Quotation {
    pub(crate) open: bool,
    /// Whether the text last read had a quotation mark.
    pub(crate) marked: bool,
}

impl Quotation {
    /// Reads on through `text`, and tells whether its own marks pair up.
    pub(crate) fn read(&mut self, text: &str) -> bool {
        let bytes = text.as_bytes();
        let (mut depth, mut paired) = (0_u32, true);
        let mut at = 0;
        self.marked = false;
        while let Some(skip) = find_byte(&bytes[at..], may_start_quote) {
            let mark = at + skip;
            let Some(c) = text[mark..].chars().next() else { break };
            at = mark + c.len_utf8();
            if matches!(c, '`' | '\'') {
                let run = bytes[mark..].iter().take_while(|&&b| b == bytes[mark]).count();
                at = mark + run;
                if run < 2 {
                    continue;
                }
            }
            let spaced_before = text[..mark].chars().next_back().is_none_or(|c| {
                c.is_whitespace() || matches!(c, '(' | '[' | '-' | '—' | ':' | '：')
            });
            let spaced_after = text[at..].chars().next().is_none_or(char::is_whitespace);
            let opens = match c {
                '`' | '„' | '「' | '『' => true,
                '”' | '」' | '』' => false,
                // These open in one language and close in another.
                '"' | '\'' | '“' | '«' | '»' if spaced_before != spaced_after => spaced_before,
                '«' => true,
                '»' => false,
                '"' | '\'' | '“' => depth == 0 && !(self.open && paired && mark > 0),
                _ => continue,
            };
            paired &= opens || depth > 0;
            depth = if opens { depth + 1 } else { depth.saturating_sub(1) };
            (self.open, self.marked) = (depth > 0, true);
        }
        paired && depth == 0
    }
}

fn may_start_quote(b: u8) -> bool {
    (b == b'"') | (b == b'`') | (b == b'\'') | (b == 0xC2) | (b == 0xE2) | (b == 0xE3)
}
