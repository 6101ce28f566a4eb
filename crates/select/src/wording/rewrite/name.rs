//! A capitalised word read as a surname, with the given names and the title before it.

use tidings_text::WordClass;

use crate::wording::word::{Word, is_space};

/// A longer run of words before a name is no title.
const MOST_TITLE_WORDS: usize = 6;

#[derive(Clone, Copy)]
pub(super) struct Name<'a> {
    pub(super) surname: Word<'a>,
    /// The first of the capitalised words between any title and the surname.
    pub(super) given: Option<Word<'a>>,
    /// The last word of the title.
    pub(super) title: Option<Word<'a>>,
}

impl<'a> Name<'a> {
    pub(super) fn at(surname: Word<'a>) -> Self {
        let mut name = Self { surname, given: None, title: None };
        while let Some(before) = joined_before(name.first())
            .filter(|before| surname.index - before.index <= MOST_TITLE_WORDS)
        {
            if before.is(WordClass::Title)
                || before.is_capitalised() && before.is(WordClass::TitlePart)
            {
                name.title = Some(before);
                break;
            } else if !before.is_capitalised() || !(is_initial(before) || may_be_name(before)) {
                break;
            }
            name.given = Some(before);
        }
        name
    }

    pub(super) fn first(self) -> Word<'a> {
        self.given.unwrap_or(self.surname)
    }

    /// The given names and the surname.
    pub(super) fn text(self) -> &'a str {
        self.first().text_through(self.surname)
    }

    /// Whether the given names are surely no more than that, unlike in "Secretary of State Ida Holm".
    pub(super) fn is_full(self) -> bool {
        let Some(given) = self.given else { return false };
        let words = self.surname.earlier().take(self.surname.index - given.index);
        let names = words.filter(|word| !is_initial(*word) && word.gap_after() != "-").count();
        let joined = (given.gap_before().ends_with(['-', '\'', '’'])
            || given.gap_before() == " - ")
            && given.index > 0
            || given.left().is_some_and(|left| left.is(WordClass::NameParticle));
        !joined
            && (names == 1
                || names == 2
                    && self.title.is_some_and(|t| t.is(WordClass::Title))
                    && !given.term().frequency.is_some_and(|zipf| zipf > 4.5))
    }

    /// The first word of the title, if the whole of it is plain to see, or else of the name.
    /// Part of a title would be false: "former", "deputy", "Health and Human Services Secretary".
    pub(super) fn with_title(self) -> Word<'a> {
        let Some(mut first) = self.title else { return self.first() };
        let qualifies = |word: &Word<'_>| {
            let verb =
                word.is_past_form() || word.text().ends_with("ing") || word.text().ends_with('s');
            (word.is_lexical() || word.text() == "U.S")
                && !word.is_day()
                && (!verb || word.is_capitalised() && word.index > 0)
        };
        while let Some(before) = joined_before(first).filter(qualifies) {
            first = before;
        }
        let whole = match first.left() {
            Some(left) => {
                left.text() == "said"
                    || left
                        .is_one_of(&["but", "that", "with", "by", "to", "when", "after", "while"])
            }
            None => {
                first.index == 0
                    || first.gap_before().contains([',', '"', '”'])
                        && first
                            .previous()
                            .is_some_and(|word| !word.is_capitalised() || word.is_day())
            }
        };
        let plain = first.is_capitalised() == self.title.is_some_and(Word::is_capitalised)
            || first.is_capitalised() && first.index > 0;
        if whole && plain && self.first().index - first.index <= MOST_TITLE_WORDS {
            first
        } else {
            self.first()
        }
    }

    /// Whether a title, a verb of saying, "who", an age or "his" shows that it names a person here.
    pub(super) fn is_personal(self) -> bool {
        let surname = self.surname;
        let described = surname.gap_after().trim() == ","
            && surname.next().is_some_and(|next| {
                next.text() == "who"
                    || next.is_number() && next.text().len() == 2 && next.gap_after().trim() == ","
            });
        let subject = self.first().left().is_none_or(|left| !left.is(WordClass::Preposition));
        let verb = surname.right().and_then(|right| {
            if right.is_one_of(&["also", "has", "had"]) { right.right() } else { Some(right) }
        });
        let acts = verb.is_some_and(|verb| {
            verb.is_saying() || verb.is_past_form() && verb.precedes(&["his", "her"])
        });
        let quoted = self.first().follows(&["said", "says"]) && surname.right().is_none();
        self.title.is_some_and(|title| title.is(WordClass::Title))
            || described
            || subject && acts
            || quoted
    }

    /// Whether it hints at a namesake, a family, a place or a company.
    pub(super) fn raises_doubt(self) -> bool {
        let (surname, first) = (self.surname, self.first());
        let continues =
            surname.next().is_some_and(|next| next.is_one_of(&["jr", "sr", "junior", "senior"]))
                || surname.right().is_some_and(|next| next.is_capitalised() && !next.is_day())
                || surname.gap_after().trim() == "&";
        // "Ford said on Monday that it would."
        let is_filler = |word: &Word<'_>| word.is_day() || word.is_one_of(&["on", "that"]);
        let impersonal = surname.right().is_some_and(|verb| {
            let subject = verb.later().find(|word| !is_filler(word));
            (verb.is_past_form() || verb.is_saying())
                && subject.is_some_and(|word| word.is_one_of(&["it", "its"]))
        });
        let couple = self.given.is_some()
            && first.follows(&["and"])
            && first
                .previous()
                .and_then(Word::previous)
                .is_some_and(|other| other.is_capitalised() && Name::at(other).given.is_none());
        let compound = surname.index > 0 && matches!(surname.gap_before(), "-" | "'" | "’");
        let marked = first.follows(&[
            "in", "at", "near", "through", "elder", "younger", "older", "senior", "junior",
        ]) || first.left().is_some_and(|left| left.is(WordClass::NameParticle));
        let wife = self.given.is_none()
            && self.title.is_some_and(|title| title.is_one_of(&["mrs", "lady"]));
        // "Opposition MPs" are no one person.
        let thing = self.given.is_some_and(|given| given.is(WordClass::PlaceOpener))
            || surname.text().chars().take(2).all(char::is_uppercase);
        continues || impersonal || couple || compound || marked || wife || thing
    }
}

/// The word before, if it may be part of the same name.
fn joined_before(word: Word<'_>) -> Option<Word<'_>> {
    let gap = word.gap_before();
    let dotted =
        |before: &Word<'_>| gap.strip_prefix('.').is_some_and(is_space) && before.is_capitalised();
    word.previous().filter(|before| is_space(gap) || gap == "-" || dotted(before))
}

fn is_initial(word: Word<'_>) -> bool {
    word.text().split('.').all(|part| part.len() == 1) && word.gap_after().starts_with('.')
}

/// At the start of a sentence every word has a capital.
fn may_be_name(word: Word<'_>) -> bool {
    let common = || {
        let text = word.text();
        word.sentence.corpus().spelling(word.token().term()).starts_with(char::is_lowercase)
            || word.is(WordClass::Connective)
            || text.len() > 5 && ["ly", "ing", "ed"].iter().any(|ending| text.ends_with(ending))
    };
    !word.is_day()
        && !word.text().contains(char::is_numeric)
        && (word.index > 0 || word.is_lexical() && !common())
}
