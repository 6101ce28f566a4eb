//! How two different words relate: by their form, their value or their meaning.

#[cfg(feature = "wordnet")]
mod thesaurus;

use tidings_text::{Language, TermKind, WordClass, is_unspaced};

use super::claim::{Claim, Kind, Places, Word};

/// Words that start with this many of the same letters, and two thirds of all, may be forms of one.
const SHARED_PREFIX: usize = 5;

/// No abbreviation has more letters.
const LONGEST_ABBREVIATION: usize = 4;

/// A figure may be rounded by this share of its value.
const ROUNDING: f64 = 0.12;

/// How a word of the new claim stands to one of the old, the closest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Relation {
    Same,
    /// An acronym, an abbreviation, another form or a rounded figure.
    Variant,
    Synonym,
    /// They are near in meaning, or share some ideographs.
    Related,
    Opposite,
}

impl Relation {
    /// How much of a word's weight its partner accounts for.
    pub(super) fn credit(self) -> f32 {
        match self {
            Self::Same | Self::Variant => 1.0,
            Self::Synonym => 0.8,
            Self::Related => 0.4,
            Self::Opposite => 0.0,
        }
    }
}

/// Related words: how, the index in the new claim, and that in the old.
pub(super) type Pairs = Vec<(Relation, usize, usize)>;

/// A claim, made ready to have its words related to those of several others.
pub(super) struct Relations<'c, 'a> {
    pub(super) claim: &'c Claim<'a>,
    #[cfg(feature = "wordnet")]
    thesaurus: Option<thesaurus::Thesaurus>,
}

impl<'c, 'a> Relations<'c, 'a> {
    pub(super) fn new(claim: &'c Claim<'a>) -> Self {
        Self {
            claim,
            #[cfg(feature = "wordnet")]
            thesaurus: (claim.language() == Language::ENGLISH)
                .then(|| thesaurus::Thesaurus::new(claim)),
        }
    }

    /// Each related pair of some words of this claim and some of `old`.
    pub(super) fn between(&self, of_new: Places, old: &Claim<'_>, of_old: Places) -> Pairs {
        let (new, mut found) = (self.claim, Vec::new());
        let shapes: Vec<_> = of_old.map(|j| (j, Shape::of(old, j))).collect();
        for (i, shape) in of_new.map(|i| (i, Shape::of(new, i))) {
            let alike = shapes.iter().filter(|other| shape.may_match(other.1));
            found.extend(alike.filter_map(|&(j, _)| Some((by_form(new, i, old, j)?, i, j))));
        }
        #[cfg(feature = "wordnet")]
        if let Some(thesaurus) = &self.thesaurus {
            thesaurus.for_each_pair((new, of_new), (old, of_old), |[i, j], meanings| {
                found.extend(by_meaning(meanings).map(|relation| (relation, i, j)));
            });
        }
        found
    }
}

/// The bytes of a word that spare most pairs a look at their form.
#[derive(Clone, Copy)]
struct Shape {
    /// The first three and the last four, in lower case.
    ends: [u32; 2],
    /// Whether its first letter is enough, as for an abbreviation.
    may_be_short: bool,
    /// It is no plain word, and so may match any.
    is_odd: bool,
}

impl Shape {
    fn of(claim: &Claim<'_>, index: usize) -> Self {
        let word = &claim.words[index];
        let bytes = word.text.as_bytes();
        let start = bytes
            .first_chunk()
            .map_or(bytes[0].into(), |&[a, b, c]| u32::from_le_bytes([a, b, c, 0]));
        let end = bytes.last_chunk().map_or(index as u32, |&end| u32::from_le_bytes(end));
        Self {
            ends: [start, end].map(|end| end | 0x2020_2020),
            may_be_short: is_abbreviable(claim, index) || is_date(word),
            is_odd: word.kind == Kind::Figure || word.is(WordClass::Dual) || !word.text.is_ascii(),
        }
    }

    fn may_match(self, other: Self) -> bool {
        let opens_alike = self.ends[0] as u8 == other.ends[0] as u8;
        (self.ends[0] == other.ends[0])
            | (self.ends[1] == other.ends[1])
            | (opens_alike & (self.may_be_short | other.may_be_short))
            | self.is_odd
            | other.is_odd
    }
}

fn is_abbreviable(claim: &Claim<'_>, index: usize) -> bool {
    claim.words[index].dotted || index > 0 && claim.words[index - 1].kind == Kind::Figure
}

fn is_date(word: &Word<'_>) -> bool {
    word.classes.has_any(&[WordClass::Month, WordClass::Weekday])
}

#[cfg(feature = "wordnet")]
fn by_meaning([new, old]: [&thesaurus::Meaning; 2]) -> Option<Relation> {
    if new.is_synonym_of(old) {
        Some(Relation::Synonym)
    } else if new.is_antonym_of(old) {
        Some(Relation::Opposite)
    } else {
        new.is_related_to(old).then_some(Relation::Related)
    }
}

fn by_form(new: &Claim<'_>, i: usize, old: &Claim<'_>, j: usize) -> Option<Relation> {
    let (a, b) = (&new.words[i], &old.words[j]);
    match (a.kind, b.kind) {
        (Kind::Figure, Kind::Figure) => is_rounded(new, i, b.value).then_some(Relation::Variant),
        (Kind::Figure, _) | (_, Kind::Figure) => {
            let is_two = |word: &Word<'_>| word.value == 2.0 || word.is(WordClass::Dual);
            (is_two(a) && is_two(b)).then_some(Relation::Variant)
        }
        _ if abbreviates(new, i, b) || abbreviates(old, j, a) => Some(Relation::Variant),
        (Kind::Function, _) | (_, Kind::Function) => None,
        _ if a.text.starts_with(is_unspaced) => by_ideographs(a, b, new.language()),
        _ => by_spelling(a, b),
    }
}

/// Whether the figure at `index` is marked as rough, and is `exact` with fewer digits.
fn is_rounded(claim: &Claim<'_>, index: usize, exact: f64) -> bool {
    let rough = claim.words[index].value;
    let mut around = claim.words[index.saturating_sub(3)..].iter().take(index.min(3) + 3);
    let is_marked = around.any(|word| {
        word.is(WordClass::Approximation)
            || word.is(WordClass::LowerBound) && rough <= exact
            || word.is(WordClass::UpperBound) && rough >= exact
    });
    let digits = |value: f64| value.to_string().replace('.', "").trim_matches('0').len();
    is_marked && (rough - exact).abs() <= ROUNDING * exact.abs() && digits(rough) < digits(exact)
}

/// Whether the word at `index` is a short form of `long`: a title, a month, a day or a unit.
fn abbreviates(claim: &Claim<'_>, index: usize, long: &Word<'_>) -> bool {
    let short = &claim.words[index];
    if short.text.len() + 2 > long.text.len()
        || short.text.chars().nth(LONGEST_ABBREVIATION).is_some()
        || !(is_abbreviable(claim, index) || is_date(long))
    {
        return false;
    }
    let [short, long] = [short.text, long.text].map(str::to_lowercase);
    let mut letters = long.chars();
    !short.starts_with(is_unspaced)
        && short.chars().next() == long.chars().next()
        && short.chars().all(|letter| letters.any(|other| other == letter))
}

/// A segmenter parts the same words differently in different company.
fn by_ideographs(new: &Word<'_>, old: &Word<'_>, language: Language) -> Option<Relation> {
    let (short, long) = if new.text.len() < old.text.len() { (new, old) } else { (old, new) };
    match long.text.split_once(short.text) {
        Some((prefix, _)) if language.terms(prefix).any(|t| t.kind == TermKind::Negation) => {
            Some(Relation::Opposite)
        }
        Some(_) if short.text.chars().count() > 1 => Some(Relation::Variant),
        _ => short.text.chars().any(|c| long.text.contains(c)).then_some(Relation::Related),
    }
}

/// Stemmers miss irregular forms, abbreviations, compounds and prefixes that deny.
fn by_spelling(new: &Word<'_>, old: &Word<'_>) -> Option<Relation> {
    let (a, b) = (new.text, old.text);
    let (short, long) = if a.len() < b.len() { (a, b) } else { (b, a) };
    let same = |a: &u8, b: &u8| a.eq_ignore_ascii_case(b);
    let [first, last] = [short.as_bytes().first()?, short.as_bytes().last()?];
    if !(same(first, long.as_bytes().first()?) || same(last, long.as_bytes().last()?))
        || [a, b].iter().any(|word| word.bytes().any(|byte| byte.is_ascii_digit()))
    {
        return None;
    }
    let letters = |word: &str| word.chars().count();
    let equal = |(a, b): &(char, char)| a.to_lowercase().eq(b.to_lowercase());
    let start = a.chars().zip(b.chars()).take_while(equal).count();
    let end = a.chars().rev().zip(b.chars().rev()).take_while(equal).count();
    let (short, long) = (letters(short), letters(long));
    let are_names = new.kind == Kind::Name && old.kind == Kind::Name;
    if start >= SHARED_PREFIX && start * 3 >= long * 2 {
        Some(if are_names { Relation::Related } else { Relation::Variant })
    } else if start == short && short >= 3 && (new.capitalised && old.capitalised || short > 4) {
        Some(Relation::Related)
    } else if end == short && short > 3 && long > short + 1 {
        Some(if long <= short + 3 { Relation::Opposite } else { Relation::Related })
    } else {
        None
    }
}

/// The words of a claim whose initials make `acronym`.
pub(super) fn spelled_out(acronym: &Word<'_>, claim: &Claim<'_>) -> Option<Vec<usize>> {
    let letters = acronym.text.chars().filter(|&c| c != '.');
    if !letters.clone().all(char::is_uppercase) {
        return None;
    }
    let length = Some(letters.clone().count()).filter(|&length| length > 1)?;
    let stating: Vec<usize> =
        (0..claim.words.len()).filter(|&at| claim.words[at].states()).collect();
    let opens = |(&at, letter): (&usize, char)| {
        let word = &claim.words[at];
        (word.capitalised || length > 2)
            && word.text.chars().next().is_some_and(|c| c.to_uppercase().eq([letter]))
    };
    let mut runs = stating.windows(length);
    runs.find(|run| run.iter().zip(letters.clone()).all(opens)).map(<[usize]>::to_vec)
}
