//! Full names and surnames.

use super::{
    Mention, Plan, Rewrite,
    place::{Place, is_space, is_speech, same_words},
};

/// A longer run of capitalised words before a surname is no given name.
const MOST_GIVEN_WORDS: usize = 3;
/// The Zipf frequency from which a word counts as common.
const COMMON_WORD: f32 = 3.6;

/// A use of a surname, with the words before it.
#[derive(Clone, Copy)]
struct Name<'a> {
    surname: Place<'a>,
    /// The first of the capitalised words between any title and the surname.
    given: Option<Place<'a>>,
    title: Option<&'a str>,
}

impl<'a> Name<'a> {
    fn at(surname: Place<'a>) -> Self {
        let (mut name, mut at) = (Self { surname, given: None, title: None }, surname);
        while let Some(before) = at.previous().filter(|before| before.token().is_capitalised()) {
            let (word, gap) = (before.word(), at.gap_before());
            let dotted = gap.strip_prefix('.').is_some_and(is_space);
            if is_title(word) && (is_space(gap) || dotted) {
                name.title = Some(word);
                break;
            }
            let joined = is_space(gap) || gap == "-" || dotted && is_initial(word);
            let long = surname.index - before.index > MOST_GIVEN_WORDS + 1;
            if !joined || long || !(is_initial(word) || may_be_name(before)) {
                break;
            }
            (name.given, at) = (Some(before), before);
        }
        name
    }

    fn first(self) -> Place<'a> {
        self.given.unwrap_or(self.surname)
    }

    fn text(self) -> &'a str {
        self.first().text_through(self.surname)
    }

    fn words(self) -> usize {
        self.surname.index - self.first().index + 1
    }

    /// Whether a title, a word of saying, "who" or an age shows that it names a person.
    fn is_personal(self) -> bool {
        let surname = self.surname;
        let described = surname.gap_after().trim_end() == ","
            && surname.next().is_some_and(|next| {
                next.word() == "who"
                    || next.word().len() == 2
                        && next.word().parse::<u8>().is_ok()
                        && next.gap_after().starts_with(',')
            });
        let speaks = is_speech(surname.word_after())
            || surname.word_before() == "said" && surname.word_after().is_empty();
        self.title.is_some() || described || speaks && self.given.is_none()
    }

    /// A surname that is also a common word, as Bush, Ford and Jordan are, means the person only
    /// where its own sentence shows that.
    fn is_unmistakable(self) -> bool {
        let sentence = self.surname.sentence;
        let frequency = sentence.corpus().term(self.surname.token().term()).frequency;
        let mut later = Place::all(sentence).skip(self.surname.index);
        frequency < Some(COMMON_WORD)
            || self.is_personal()
            || later.any(|place| matches!(place.word(), "he" | "she" | "his" | "her"))
    }

    /// Whether it hints at a namesake, a family, a place or a company.
    fn raises_doubt(self) -> bool {
        let (surname, first) = (self.surname, self.first());
        let next = surname.next();
        let continues = next.is_some_and(|next| {
            matches!(next.word(), "Jr" | "Sr" | "Junior" | "Senior")
                || is_space(surname.gap_after())
                    && next.token().is_capitalised()
                    && !is_date(next.word())
                || surname.gap_after().trim() == "&"
        });
        let impersonal = is_speech(surname.word_after())
            && next.is_some_and(|verb| matches!(verb.word_after(), "it" | "its"));
        let couple = self.given.is_some()
            && first.word_before() == "and"
            && first.previous().and_then(Place::previous).is_some_and(|other| {
                other.token().is_capitalised() && Name::at(other).given.is_none()
            });
        let compound = surname.gap_before() == "-"
            || surname.index > 0 && matches!(surname.gap_before(), "'" | "’");
        #[rustfmt::skip]
        let marked = matches!(first.word_before(),
            "in" | "In" | "at" | "At" | "near" | "elder" | "younger" | "older" | "senior" | "junior"
            | "bin" | "al" | "el" | "van" | "von" | "de" | "del" | "da" | "di" | "der" | "la" | "le");
        let wife = self.given.is_none() && matches!(self.title, Some("Mrs" | "Lady"));
        continues
            || impersonal
            || couple
            || compound
            || marked
            || wife
            || self.given.is_some_and(|given| names_no_person(given.word()))
    }

    /// Whether its own sentence or the one before speaks of a relative, who may share the surname.
    fn is_near_kin(self) -> bool {
        let sentence = self.surname.sentence;
        #[rustfmt::skip]
        let is_kin = |place: Place<'_>| matches!(place.word(),
            "wife" | "husband" | "widow" | "son" | "daughter" | "father" | "mother" | "brother" | "sister");
        sentence.previous().into_iter().chain([sentence]).flat_map(Place::all).any(is_kin)
    }
}

/// Whether the mentions could need any edit, which spares most words the look-up in the corpus.
pub(super) fn may_change(mentions: &[Mention<'_>]) -> bool {
    let names = mentions.iter().map(|mention| Name::at(mention.place));
    names.clone().enumerate().any(|(index, name)| name.given.is_some() == (index > 0))
        && !names.clone().any(Name::raises_doubt)
}

pub(super) fn plan(mentions: &[Mention<'_>], uses: &[Place<'_>]) -> Plan {
    let Some(names) = one_person(uses) else { return Plan::new() };
    let full = names.iter().filter(|name| name.given.is_some());
    let Some(shortest) = full.clone().min_by_key(|name| name.words()) else { return Plan::new() };
    let is_shortest = |name: &Name<'_>| same_words(name.text(), shortest.text());
    if shortest.words() > MOST_GIVEN_WORDS + 1
        || !full.clone().all(|name| ends_with(*name, *shortest))
    {
        return Plan::new();
    }
    let mut plan = Plan::new();
    let (opening, place) = (Name::at(mentions[0].place), mentions[0].place);
    if opening.given.is_none() {
        let introduced = full.clone().find(|name| {
            name.surname.sentence.document_index() == place.sentence.document_index()
                && name.surname.token().span().start < place.token().span().start
        });
        // "The Keller report" and "to Jordan" need not mean the person.
        let attributive = matches!(
            place.word_before(),
            "the" | "The" | "a" | "A" | "an" | "to" | "from" | "into"
        ) || place.gap_after().starts_with('-');
        if introduced.is_none()
            || !opening.is_unmistakable()
            || attributive
            || !place.is_editable()
            || opening.is_near_kin()
        {
            return plan;
        }
        let source = introduced.filter(|name| is_shortest(name)).unwrap_or(shortest);
        let put = Some(source.surname.swap(source.first().through(source.surname)));
        plan.push(Rewrite { excerpt: mentions[0].excerpt, span: place.token().span(), put });
    }
    for mention in &mentions[1..] {
        let name = Name::at(mention.place);
        // After a comma or "named", the full name is the point of the phrase.
        let first = name.first();
        let apposed = first.gap_before().contains(',')
            && mention.place.gap_after().starts_with([',', '.'])
            || matches!(first.word_before(), "named" | "called" | "as" | "born" | "the");
        if name.given.is_some() && is_shortest(&name) && first.is_editable() && !apposed {
            let span = first.token().span().start..mention.place.token().span().start;
            plan.push(Rewrite { excerpt: mention.excerpt, span, put: None });
        }
    }
    plan
}

/// The uses of a word as names, if they are a person's, and the corpus has the surname alone too.
fn one_person<'a>(uses: &[Place<'a>]) -> Option<Vec<Name<'a>>> {
    let mut names: Vec<Name<'a>> = Vec::new();
    // A headline's capitals tell nothing.
    for &place in uses.iter().filter(|place| !place.sentence.is_headline()) {
        let name = Name::at(place);
        let differs = names.first().is_some_and(|first| first.surname.word() != place.word());
        if differs || name.raises_doubt() {
            return None;
        }
        names.push(name);
    }
    let titled =
        |titles: &[&str]| names.iter().any(|name| name.title.is_some_and(|t| titles.contains(&t)));
    let two_sexes = titled(&["Mr", "Sir", "Lord"]) && titled(&["Ms", "Mrs", "Miss", "Dame"]);
    let alone = names.iter().any(|name| name.given.is_none());
    (alone && !two_sexes && names.iter().any(|name| name.is_personal())).then_some(names)
}

/// Whether `name` is `shortest` after a description, as in "Dane Ida Holm". An initial is none.
fn ends_with(name: Name<'_>, shortest: Name<'_>) -> bool {
    let first = Place { index: name.surname.index + 1 - shortest.words(), ..name.surname };
    same_words(first.text_through(name.surname), shortest.text())
        && (name.words() == shortest.words()
            || !is_initial(first.word()) && first.gap_before() != "-")
}

fn is_initial(word: &str) -> bool {
    word.split('.').all(|part| part.len() == 1)
}

/// At the start of a sentence every word has a capital.
fn may_be_name(place: Place<'_>) -> bool {
    let word = place.word();
    let common = || {
        place.sentence.corpus().spelling(place.token().term()).starts_with(char::is_lowercase)
            || word.len() > 5 && ["ly", "ing", "ed"].iter().any(|ending| word.ends_with(ending))
    };
    if place.index == 0 {
        place.is_content() && !is_date(word) && !common()
    } else {
        !is_date(word)
    }
}

#[rustfmt::skip]
fn is_date(word: &str) -> bool {
    matches!(word,
        "Monday" | "Tuesday" | "Wednesday" | "Thursday" | "Friday" | "Saturday" | "Sunday"
        | "Today" | "Yesterday" | "Tomorrow")
}

#[rustfmt::skip]
fn is_title(word: &str) -> bool {
    matches!(word,
        "Mr" | "Mrs" | "Ms" | "Miss" | "Dr" | "Prof" | "Professor" | "Sir" | "Dame" | "Lord" | "Lady"
        | "President" | "Minister" | "Premier" | "Chancellor" | "Secretary" | "Governor" | "Gov"
        | "Mayor" | "Senator" | "Sen" | "Rep" | "Representative" | "Speaker" | "Ambassador"
        | "Judge" | "Justice" | "Attorney" | "Prosecutor" | "Commissioner" | "Sheriff" | "Inspector"
        | "Officer" | "Chief" | "Chairman" | "Chairwoman" | "Director" | "Executive" | "CEO"
        | "Spokesman" | "Spokeswoman" | "Coach" | "Gen" | "Col" | "Colonel" | "Capt" | "Captain"
        | "Lt" | "Maj" | "Sgt" | "Adm" | "Rev" | "Bishop" | "Archbishop" | "Cardinal")
}

#[rustfmt::skip]
fn names_no_person(word: &str) -> bool {
    matches!(word,
        "North" | "South" | "East" | "West" | "Northern" | "Southern" | "Eastern" | "Western"
        | "Central" | "New" | "Great" | "United" | "Saudi" | "San" | "Santa" | "Los" | "Las" | "Saint"
        | "Fort" | "Port" | "Lake" | "Mount" | "Cape" | "Hurricane" | "Typhoon" | "Cyclone" | "Storm"
        | "Air" | "Royal" | "National" | "Federal" | "Supreme" | "White" | "General" | "Team")
}
