//! Words that only tie a sentence to the one before.

use std::ops::Range;

use tidings_text::{Language, Sentence, TermKind, WordClass};

use crate::{Excerpt, excerpt::is_identifier, wording::word::Word};

const COMMAS: [char; 3] = [',', '，', '、'];

/// A sentence without the connective that opens it, if that can go.
pub(in crate::wording) fn without_leading(sentence: Sentence<'_>) -> Excerpt {
    let whole = Excerpt::whole(sentence.id());
    leading(sentence).and_then(|span| whole.cut(span)).unwrap_or(whole)
}

fn leading(sentence: Sentence<'_>) -> Option<Range<usize>> {
    let (first, length) =
        (Word::first(sentence), sentence.phrase_length(0, WordClass::Connective)?);
    let next = first.ahead(length).filter(|next| next.ahead(2).is_some())?;
    let (gap, english) = (next.gap_before(), sentence.language() == Language::ENGLISH);
    // Without a comma, an adverb may belong to the clause: "Also killed was the driver."
    let conjunction =
        length == 1 && first.text().chars().count() <= 4 && !first.is_one_of(&["also", "plus"]);
    let parted = if gap.trim_start().starts_with(COMMAS) {
        // "But, the mayor said, it will open" needs its first words.
        let closes = |verb: Word<'_>| {
            [verb]
                .into_iter()
                .chain(verb.later().take(2))
                .any(|word| word.gap_after().trim_start().starts_with(','))
        };
        let attributed = next.later().take(5).any(|word| word.is_saying() && closes(word));
        // "Still, sparkling and flavoured waters" is a list.
        let listed = first.is_one_of(&["still", "plus"])
            && (next.gap_after().starts_with(',')
                || next.right().is_some_and(|word| word.is(WordClass::Coordination)));
        !(conjunction && first.text().is_ascii() || attributed || listed)
    } else {
        // "But for the dam", "Yet another", "And Then There Were None".
        let bound = english && next.is_one_of(&["for", "to", "another", "again", "more", "then"])
            || next.is(WordClass::Connective)
            || next.is_capitalised()
                && !next.term().is_content()
                && (next.text() != "I" || next.right().is_some_and(Word::is_capitalised));
        (conjunction || first.text() == "Meanwhile") && gap.trim_start().len() < gap.len() && !bound
    };
    let rest = next.span().start - gap.trim_start().trim_start_matches(COMMAS).trim_start().len();
    let free = first.gap_before().is_empty() && !first.classes().has(WordClass::NonReferring);
    // A sentence can open neither with a name from code in lower case nor with one in capitals.
    let opens = !is_identifier(&sentence.document().text[rest..sentence.span().end], english);
    (parted && free && opens).then(|| sentence.span().start..rest)
}

/// An English ", however,", "also" or the "here" of "said here", early in its sentence.
pub(super) fn inner(word: Word<'_>) -> Option<Range<usize>> {
    (word.is(WordClass::Connective) || word.is_spelled("here")).then_some(())?;
    let (before, after) = (word.previous()?, word.next()?);
    let first_clause =
        || before.earlier().all(|earlier| !earlier.gap_after().contains([',', ';', ':']));
    let end = match word.text() {
        "however" | "meanwhile" | "moreover" => {
            let set_off = word.gap_before().trim_end() == "," && word.gap_after().trim_end() == ",";
            let is_verb = |word: Word<'_>| word.is_past_form() || word.is(WordClass::Auxiliary);
            // "The plan, however, failed" needs neither comma, and "In May, however, it did" one.
            let adverbial = Word::first(word.sentence).is(WordClass::Preposition)
                && !word.earlier().any(is_verb);
            let commas = usize::from(is_verb(after));
            (set_off && first_clause() && adverbial != is_verb(after))
                .then(|| word.span().end + commas)?
        }
        "also" => {
            let joins = |earlier: Word<'_>| {
                earlier.term().kind == TermKind::Negation
                    || earlier.index > 0
                        && earlier.is_one_of(&["but", "and", "who", "that", "which", "while"])
            };
            let plain =
                word.left().and(word.right()).is_some() && !after.is_one_of(&["known", "called"]);
            (plain && first_clause() && !word.earlier().any(joins)).then(|| word.span().end)?
        }
        "here" => {
            let dated = after.is_day() || after.is_one_of(&["on", "that"]);
            (word.left()?.is_saying() && word.right().is_some() && dated)
                .then(|| word.span().end)?
        }
        _ => return None,
    };
    word.is_editable().then(|| before.span().end..end)
}
