//! Whether the word before a full stop is an abbreviation, listed or not.

use unicode_normalization::char::is_combining_mark;

use crate::lexicon::{Abbreviation, Lexicon};

/// No abbreviation has more bytes.
const LONGEST: usize = 24;

/// The word that a text ends with, inner full stops included.
pub(crate) fn last_word(text: &str) -> &str {
    let in_word = |c: char| c.is_alphanumeric() || c == '.' || is_combining_mark(c);
    &text[text.trim_end_matches(in_word).len()..]
}

/// What a full stop after `sentence`, the start of one, would abbreviate.
pub(crate) fn abbreviation(sentence: &str, lexicon: &Lexicon) -> Option<Abbreviation> {
    let word = Some(last_word(sentence)).filter(|word| word.len() <= LONGEST)?;
    let before = &sentence[..sentence.len() - word.len()];
    let short = |part: &str| {
        let letter = |c: char| c.is_uppercase() || c.is_lowercase() || matches!(c, 'ء'..='ي');
        (1..=2).contains(&part.chars().count()) && part.chars().all(letter)
    };
    let initial =
        word.chars().count() == 1 && short(word) && !before.ends_with(['\'', '’', '°', '/']);
    let dotted = word.contains('.') && word.split('.').all(short);
    let ordinal = (1..=2).contains(&word.len())
        && word.bytes().all(|b| b.is_ascii_digit())
        && (lexicon.dotted_ordinals || before.is_empty());
    // After a number it is a unit, which takes no full stop: "12 km."
    let clipped = !lexicon.english
        && !lexicon.vowelless_words
        && lacks_vowels(word)
        && before.ends_with(char::is_whitespace)
        && !before.trim_end().ends_with(|c: char| c.is_ascii_digit());
    lexicon
        .abbreviation(word)
        .or((initial || dotted || ordinal || clipped).then_some(Abbreviation::Other))
}

/// `zgn`, `Kl`, `пгт`; but not `BBC`, which takes no full stop.
fn lacks_vowels(word: &str) -> bool {
    let consonant = |c: char| "bcdfghjklmnpqrstvwxzбвгджзклмнпрстфхцчшщ".contains(c);
    let mut letters = word.chars();
    letters.next().is_some_and(|first| first.to_lowercase().all(consonant))
        && !letters.as_str().is_empty()
        && letters.all(consonant)
}
