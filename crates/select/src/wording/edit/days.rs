//! Cuts that lose next to nothing: a weekday that has passed, and a connective in mid-sentence.

use std::ops::Range;

use tidings_text::{TermKind, WordClass};

use super::Line;

pub(super) fn slight_cuts(line: &Line<'_>) -> Vec<Range<usize>> {
    let connectives = (1..line.len()).filter_map(|index| connective(line, index));
    stale_day(line).into_iter().chain(connectives).collect()
}

fn connective(line: &Line<'_>, index: usize) -> Option<Range<usize>> {
    let between_commas = line.has_comma(index) && line.has_comma(index + 1);
    let is_connective = match line.word(index) {
        "however" | "meanwhile" | "moreover" => {
            between_commas && line.pauses(0).next() == Some(index)
        }
        "also" => {
            line.is_plain(index)
                && line.is_plain(index + 1)
                && line.pauses(0).all(|pause| pause > index)
                && !(0..index)
                    .any(|before| matches!(line.word(before), "but" | "and" | "who" | "that"))
        }
        "here" => line.classes(index - 1..index).has(WordClass::Speech) && line.is_plain(index),
        _ => false,
    };
    let end = line.gap_span(index + 1);
    (is_connective && line.is_expendable(index..index + 1))
        .then(|| line.gap_span(index).start..end.start + usize::from(between_commas))
}

/// The one weekday of a report in the past tense, with `on`, `late` or `morning` around it.
fn stale_day(line: &Line<'_>) -> Option<Range<usize>> {
    let mut days = (0..line.len()).filter(|&index| {
        line.word(index).ends_with("day")
            && line.classes(index..index + 1).has_any(&[WordClass::Weekday, WordClass::RelativeDay])
    });
    let day = days.next()?;
    if days.next().is_some() {
        return None;
    }
    let is = |index: usize, words: &[&str]| {
        words.iter().any(|w| line.word(index).eq_ignore_ascii_case(w))
    };
    let mut start = day;
    start -= usize::from(start > 0 && is(start - 1, &["on"]));
    start -= usize::from(start > 0 && is(start - 1, &["early", "late", "earlier", "later"]));
    let end = day + 1 + usize::from(is(day + 1, &["morning", "afternoon", "evening", "night"]));
    let joined = !(start + 1..end).all(|index| line.is_plain(index));
    // A date, a possessive, a range or a name goes on from the weekday.
    let runs_on = line.gap(end).starts_with(['\'', '’', '-'])
        || is(end, &["and", "or", "through", "until", "local", "last", "next", "of"])
        || (end..end + 2).any(|at| matches!(line.kind(at), Some(TermKind::Number(_))))
            && start > 0
            && line.is_capitalised(end)
        || line.word(end).starts_with(|c: char| c.is_ascii_digit())
        || start == day
            && line.is_plain(end)
            && line.is_capitalised(end)
            && !line.is_verb(day.wrapping_sub(1));
    // Without "on", a day may be a subject or qualify a noun: "said Friday prayers were held".
    let after_saying = start > 0 && line.classes(start - 1..start).has(WordClass::Speech);
    let heads_phrase = !is(start, &["on"])
        && line.is_plain(end)
        && match line.kind(end) {
            Some(TermKind::Content) if !line.is_capitalised(end) => {
                after_saying || !line.is_verb(end)
            }
            _ => after_saying && line.is_verb(end),
        };
    if joined || runs_on || heads_phrase || !line.is_expendable(start..end) {
        return None;
    }
    if start == 0 {
        let opens =
            day > 0 && (line.has_comma(end) || line.is_plain(end)) && line.gap(0).is_empty();
        return (opens && is_past(line, line.len()))
            .then(|| line.gap_span(0).start..line.gap_span(end).end);
    }
    let before = start - 1;
    let governed = line.kind(before) != Some(TermKind::Content)
        && !is(before, &["here", "up", "out", "down", "off"])
        || is(
            before,
            &[
                "last",
                "next",
                "every",
                "past",
                "starting",
                "beginning",
                "early",
                "late",
                "midnight",
                "noon",
                "am",
                "pm",
                "a.m",
                "p.m",
                "gmt",
                "black",
                "good",
                "easter",
                "palm",
                "ash",
                "super",
                "bloody",
                "cyber",
                "based",
                "effective",
                "due",
                "called",
                "dubbed",
                "like",
                "following",
                "dated",
            ],
        );
    let closes = end == line.len() || line.is_plain(end) || line.has_comma(end);
    (line.is_plain(start) && !governed && closes && is_past(line, start))
        .then(|| line.gap_span(start).start..line.gap_span(end).start)
}

/// Whether nothing up to a token denies, supposes or looks ahead, any of which a day would limit.
fn is_past(line: &Line<'_>, until: usize) -> bool {
    let ahead = |index| {
        matches!(
            line.word(index),
            "will" | "shall" | "is" | "are" | "scheduled" | "due" | "plans" | "planned" | "set"
        )
    };
    !line.denies(0..until)
        && !line.classes(1..until).has(WordClass::Hedge)
        && !(0..until).any(ahead)
}
