//! The marks that close a sentence.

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
