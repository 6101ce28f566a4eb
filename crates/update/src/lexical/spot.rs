//! Two sentences that are word for word the same but in one spot.
//!
//! Reporters who retell a fact change many words. Whoever copies a sentence and changes one means
//! it, however little that word weighs: "attempted murder", "block B", "2 hours".

use std::ops::Range;

use tidings_text::{WordClass, is_unspaced};

use super::{
    alignment::{Alignment, Link},
    claim::{Kind, Word},
    relation::Relation,
};

/// A spot has at most this many words on either side, or the second many if a figure opens it.
const WIDEST: usize = 3;
const WIDEST_WITH_FIGURE: usize = 6;
/// More words than this that are only left out make an excerpt.
const MOST_LEFT_OUT: usize = 2;
/// Articles, prepositions and their like have no more letters than this.
const LONGEST_PARTICLE: usize = 4;

/// What the one spot does to the claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Spot {
    /// It says something else.
    Claim,
    /// It speaks of another thing of the kind, so both may hold: "the gas supply", "the water supply".
    Subject,
    /// It may only be wording, so it takes nothing back: "prior to", "before".
    Phrase,
}

/// One of the two claims, and the spot in it.
struct Side<'c, 'a> {
    words: &'c [Word<'a>],
    links: &'c [Option<Link>],
    spot: Range<usize>,
}

impl Alignment<'_, '_> {
    /// `None` if they differ in more than a spot, or there only in wording, or in words that
    /// another known sentence holds, by their index in the new claim.
    pub(super) fn spot(&self, is_held: impl Fn(usize) -> bool) -> Option<Spot> {
        let claims = [&self.new.words, &self.old.words];
        // The speaker may differ too, and "warning" only looks like a word of saying.
        let (stated, whole) = (claims.map(|words| stated(words)), claims.map(|w| 0..w.len()));
        let within = |ranges| self.spot_within(ranges, &is_held);
        (stated != whole).then(|| within(stated)).flatten().or_else(|| within(whole))
    }

    fn spot_within(
        &self,
        [new, old]: [Range<usize>; 2],
        is_held: impl Fn(usize) -> bool,
    ) -> Option<Spot> {
        let (new_words, old_words) = (&self.new.words[new.clone()], &self.old.words[old.clone()]);
        let is_same = |(a, b): &(&Word<'_>, &Word<'_>)| {
            a.key == b.key && (!a.value.is_nan() || a.text.to_lowercase() == b.text.to_lowercase())
                || matches!((a.text, b.text), ("a", "an") | ("an", "a"))
        };
        // A segmenter parts the same words differently in different company.
        let is_segmented = || new_words.iter().any(|word| word.text.starts_with(is_unspaced));
        if new.len().abs_diff(old.len()) > WIDEST || is_segmented() {
            return None;
        }
        let before = new_words.iter().zip(old_words).take_while(is_same).count();
        let after = new_words[before..].iter().rev().zip(old_words[before..].iter().rev());
        let after = after.take_while(is_same).count();
        let spot = |all: Range<usize>| all.start + before..all.end - after;
        let new = Side { words: &self.new.words, links: &self.forward, spot: spot(new) };
        let old = Side { words: &self.old.words, links: &self.backward, spot: spot(old) };
        let width = new.spot.len().max(old.spot.len());
        if width <= WIDEST_WITH_FIGURE && new.counts_another_thing() && old.counts_another_thing() {
            return Some(Spot::Subject);
        }
        let mut added =
            new.spot.clone().filter(|&at| new.words[at].states() && new.links[at].is_none());
        let is_combined = added.clone().next().is_some() && added.all(is_held);
        if width > WIDEST
            || before + after < WIDEST
            || is_combined
            || new.tells_who_spoke() && old.tells_who_spoke()
        {
            return None;
        }
        if new.rephrases(&old) || old.rephrases(&new) {
            return Some(Spot::Phrase);
        }
        let differs = match (new.spot.len(), old.spot.len()) {
            (0, 0) => false,
            // The "m" of "50m" is no word of its own.
            (0, 1) | (1, 0) if [&new, &old].iter().any(|side| side.has_joined_unit()) => false,
            (0, left_out) => left_out <= MOST_LEFT_OUT && old.qualifies(),
            (_, 0) => new.qualifies(),
            _ => new.replaces(&old),
        };
        let is_sibling = new.names_a_kind() && old.names_a_kind();
        differs.then_some(if is_sibling { Spot::Subject } else { Spot::Claim })
    }
}

/// The words of a claim without those before and after it that tell who spoke.
fn stated(words: &[Word<'_>]) -> Range<usize> {
    let start = words.iter().take_while(|word| word.attribution).count();
    start..words.len() - words[start..].iter().rev().take_while(|word| word.attribution).count()
}

impl<'a> Side<'_, 'a> {
    fn next(&self) -> Option<&Word<'a>> {
        self.words.get(self.spot.end)
    }

    /// Its words that have no partner of the same sense.
    fn own(&self) -> impl Iterator<Item = &Word<'a>> {
        let is_own =
            |&at: &usize| self.links[at].is_none_or(|link| link.relation > Relation::Synonym);
        self.spot.clone().filter(is_own).map(|at| &self.words[at])
    }

    /// Whether it is empty, or only names the speaker or the act of saying.
    fn tells_who_spoke(&self) -> bool {
        let (before, own) = (&self.words[..self.spot.start], &self.words[self.spot.clone()]);
        own.iter().all(|word| {
            let opens = !before.iter().any(|b| b.clause == word.clause && b.states());
            word.attribution && (opens || word.is(WordClass::Speech) || word.capitalised)
        })
    }

    /// Whether words that the other lacks bear on the claim, as a name's title, the day and the
    /// "about" of a figure do not.
    fn qualifies(&self) -> bool {
        const ASIDE: [WordClass; 5] = [
            WordClass::Weekday,
            WordClass::RelativeDay,
            WordClass::Currently,
            WordClass::Speech,
            WordClass::Filler,
        ];
        let next = self.next().map(|next| next.kind);
        self.own().any(|word| match word.kind {
            _ if word.classes.has_any(&ASIDE) => false,
            _ if word.is(WordClass::Connective) && self.spot.len() == 1 => false,
            Kind::Function => word.text.len() > LONGEST_PARTICLE && next != Some(Kind::Figure),
            Kind::Content => next != Some(Kind::Name) || !word.capitalised,
            Kind::Name | Kind::Figure => false,
        })
    }

    /// Whether it has another word, form or order than `old`, and no mere synonym.
    fn replaces(&self, old: &Self) -> bool {
        let (own, theirs) = (&self.words[self.spot.clone()], &old.words[old.spot.clone()]);
        let is_label = |word: &Word<'_>| word.capitalised && self.spot.start > 0;
        let is_day = |word: &Word<'_>| word.is(WordClass::Weekday);
        match (own, theirs) {
            ([a], [b]) if a.key == b.key => {
                let is_word = |word: &Word<'_>| word.text.starts_with(char::is_alphabetic);
                // "Cancelled" and "canceled" end alike.
                a.text.chars().next_back() != b.text.chars().next_back()
                    && a.kind == Kind::Content
                    && is_word(a)
                    && is_word(b)
                    && !a.is(WordClass::Percent)
            }
            ([a], [b]) if is_label(a) && is_label(b) && a.text.len() + b.text.len() == 2 => true,
            ([a], [b]) if !a.states() && !b.states() => {
                let beside = self.words[..self.spot.start].last().into_iter().chain(self.next());
                let is_by_figure = beside.into_iter().any(|word| word.kind == Kind::Figure);
                is_label(a)
                    || a.capitalised && self.next().is_some_and(|next| next.capitalised)
                    || is_by_figure && (a.classes | b.classes).is_empty()
                    || matches!((a.text, b.text), ("he", "she") | ("she", "he"))
                    // A state that was over holds again.
                    || matches!((a.text, b.text), ("is", "was") | ("are", "were"))
            }
            ([a, _, b], [c, _, d]) if [a, b, c, d].into_iter().all(is_day) => true,
            // Names and figures have guards of their own, which know their other spellings.
            _ if own
                .iter()
                .chain(theirs)
                .any(|word| matches!(word.kind, Kind::Name | Kind::Figure)) =>
            {
                false
            }
            ([_], [_]) => self.own().next().is_some(),
            // "Were on sale" for "were sold", "is still" for "remains".
            _ if self.is_rephrased() || old.is_rephrased() => false,
            _ => self.own().chain(old.own()).any(Word::states) && self.own().next().is_some(),
        }
    }

    fn has_joined_unit(&self) -> bool {
        let before = self.words[..self.spot.start].last();
        before.is_some_and(|word| {
            word.kind == Kind::Figure && word.text.ends_with(char::is_alphabetic)
        })
    }

    /// Whether it is a preposition of two words where `other` has small words only, or another word
    /// for the same bound, or for "more".
    fn rephrases(&self, other: &Self) -> bool {
        const ALIKE: [WordClass; 3] =
            [WordClass::LowerBound, WordClass::UpperBound, WordClass::Recurrence];
        match (&self.words[self.spot.clone()], &other.words[other.spot.clone()]) {
            ([a], [b]) => (a.classes & b.classes).has_any(&ALIKE),
            ([first, last], theirs @ [_, ..]) => {
                first.classes.is_empty()
                    && matches!(last.text, "to" | "of")
                    && theirs.iter().all(|word| {
                        !word.states()
                            && word.classes.without(WordClass::Contrast.into()).is_empty()
                    })
            }
            _ => false,
        }
    }

    fn is_rephrased(&self) -> bool {
        self.spot.clone().any(|at| {
            self.words[at].is(WordClass::Currently)
                || self.links[at].is_some_and(|link| link.relation == Relation::Related)
        })
    }

    /// Whether it is one common word that opens the claim, or tells which kind of a thing is meant.
    fn names_a_kind(&self) -> bool {
        let [word] = &self.words[self.spot.clone()] else { return false };
        let before = self.words[..self.spot.start].last();
        let follows_particle = before.is_some_and(|b| !b.states() && b.classes.is_empty());
        let may_be_predicate = ["ed", "ly", "s"].iter().any(|ending| word.text.ends_with(ending))
            || before.is_some_and(|b| {
                b.classes.has_any(&[
                    WordClass::Perfect,
                    WordClass::Past,
                    WordClass::Future,
                    WordClass::Goal,
                ])
            });
        let has_noun =
            self.next().is_some_and(|next| matches!(next.kind, Kind::Content | Kind::Name));
        word.kind == Kind::Content
            && (!self.words[..self.spot.start].iter().any(Word::states)
                || has_noun && (follows_particle || !may_be_predicate))
    }

    /// Whether it opens with a figure of its own and ends with another word or year of its own:
    /// "Five people were injured", where the other has "Three people were killed".
    fn counts_another_thing(&self) -> bool {
        let is_own = |at: usize| self.own().any(|word| std::ptr::eq(word, &self.words[at]));
        let (first, last) = (self.spot.start, self.spot.end.saturating_sub(1));
        first < last
            && !self.words[first].value.is_nan()
            && is_own(first)
            && is_own(last)
            && (self.words[last].kind == Kind::Content || self.words[last].is_year())
    }
}
