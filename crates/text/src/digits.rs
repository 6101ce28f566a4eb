//! The value of a number in digits.

/// Splits `2.5bn` into `2.5` and `bn`.
pub(crate) fn split_unit(word: &str) -> (&str, &str) {
    word.split_at(word.find(char::is_alphabetic).unwrap_or(word.len()))
}

/// Reads `9,000.5`, `9.000,5` and `9 000,5` alike. A lone separator before exactly three digits
/// groups thousands in every language, so that a number keeps its value whatever the text around.
pub(crate) fn parse_digits(digits: &str) -> Option<f64> {
    if !digits.ends_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    // A version or a date, such as 2.4.10, is a name and has no value.
    if digits.split('.').count() > 2 && digits.split('.').skip(1).any(|part| part.len() < 3) {
        return None;
    }
    let decimal = digits.rfind(['.', ',', ':']).filter(|&at| {
        let (whole, mark) = (&digits[..at], digits.as_bytes()[at]);
        digits.len() - at != 4
            || whole.trim_start_matches('-') == "0"
            || whole.bytes().any(|b| matches!(b, b'.' | b',' | b' ') && b != mark)
    });
    let kept = digits.char_indices().filter_map(|(at, c)| match c {
        _ if Some(at) == decimal => Some('.'),
        '0'..='9' | '-' => Some(c),
        _ => None,
    });
    kept.collect::<String>().parse().ok().filter(|value: &f64| value.is_finite())
}
