//! Full names and surnames.

use tidings_text::{Sentence, WordClass};

use super::{
    context::{context, uses},
    name::Name,
    plan::{Mention, Plan, Rewrite},
};
use crate::{
    Excerpt,
    wording::word::{Word, same_words},
};

/// The full name that a bare surname has earlier in its document, if it is surely that person's.
pub(super) fn introduction(surname: Word<'_>) -> Option<Name<'_>> {
    let bare = Name::at(surname);
    let modified = surname.left().is_some_and(|left| {
        left.is_one_of(&["the", "a", "an"])
            || left.is_lexical() && !left.is_past_form() && !left.is_day()
    });
    let plain = bare.given.is_none() && bare.title.is_none() && !modified && surname.is_lexical();
    if !plain || !bare.is_personal() || !surname.is_editable() {
        return None;
    }
    let full =
        only_bearer(surname).filter(|full| full.surname.span().end < surname.span().start)?;
    // A relative may share the surname, and never be given a first name.
    let is_near = |sentence: &Sentence<'_>| {
        (full.surname.sentence.id().0.saturating_sub(2)..surname.sentence.id().0 + 2)
            .contains(&sentence.id().0)
    };
    let kin =
        context(surname).filter(is_near).flat_map(Word::all).any(|word| word.is(WordClass::Kin));
    let repeated = surname.earlier().any(|earlier| earlier.text() == surname.text());
    (!kin && !repeated).then_some(full)
}

/// The first full name with this surname in its document, if all its uses there fit one person.
fn only_bearer(surname: Word<'_>) -> Option<Name<'_>> {
    // A headline's capitals tell nothing.
    let names: Vec<Name<'_>> =
        uses(surname, surname).filter(|word| !word.sentence.is_headline()).map(Name::at).collect();
    let mut full = names.iter().filter(|name| name.given.is_some());
    let first = *full.next().filter(|name| name.is_full())?;
    let titled = |titles: &[&str]| {
        names.iter().filter_map(|name| name.title).any(|title| title.is_one_of(titles))
    };
    let two_sexes = titled(&["mr", "sir", "lord"]) && titled(&["ms", "mrs", "miss", "dame"]);
    let alone = names.iter().any(|name| name.given.is_none());
    let agree = full.all(|name| same_words(name.text(), first.text()));
    (alone && agree && !two_sexes && !names.iter().any(|name| name.raises_doubt())).then_some(first)
}

/// Whether the summary's first mention gives in full the person whom every mention means.
pub(super) fn is_introduced(
    mentions: &[Mention<'_>],
    surname: Word<'_>,
    excerpts: &[Excerpt],
) -> bool {
    let Mention { excerpt, word } = mentions[0];
    let given = Name::at(word).given.is_some() || !excerpts[excerpt].keeps(word.token());
    given && only_bearer(surname).is_some_and(|full| all_mean(mentions, full))
}

fn all_mean(mentions: &[Mention<'_>], full: Name<'_>) -> bool {
    mentions.iter().all(|mention| {
        let name = Name::at(mention.word);
        let meant = if name.given.is_some() { Some(name) } else { only_bearer(mention.word) };
        meant.is_some_and(|meant| same_words(meant.text(), full.text()) && !name.raises_doubt())
    })
}

pub(super) fn plan(mentions: &[Mention<'_>], excerpts: &[Excerpt]) -> Plan {
    let (Mention { excerpt, word }, mut plan) = (mentions[0], Plan::new());
    let mut full = Name::at(word);
    if full.given.is_none() {
        let Some(found) = introduction(word) else { return plan };
        full = found;
        if excerpts[excerpt].keeps(word.token()) {
            let put = Some(word.swap(full.first().through(full.surname)));
            plan.push(Rewrite { excerpt, span: word.span(), put });
        }
    }
    // As a subject a name only points at its bearer; elsewhere it may be a title, or the point.
    let is_subject = |name: Name<'_>| {
        let first = name.first();
        (first.index == 0 || first.follows(&["said", "that", "but", "and"]))
            && name.surname.right().is_some_and(|verb| verb.is_past_form() || verb.is_saying())
    };
    let shortened = mentions[1..].iter().filter_map(|&Mention { excerpt, word }| {
        let name = Name::at(word);
        (name.is_full() && is_subject(name) && word.is_editable() && only_bearer(word).is_some())
            .then(|| Rewrite {
                excerpt,
                span: name.first().span().start..word.span().start,
                put: None,
            })
    });
    let shortened: Plan = shortened.collect();
    if !shortened.is_empty() && all_mean(mentions, full) {
        plan.extend(shortened);
    }
    plan
}
