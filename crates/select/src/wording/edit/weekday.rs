//! The day of an English report, where it is known to have passed and to limit nothing.

use std::ops::Range;

use tidings_text::{Sentence, TermKind, WordClass};

use crate::wording::word::Word;

/// The sentence's only day, with "on" and "morning" around it, if it stands right after the verb
/// that it dates. After an object it may date that: "called a strike on Sunday".
pub(super) fn past(sentence: Sentence<'_>) -> Option<Range<usize>> {
    sentence.has_any(&[WordClass::Weekday, WordClass::RelativeDay]).then_some(())?;
    let mut days = Word::all(sentence).filter(|word| word.is_day());
    let day = days.next().filter(|day| !day.is_one_of(&["tomorrow", "tonight"]))?;
    let last = day.right().filter(|word| word.is(WordClass::TimeOfDay)).unwrap_or(day);
    let first = day.left().filter(|word| word.text() == "on").unwrap_or(day);
    let before = first.left()?;
    let verb = before.left().filter(|_| before.text() == "here").unwrap_or(before);
    let passive = verb.follows(&["was", "were"]);
    let reports = verb.text() == "said" || verb.is_saying() && last.precedes(&["that"]);
    // A bare weekday may be the object: "declared Monday a holiday".
    let adverbial = first.index < day.index || day.is(WordClass::RelativeDay) || passive;
    // Any other past form may be a participle: "police want the road closed on Sunday".
    let happened = verb.is_past_form()
        && !verb.is(WordClass::Scheduling)
        && (passive || verb.is(WordClass::Preterite));
    // The day limits a count, a denial, a supposition and a record.
    let limits = |word: Word<'_>| {
        word.is_number()
            || word.term().kind == TermKind::Negation
            || word.is(WordClass::Hedge) && !word.is(WordClass::Connective)
            || word.text().ends_with("est")
            || word.is_one_of(&[
                "most",
                "first",
                "worst",
                "record",
                "again",
                "all",
                "dozens",
                "hundreds",
                "thousands",
            ])
    };
    let safe = if reports {
        !verb.earlier().any(|word| word.term().kind == TermKind::Negation)
    } else {
        let tensed =
            |word: Word<'_>| word.is(WordClass::Auxiliary) && !word.is_one_of(&["was", "were"]);
        adverbial && happened && !Word::all(sentence).any(limits) && !verb.earlier().any(tensed)
    };
    // "A day later" and "that night" count from it.
    let anchors = Word::all(sentence).any(|word| {
        word.is_one_of(&["day", "days", "hours", "earlier", "later"])
            || word.is(WordClass::TimeOfDay) && word.index != last.index
    });
    (safe && !anchors && days.next().is_none() && ends_phrase(last) && day.is_editable())
        .then(|| before.span().end..last.span().end)
}

/// Whether nothing goes on from the day: no date, hour, possessive, noun or verb.
fn ends_phrase(last: Word<'_>) -> bool {
    let Some(next) = last.next() else { return last.gap_after().trim() == "." };
    let figure = last.later().take(3).any(Word::is_number) && next.text() != "that";
    let opens = last.precedes(&[
        "that", "the", "a", "an", "it", "its", "in", "after", "when", "off", "near", "to", "with",
        "by",
    ]) || last.right().is_some_and(|right| right.is(WordClass::Pronoun));
    !figure && (opens || last.gap_after().trim() == ",")
}
