//! Acronyms and their long forms.

use std::ops::Range;

use tidings_text::WordClass;

use super::{
    context::uses,
    plan::{Mention, Plan, Rewrite},
};
use crate::{
    Excerpt,
    wording::word::{Word, is_space, same_words},
};

/// In a longer summary, long forms are looked for only in the excerpts that have the acronym.
const MOST_SEARCHED: usize = 40;

pub(super) fn is_acronym(word: Word<'_>) -> bool {
    (2..=8).contains(&word.text().len())
        && word.text().bytes().all(|byte| byte.is_ascii_uppercase())
}

/// `Long Form (LF)`.
#[derive(Clone, Copy)]
struct Definition<'a> {
    first: Word<'a>,
    last: Word<'a>,
    acronym: Word<'a>,
}

impl<'a> Definition<'a> {
    /// The one definition of an acronym in the document of `near`.
    fn in_document(acronym: Word<'_>, near: Word<'a>) -> Option<Self> {
        let mut all = uses(acronym, near).filter(|word| is_bracketed(*word)).map(Self::at);
        let first = all.next()??;
        all.all(|other| other.is_some_and(|other| same_words(other.long_form(), first.long_form())))
            .then_some(first)
    }

    fn at(acronym: Word<'a>) -> Option<Self> {
        Self::spelled(acronym, false).or_else(|| Self::spelled(acronym, true))
    }

    /// Matches the letters with the initials before the bracket, those of "of" and its kin too or not.
    fn spelled(acronym: Word<'a>, with_links: bool) -> Option<Self> {
        let last = acronym.previous().filter(|_| is_bracketed(acronym))?;
        let (mut first, mut letters) = (last, acronym.text().bytes().rev().peekable());
        loop {
            let initial = first.text().as_bytes()[0].to_ascii_uppercase();
            let links = matches!(first.text(), "of" | "for" | "and" | "the" | "on" | "in" | "to");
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

    /// Whether its first word has a capital only for opening its sentence.
    fn has_opening_capital(self) -> bool {
        self.first.index == 0 && !self.last.is_capitalised()
    }

    fn long_form(self) -> &'a str {
        self.first.text_through(self.last)
    }

    /// The last word of the long form, if it starts at `first` and is no part of a longer name.
    fn repeated_at(self, first: Word<'a>) -> Option<Word<'a>> {
        let index = first.index + self.last.index - self.first.index;
        let last = (index < first.sentence.tokens().len()).then_some(Word { index, ..first })?;
        (first.token().term() == self.first.token().term()
            && same_words(first.text_through(last), self.long_form())
            && !first.left().is_some_and(is_in_name)
            && !last.right().is_some_and(is_in_name)
            && !last.precedes(&["of"])
            && first.gap_before() != "-")
            .then_some(last)
    }

    /// The whole definition, with its article if the acronym that it replaces needs one.
    fn span(self, replaced: Option<Word<'_>>) -> Range<usize> {
        let needs_article = replaced.is_some_and(|word| {
            let heads_phrase = word.next().is_none_or(|next| {
                !is_space(word.gap_after())
                    || !next.term().is_content()
                    || next.is_saying()
                    || next.is_past_form()
            });
            let article = self.first.left().map_or("", Word::text);
            let before = word.left().map_or("", Word::text);
            let free = !before.eq_ignore_ascii_case("the")
                && word.previous().is_none_or(|previous| {
                    before.is_empty()
                        || previous.is_saying()
                        || !previous.term().is_content() && !matches!(before, "s" | "its" | "their")
                });
            heads_phrase && free && (article == "the" || article == "The" && word.index == 0)
        });
        let first = self.first.previous().filter(|_| needs_article).unwrap_or(self.first);
        first.span().start..self.acronym.span().end + ")".len()
    }
}

fn is_in_name(word: Word<'_>) -> bool {
    word.is_capitalised() && word.text() != "The"
}

fn is_bracketed(word: Word<'_>) -> bool {
    word.gap_before().trim_start() == "(" && word.gap_after().starts_with(')')
}

/// How the summary names the thing at one place.
struct Use<'a> {
    excerpt: usize,
    first: Word<'a>,
    span: Range<usize>,
    has_long: bool,
    has_short: bool,
}

pub(super) fn plan<'a>(mentions: &[Mention<'a>], excerpts: &[Excerpt]) -> Plan {
    let acronym = mentions[0].word;
    // "The PM resigned" need not mean the Progressive Movement (PM) of the sentence before.
    let everyday = acronym.text().len() < 3
        || acronym.is(WordClass::Title)
        || acronym.term().frequency > Some(0.0);
    let definition = (!everyday).then(|| Definition::in_document(acronym, acronym)).flatten();
    let Some(definition) = definition else { return Plan::new() };
    let found = find(definition, mentions, excerpts);
    let own = |found: &Use<'a>| {
        Definition::in_document(acronym, found.first)
            .filter(|own| same_words(own.long_form(), definition.long_form()))
    };
    // Every use in the summary must mean the same by its own document.
    let definitions: Option<Vec<_>> = found.iter().map(own).collect();
    let mut plan = Plan::new();
    for (index, (found, own)) in found.iter().zip(definitions.unwrap_or_default()).enumerate() {
        let put = match index {
            0 if found.has_long && found.has_short => continue,
            0 if !can_replace(found) || own.has_opening_capital() && found.first.index > 0 => break,
            0 => own.span(found.has_short.then_some(found.first)),
            _ if found.has_long && can_replace(found) => own.acronym.span(),
            _ => continue,
        };
        plan.push(Rewrite {
            excerpt: found.excerpt,
            span: found.span.clone(),
            put: Some(own.first.swap(put)),
        });
    }
    plan
}

/// Not after "a" or "an", which might then be the wrong one, nor in a compound or a possessive,
/// nor where the text itself explains one form by the other.
fn can_replace(found: &Use<'_>) -> bool {
    let after = &found.first.sentence.document().text[found.span.end..];
    let in_name = !found.has_long
        && found.first.left().into_iter().chain(found.first.right()).any(is_in_name);
    found.first.is_editable()
        && !in_name
        && !found.first.follows(&["s", "a", "an", "or", "as", "called"])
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
    let (corpus, letters) = (definition.first.sentence.corpus(), definition.acronym.text());
    let mut found: Vec<Use<'a>> = Vec::new();
    for excerpt in searched {
        let kept = |word: &Word<'_>| excerpts[excerpt].keeps(word.token());
        for first in Word::all(corpus.sentence(excerpts[excerpt].sentence())).filter(kept) {
            if let Some(last) = definition.repeated_at(first) {
                let short =
                    last.next().filter(|next| next.text() == letters && is_bracketed(*next));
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
            } else if first.text() == letters {
                let span = first.span();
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
