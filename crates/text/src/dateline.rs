//! Recognises the place, date and agency that open a news report.

use crate::{Language, WordClass};

const LONGEST: usize = 90;

/// The length in bytes of the dateline that opens `sentence`, as in `DOVRIN, June 12 (Wire) -- `,
/// or zero. A slug in capitals may stand before it: `FERRY _ DOVRIN _ `.
pub(crate) fn dateline(sentence: &str) -> usize {
    let first = one_part(sentence);
    first + if first > 0 { one_part(&sentence[first..]) } else { 0 }
}

fn one_part(sentence: &str) -> usize {
    let head = &sentence[..sentence.floor_char_boundary(LONGEST)];
    let is_dash = |c| matches!(c, '-' | '_' | '—' | '–');
    let dash = head.match_indices(is_dash).map(|(at, _)| at).find(|&at| {
        let rest = &head[at..];
        head[..at].ends_with([' ', '\n', ')']) || rest.starts_with("--") || rest.starts_with('—')
    });
    let Some(dash) = dash else { return 0 };
    let body = sentence[dash..].trim_start_matches(|c: char| is_dash(c) || c.is_whitespace());
    let place = head[..dash].trim_end();
    let (place, agency) = match place.strip_suffix(')').and_then(|p| p.rsplit_once('(')) {
        Some((place, _)) => (place, true),
        None => (place, false),
    };
    let mut words = place.split(|c: char| !c.is_alphanumeric()).filter(|w| !w.is_empty());
    let capitals = |word: &str| word.len() > 2 && word.chars().all(char::is_uppercase);
    // "UNCONFIRMED" looks like a place, and must stay.
    let is_caveat = |word: &str| {
        !word.contains(char::is_lowercase) && Language::ENGLISH.classes(word).has(WordClass::Caveat)
    };
    let dated = place.contains(|c: char| c.is_ascii_digit());
    let lower_case = words.clone().filter(|w| w.len() > 3 && w.starts_with(char::is_lowercase));
    let is_dateline = (agency
        || words.clone().take(2).any(capitals) && body.contains(char::is_lowercase))
        && lower_case.count() <= usize::from(dated)
        && words.clone().count() <= 9
        && !words.any(is_caveat)
        && !body.starts_with(char::is_lowercase)
        && body.contains(char::is_alphabetic);
    if is_dateline { sentence.len() - body.len() } else { 0 }
}
