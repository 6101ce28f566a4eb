//! The spelling by which a word is looked up.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use crate::words::is_invisible;

/// A word in lower case and compatibility form, with signs spelled out.
pub(crate) fn fold<'a>(word: &'a str, buffer: &'a mut String) -> &'a str {
    match word {
        "%" | "％" => return "percent",
        "$" => return "dollar",
        "€" => return "euro",
        "£" => return "pound",
        "¥" => return "yen",
        _ if word.bytes().all(|b| b.is_ascii_lowercase()) => return word,
        _ => buffer.clear(),
    }
    if word.is_ascii() {
        buffer.push_str(word);
        buffer.make_ascii_lowercase();
    } else {
        let plain = |c| match c {
            '’' => '\'',
            '−' => '-',
            'ё' => 'е',
            'ς' => 'σ',
            _ => c,
        };
        // NFKC alone would make 106 of 10⁶.
        let raised = |c| matches!(c, '¹' | '²' | '³' | '⁰'..='⁹');
        let power = word.find(raised).filter(|&at| word[..at].ends_with(char::is_numeric));
        let (base, exponent) = word.split_at(power.unwrap_or(word.len()));
        let visible = base.nfkc().chain(exponent.chars()).filter(|&c| !is_invisible(c));
        // The lower case of İ would keep the dot as a mark of its own.
        let undotted = visible.map(|c| if c == 'İ' { 'i' } else { c });
        buffer.extend(undotted.flat_map(char::to_lowercase).map(plain));
    }
    if buffer.starts_with(char::is_alphabetic) && buffer.contains('.') {
        buffer.retain(|c| c != '.');
    }
    buffer
}

/// A folded word without its accents.
pub(crate) fn unaccented(word: &str) -> String {
    fold(word, &mut String::new()).nfd().filter(|&c| !is_combining_mark(c)).collect()
}
