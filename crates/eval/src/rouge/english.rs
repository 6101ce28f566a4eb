//! English words exactly as ROUGE-1.5.5 reads them with its `-m` and `-l` options.

use std::cell::RefCell;
use std::cmp::Ordering;
use std::ops::Range;

use foldhash::HashMap;
use tidings_text::Key;
use xxhash_rust::xxh3::xxh3_64;

use super::porter;

/// Sorted lines of an irregular form, a space and its base form, from `cargo xtask irregular`.
const IRREGULAR: &str = include_str!("../../data/irregular.txt");

/// ROUGE leaves shorter words as they are.
const SHORTEST_STEMMED: usize = 4;

/// A thread remembers the stems of the first spellings that it meets. This many take 0.5 MB.
const MOST_REMEMBERED: usize = 28_000;

thread_local! {
    static REMEMBERED: RefCell<HashMap<u64, Key>> = RefCell::default();
}

/// Calls `each` with the span and the stem's hash of every run of ASCII letters and digits.
pub(super) fn stems(text: &str, mut each: impl FnMut(Range<usize>, Key)) {
    let mut buffer = String::new();
    REMEMBERED.with_borrow_mut(|remembered| {
        for span in runs(text, |byte| byte.is_ascii_alphanumeric()) {
            let word = &text[span.clone()];
            let spelling = xxh3_64(word.as_bytes());
            let key = remembered.get(&spelling).copied().unwrap_or_else(|| {
                let key = Key(xxh3_64(stem(word, &mut buffer).as_bytes()));
                if remembered.len() < MOST_REMEMBERED {
                    remembered.insert(spelling, key);
                }
                key
            });
            each(span, key);
        }
    });
}

fn stem<'a>(word: &str, buffer: &'a mut String) -> &'a str {
    buffer.clear();
    buffer.push_str(word);
    buffer.make_ascii_lowercase();
    if buffer.len() >= SHORTEST_STEMMED {
        if let Some(base) = base_form(buffer) {
            return base;
        }
        porter::stem(buffer);
    }
    buffer
}

/// Where each word that counts towards the limit ends. Words are separated by ASCII white space,
/// and ROUGE counts the indentation of a line as one more.
pub(super) fn word_ends(text: &str) -> impl Iterator<Item = usize> {
    let is_space = |byte: u8| byte.is_ascii() && char::from(byte).is_whitespace();
    let mut previous_end = 0;
    runs(text, move |byte| !is_space(byte)).flat_map(move |word| {
        let gap = &text[std::mem::replace(&mut previous_end, word.end)..word.start];
        let is_indented = gap.contains('\n') && !gap.ends_with('\n');
        is_indented.then_some(word.start).into_iter().chain([word.end])
    })
}

fn runs(text: &str, belongs: impl Fn(u8) -> bool) -> impl Iterator<Item = Range<usize>> {
    let (bytes, mut end) = (text.as_bytes(), 0);
    std::iter::from_fn(move || {
        let start = end + bytes[end..].iter().position(|&byte| belongs(byte))?;
        end = start + bytes[start..].iter().take_while(|&&byte| belongs(byte)).count();
        Some(start..end)
    })
}

/// A binary search of the table's lines, in place.
fn base_form(word: &str) -> Option<&'static str> {
    let mut lines = IRREGULAR;
    while !lines.is_empty() {
        let before_middle = &lines.as_bytes()[..lines.len() / 2];
        let start = before_middle.iter().rposition(|&byte| byte == b'\n').map_or(0, |at| at + 1);
        let line = &lines[start..];
        match line.bytes().take_while(|&byte| byte != b' ').cmp(word.bytes()) {
            Ordering::Less => lines = &line[line.bytes().position(|byte| byte == b'\n')? + 1..],
            Ordering::Greater => lines = &lines[..start],
            Ordering::Equal => return line[word.len() + 1..].lines().next(),
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stemmed(text: &str) -> String {
        let mut all = Vec::new();
        stems(text, |span, key| {
            let stem = stem(&text[span], &mut String::new()).to_owned();
            assert_eq!(key, Key(xxh3_64(stem.as_bytes())));
            all.push(stem);
        });
        all.join(" ")
    }

    #[test]
    fn every_irregular_form_is_found() {
        for (form, base) in IRREGULAR.lines().filter_map(|line| line.split_once(' ')) {
            assert_eq!(base_form(form), Some(base));
            assert_eq!(base_form(&format!("{form}0")), None);
        }
    }

    #[test]
    fn irregular_forms_of_four_letters_or_more_become_their_unstemmed_base() {
        assert_eq!(stemmed("Mice ran; geese went, better"), "mouse ran goose go good");
    }

    #[test]
    fn anything_but_ascii_letters_and_digits_separates_words() {
        assert_eq!(stemmed("U.S.-led café's $3,000"), "u s led caf s 3 000");
    }

    #[test]
    fn regular_words_follow_porter() {
        assert_eq!(
            stemmed("caresses ponies agreed hoping falling happy relational adoption controls"),
            "caress poni agre hope fall happi relat adopt control"
        );
    }

    #[test]
    fn step_four_takes_off_several_suffixes() {
        assert_eq!(stemmed("governmental professional agreement"), "govern profess agreem");
    }
}
