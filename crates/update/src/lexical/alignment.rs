//! Lines the words of one claim up against another's.

use std::ops::Range;

use tidings_text::WordClass;

use super::{
    claim::{Claim, Kind, MOST_WORDS, Places, Word},
    relation::{Relation, Relations, spelled_out},
};

#[derive(Clone, Copy, Debug)]
pub(super) struct Link {
    /// The partner's index in the other claim.
    pub(super) to: usize,
    pub(super) relation: Relation,
    /// Whether it belongs to the longest run of links that keep their order.
    pub(super) in_order: bool,
}

/// How much of a word's weight its link accounts for.
pub(super) fn credit(link: Option<Link>) -> f32 {
    link.map_or(0.0, |link| link.relation.credit())
}

#[derive(Debug)]
pub(super) struct Alignment<'c, 'a> {
    pub(super) new: &'c Claim<'a>,
    pub(super) old: &'c Claim<'a>,
    /// For each word of `new`, and for each of `old`.
    pub(super) forward: Vec<Option<Link>>,
    pub(super) backward: Vec<Option<Link>>,
    /// The share of `new` that `old` holds.
    pub(super) coverage: f32,
}

impl<'c, 'a> Alignment<'c, 'a> {
    pub(super) fn new(relations: &Relations<'c, 'a>, old: &'c Claim<'a>) -> Self {
        let new = relations.claim;
        let (forward, backward) = (vec![None; new.words.len()], vec![None; old.words.len()]);
        let mut this = Self { new, old, forward, backward, coverage: 0.0 };
        this.link_equal_words();
        this.link_acronyms();
        this.link_left_over(relations);
        this.coverage = new.mean(|_| 1.0, |at| credit(this.forward[at]));
        this
    }

    /// Each word of `new` with its link.
    pub(super) fn words(&self) -> impl Iterator<Item = (&'c Word<'a>, Option<Link>)> + Clone {
        self.new.words.iter().zip(self.forward.iter().copied())
    }

    /// Whether each has a figure that the other lacks.
    pub(super) fn may_recount(&self) -> bool {
        let has_own = |claim: &Claim<'_>, links: &[Option<Link>]| {
            claim
                .words
                .iter()
                .zip(links)
                .any(|(word, link)| word.kind == Kind::Figure && link.is_none())
        };
        has_own(self.new, &self.forward) && has_own(self.old, &self.backward)
    }

    /// For each word of the old claim, whether the new one draws on its clause.
    pub(super) fn drawn_on(&self) -> impl Fn(usize) -> bool {
        let linked = self.old.words.iter().zip(&self.backward);
        let stating = linked.filter(|(word, link)| word.states() && link.is_some());
        let clauses = stating.fold(0_u128, |all, (word, _)| all | 1 << word.clause);
        move |at| clauses >> self.old.words[at].clause & 1 == 1
    }

    /// The stretches of `new` and `old` that stand between the same two links in order.
    pub(super) fn gaps(&self) -> impl Iterator<Item = (Range<usize>, Range<usize>)> {
        let links = self.forward.iter().enumerate();
        let anchors = links.filter_map(|(at, link)| Some((at, link.filter(|l| l.in_order)?.to)));
        let mut starts = (0, 0);
        let ends = anchors.chain([(self.forward.len(), self.backward.len())]);
        ends.map(move |(new, old)| {
            let (new_start, old_start) = std::mem::replace(&mut starts, (new + 1, old + 1));
            (new_start..new, old_start..old)
        })
        .filter(|(new, old)| !(new.is_empty() && old.is_empty()))
    }

    fn link(&mut self, new: usize, old: usize, relation: Relation, in_order: bool) {
        self.forward[new].get_or_insert(Link { to: old, relation, in_order });
        self.backward[old].get_or_insert(Link { to: new, relation, in_order });
    }

    /// First the heaviest common subsequence, then the words that moved or stand more than once.
    /// A number stands for itself only once: 2-2 is not 2-1.
    fn link_equal_words(&mut self) {
        let (new, old) = (&self.new.words, &self.old.words);
        let mut pairs: Vec<(u8, u8)> = Vec::with_capacity(2 * new.len());
        // Most words have no equal, which a byte of the key shows.
        let (byte, mut held) = (|word: &Word<'_>| (word.key.0 >> 56) as usize, [false; 256]);
        old.iter().for_each(|word| held[byte(word)] = true);
        for (i, word) in new.iter().enumerate().filter(|(_, word)| held[byte(word)]) {
            let equal = old.iter().enumerate().rev().filter(|(_, other)| other.key == word.key);
            pairs.extend(equal.map(|(j, _)| (i as u8, j as u8)));
        }
        // For each prefix of `old`, the best chain that ends within it: its worth and last pair.
        let mut best = [(0.0_f32, usize::MAX); MOST_WORDS + 1];
        let mut before = Vec::with_capacity(pairs.len());
        for (index, &(i, j)) in pairs.iter().enumerate() {
            let (word, j) = (&new[usize::from(i)], usize::from(j));
            // Of two equal chains, the one that moves words least shows a swap as a swap.
            let worth = 1.0 + f32::from(word.states()) - 0.001 * usize::from(i).abs_diff(j) as f32;
            let chain = (best[j].0 + worth, index);
            before.push(best[j].1);
            best[j + 1..=old.len()]
                .iter_mut()
                .take_while(|b| b.0 < chain.0)
                .for_each(|b| *b = chain);
        }
        let mut last = best[old.len()].1;
        while let Some(&(i, j)) = pairs.get(last) {
            self.link(i.into(), j.into(), Relation::Same, true);
            last = before[last];
        }
        let pairs = pairs.iter().rev().map(|&(i, j)| (usize::from(i), usize::from(j)));
        for (i, j) in pairs.clone() {
            if self.forward[i].is_none() && self.backward[j].is_none() {
                self.link(i, j, Relation::Same, false);
            }
        }
        pairs
            .filter(|&(i, _)| new[i].states() && new[i].value.is_nan())
            .for_each(|(i, j)| self.link(i, j, Relation::Same, false));
    }

    fn link_acronyms(&mut self) {
        for (i, word) in self.new.words.iter().enumerate() {
            if word.capitalised && self.forward[i].is_none() {
                let spelled = spelled_out(word, self.old).into_iter().flatten();
                spelled.for_each(|j| self.link(i, j, Relation::Variant, false));
            }
        }
        for (j, word) in self.old.words.iter().enumerate() {
            if word.capitalised && self.backward[j].is_none() {
                let spelled = spelled_out(word, self.new).into_iter().flatten();
                spelled.for_each(|i| self.link(i, j, Relation::Variant, false));
            }
        }
    }

    /// Gives each word that is left the closest partner that is left.
    fn link_left_over(&mut self, relations: &Relations<'_, '_>) {
        let left = |claim: &Claim<'_>, links: &[Option<Link>]| {
            let free = links.iter().rfold(0, |later, link| later << 1 | u128::from(link.is_none()));
            let has_kin = |word: &Word<'_>| {
                word.states() | word.classes.has_any(&[WordClass::Weekday, WordClass::Dual])
            };
            Places(free & claim.places(has_kin).0)
        };
        let (new, old) = (left(self.new, &self.forward), left(self.old, &self.backward));
        let mut found = relations.between(new, self.old, old);
        found.sort_unstable_by_key(|&(relation, i, j)| {
            // An opposite is surer than a loose likeness.
            (relation == Relation::Related, relation, i.abs_diff(j), i, j)
        });
        for (relation, i, j) in found {
            let is_part = relation == Relation::Variant && self.new.words[i].kind != Kind::Figure;
            if self.forward[i].is_none() && (self.backward[j].is_none() || is_part) {
                let in_order = self.backward[j].is_none() && self.keeps_order(i, j);
                self.link(i, j, relation, in_order);
            }
        }
    }

    fn keeps_order(&self, new: usize, old: usize) -> bool {
        let anchor = |link: &Option<Link>| Some(link.filter(|link| link.in_order)?.to);
        self.forward[..new].iter().rev().find_map(anchor).is_none_or(|before| before < old)
            && self.forward[new..].iter().find_map(anchor).is_none_or(|after| after > old)
    }
}
