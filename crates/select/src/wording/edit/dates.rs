//! English days named from the writer's standpoint, and the dates that they mean.

use std::ops::Range;

use tidings_text::WordClass;

use crate::{
    Swap,
    wording::{cues::Spread, word::Word},
};

/// The bytes of a relative day that `word` opens, and the date to put there.
pub(super) fn dated(word: Word<'_>, spread: Spread) -> Option<(Range<usize>, Swap)> {
    if spread == Spread::OneDay
        || !word.is(WordClass::RelativeDay) && !word.is_one_of(&["last", "this"])
    {
        return None;
    }
    let time =
        word.right().filter(|right| right.is(WordClass::TimeOfDay) && !right.is_capitalised());
    let last = time.unwrap_or(word);
    let today = word.sentence.document().date?.local_day()?;
    let (day, time) = match (&*word.text().to_ascii_lowercase(), time.map(Word::text)) {
        ("yesterday", time) | ("last", time @ Some("night")) => (today.yesterday().ok()?, time),
        ("tomorrow", time) => (today.tomorrow().ok()?, time),
        ("today", None) if dates_an_event(word) => (today, None),
        ("this", Some(time)) if time != "night" => (today, Some(time)),
        ("tonight", None) => (today, Some("night")),
        _ => return None,
    };
    let is_possessive = owns_an_event(word, last);
    if !(is_possessive || stands_free(word, last)) || !word.is_editable() {
        return None;
    }
    let governed = word.follows(&[
        "since", "until", "till", "from", "by", "for", "of", "on", "through", "before", "after",
        "between",
    ]) || word.follows(&["is", "was"]) && last.right().is_none();
    let is_verb = |word: Word<'_>| {
        word.is_past_form() || word.is(WordClass::Auxiliary) || word.is_one_of(&["will", "marks"])
    };
    // "Today is the deadline" has the day as its subject, and so may a later clause.
    let before_verb =
        last.right().is_some_and(|next| is_verb(next) || word.index == 0 && next.text() == "also");
    let opens_clause = word.left().is_none_or(|left| {
        left.is_saying() || left.is_one_of(&["that", "but", "and", "because", "as", "if"])
    });
    if before_verb && opens_clause && word.earlier().any(is_verb) {
        return None;
    }
    let subject = before_verb && word.earlier().all(|earlier| earlier.is(WordClass::Connective));
    let date = format!(
        "{}{}{}",
        if governed || subject || is_possessive { "" } else { "on " },
        time.map(|time| format!("the {time} of ")).unwrap_or_default(),
        day.strftime(if spread == Spread::Years { "%-d %B %Y" } else { "%-d %B" }),
    );
    let span = word.through(last);
    Some((span.clone(), Swap { date: Some(date), ..word.swap(span) }))
}

/// "Yesterday's figures sent the pound down", unlike "Yesterday's rebels are today's ministers".
fn owns_an_event(first: Word<'_>, last: Word<'_>) -> bool {
    let is_verb = |word: &Word<'_>| word.is_past_form() || word.is(WordClass::Auxiliary);
    first.index == 0
        && first.is_one_of(&["yesterday"])
        && last.index == 0
        && last.gap_after().starts_with(['\'', '’'])
        && last
            .later()
            .take(12)
            .find(is_verb)
            .is_some_and(|verb| verb.is_past_form() || verb.is(WordClass::Past))
        && !last.later().any(|word| word.is(WordClass::RelativeDay) && !word.is_capitalised())
}

/// Whether the words from `first` to `last` tell when, and are no part of a longer phrase.
fn stands_free(first: Word<'_>, last: Word<'_>) -> bool {
    // "USA Today", "today's", "yesterday, 1 June".
    let named = first.is_capitalised() && first.index > 0
        || first.text() == "Tomorrow" && last.right().is_some_and(Word::is_capitalised)
        || first.gap_before().ends_with(['-', '/', '.', '_'])
        || last.gap_after().trim_start().starts_with(['\'', '’', '-', '(', '_'])
        || last
            .later()
            .take(2)
            .any(|word| word.is_day() || word.is(WordClass::Month) && word.is_capitalised());
    // "Their last night", "the day before yesterday", "a year ago today", "a week tomorrow".
    let counted = first.follows(&["the", "a", "his", "her", "its", "their", "s", "ago"])
        || first.is_one_of(&["tomorrow", "today"])
            && first.follows(&["week", "weeks", "fortnight"])
        || first.is_one_of(&["tomorrow"]) && last.precedes(&["week"])
        || first.index < last.index && first.follows(&["that", "this", "one", "my", "our", "your"])
        || first.follows(&["before", "after", "from"])
            && first.earlier().take(2).any(|word| word.is_one_of(&["day", "week"]));
    // "The cars of tomorrow", "it seems like yesterday", "what he is up to today".
    let figurative = first.follows(&["than", "like", "only", "to"])
        || first.left().is_some_and(|of| of.text() == "of" && !of.follows(&["as"]));
    // "It is as if it happened yesterday", "If the vote were held tomorrow, she would win."
    let imagined = first.earlier().any(|word| {
        let is_clause = || {
            word.right().is_some_and(|subject| {
                !subject.is_lexical() && !subject.is_one_of(&["a", "an", "the"])
            })
        };
        word.is_one_of(&["if", "though"]) && word.follows(&["as"])
            || word.is_one_of(&["like"]) && is_clause()
            || word.is_one_of(&["if"]) && Word::all(word.sentence).any(|w| w.is_one_of(&["would"]))
    });
    // "They chose yesterday as a holiday."
    let object = last.precedes(&["as"])
        && first.left().is_some_and(|verb| verb.is_past_form() || verb.text().ends_with("ing"));
    !(named || counted || figurative || imagined || object)
}

/// "Today" also means "nowadays". It is a day in a sentence that reports what was said, or where
/// its clause has a past or future verb and no present tense.
fn dates_an_event(today: Word<'_>) -> bool {
    let is_verb = |word: &Word<'_>| word.is_past_form() || word.is_one_of(&["was", "were", "will"]);
    let in_clause = |word: &Word<'_>| {
        matches!(word.gap_after().trim(), "" | "-" | "." | "'" | "’")
            && !word.is_one_of(&[
                "that", "which", "who", "what", "than", "as", "if", "how", "why", "from", "even",
            ])
    };
    let verb = match today.index {
        // In "Today, voters show a taste shaped by war", the article follows a verb in the present.
        0 => {
            let has_object =
                |word: &Word<'_>| word.is_lexical() && word.precedes(&["a", "an", "the"]);
            today.later().find(|word| is_verb(word) || has_object(word)).filter(is_verb)
        }
        _ => today
            .earlier()
            .take_while(in_clause)
            .find(is_verb)
            .or(today.right().filter(|right| right.is_past_form())),
    };
    let Some(verb) = verb else { return false };
    if verb.is_saying() && verb.index.abs_diff(today.index) <= 2 {
        return !verb.follows(&["is", "are", "be", "often"]);
    }
    let present = |word: Word<'_>| {
        word.is_one_of(&[
            "is", "are", "has", "have", "do", "does", "can", "may", "might", "could", "would",
            "still", "now", "remain", "remains",
        ])
    };
    let is_main = |word: &Word<'_>| {
        word.index <= verb.index.max(today.index)
            || !word.is_one_of(&["that", "after", "because", "saying", "and", "but"])
    };
    // "Widely used today" and "certified specialists" hold participles, and no tense.
    let subject = |left: Word<'_>| {
        left.term().is_content() && !left.text().ends_with("ly")
            || left.is(WordClass::Pronoun)
            || left.is_one_of(&["was", "were", "it", "be", "i", "we"])
    };
    let finite = verb.previous().is_some_and(subject) && !verb.precedes(&["by"])
        || verb.is(WordClass::Preterite);
    let lasting =
        verb.is_one_of(&["used", "known", "considered", "regarded", "seen", "called", "needed"]);
    finite
        && !lasting
        && (!verb.is_saying() || verb.index + 5 > today.index)
        && !Word::all(today.sentence).take_while(is_main).any(present)
        && !today.left().is_some_and(|left| left.is_number() || left.text() == "until")
}
