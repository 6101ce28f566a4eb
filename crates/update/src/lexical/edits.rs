//! Describes the edit that turns a known claim into a new one.

use std::ops::Range;

use tidings_text::{Key, WordClass, WordClasses};

use super::{
    alignment::{Alignment, Link, credit},
    claim::{Kind, Word, classes_of},
    features::{DISTINCT, Feature::*, Features},
    relation::Relation,
};

/// A marker governs a word across at most this many others, and a figure counts one so near.
const REACH: usize = 3;

/// A verb after one of these has not happened.
const UNREAL: WordClasses = WordClasses::of(&[
    WordClass::Goal,
    WordClass::Future,
    WordClass::Possibility,
    WordClass::Ability,
    WordClass::Advice,
    WordClass::Necessity,
]);

/// One side of a gap between two links in order.
#[derive(Default)]
struct Side {
    /// The stating words with no partner, and of those the names and the figures.
    own: f32,
    names: f32,
    figures: f32,
    /// The stating words whose partner stands elsewhere.
    moved: f32,
    /// The function words with no partner, and their classes.
    function: f32,
    classes: WordClasses,
}

impl Side {
    fn new(words: &[Word<'_>], links: &[Option<Link>], range: Range<usize>) -> Self {
        let mut side = Self::default();
        for (word, link) in words[range.clone()].iter().zip(&links[range]) {
            match (word.states(), link) {
                (true, Some(_)) => side.moved += 1.0,
                _ if word.attribution && word.kind != Kind::Name => {}
                (true, None) => {
                    side.own += 1.0;
                    side.names += f32::from(word.kind == Kind::Name);
                    side.figures += f32::from(word.kind == Kind::Figure);
                }
                (false, _) => {
                    side.function += 1.0;
                    side.classes |= word.classes;
                }
            }
        }
        side
    }
}

impl Alignment<'_, '_> {
    pub(super) fn describe_edits(&self, features: &mut Features) {
        self.describe_gaps(features);
        self.describe_order(features);
        self.describe_markers(features);
        self.describe_grammar(features);
        self.describe_figures(features);
        features[BareRecount] = f32::from(
            features[Recounts] > 0.0
                && !features.has_any(&[AddedSubject, AddedNames])
                // A figure with no unit is named by the words before it: "the death toll stands at".
&& features[AddedWords] <= if features[RecountUnit] > 0.0 { 1.0 } else { REACH as f32 },
        );
    }

    /// The indices of each stating word of the new claim and of the word that means the same.
    fn pairs(&self) -> impl Iterator<Item = (usize, usize)> + Clone {
        let shared = self
            .words()
            .enumerate()
            .filter(|(_, (word, link))| word.states() && credit(*link) > 0.5);
        shared.filter_map(|(at, (_, link))| Some((at, link?.to)))
    }

    fn describe_gaps(&self, features: &mut Features) {
        let words = &self.new.words;
        for (new_range, old_range) in self.gaps() {
            let (is_first, is_last) = (new_range.start == 0, new_range.end == words.len());
            let is_listed = [new_range.start.wrapping_sub(1), new_range.end]
                .iter()
                .any(|&at| words.get(at).is_some_and(|word| word.is(WordClass::Coordination)));
            let new = Side::new(words, &self.forward, new_range);
            let old = Side::new(&self.old.words, &self.backward, old_range);
            let mut count = |feature, happens: bool| features[feature] += f32::from(happens);
            count(Edits, new.own + old.own > 0.0);
            count(if is_listed { ListExchanges } else { Exchanges }, new.moved * old.moved > 0.0);
            count(Displacements, new.moved * old.own + new.own * old.moved > 0.0);
            let is_small = new.own + old.own + new.moved + old.moved == 0.0;
            count(FunctionSubstitutions, is_small && new.function * old.function > 0.0);
            let is_mixed =
                |a: &Side, b: &Side| a.own == 1.0 && b.own == 0.0 && b.function > a.function;
            count(MixedSubstitutions, is_mixed(&new, &old) || is_mixed(&old, &new));
            count(
                ContrastSubstitutions,
                new.function * old.function > 0.0
                    && new.own + old.own == 0.0
                    && (new.classes | old.classes).has(WordClass::Contrast),
            );
            count(
                Antecedents,
                new.own > 0.0 && old.own == 0.0 && old.classes.has(WordClass::BackReference),
            );
            if new.own > 0.0 && old.own > 0.0 {
                count(Substitutions, true);
                count(WordSubstitutions, new.own == 1.0 && old.own == 1.0);
                let is_tight = new.own - new.names <= 1.0
                    && old.own - old.names <= 1.0
                    && new.moved + old.moved == 0.0;
                count(NameSubstitutions, new.names * old.names > 0.0);
                count(NameForWord, is_tight && (new.names > 0.0) != (old.names > 0.0));
                count(Rewordings, new.own > new.figures && old.own > old.figures);
                count(FigureSubstitutions, new.figures * old.figures > 0.0);
                features[LongestSubstitution] = features[LongestSubstitution].max(new.own);
                features[Surplus] += (new.own - old.own).max(0.0);
            } else if new.own > 0.0 {
                count(Insertions, true);
                features[LongestInsertion] = features[LongestInsertion].max(new.own);
                features[TrailingInsertion] = if is_last { new.own } else { 0.0 };
            } else if is_first {
                features[LeadingDeletion] = old.own;
            } else {
                features[if is_last { TrailingDeletion } else { InnerDeletion }] += old.own;
            }
        }
    }

    fn describe_order(&self, features: &mut Features) {
        let (new, old) = (&self.new.words, &self.old.words);
        let pairs: Vec<(usize, usize)> = self.pairs().collect();
        let moved = pairs.iter().filter(|pair| !self.forward[pair.0].is_some_and(|l| l.in_order));
        features[MovedShare] = moved.count() as f32 / pairs.len().max(1) as f32;

        // "A sued B" against "B sued A": three words of one clause, in both, in reverse order.
        let together = |a: (usize, usize), b: (usize, usize)| {
            new[a.0].clause == new[b.0].clause && old[a.1].clause == old[b.1].clause
        };
        let turns = |(index, &pivot): (usize, &(usize, usize))| {
            new[pivot.0].kind == Kind::Content
                && pairs[..index].iter().any(|&a| a.1 > pivot.1 && together(a, pivot))
                && pairs[index..].iter().any(|&b| b.1 < pivot.1 && together(b, pivot))
        };
        let turned = pairs.iter().enumerate().any(turns);
        let (now, then) = (passive(new, &self.forward), passive(old, &self.backward));
        features[VoiceChange] = (now.is_some() != then.is_some()).into();
        features[RoleSwap] = f32::from(match (now, then) {
            (None, None) => turned,
            // In the active voice the agent comes first.
            (Some([patient, agent]), None) | (None, Some([patient, agent])) => patient.1 < agent.1,
            (Some(now), Some(then)) => now[1].1 == then[0].0 || now[0].1 == then[1].0,
        });

        let beside = |a: usize, b: usize| {
            !old[a.min(b) + 1..a.max(b).max(a.min(b) + 1)].iter().any(Word::states)
        };
        let stays = |index: usize| {
            let neighbours = [index.wrapping_sub(1), index + 1].map(|other| pairs.get(other));
            neighbours.into_iter().flatten().any(|other| beside(pairs[index].1, other.1))
        };
        let is_moved = |index: usize| !self.forward[pairs[index].0].is_some_and(|l| l.in_order);
        features[Uprooted] =
            (0..pairs.len()).filter(|&at| is_moved(at) && !stays(at)).count() as f32;
        let is_joined = |two: &&[(usize, usize)]| {
            let between = &new[two[0].0..=two[1].0];
            between
                .iter()
                .all(|word| word.clause == between[0].clause && !word.is(WordClass::Coordination))
        };
        let joined = pairs.windows(2).filter(is_joined);
        let is_apart = |two: &&[(usize, usize)]| {
            let (a, b) = (two[0].1.min(two[1].1), two[0].1.max(two[1].1));
            pairs.iter().any(|pair| a < pair.1 && pair.1 < b)
        };
        features[NewNeighbours] = joined.filter(is_apart).count() as f32;
        let figures = pairs.iter().filter(|pair| new[pair.0].kind == Kind::Figure);
        features[FiguresReordered] = (!figures.is_sorted_by_key(|pair| pair.1)).into();
    }

    /// The function words before and after each shared word tell its role.
    fn describe_markers(&self, features: &mut Features) {
        let (new, old) = (&self.new.words[..], &self.old.words[..]);
        let mut changes: [Vec<(Key, Key)>; 2] = Default::default();
        for (i, j) in self.pairs() {
            let (now, then) = (markers(new, i), markers(old, j));
            for side in 0..2 {
                let both = now[side].zip(then[side]).filter(|(a, b)| a.key != b.key);
                changes[side].extend(both.map(|(a, b)| (a.key, b.key)));
            }
            let (now, then) = (direction(new, i), direction(old, j));
            features[DirectionSwaps] += f32::from(now.zip(then).is_some_and(|(a, b)| a != b));

            let is_unreal = |words: &[Word<'_>], at: usize| {
                let before = words[..at].iter().rev().take(2).take_while(|word| !word.states());
                before.into_iter().any(|word| word.classes.meets(UNREAL))
            };
            if new[i].kind == Kind::Content {
                let (now, then) = (is_unreal(new, i), is_unreal(old, j));
                let is_reinflected =
                    new[i].key == old[j].key && new[i].text.len() != old[j].text.len();
                // "Plans closing" against "closed" needs no list of the verbs that put things off.
                let was_governed = j > 0
                    && old[j - 1].kind == Kind::Content
                    && self.backward[j - 1].is_none()
                    && !old[j - 1].attribution;
                features[Realised] += f32::from((then || was_governed && is_reinflected) && !now);
                features[Unrealised] += f32::from(now && !then);
                features[Reinflected] += f32::from(is_reinflected);
            }
            features[DeniedWords] += f32::from(new[i].denied != old[j].denied);
        }
        features[MarkerChanges] = changes[0].len() as f32;
        for (feature, changes) in [PrepositionSwaps, PostpositionSwaps].into_iter().zip(changes) {
            features[feature] =
                changes.iter().filter(|&&(a, b)| changes.contains(&(b, a))).count() as f32;
        }
    }

    fn describe_grammar(&self, features: &mut Features) {
        let drawn_on = self.drawn_on();
        // A condition bears on the whole sentence, wherever it stands.
        let bears = |at: usize, word: &Word<'_>| drawn_on(at) || word.is(WordClass::Condition);
        let new: Vec<&Word<'_>> =
            self.words().filter(|(_, link)| link.is_none()).map(|own| own.0).collect();
        let old = self.old.words.iter().enumerate().filter(|&(at, _)| self.backward[at].is_none());
        let bearing: Vec<&Word<'_>> =
            old.clone().filter(|&(at, word)| bears(at, word)).map(|own| own.1).collect();
        let old: Vec<&Word<'_>> = old.map(|own| own.1).collect();
        let (added, dropped) = (own_classes(&new, &old), own_classes(&bearing, &new));
        features.set_classes(added, dropped);
        let has_opposite =
            self.forward.iter().flatten().any(|link| link.relation == Relation::Opposite);
        features[Reversal] = ((added | dropped).has(WordClass::Denial) != has_opposite).into();
    }

    fn describe_figures(&self, features: &mut Features) {
        let (new, old) = (&self.new.words, &self.old.words);
        let figures = |words: &[Word<'_>]| -> Vec<usize> {
            (0..words.len()).filter(|&at| words[at].kind == Kind::Figure).collect()
        };
        let mut dropped = figures(old);
        dropped.retain(|&j| self.backward[j].is_none());
        for i in figures(new) {
            // Whether the words that two figures count are partners, or both without one.
            let units = |j: usize| Some((unit(new, i)?, unit(old, j)?));
            let differ = |j: usize| {
                units(j).is_some_and(|(a, b)| {
                    self.forward[a].is_none_or(|link| link.to != b && new[a].key != old[b].key)
                })
            };
            let context = |j: usize| {
                let partners = neighbours(new, i).filter_map(|at| self.forward[at]);
                partners.filter(|link| neighbours(old, j).any(|at| at == link.to)).count() as f32
            };
            // "Six more" adds to a count, and does not correct it.
            let is_further = new[i.saturating_sub(1)..]
                .iter()
                .take(3)
                .any(|word| word.is(WordClass::Recurrence));
            let rivals = dropped
                .iter()
                .filter(|&&j| !is_further && !differ(j) && is_date(new, i) == is_date(old, j));
            let rival = rivals.map(|&j| (context(j), j)).max_by(|a, b| a.0.total_cmp(&b.0));
            match (self.forward[i], rival.filter(|rival| rival.0 > 0.0)) {
                (Some(link), _) => features[OtherUnits] += f32::from(differ(link.to)),
                (None, None) => features[OtherCounts] += f32::from(!dropped.is_empty()),
                (None, Some((context, j))) => {
                    features[Recounts] += 1.0;
                    if context > features[RecountContext] {
                        let (now, then) = (new[i].value.abs(), old[j].value.abs());
                        features[RecountContext] = context;
                        features[RecountUnit] = units(j).is_some().into();
                        features[RecountRises] = (now > then).into();
                        features[RecountMultiplies] = (now.max(then) > 5.0 * now.min(then)).into();
                        features[RecountSize] = now.min(1e6) as f32;
                        features[RecountDate] = is_date(new, i).into();
                    }
                }
            }
        }
    }
}

/// The classes of some words that have no partner, less those that such words of the other claim
/// make up for: "might" stands for "may", but "Friday" not for "Monday".
fn own_classes(words: &[&Word<'_>], other: &[&Word<'_>]) -> WordClasses {
    let closed = words.iter().copied().filter(|word| {
        !word.states() || word.classes.has_any(&[WordClass::Speech, WordClass::Month])
    });
    classes_of(closed).without(classes_of(other.iter().copied()).without(DISTINCT))
}

/// Whether a figure is a year, or a day beside its month.
fn is_date(words: &[Word<'_>], at: usize) -> bool {
    let mut beside = words[at.saturating_sub(1)..].iter().take(at.min(1) + 2);
    words[at].is_year() || words[at].value <= 31.0 && beside.any(|word| word.is(WordClass::Month))
}

/// The patient and the agent of a passive clause, each as its index and its partner's.
fn passive(words: &[Word<'_>], links: &[Option<Link>]) -> Option<[(usize, usize); 2]> {
    let shared = |at: usize| {
        let is_party = matches!(words[at].kind, Kind::Content | Kind::Name);
        Some((at, links[at].filter(|_| is_party)?.to))
    };
    (0..words.len()).filter(|&at| words[at].is(WordClass::Agent)).find_map(|marker| {
        let agent = (marker..words.len()).take(REACH + 1).find_map(shared)?;
        let ends = |word: &Word<'_>| {
            word.is(WordClass::Coordination)
                || word.attribution
                || word.clause != words[marker].clause
        };
        let start = words[..marker].iter().rposition(ends).map_or(0, |end| end + 1);
        // The first word that the clause shares is its verb if the patient stands before an aside.
        let mut parties = (start..marker).filter_map(shared);
        let patient = parties.next().filter(|_| parties.next().is_some());
        Some([patient.or_else(|| (0..marker).find_map(shared))?, agent])
    })
}

/// The function word that opens a word's phrase, and the one that closes it.
fn markers<'w, 'a>(words: &'w [Word<'a>], at: usize) -> [Option<&'w Word<'a>>; 2] {
    let near = |word: &&Word<'_>| word.clause == words[at].clause;
    [
        words[..at].iter().rev().take(REACH).take_while(near).find(|word| !word.states()),
        words[at + 1..].iter().take(REACH).take_while(near).find(|word| !word.states()),
    ]
}

/// Whether a word is marked as where something goes to, rather than where it comes from.
fn direction(words: &[Word<'_>], at: usize) -> Option<bool> {
    let before = words[..at].iter().rev().take(REACH);
    let mut marked = before
        .take_while(|word| word.clause == words[at].clause && !word.is(WordClass::Coordination));
    let marker = marked.find(|word| word.is(WordClass::Source) != word.is(WordClass::Goal))?;
    Some(marker.is(WordClass::Goal))
}

/// The word right after a figure, which is what it counts.
fn unit(words: &[Word<'_>], at: usize) -> Option<usize> {
    let next = words.get(at + 1)?;
    (next.kind == Kind::Content && next.clause == words[at].clause).then_some(at + 1)
}

/// The nearest few common words on each side of a figure, in its clause.
fn neighbours(words: &[Word<'_>], at: usize) -> impl Iterator<Item = usize> {
    let is_word = move |other: &usize| {
        words[*other].kind == Kind::Content && words[*other].clause == words[at].clause
    };
    (0..at)
        .rev()
        .filter(is_word)
        .take(REACH)
        .chain((at + 1..words.len()).filter(is_word).take(REACH))
}
