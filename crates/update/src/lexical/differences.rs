//! The differences that are news whatever a model makes of them.

use tidings_text::{WordClass, WordClasses};

use super::{
    features::{DISTINCT, Feature::*, Features, MOOD},
    spot::Spot,
};
use crate::Difference;

/// A near copy has this share of what it states from one known sentence, in so many edits.
const NEAR_COPY_COVERAGE: f32 = 0.7;
const NEAR_COPY_EDITS: f32 = 2.0;

/// Less than this share in all the near sentences together cannot show that a sentence is known.
const LEAST_JOINT_COVERAGE: f32 = 0.3;

/// This share of the common words, or so many further ones, states a further fact.
const MOSTLY_UNHELD: f32 = 0.75;
const ADDED_FACT: f32 = 2.0;

/// Each of two edits about one thing has this share of the other.
const SAME_SUBJECT: f32 = 0.35;

const BOUNDS: WordClasses = WordClasses::of(&[WordClass::LowerBound, WordClass::UpperBound]);

const QUANTIFIERS: WordClasses = WordClasses::of(&[WordClass::Universal, WordClass::Partial]);

impl Features {
    /// Whether so little else differs that any one difference was meant.
    pub fn is_near_copy(&self) -> bool {
        self[StatedCoverage] >= NEAR_COPY_COVERAGE && self[Edits] <= NEAR_COPY_EDITS
    }

    pub(super) fn differs_in_spot(&self) -> bool {
        matches!(self.spot, Some(Spot::Claim | Spot::Subject))
    }

    /// How the two differ.
    pub fn difference(&self) -> Difference {
        let has_unexplained = self.has_any(&[UnheldWords, UnheldNames, OtherSpeaker, OtherUnits])
            || self.has_any(&[
                Reversal,
                DeniedWords,
                AddedGrammar,
                DroppedGrammar,
                Realised,
                Unrealised,
            ])
            || self.has_any(&[
                FunctionSubstitutions,
                RoleSwap,
                Exchanges,
                Displacements,
                NewNeighbours,
            ])
            || self.has_any(&[PrepositionSwaps, PostpositionSwaps]);
        match () {
            () if self.has_marked_difference() => Difference::Marked,
            () if has_unexplained => Difference::Wording,
            () => Difference::None,
        }
    }

    fn has_marked_difference(&self) -> bool {
        let swaps = |classes: WordClasses| self.added.meets(classes) && self.dropped.meets(classes);
        // With no lists for the language, any function word may be a denial or a modal.
        let may_swap_modifier =
            self[HasGrammar] == 0.0 && self.has_any(&[FunctionSubstitutions, MixedSubstitutions]);
        self.has_any(&[UnheldFigures, NameSubstitutions, UnheldMood, DirectionSwaps])
            || self[Reversal] > 0.0
                && self.has_any(&[DeniedWords, Opposites, UnheldGrammar, DroppedGrammar])
            || self.is_near_copy()
                && self.has_any(&[Recounts, NameForWord, RoleSwap, Realised, ContrastSubstitutions])
            || self.is_near_copy() && self.is_governed
            || self.dropped.meets(MOOD.without(WordClass::Ability.into()))
            || self[UnheldGrammar] > 0.0
                && (self.added.has(WordClass::Recurrence)
                    || self.added.has(WordClass::Contrast) && self.is_near_copy())
            || swaps(self.added & DISTINCT)
            || self[FiguresReordered] * self[OtherUnits] > 0.0
            || swaps(BOUNDS)
            || swaps(QUANTIFIERS)
            || may_swap_modifier
    }

    /// Whether all that differs is one word in the place of another, with no known tie between
    /// them. That may be a synonym as well as another outcome.
    pub fn swaps_word(&self) -> bool {
        let is_only_related =
            self[Edits] == 0.0 && self[RelatedWords] > 0.0 && self[HasThesaurus] == 0.0;
        is_only_related
            || self[WordSubstitutions] > 0.0 && self[Edits] == 1.0 && self[UnheldWords] > 0.0
    }

    /// Whether it has words that nothing known holds: most of its common ones, or several that
    /// stand for no others.
    pub fn adds_words(&self) -> bool {
        self[UnheldCommonShare] > MOSTLY_UNHELD
            || self[UnheldWords] >= ADDED_FACT
                && self[Surplus] + self[LongestInsertion] >= ADDED_FACT
    }

    /// Whether the near sentences hold enough of it to be sure of anything.
    pub fn is_supported(&self) -> bool {
        self[JointCoverage] >= LEAST_JOINT_COVERAGE
    }

    /// Whether the words show that the two are about one thing: it gives another figure beside the
    /// same words, or else it shares most of its words, or in an edit a good part of them.
    pub fn has_same_subject(&self, is_edit: bool) -> bool {
        // "Also closed" adds to what is known, and takes nothing back.
        let is_further = self.added.has(WordClass::Recurrence)
            && self[Recounts] == 0.0
            && self[DeniedWords] == 0.0;
        if is_further || matches!(self.spot, Some(Spot::Subject | Spot::Phrase)) {
            return false;
        }
        // In an edit, a count with another subject, or with two other words, is of something else.
        let is_reworded = self[Rewordings] + self[RelatedWords] > 1.0 && !self.updates_count();
        let swaps_subject = self[AddedSubject] * self[DroppedSubject] > 0.0;
        if is_edit
            && self[FigureSubstitutions] + self[Recounts] > 0.0
            && (swaps_subject || self[OtherSpeaker] > 0.0 || is_reworded)
        {
            return false;
        }
        if self.has_own_event && self[Recounts] > 0.0 {
            return false;
        }
        // With another verb, the parties may change sides and mean the same.
        if self[RoleSwap] > 0.0
            && self[Recounts] == 0.0
            && self.has_any(&[Synonyms, RelatedWords, Substitutions])
            && self[SwappedGrammar] + self[Reversal] == 0.0
        {
            return false;
        }
        // One shared word beside two figures, such as "people", does not show what they count.
        let recounts = self[BareRecount] > 0.0
            || self[Recounts] > 0.0
                && (self[RecountContext] > 1.0 || self[Coverage] >= SAME_SUBJECT);
        recounts
            || self.is_near_copy()
            || is_edit && self[Coverage].min(self[ReverseCoverage]) >= SAME_SUBJECT
    }

    /// Whether it gives a higher count, or the present one, and no subject of its own.
    pub fn updates_count(&self) -> bool {
        self[BareRecount] > 0.0
            && (self[RecountRises] > 0.0 || self.added.has(WordClass::Currently))
    }

    /// Whether one name stands for another. That is as often the same kind of fact about another
    /// subject as it is a correction, so it is news but never a revision.
    pub fn swaps_name(&self) -> bool {
        self[NameSubstitutions] > 0.0 && (self[Recounts] == 0.0 || self[Edits] <= NEAR_COPY_EDITS)
    }
}
