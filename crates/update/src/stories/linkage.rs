//! Average linkage along the edges of a sparse graph.
//!
//! The mean cosine between two groups is the dot product of their summed vectors over the product
//! of their sizes, so no matrix of similarities is needed.

use std::{collections::BinaryHeap, ops::Range};

use foldhash::{HashMap, HashSet};
use rayon::prelude::*;

use super::{
    profile::Profile,
    vectors::{Vectors, cosine, dot},
};

/// Two lone documents are often alike by chance, so they need this much more than the threshold,
/// and groups less in proportion to their size.
const CHANCE: f32 = 2.1;
/// New items of one source need this many times the threshold. Set by reading the merges in the
/// sample feeds.
const SAME_SOURCE: f32 = 1.7;
/// Two groups stay apart unless their mean cosine reaches this share of the looser one's cohesion.
/// That parts two earthquakes, which have more in common than the reports of one long trial.
const COHESION_SHARE: f32 = 0.6;
/// The same where one is a known story, which moves on from one day to the next.
const KNOWN_COHESION_SHARE: f32 = 0.5;
/// It must also reach this share of the tighter one's, or a stray would join any large story.
const TIGHTER_SHARE: f32 = 0.3;
/// Cohesion above this comes from copies of one report.
const MOST_COHESION: f32 = 0.6;
/// Cohesion is averaged over this many more pairs than there are, so that a small group has little.
const DOUBTED_PAIRS: f32 = 2.0;

/// So many pairs are remembered as weighed.
const MOST_WEIGHED: usize = 100_000;
/// Fewer edges than this are not worth handing to another thread.
const FEWEST_SHARED: usize = 4096;

#[derive(Default)]
struct Group<'a> {
    size: u32,
    /// The squared length of `sum`, in cosines, with every document counted at full length.
    square: f32,
    /// The sum of its vectors is this while it has one document,
    row: &'a [(u32, i32)],
    /// and this from then on.
    sum: HashMap<u32, i64>,
    known: Option<usize>,
    /// That of all its documents, if they are new and have the same.
    source: Option<u64>,
}

/// Groups of documents, each known by one of its documents: its root.
pub(super) struct Forest<'a> {
    groups: Vec<Group<'a>>,
    /// For each group, itself or the one that it went into, and its size. Every edge reads these,
    /// so they lie close together.
    parents: Vec<u32>,
    sizes: Vec<u32>,
}

/// Two roots and their sizes, which together name one state of a pair of groups.
type Pair = [(u32, u32); 2];

impl<'a> Forest<'a> {
    pub(super) fn new(vectors: &'a Vectors, new: &[Profile]) -> Self {
        let groups = vectors.rows().iter().enumerate().map(|(index, row)| Group {
            size: 1,
            square: 1.0,
            row,
            sum: HashMap::default(),
            known: None,
            source: new.get(index).and_then(|profile| profile.source),
        });
        let count = vectors.rows().len();
        Self {
            groups: groups.collect(),
            parents: (0..count as u32).collect(),
            sizes: vec![1; count],
        }
    }

    /// Makes one group of the documents of a known story.
    pub(super) fn fix(&mut self, documents: Range<usize>, story: usize) {
        if let Some(root) = documents.reduce(|root, document| self.merge(root, document)) {
            self.groups[root].known = Some(story);
        }
    }

    /// Merges the closest two groups that an edge joins, until none reach `threshold`.
    ///
    /// A merged group is never closer to a third than the closer of its parts was, so an edge is
    /// weighed again only when it comes to the top.
    pub(super) fn link(&mut self, edges: &[(u32, u32)], threshold: f32) {
        let mut pairs: Vec<(u32, u32)> = (edges.par_iter().with_min_len(FEWEST_SHARED))
            .map(|&(a, b)| self.pair(a, b))
            .filter_map(|[a, b]| (a != b).then_some((a.0, b.0)))
            .collect();
        pairs.par_sort_unstable();
        pairs.dedup();
        let mut first: Vec<(u32, Pair)> = (pairs.into_par_iter().with_min_len(FEWEST_SHARED))
            .filter_map(|(a, b)| self.weigh(self.pair(a, b), threshold))
            .collect();
        first.par_sort_unstable();
        // Those weighed again are few beside the first, so only they need a heap.
        let (mut again, mut weighed) = (BinaryHeap::new(), HashSet::default());
        while let Some((_, pair)) =
            if first.last() > again.peek() { first.pop() } else { again.pop() }
        {
            let now = self.pair(pair[0].0, pair[1].0);
            if now == pair {
                self.merge(pair[0].0 as usize, pair[1].0 as usize);
            } else if now[0] != now[1] && weighed.insert(now) {
                again.extend(self.weigh(now, threshold));
                // Old states of groups do not come again.
                if weighed.len() == MOST_WEIGHED {
                    weighed.clear();
                }
            }
        }
    }

    /// The mean cosine of two groups if they may merge, as bits, which sort as positive floats do.
    fn weigh(&self, pair: Pair, threshold: f32) -> Option<(u32, Pair)> {
        let [a, b] = pair.map(|(root, _)| &self.groups[root as usize]);
        let mean = (a.known.is_none() || b.known.is_none()).then(|| mean_cosine(a, b))?;
        (mean >= needed(a, b, threshold) && !a.hangs_on_one_term(b) && !b.hangs_on_one_term(a))
            .then_some((mean.to_bits(), pair))
    }

    pub(super) fn root(&self, mut document: usize) -> usize {
        while self.parents[document] as usize != document {
            document = self.parents[document] as usize;
        }
        document
    }

    pub(super) fn known(&self, root: usize) -> Option<usize> {
        self.groups[root].known
    }

    /// The dot product of a vector with the sum of a group.
    pub(super) fn dot(&self, root: usize, row: &[(u32, i32)]) -> i64 {
        self.groups[root].dot(row)
    }

    fn pair(&self, a: u32, b: u32) -> Pair {
        let (a, b) = (self.root(a as usize), self.root(b as usize));
        [a.min(b), a.max(b)].map(|root| (root as u32, self.sizes[root]))
    }

    /// Merges the groups of two roots. The smaller goes into the larger, which keeps paths short
    /// and the copying at n log n.
    pub(super) fn merge(&mut self, a: usize, b: usize) -> usize {
        let (root, other) =
            if self.groups[a].size >= self.groups[b].size { (a, b) } else { (b, a) };
        (self.parents[other], self.sizes[root]) = (root as u32, self.sizes[a] + self.sizes[b]);
        let other = std::mem::take(&mut self.groups[other]);
        let group = &mut self.groups[root];
        group.square += other.square + 2.0 * group.product(&other);
        group.size += other.size;
        group.known = group.known.or(other.known);
        group.source = group.source.filter(|_| group.source == other.source);
        let rows = std::mem::take(&mut group.row).iter().chain(other.row);
        for (term, weight) in rows.map(|&(term, weight)| (term, weight.into())).chain(other.sum) {
            *group.sum.entry(term).or_default() += weight;
        }
        root
    }
}

impl Group<'_> {
    fn dot(&self, row: &[(u32, i32)]) -> i64 {
        match self.size {
            1 => dot(self.row, row),
            _ => row.iter().map(|(term, weight)| i64::from(*weight) * self.weight(term)).sum(),
        }
    }

    fn weight(&self, term: &u32) -> i64 {
        self.sum.get(term).copied().unwrap_or(0)
    }

    /// The sum of the cosines between the documents of two groups.
    fn product(&self, other: &Self) -> f32 {
        let is_smaller = (self.size > 1, self.sum.len()) <= (other.size > 1, other.sum.len());
        let (small, large) = if is_smaller { (self, other) } else { (other, self) };
        cosine(match small.size {
            1 => large.dot(small.row),
            _ => small.sum.iter().map(|(term, weight)| weight * large.weight(term)).sum(),
        })
    }

    /// Whether it is one document with only one term in `other`. In a short one that may weigh much,
    /// but a rail strike is no air strike.
    fn hangs_on_one_term(&self, other: &Self) -> bool {
        let mut shared = self.row.chunks(1).filter(|term| other.dot(term) > 0);
        self.row.len() > 1 && shared.nth(1).is_none()
    }

    /// The mean cosine between its own documents.
    fn cohesion(&self) -> f32 {
        let n = self.size as f32;
        (self.square - n) / (n * (n - 1.0) + DOUBTED_PAIRS)
    }
}

fn needed(a: &Group<'_>, b: &Group<'_>, threshold: f32) -> f32 {
    let share = if a.known.or(b.known).is_some() { KNOWN_COHESION_SHARE } else { COHESION_SHARE };
    let [x, y] = [a, b].map(|group| group.cohesion().min(MOST_COHESION));
    let threshold =
        threshold * if a.source.is_some() && a.source == b.source { SAME_SOURCE } else { 1.0 };
    (threshold * (1.0 + CHANCE / a.size.max(b.size) as f32))
        .max(share * x.min(y))
        .max(TIGHTER_SHARE * x.max(y))
}

fn mean_cosine(a: &Group<'_>, b: &Group<'_>) -> f32 {
    a.product(b) / (a.size as f32 * b.size as f32)
}
