//! Pronouns and openings that take their sense from the sentence before, whichever that is.

use tidings_text::{Language, WordClass};

use crate::wording::word::Word;

/// A pronoun further into a sentence than this many words has enough before it to stand for.
const FURTHEST: usize = 60;

/// Whether the sentence, read from `first` on, opens by pointing back.
pub(super) fn opens_backwards(first: Word<'_>) -> bool {
    let classes = first.classes();
    classes.has(WordClass::BackReference) && !classes.has(WordClass::NonReferring)
}

/// Whether an English sentence, read from `first` on, has a pronoun with nothing in it to stand for.
pub(super) fn has_loose_pronoun(first: Word<'_>) -> bool {
    let words = Word::all(first.sentence).skip(first.index).take(FURTHEST);
    let mut pronouns = words.filter(|word| word.is(WordClass::Pronoun) || word.is_spelled("it"));
    first.sentence.language() == Language::ENGLISH && pronouns.any(is_loose)
}

fn is_loose(pronoun: Word<'_>) -> bool {
    let mut before = pronoun.earlier();
    // What is quoted is not who speaks: `…, he said.`
    let speaks = pronoun.right().is_some_and(Word::is_saying)
        && pronoun.gap_before().contains([',', '"', '”']);
    if speaks && !before.clone().any(Word::is_saying) && pronoun.later().count() < 8 {
        return true;
    }
    // An object cannot stand for the subject of its own clause: "The Senate acquitted them."
    let verbs = before.clone().filter(|word| word.is_past_form()).count();
    let one_clause = verbs <= 1
        && !before.clone().any(|word| {
            word.is_saying()
                || word.gap_after().contains([',', ':', ';', '"'])
                || word.index > 0
                    && word.is_one_of(&[
                        "to", "and", "that", "who", "when", "if", "after", "before", "because",
                        "with", "as", "but", "or", "while",
                    ])
        });
    let ends_phrase = pronoun.right().is_none_or(|next| {
        next.is(WordClass::Preposition) && next.text() != "to"
            || next.is_day()
            || next.is_one_of(&[
                "after",
                "before",
                "because",
                "despite",
                "during",
                "following",
                "amid",
                "over",
                "when",
                "until",
                "last",
                "within",
                "without",
                "under",
            ])
    });
    match &*pronoun.text().to_ascii_lowercase() {
        "it" => one_clause && verbs == 1 && ends_phrase,
        "him" | "them" if one_clause => true,
        "her" if one_clause && ends_phrase => true,
        "they" | "them" | "their" => !before.any(may_be_many),
        // No list holds every noun for a person, and a possessive seldom reaches past one.
        "his" | "her"
            if before.clone().any(|word| word.is_one_of(&["the", "a", "an"]) && word.index > 0) =>
        {
            false
        }
        _ => !before.any(may_be_someone),
    }
}

fn may_be_many(word: Word<'_>) -> bool {
    word.is_lexical() && (word.text().ends_with('s') || word.text().ends_with("men"))
        || word.is_number()
        || word.is_capitalised() && word.index > 0
        || word.is_one_of(&[
            "and", "people", "police", "children", "family", "couple", "team", "staff", "those",
            "some", "many",
        ])
}

fn may_be_someone(word: Word<'_>) -> bool {
    let text = word.text();
    let common = || {
        word.sentence.corpus().spelling(word.token().term()).starts_with(char::is_lowercase)
            || text.ends_with('s')
            || word.is_one_of(&["police"])
    };
    let named = word.is_capitalised()
        && !word.is_day()
        && !word.follows(&["in", "at", "of", "the"])
        && (word.index > 0 || !common());
    let agent = ["er", "or", "man", "ist", "ian", "ant", "ent", "ee", "ect"]
        .iter()
        .any(|ending| text.ends_with(ending))
        && !text.ends_with("ment");
    word.is_lexical()
        && (named
            || agent
            || word.is(WordClass::Title)
            || word.is(WordClass::TitlePart)
            || word.is(WordClass::Kin)
            || word.is_one_of(&["boy", "girl", "child", "victim", "official", "witness", "old"]))
}
