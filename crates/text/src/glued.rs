//! Sentences that lost the space between them: "…the council said.Firefighters used boats…"

use crate::{WordClass, lexicon::Lexicon, punctuation::is_closer, spelling};

/// Fewer words on either side are more likely a name in code, or a product's.
const FEWEST_WORDS: usize = 3;
/// No word, with the marks around it, has more bytes.
const LONGEST_WORD: usize = 60;

/// Whether a sentence ends between `before` and `after`, with only its closing marks between them.
/// `strings.Builder` and `Node.Js` are set apart by the words around them.
pub(crate) fn is_glued(before: &str, after: &str, lexicon: &Lexicon) -> bool {
    if !after.trim_start_matches(['"', '“']).starts_with(char::is_uppercase) {
        return false;
    }
    let mut left = before
        [before.ceil_char_boundary(before.len().saturating_sub(4 * LONGEST_WORD))..]
        .split_whitespace()
        .rev();
    let mut right = after[..after.floor_char_boundary(4 * LONGEST_WORD)].split_whitespace();
    let (Some(last), Some(first), Some(second)) = (left.next(), right.next(), right.next()) else {
        return false;
    };
    let last = last.trim_matches(is_closer);
    let first = first.trim_start_matches(['"', '“']).trim_end_matches([',', ':']);
    let is_word = |word: &str| {
        word.split(['-', '\'', '’']).all(|part| part.chars().skip(1).all(char::is_lowercase))
    };
    let amount = last.trim_start_matches(['$', '€', '£']);
    let is_figure = amount.starts_with(|c: char| c.is_ascii_digit())
        && (amount.len() < last.len()
            || amount.chars().all(|c| c.is_ascii_digit() || matches!(c, ',' | '%')));
    let is = |word: &str, classes: &[WordClass]| {
        spelling::read(word, lexicon.language).0.classes.has_any(classes)
    };
    let is_stop = |word: &str| lexicon.is_stop(&word.to_lowercase());
    let opens = is_stop(first)
        || !is_stop(second)
        || is(second, &[WordClass::Auxiliary, WordClass::Future, WordClass::Possibility])
        || is(last, &[WordClass::Speech, WordClass::Weekday]);
    // "The US.Investors agreed", unlike "call IO.Write here".
    let is_acronym = last.chars().all(char::is_uppercase)
        && left
            .clone()
            .next()
            .is_some_and(|word| is(word, &[WordClass::DefiniteArticle, WordClass::Preposition]))
        && (second.ends_with("ed")
            || is(second, &[WordClass::Speech, WordClass::Future, WordClass::Preterite]));
    (last.len() > 1
        && (is_word(last) || is_figure || is_acronym || is_stop(first) && !last.contains('.')))
        && is_word(first)
        && opens
        && 1 + left.take(FEWEST_WORDS).count() > FEWEST_WORDS
        && right.next().is_some()
        && (is_stop(first) || !second.ends_with('.'))
}
