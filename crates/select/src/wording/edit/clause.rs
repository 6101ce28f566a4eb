//! Asides and clauses that a sentence is complete and true without.

use std::ops::Range;

use tidings_text::{TermKind, WordClass};

use super::Line;

/// A main clause shorter than this is more likely a subject still waiting for its verb.
const SHORTEST_MAIN_CLAUSE: usize = 7;

/// Asides in round brackets.
pub(super) fn brackets(line: &Line<'_>) -> Vec<Range<usize>> {
    let aside = |start: usize| {
        let open = line.gap(start).strip_suffix('(')?.strip_suffix(' ')?.len();
        let end = (start + 1..=line.len()).find(|&at| line.gap(at).contains([')', '(']))?;
        let close = line.gap(end).find(')')?;
        // A name or a noun phrase only glosses; "(per day)" and "(in a model)" limit the claim.
        let glosses = (start..end)
            .all(|at| line.is_capitalised(at) || line.kind(at) == Some(TermKind::Stop))
            && line.is_capitalised(start)
            || matches!(
                line.word(start),
                "a" | "an" | "the" | "known" | "also" | "formerly" | "pictured" | "see"
            );
        (glosses && !is_dash(&line.gap(end)[close + 1..]) && line.is_expendable(start..end))
            .then(|| line.gap_span(start).start + open..line.gap_span(end).start + close + 1)
    };
    (1..line.len()).filter_map(aside).collect()
}

/// English clauses, with the pause that sets each off.
pub(super) fn clauses(line: &Line<'_>) -> Vec<Range<usize>> {
    let mut found: Vec<Range<usize>> = opening(line).into_iter().collect();
    found.extend(
        (1..line.len()).filter_map(|start| inset(line, start).or_else(|| trailing(line, start))),
    );
    found
}

fn is_relative(line: &Line<'_>, start: usize) -> bool {
    line.has_comma(start) && matches!(line.word(start), "which" | "who" | "whose" | "where")
}

fn is_dash(gap: &str) -> bool {
    gap.len() > 1 && matches!(gap.trim(), "--" | "—" | "_" | "–") && gap != "–" && gap != "_"
}

/// `After weeks of talks, the union agreed.`
fn opening(line: &Line<'_>) -> Option<Range<usize>> {
    let leads = matches!(line.word(0), "After" | "Despite" | "Following" | "Amid")
        && line.gap(0).is_empty();
    let mut pauses = line.pauses(0);
    let end = pauses.next().filter(|&end| leads && line.has_comma(end))?;
    let verb = (end..line.len()).find(|&index| line.is_verb(index))?;
    let stands = verb > end
        && pauses.next().is_none_or(|pause| pause > verb)
        && (line.is_capitalised(end) || matches!(line.word(end), "the" | "a" | "an"))
        && is_unconditional(line, end..line.len())
        && !line.classes(end..line.len()).has(WordClass::Pronoun)
        && !(end..line.len()).any(|index| matches!(line.word(index), "it" | "its"));
    (stands && line.is_expendable(0..end)).then(|| line.gap_span(0).start..line.gap_span(end).end)
}

/// An aside between dashes, or a relative clause or appositive between a subject and its verb.
fn inset(line: &Line<'_>, start: usize) -> Option<Range<usize>> {
    if is_dash(line.gap(start)) {
        let mut dashes = (1..line.len()).filter(|&at| is_dash(line.gap(at)));
        let end = (dashes.next() == Some(start)).then(|| dashes.next())??;
        let spaced = line.gap(end).ends_with(' ') && line.is_expendable(start..end);
        return spaced.then(|| line.gap_span(start).start..line.gap_span(end).end - 1);
    }
    let appositive = line.has_comma(start)
        && matches!(line.word(start), "a" | "an" | "the" | "known")
        && line.is_capitalised(start - 1)
        && !(0..start).any(|index| line.is_verb(index));
    // "Students, who fail, must leave" has stray commas, and does not mean all students.
    let generic = line.word(start - 1).ends_with('s')
        && (start == 1
            || !line.is_capitalised(start - 1) && line.kind(0) == Some(TermKind::Content));
    if generic || !appositive && !is_relative(line, start) {
        return None;
    }
    let end = line.pauses(start).next().filter(|&end| line.has_comma(end) && line.is_verb(end))?;
    // Who the speaker is belongs to the attribution.
    let speaker = line.classes(end..end + 2).has(WordClass::Speech);
    let subject_only = line.pauses(0).next() == Some(start)
        || line.pauses(0).nth(1) == Some(start) && line.has_comma(start);
    let opens_with_preposition =
        appositive && line.kind(0) == Some(TermKind::Stop) && line.word(0) != "The";
    (!speaker
        && subject_only
        && !opens_with_preposition
        && line.is_expendable(start..end)
        && !strands_pronoun(line, start..end))
    .then(|| line.gap_span(start).start..line.gap_span(end).start + 1)
}

/// A clause that runs to the end of the sentence, or to a closing `, police said.`
fn trailing(line: &Line<'_>, start: usize) -> Option<Range<usize>> {
    let word = line.word(start);
    let participle = word.len() > 5
        && word.ends_with("ing")
        && !line.is_capitalised(start)
        && !word.ends_with("thing");
    let set_off = if line.has_comma(start) {
        is_relative(line, start)
            || participle && !is_list_item(line, start)
            || matches!(word, "with" | "after" | "amid" | "despite" | "as" | "while" | "such")
                && !closes_inset(line, start)
            || matches!(word, "a" | "an" | "the") && line.pauses(0).next() == Some(start)
            || word == "and"
                && line.pauses(0).next() == Some(start)
                && (start + 1..line.len()).any(|at| line.is_verb(at))
    } else if line.is_plain(start) {
        matches!(word, "after" | "amid" | "despite" | "while") && takes_no_clause(line, start - 1)
    } else {
        is_dash(line.gap(start)) && (1..line.len()).filter(|&at| is_dash(line.gap(at))).count() == 1
    };
    if !set_off || start < SHORTEST_MAIN_CLAUSE || !has_main_clause(line, start) {
        return None;
    }
    let mut pauses = line.pauses(start);
    let end = match (pauses.next(), pauses.next()) {
        (None, _) if line.gap(line.len()) == "." => line.len(),
        (Some(last), None) if line.has_comma(last) && is_attribution(line, last) => last,
        (Some(first), _) if line.gap(line.len()) == "." && is_list(line, first) => line.len(),
        _ => return None,
    };
    // "the man, a farmer who died" reads on, but "When it rained, the river rose" needs the rest.
    let noun_phrase = matches!(word, "a" | "an" | "the");
    let own_verb = (start..end).find(|&at| line.is_verb(at));
    let embedded = own_verb.is_none_or(|verb| {
        (start..verb).any(|at| matches!(line.word(at), "that" | "who" | "which" | "where"))
    });
    let independent = is_relative(line, start) || is_unconditional(line, 0..start);
    ((!noun_phrase || embedded) && independent && end - start > 2 && line.is_expendable(start..end))
        .then(|| line.gap_span(start).start..line.gap_span(end).start)
}

/// Whether the last stretch before `end` finishes a main clause.
fn has_main_clause(line: &Line<'_>, end: usize) -> bool {
    let subordinate = |index: usize| {
        let word = line.word(index);
        [
            "when", "while", "after", "as", "since", "because", "with", "once", "before",
            "despite", "although", "though", "if",
        ]
        .iter()
        .any(|opener| word.eq_ignore_ascii_case(opener))
    };
    let first = usize::from(matches!(line.word(0), "But" | "And" | "Yet"));
    let from = if subordinate(first) { line.pauses(0).next().unwrap_or(end) } else { 0 };
    // "said that the ferry, which…" has a verb, but the reported clause still needs its own.
    let reported = (from..end)
        .rfind(|&at| matches!(line.word(at), "said" | "says" | "that"))
        .filter(|&at| at + 1 < end);
    let from = reported.map_or(from, |at| at + 1);
    let in_relative = |verb: usize| (from..verb).any(|at| matches!(line.word(at), "who" | "which"));
    (from..end).any(|at| line.is_verb(at) && !in_relative(at))
}

/// Under a denial, a hedge, a superlative or a plan, a clause limits the claim instead of adding to it.
fn is_unconditional(line: &Line<'_>, tokens: Range<usize>) -> bool {
    let limited = |index| {
        matches!(
            line.word(index),
            "will"
                | "can"
                | "must"
                | "first"
                | "most"
                | "worst"
                | "best"
                | "last"
                | "illegal"
                | "banned"
                | "ban"
        )
    };
    !line.denies(tokens.clone())
        && !line.classes(tokens.start.max(1)..tokens.end).has(WordClass::Hedge)
        && !tokens.into_iter().any(limited)
}

/// Whether `after` or `while` may be cut from behind this word, unlike in `two days after`.
fn takes_no_clause(line: &Line<'_>, index: usize) -> bool {
    let word = line.word(index).trim_end_matches('s');
    #[rustfmt::skip]
    let bound = matches!(word,
        "second" | "minute" | "hour" | "day" | "week" | "month" | "year" | "decade" | "century" | "moment" | "time"
        | "soon" | "long" | "right" | "even" | "well" | "came" | "come" | "named" | "look" | "looked" | "looking"
        | "went" | "go" | "going" | "sought" | "modeled" | "modelled" | "occurred" | "happened" | "began" | "made"
        | "half" | "morning" | "night" | "short" | "little");
    line.kind(index) == Some(TermKind::Content)
        && !bound
        && !word.ends_with("ly")
        && !(0..index).any(|at| matches!(line.word(at), "came" | "comes" | "come"))
}

/// `, officials said.` or `, according to the police.`
fn is_attribution(line: &Line<'_>, start: usize) -> bool {
    let opens = line.word(start) == "according" || line.word(start) == "said";
    let said = (start + 1..line.len())
        .any(|at| matches!(line.word(at), "said" | "say" | "says" | "reported"));
    opens
        || said
            && line.len() - start <= 8
            && !matches!(line.word(start), "and" | "but" | "who" | "which")
}

/// Whether a later pronoun might stand for someone who is named only in the tokens.
fn strands_pronoun(line: &Line<'_>, mut tokens: Range<usize>) -> bool {
    line.classes(tokens.end..line.len()).has(WordClass::Pronoun)
        && tokens.any(|index| line.is_capitalised(index))
}

/// Whether only commas and no verb follow, so that the rest still belongs to the clause before.
fn is_list(line: &Line<'_>, start: usize) -> bool {
    line.pauses(start - 1).all(|at| line.has_comma(at))
        && !(start..line.len()).any(|at| line.is_verb(at))
}

/// Whether the comma may end an aside, after which the main clause goes on, as in
/// `They portrayed Rolf, the accused, as a thief.`
fn closes_inset(line: &Line<'_>, comma: usize) -> bool {
    let opened = line.pauses(0).take_while(|&at| at < comma).last();
    opened.is_some_and(|at| (0..at).any(|before| line.is_verb(before)))
}

/// Whether a word in -ing after a comma is a noun in a list, as in `dams, mining and fishing`.
fn is_list_item(line: &Line<'_>, start: usize) -> bool {
    let after_short_item = line.pauses(0).any(|at| at < start && at + 3 >= start);
    let listed = !line.is_plain(start + 1) || matches!(line.word(start + 1), "and" | "or");
    line.word(start) != "including"
        && (listed || after_short_item || line.is_capitalised(start + 1))
}
