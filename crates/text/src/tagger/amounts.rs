//! Numbers and amounts of money, found by rule.

use super::{EntityKind, Tag, Token, tokenize::is_one_of};

const SCALES: &[&str] = &["hundred", "thousand", "million", "billion", "trillion", "bn", "m"];

const CURRENCIES: &[&str] = &[
    "baht", "cent", "cents", "dinars", "dollar", "dollars", "euro", "euros", "francs", "kroner",
    "kronor", "lira", "lire", "pence", "pesos", "rand", "ringgit", "roubles", "rubles", "rupees",
    "rupiah", "shekels", "yen", "yuan",
];

const CODES: &[&str] = &["AUD", "CAD", "CHF", "CNY", "EUR", "GBP", "INR", "JPY", "USD"];

fn is_currency_sign(token: &Token) -> bool {
    matches!(token.text, "$" | "€" | "£" | "¥" | "₹") || CODES.contains(&token.text)
}

/// The length in tokens and the kind of the amount that `tokens` starts with.
pub(super) fn amount_at(tokens: &[Token]) -> Option<(usize, EntityKind)> {
    let prefix = match tokens {
        [sign, ..] if is_currency_sign(sign) => 1,
        [country, sign, ..]
            if sign.text == "$"
                && country.span.end == sign.span.start
                && country.text.bytes().all(|byte| byte.is_ascii_uppercase()) =>
        {
            2
        }
        _ => 0,
    };
    let end = prefix + number_length(&tokens[prefix..], prefix > 0)?;
    let is_currency = |token: &Token| is_currency_sign(token) || is_one_of(token.text, CURRENCIES);
    let suffix = match &tokens[end..] {
        // The sign in "2007 $5" belongs to the second number.
        [sign, next, ..] if is_currency_sign(sign) && next.tag == Tag::Numeral => 0,
        [currency, ..] if is_currency(currency) => 1,
        [country, currency, ..]
            if matches!(country.text, "U.S." | "US") && is_currency(currency) =>
        {
            2
        }
        [pounds, sterling, ..] if (pounds.text, sterling.text) == ("pounds", "sterling") => 2,
        _ => 0,
    };
    Some((end + suffix, if prefix + suffix > 0 { EntityKind::Money } else { EntityKind::Number }))
}

fn number_length(tokens: &[Token], after_sign: bool) -> Option<usize> {
    let first = tokens.first()?;
    if first.tag != Tag::Numeral && !(after_sign && first.text.starts_with(char::is_numeric)) {
        return None;
    }
    let is_spelled =
        |token: &Token| token.tag == Tag::Numeral && token.text.starts_with(char::is_alphabetic);
    let mut length = 1;
    loop {
        length += match &tokens[length - 1..] {
            [_, scale, ..]
                if is_one_of(scale.text, SCALES) && (after_sign || scale.text.len() > 1) =>
            {
                1
            }
            [a, b, ..] if is_spelled(a) && is_spelled(b) => 1,
            [a, hyphen, b, ..] if is_spelled(a) && hyphen.text == "-" && is_spelled(b) => 2,
            _ => return Some(length),
        };
    }
}
