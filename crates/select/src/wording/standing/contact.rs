//! Web addresses, e-mail addresses and telephone numbers.

use tidings_text::Sentence;

use crate::wording::word::Word;

/// A telephone number has at least this many digits.
const FEWEST_DIGITS: usize = 7;
/// A sentence with more common words says something besides where to turn.
const MOST_COMMON_WORDS: usize = 9;

pub(super) fn is_address(word: &str) -> bool {
    word.contains("://") || word.starts_with("www.") || word.contains('@') && word.contains('.')
}

/// A line that is little more than a link or an e-mail address.
pub(super) fn is_address_line(sentence: Sentence<'_>) -> bool {
    let mut words = sentence.text().split_whitespace();
    sentence.word_count() <= 4
        && !sentence.is_entry()
        && words.clone().any(is_address)
        && words.all(|word| is_address(word) || !word.starts_with(char::is_lowercase))
}

/// Whether a sentence only tells where to turn: it ends in an address or a telephone number, has
/// few other words, and reports nothing that was said or done.
pub(super) fn points_elsewhere(sentence: Sentence<'_>) -> bool {
    let last = sentence.text().split_whitespace().next_back().unwrap_or_default();
    let last = last.trim_start_matches(['(', '<']);
    let before =
        || Word::all(sentence).take_while(|w| w.span().end + last.len() < sentence.span().end);
    (is_address(last) || is_telephone(last))
        && !before().any(|word| word.is_past_form() || word.is_saying())
        && before().filter(|word| word.is_lexical() && !word.is_capitalised()).count()
            <= MOST_COMMON_WORDS
}

/// `555-0172` or `1-800-555-0172`, unlike the date `2024-03-09` or the years `1998-2004`.
fn is_telephone(word: &str) -> bool {
    let mut groups = word.trim_start_matches('+').trim_end_matches(['.', ')']).rsplit('-');
    let is_digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    word.bytes().filter(u8::is_ascii_digit).count() >= FEWEST_DIGITS
        && groups.clone().all(is_digits)
        && groups.next().is_some_and(|last| last.len() == 4)
        && groups.next().is_some_and(|exchange| exchange.len() == 3)
}
