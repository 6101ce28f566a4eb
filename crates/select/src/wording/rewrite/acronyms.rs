//! Acronyms and their long forms.

use std::ops::Range;

use super::{
    Mention, Plan, Rewrite,
    place::{Place, is_space, is_speech, same_words},
};
use crate::Excerpt;

/// In a longer summary, long forms are looked for only in the excerpts that have the acronym.
const MOST_SEARCHED: usize = 40;

pub(super) fn is_acronym(word: &str) -> bool {
    (2..=8).contains(&word.len()) && word.bytes().all(|byte| byte.is_ascii_uppercase())
}

/// `Long Form (LF)`.
#[derive(Clone, Copy)]
struct Definition<'a> {
    first: Place<'a>,
    last: Place<'a>,
    acronym: Place<'a>,
}

impl<'a> Definition<'a> {
    fn at(acronym: Place<'a>) -> Option<Self> {
        Self::spelled(acronym, false).or_else(|| Self::spelled(acronym, true))
    }

    /// Matches the letters with the initials before the bracket, those of "of" and its kin too or not.
    fn spelled(acronym: Place<'a>, with_links: bool) -> Option<Self> {
        let last = acronym.previous().filter(|_| is_bracketed(acronym))?;
        let (mut first, mut letters) = (last, acronym.word().bytes().rev().peekable());
        loop {
            let initial = first.word().as_bytes()[0].to_ascii_uppercase();
            let links = matches!(first.word(), "of" | "for" | "and" | "the" | "on" | "in" | "to");
            let spells = (with_links || !links) && letters.next_if_eq(&initial).is_some();
            if !spells && !links {
                return None;
            }
            if letters.peek().is_none() {
                return (!links).then_some(Self { first, last, acronym });
            }
            first = first
                .previous()
                .filter(|_| is_space(first.gap_before()) || first.gap_before() == "-")?;
        }
    }

    fn long_form(self) -> &'a str {
        self.first.text_through(self.last)
    }

    /// The last word of the long form, if it starts at `first` and is no part of a longer name.
    fn repeated_at(self, first: Place<'a>) -> Option<Place<'a>> {
        let index = first.index + self.last.index - self.first.index;
        let last = (index < first.sentence.tokens().len()).then_some(Place { index, ..first })?;
        let capital = |word: &str| word.starts_with(char::is_uppercase) && word != "The";
        (first.token().term() == self.first.token().term()
            && same_words(first.text_through(last), self.long_form())
            && !capital(first.word_before())
            && !capital(last.word_after())
            && last.word_after() != "of"
            && first.gap_before() != "-")
            .then_some(last)
    }

    /// The whole definition, with its article if the acronym that it replaces needs one.
    fn span(self, replaced: Option<Place<'_>>) -> Range<usize> {
        let needs_article = replaced.is_some_and(|place| {
            let heads_phrase = place.next().is_none_or(|next| {
                !is_space(place.gap_after())
                    || !next.is_content()
                    || is_speech(next.word())
                    || next.word().ends_with("ed")
            });
            let article = self.first.word_before();
            let before = place.word_before();
            let free = !before.eq_ignore_ascii_case("the")
                && place.previous().is_none_or(|previous| {
                    before.is_empty()
                        || is_speech(before)
                        || !previous.is_content() && !matches!(before, "s" | "its" | "their")
                });
            heads_phrase && free && (article == "the" || article == "The" && place.index == 0)
        });
        let first = self.first.previous().filter(|_| needs_article).unwrap_or(self.first);
        first.token().span().start..self.acronym.token().span().end + ")".len()
    }
}

fn is_bracketed(place: Place<'_>) -> bool {
    place.gap_before().trim_start() == "(" && place.gap_after().starts_with(')')
}

/// How the summary names the thing at one place.
struct Use<'a> {
    excerpt: usize,
    first: Place<'a>,
    span: Range<usize>,
    has_long: bool,
    has_short: bool,
}

pub(super) fn plan<'a>(mentions: &[Mention<'a>], uses: &[Place<'a>], excerpts: &[Excerpt]) -> Plan {
    let word = mentions[0].place.word();
    let bracketed = uses.iter().filter(|place| place.word() == word && is_bracketed(**place));
    let definitions: Option<Vec<_>> = bracketed.map(|&place| Definition::at(place)).collect();
    let Some((&definition, others)) = definitions.as_ref().and_then(|all| all.split_first()) else {
        return Plan::new();
    };
    if others.iter().any(|other| !same_words(other.long_form(), definition.long_form())) {
        return Plan::new();
    }
    let found = find(definition, mentions, excerpts);
    let Some((opening, later)) = found.split_first() else { return Plan::new() };
    let rewrite = |found: &Use<'_>, span| Rewrite {
        excerpt: found.excerpt,
        span: found.span.clone(),
        put: Some(definition.first.swap(span)),
    };
    let mut plan = Plan::new();
    if !(opening.has_long && opening.has_short) {
        // Two letters stand for too many things to be explained from another document.
        let defined_here = |definition: &Definition<'_>| {
            definition.first.sentence.document_index() == opening.first.sentence.document_index()
        };
        let sure = opening.has_long
            || word.len() > 2
            || defined_here(&definition)
            || others.iter().any(defined_here);
        if !sure || !can_replace(opening) {
            return plan;
        }
        plan.push(rewrite(opening, definition.span(opening.has_short.then_some(opening.first))));
    }
    let long = later.iter().filter(|found| found.has_long && can_replace(found));
    plan.extend(long.map(|found| rewrite(found, definition.acronym.token().span())));
    plan
}

/// Not after "a" or "an", which might then be the wrong one, nor in a compound or a possessive,
/// nor where the text itself explains one form by the other.
fn can_replace(found: &Use<'_>) -> bool {
    let after = &found.first.sentence.document().text[found.span.end..];
    let in_name = !found.has_long
        && [found.first.word_before(), found.first.word_after()]
            .iter()
            .any(|word| word.starts_with(char::is_uppercase) && *word != "The");
    found.first.is_editable()
        && !in_name
        && !matches!(
            found.first.word_before(),
            "s" | "a" | "an" | "A" | "An" | "or" | "as" | "called"
        )
        && !found.first.gap_before().trim_end().ends_with(['-', '/', '('])
        && !after.starts_with(", or ")
        && !after.trim_start().starts_with('(')
        && !after.starts_with(['-', '/', '\'', '’'])
}

fn find<'a>(
    definition: Definition<'a>,
    mentions: &[Mention<'a>],
    excerpts: &[Excerpt],
) -> Vec<Use<'a>> {
    let mut searched: Vec<usize> = match excerpts.len() <= MOST_SEARCHED {
        true => (0..excerpts.len()).collect(),
        false => mentions.iter().map(|mention| mention.excerpt).collect(),
    };
    searched.dedup();
    let (corpus, word) = (definition.first.sentence.corpus(), definition.acronym.word());
    let mut found: Vec<Use<'a>> = Vec::new();
    for excerpt in searched {
        let kept = |place: &Place<'_>| excerpts[excerpt].keeps(place.token());
        for first in Place::all(corpus.sentence(excerpts[excerpt].sentence())).filter(kept) {
            if let Some(last) = definition.repeated_at(first) {
                let short = last.next().filter(|next| next.word() == word && is_bracketed(*next));
                // Where the brackets were cut already, the long form stays as it is.
                if short.is_some_and(|short| !kept(&short)) {
                    continue;
                }
                let mut span = first.through(short.unwrap_or(last));
                span.end += usize::from(short.is_some());
                found.push(Use {
                    excerpt,
                    first,
                    span,
                    has_long: true,
                    has_short: short.is_some(),
                });
            } else if first.word() == word {
                let span = first.token().span();
                if !found
                    .last()
                    .is_some_and(|last| last.excerpt == excerpt && last.span.contains(&span.start))
                {
                    found.push(Use { excerpt, first, span, has_long: false, has_short: true });
                }
            }
        }
    }
    found
}
