//! The numbers that the fitted models read.

use std::ops::{Index, IndexMut, Range};

use tidings_text::{WordClass, WordClasses};

use super::spot::Spot;

/// "New" is the sentence that is judged and "old" one known sentence. A word is added if only the
/// new has it, and dropped if only the old has. Shares are by weight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Feature {
    NewLength,
    OldLength,
    /// The share of the new that the old holds.
    Coverage,
    ExactCoverage,
    EarlyCoverage,
    CommonWordCoverage,
    /// The same without the words that only name the speaker.
    StatedCoverage,
    PairCoverage,
    /// The share of the old that the new holds.
    ReverseCoverage,
    /// The same within the clauses of the old that the new draws on.
    ClauseCoverage,
    SharedWeight,
    SharedNames,
    SharedFigures,
    Synonyms,
    RelatedWords,
    Opposites,
    AddedWords,
    AddedNames,
    AddedFigures,
    AddedSpeakerWords,
    /// Each names a speaker that the other does not.
    OtherSpeaker,
    DroppedWords,
    DroppedNames,
    DroppedFigures,
    /// Whether the first word that states something is added, or dropped.
    AddedSubject,
    DroppedSubject,

    /// Places where added words stand for dropped ones.
    Substitutions,
    WordSubstitutions,
    NameSubstitutions,
    FigureSubstitutions,
    /// Those that are of more than a figure.
    Rewordings,
    /// Those in which a name stands for a common word, or the reverse.
    NameForWord,
    /// Places where a function word stands for another, and where one of them marks a contrast.
    FunctionSubstitutions,
    ContrastSubstitutions,
    /// Places where a function word stands for a stating one, or the reverse.
    MixedSubstitutions,
    LongestSubstitution,
    /// How many more words the substitutions add than they drop.
    Surplus,
    Insertions,
    LongestInsertion,
    TrailingInsertion,
    LeadingDeletion,
    InnerDeletion,
    TrailingDeletion,
    /// Places where added words stand for a pronoun.
    Antecedents,
    /// All places where the two differ in what they state.
    Edits,

    MovedShare,
    /// Places where a word that moved stands for another that moved, outside a list and in one.
    Exchanges,
    ListExchanges,
    /// Places where a word that moved stands for a dropped one, or an added one for one that moved.
    Displacements,
    /// Two words have changed sides around a third, or the voice has changed, but not both.
    RoleSwap,
    VoiceChange,
    /// Two words have each taken the function word that stood before the other, or after it.
    PrepositionSwaps,
    PostpositionSwaps,
    DirectionSwaps,
    MarkerChanges,
    /// Shared words whose nearest stating neighbours are both others than before.
    Uprooted,
    /// Shared words that are neighbours in a clause of the new, and were not in the old.
    NewNeighbours,
    FiguresReordered,

    /// Shared words that only one of the two denies.
    DeniedWords,
    /// One denies or uses an opposite where the other does not.
    Reversal,
    Reinflected,
    /// Shared words that follow a modal or "to" in the old alone, and in the new alone.
    Realised,
    Unrealised,

    /// Added figures beside the same word as a dropped one, and beside another word.
    Recounts,
    OtherCounts,
    /// Shared figures that count something else than before.
    OtherUnits,
    RoundedFigures,
    /// It recounts, and brings no subject or name of its own.
    BareRecount,
    /// Of the closest recount: how many of the words around it are shared, whether the very next
    /// is, whether it rises or multiplies, its size, and whether it is a date.
    RecountContext,
    RecountUnit,
    RecountRises,
    RecountMultiplies,
    RecountSize,
    RecountDate,

    /// The share of the new that all the near sentences hold together.
    JointCoverage,
    JointEarlyCoverage,
    /// The share of its common words that they lack.
    UnheldCommonShare,
    JointPairCoverage,
    /// The share of the pairs of words close in the new that some one near sentence holds.
    Cooccurrence,
    /// The share that the old holds together with its best helper.
    TwofoldCoverage,
    SecondCoverage,
    /// How far the coverage falls short of the best near sentence's.
    Shortfall,
    UnheldWords,
    UnheldNames,
    UnheldFigures,
    UnheldWeight,
    /// The modifiers that no helpful near sentence has, and whether one of them is of the mood.
    UnheldGrammar,
    UnheldMood,
    /// How many kinds of modifier are added, dropped, and both.
    AddedGrammar,
    DroppedGrammar,
    SwappedGrammar,
    Quotation,
    Attribution,
    /// Whether the language has lists of modifiers, a thesaurus, and spaces between words.
    HasGrammar,
    HasThesaurus,
    Spaced,

    // The context: the rest of the history, and where the two stand. Only real reports teach it.
    KnownSentences,
    /// The coverages with the words that many known sentences hold weighing less.
    SpecificCoverage,
    JointSpecificCoverage,
    /// The share of the new, and the words of it, that nothing known holds.
    UnseenShare,
    UnseenWords,
    UnseenNames,
    UnseenFigures,
    Position,
    Lead,
    OldPosition,
    Undated,
    SameDay,
    DaysLater,
}

const NAMED: usize = Feature::DaysLater as usize + 1;

/// The classes of words that change what a sentence claims.
pub(super) const MODIFIERS: [WordClass; 15] = [
    WordClass::Denial,
    WordClass::Possibility,
    WordClass::Ability,
    WordClass::Advice,
    WordClass::Necessity,
    WordClass::Future,
    WordClass::Universal,
    WordClass::Partial,
    WordClass::Restriction,
    WordClass::Condition,
    WordClass::Recurrence,
    WordClass::Contrast,
    WordClass::Weekday,
    WordClass::RelativeDay,
    WordClass::Month,
];

/// Those that bear on whether it happens at all.
pub(super) const MOOD: WordClasses = WordClasses::of(&[
    WordClass::Possibility,
    WordClass::Ability,
    WordClass::Advice,
    WordClass::Necessity,
    WordClass::Future,
    WordClass::Restriction,
    WordClass::Condition,
]);

/// Those of which each word means something else than the others.
pub(super) const DISTINCT: WordClasses = WordClasses::of(&[
    WordClass::Contrast,
    WordClass::Weekday,
    WordClass::RelativeDay,
    WordClass::Month,
]);

/// The classes that often come and go in a rewording.
const SHADES: [WordClass; 6] = [
    WordClass::LowerBound,
    WordClass::UpperBound,
    WordClass::Past,
    WordClass::Perfect,
    WordClass::Currently,
    WordClass::Speech,
];

/// The description of a sentence beside a known one.
#[derive(Clone, Debug, PartialEq)]
pub struct Features {
    named: [f32; NAMED],
    /// The classes of which only the new has a word, and only the old.
    pub(super) added: WordClasses,
    pub(super) dropped: WordClasses,
    /// The new shares only what it counts, and brings in an event of its own: "died in a heatwave".
    pub(super) has_own_event: bool,
    /// What the old states, the new makes the object of a word of its own: "withdrew its offer".
    pub(super) is_governed: bool,
    /// What the two differ in, if they are otherwise word for word the same.
    pub(super) spot: Option<Spot>,
}

impl Features {
    /// How many [`numbers`](Self::numbers) there are.
    pub const COUNT: usize = NAMED + 2 * (MODIFIERS.len() + SHADES.len());

    /// The indices of those that tell of the history and of places and dates, and not of the words.
    pub const CONTEXT: Range<usize> = Feature::KnownSentences as usize..NAMED;

    pub(super) const ZERO: Self = Self {
        named: [0.0; NAMED],
        added: WordClasses::of(&[]),
        dropped: WordClasses::of(&[]),
        has_own_event: false,
        is_governed: false,
        spot: None,
    };

    /// The numbers as a model reads them: counts and shares on a logarithmic scale.
    pub fn numbers(&self) -> [f32; Self::COUNT] {
        let mut numbers = [0.0; Self::COUNT];
        let (named, classes) = numbers.split_at_mut(NAMED);
        let present = named.iter_mut().zip(self.named).filter(|(_, value)| *value > 0.0);
        present.for_each(|(number, value)| *number = value.ln_1p());
        for (sides, &class) in
            classes.as_chunks_mut().0.iter_mut().zip(MODIFIERS.iter().chain(&SHADES))
        {
            *sides = [self.added, self.dropped].map(|side| f32::from(side.has(class)));
        }
        numbers
    }

    pub(super) fn has_any(&self, features: &[Feature]) -> bool {
        features.iter().any(|&feature| self[feature] > 0.0)
    }

    pub(super) fn set_classes(&mut self, added: WordClasses, dropped: WordClasses) {
        (self.added, self.dropped) = (added, dropped);
        let count =
            |side: WordClasses| MODIFIERS.iter().filter(|&&class| side.has(class)).count() as f32;
        self[Feature::AddedGrammar] = count(added);
        self[Feature::DroppedGrammar] = count(dropped);
        self[Feature::SwappedGrammar] = count(added).min(count(dropped));
    }
}

impl Index<Feature> for Features {
    type Output = f32;

    fn index(&self, feature: Feature) -> &f32 {
        &self.named[feature as usize]
    }
}

impl IndexMut<Feature> for Features {
    fn index_mut(&mut self, feature: Feature) -> &mut f32 {
        &mut self.named[feature as usize]
    }
}
