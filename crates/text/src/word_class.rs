//! The closed classes of words that a lexicon lists.

use std::ops::{BitAnd, BitOr, BitOrAssign};

use serde::{Deserialize, Serialize};

/// A closed class of words and phrases. Its members stand under its name in snake case, as in
/// `[relative_day]`, in the files of `data/lexicon`. There is room for 64.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum WordClass {
    /// One of the commonest prepositions.
    Preposition,
    /// A form of "be" or "have".
    Auxiliary,
    /// A verb that leaves the sense to its noun: "made an offer", "gave its approval".
    LightVerb,
    /// A word of emphasis or courtesy, which a sentence can lose: "actually", "please".
    Filler,
    /// A third-person pronoun for people.
    Pronoun,
    /// A pronoun of the first person plural or of the second person.
    Address,
    /// A pronoun of the first person singular.
    FirstPerson,
    /// "The".
    DefiniteArticle,
    /// It points at something: "these", "such".
    Demonstrative,
    /// It compares with something or some time that it does not name: "other", "earlier".
    Comparison,
    /// An irregular past tense that is no participle: "sank".
    Preterite,
    /// An irregular past participle, which may be a past tense too: "held", "taken".
    IrregularParticiple,
    /// A past form whose point is the day that follows it: "scheduled", "happened".
    Scheduling,
    /// A title that shows the name after it to be a person's.
    Title,
    /// A title or part of one only before a person's name: not in "General Motors".
    TitlePart,
    /// A small word inside a surname: "van".
    NameParticle,
    /// A name that opens with it is no person's: "North", "Lake".
    PlaceOpener,
    /// A relative.
    Kin,
    /// A label that bears on the truth or the reach of what follows: "unconfirmed".
    Caveat,
    /// A part of the day.
    TimeOfDay,
    /// A word of saying.
    Speech,
    /// A hedge or a condition.
    Hedge,
    /// A day of the week.
    Weekday,
    /// A day named from the writer's standpoint: "yesterday".
    RelativeDay,
    /// A month, in full.
    Month,
    /// It ties a sentence to the one before, and can go without changing the claim.
    Connective,
    /// A sentence that opens with it leans on the one before.
    BackReference,
    /// A phrase that starts like a connective or back reference and is neither.
    NonReferring,
    /// A phrase that hardly anyone but a publisher uses.
    Notice,
    /// A publisher's notice opens with it.
    NoticeOpener,
    /// A caption or a pointer opens with it and a colon.
    Label,
    /// A byline or a credit opens with it.
    Byline,
    /// A word or phrase that notices use, and news too.
    Service,
    /// A changelog marks a security fix with it.
    Security,
    /// A changelog marks a breaking change with it.
    Breaking,
    /// It heads what a changelog's version takes away.
    Removal,
    /// A heading of only such words says that a list follows, and no more.
    Contents,
    /// It denies what follows, beside the words of [`TermKind::Negation`](crate::TermKind): "refuse".
    Denial,
    /// A modal or adverb of doubt: "may", "allegedly".
    Possibility,
    /// A modal of being able or allowed: "can".
    Ability,
    /// A modal of advice: "should".
    Advice,
    /// A modal of obligation: "must".
    Necessity,
    /// It marks the future: "will".
    Future,
    /// What announces an event: "is expected to".
    Expectation,
    /// What reports that a body has settled on a deed: "voted to".
    Resolution,
    /// It marks the past: "was".
    Past,
    /// It marks what is done: "has".
    Perfect,
    /// A quantifier of the whole: "all", "always".
    Universal,
    /// A quantifier of two: "both".
    Dual,
    /// A quantifier of a part: "some", "often".
    Partial,
    /// It excludes all else: "only".
    Restriction,
    /// It marks a figure as rough: "about".
    Approximation,
    /// It marks a figure as the least: "at least".
    LowerBound,
    /// It marks a figure as the most: "up to".
    UpperBound,
    /// It opens a condition or an exception: "if", "except".
    Condition,
    /// It marks a further one of a kind: "again", "another".
    Recurrence,
    /// It marks a state as the present one: "now", "so far".
    Currently,
    /// A small word with an opposite, which can turn a claim round: "before", "off", "against".
    Contrast,
    /// It marks where something comes from.
    Source,
    /// It marks where something goes to, or an infinitive.
    Goal,
    /// It marks who acts in a passive clause.
    Agent,
    /// It joins the members of a list: "and".
    Coordination,
    /// Letters after digits that are part of the number: the "th" of "4th", the "bn" of "2bn".
    NumberEnding,
    /// A way to write "%".
    Percent,
}

/// A set of [`WordClass`]es.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct WordClasses(u64);

impl WordClasses {
    /// The set of some classes.
    #[inline]
    pub const fn of(mut classes: &[WordClass]) -> Self {
        let mut bits = 0;
        while let [first, rest @ ..] = classes {
            (bits, classes) = (bits | 1 << *first as u32, rest);
        }
        Self(bits)
    }

    /// Whether `class` is in the set.
    #[inline]
    pub const fn has(self, class: WordClass) -> bool {
        self.0 & 1 << class as u32 != 0
    }

    /// Whether any of `classes` is in the set.
    #[inline]
    pub const fn has_any(self, classes: &[WordClass]) -> bool {
        self.0 & Self::of(classes).0 != 0
    }

    /// Whether the sets share a class.
    #[inline]
    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// The classes that `other` lacks.
    #[must_use]
    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// Whether no class is in the set.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl From<WordClass> for WordClasses {
    fn from(class: WordClass) -> Self {
        Self::of(&[class])
    }
}

impl FromIterator<WordClass> for WordClasses {
    fn from_iter<I: IntoIterator<Item = WordClass>>(classes: I) -> Self {
        classes.into_iter().fold(Self(0), |set, class| set | class.into())
    }
}

impl BitOr for WordClasses {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for WordClasses {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for WordClasses {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}
