//! The entries of a live blog: which is later, and which ends what another said was so.

use tidings_text::{Sentence, TermId, TermKind, WordClass};

use crate::Statement;

/// An entry has at most this many sentences.
const LONGEST_ENTRY: usize = 12;
const DAY: u32 = 24 * 60;

/// Whether `sentence` is in a later entry of the same document than `other`, if both are in one.
/// Across midnight, the shorter way round the clock counts.
pub(crate) fn is_later_entry(sentence: Sentence<'_>, other: Sentence<'_>) -> Option<bool> {
    let ahead = (DAY + entry_time(sentence)? - entry_time(other)?) % DAY;
    (ahead > 0).then_some(ahead < DAY / 2)
}

/// Whether `later` is from a later entry of the same page, and makes `sentence` out of date.
pub(crate) fn outdates(later: Sentence<'_>, sentence: Sentence<'_>) -> bool {
    let is_one_page = sentence.document().is_entry_beside(later.document())
        || sentence.document_index() == later.document_index()
            && is_later_entry(later, sentence) == Some(true);
    is_one_page && (ends_state(later, sentence) || raises_count(later, sentence))
}

/// Whether `later` tells a deed that ends the state that `sentence` gives:
/// "Police have arrested the gunman" after "The gunman is still on the run". English only.
fn ends_state(later: Sentence<'_>, sentence: Sentence<'_>) -> bool {
    let corpus = sentence.corpus();
    let has = |s: Sentence<'_>, words: &[&str]| {
        s.tokens().iter().any(|token| words.contains(&s.word(token)))
    };
    let terms = sentence.content_terms().filter(|&id| {
        corpus.term(id).kind == TermKind::Content && !corpus.term(id).classes.has(WordClass::Speech)
    });
    let held: Vec<bool> = terms.map(|id| later.content_terms().any(|own| own == id)).collect();
    let is_mostly_held = 3 * held.iter().filter(|&&held| held).count() >= 2 * held.len();
    has(sentence, &["is", "are", "remain", "remains"])
        && has(later, &["has", "have"])
        && !has(later, &["still", "not", "no"])
        && held.first() == Some(&true)
        && (is_mostly_held || has(sentence, &["still"]))
}

/// Whether `later` has every word of `sentence` and a higher count: "The number
/// injured in the fire has risen to 14" after "Three have been injured in the fire".
fn raises_count(later: Sentence<'_>, sentence: Sentence<'_>) -> bool {
    let count = |s: Sentence<'_>| {
        let (statement, mut figures) = (untimed(s), s.quantities());
        figures.retain(|figure| statement.keeps(figure.tokens.start));
        <[_; 1]>::try_from(figures).ok().map(|[only]| only.value)
    };
    let is_word = |&id: &TermId| sentence.corpus().term(id).kind == TermKind::Content;
    let mut words = sentence.content_terms().filter(is_word);
    !later.has_any(&[WordClass::Recurrence])
        && words.all(|id| later.content_terms().any(|own| own == id))
        && !has_other_name(later, sentence)
        && count(later).zip(count(sentence)).is_some_and(|(now, then)| now > then)
}

fn has_other_name(later: Sentence<'_>, sentence: Sentence<'_>) -> bool {
    let names = later.tokens().iter().filter(|token| token.is_capitalised() && token.is_content());
    let mut names = names.filter(|name| !name.is_number());
    names.any(|name| sentence.tokens().iter().all(|token| token.term() != name.term()))
}

/// A sentence without the time that opens it, which is no figure of its claim.
pub(crate) fn untimed(sentence: Sentence<'_>) -> Statement<'_> {
    let time = sentence.text().split(' ').next().filter(|_| minute(sentence.text()).is_some());
    let start = sentence.span().start + time.map_or(0, str::len);
    Statement::part(sentence, |token| token.span().start >= start)
}

/// The minute of the day that opens the sentence's entry.
pub(crate) fn entry_time(sentence: Sentence<'_>) -> Option<u32> {
    let back = std::iter::successors(Some(sentence), Sentence::previous).take(LONGEST_ENTRY);
    back.filter(Sentence::opens_paragraph).find_map(|opening| minute(opening.text()))
}

/// `16:40`, `[16:40]`, `4.40pm` or `4:40 p.m.` at the start of a text.
fn minute(text: &str) -> Option<u32> {
    let text = text.trim_start_matches(['[', '(']);
    let colon = text.bytes().take(3).position(|byte| matches!(byte, b':' | b'.'))?;
    let (hour, minute): (u32, u32) =
        (text[..colon].parse().ok()?, text.get(colon + 1..colon + 3)?.parse().ok()?);
    let rest = &text[colon + 3..];
    let half = rest.trim_start().chars().take(5).take_while(|&c| c.is_alphabetic() || c == '.');
    let half: String = half.filter(|&c| c != '.').collect();
    let hour = match &*half.to_lowercase() {
        "am" => hour % 12,
        "pm" => hour % 12 + 12,
        _ if text.as_bytes()[colon] == b':' && !rest.starts_with(char::is_numeric) => hour,
        _ => return None,
    };
    (hour < 24 && minute < 60).then_some(60 * hour + minute)
}
