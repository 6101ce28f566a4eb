//! Average linkage along the edges of a sparse graph.
//!
//! The mean cosine between two groups is the dot product of their summed vectors over the product
//! of their sizes, so no matrix of similarities is needed.

use std::{collections::BinaryHeap, ops::Range};

use foldhash::{HashMap, HashSet};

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

struct Group<'a> {
    /// Itself, or the group that it went into.
    parent: usize,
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
}

/// Two roots and their sizes, which together name one state of a pair of groups.
type Pair = [(usize, u32); 2];

impl<'a> Forest<'a> {
    pub(super) fn new(vectors: &'a Vectors, new: &[Profile]) -> Self {
        let groups = vectors.rows().iter().enumerate().map(|(parent, row)| Group {
            parent,
            size: 1,
            square: 1.0,
            row,
            sum: HashMap::default(),
            known: None,
            source: new.get(parent).and_then(|profile| profile.source),
        });
        Self { groups: groups.collect() }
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
        let mut weighed: HashSet<Pair> = HashSet::default();
        let mut weigh = |forest: &Self, pair: Pair| {
            let [a, b] = pair.map(|(root, _)| &forest.groups[root]);
            let open = pair[0] != pair[1] && (a.known.is_none() || b.known.is_none());
            // Two lone documents have only one edge between them.
            let mean = (open && (a.size + b.size == 2 || weighed.insert(pair)))
                .then(|| mean_cosine(a, b))?;
            // The bits of positive floats sort as the floats do.
            (mean >= needed(a, b, threshold)).then_some((mean.to_bits(), pair))
        };
        let mut heap: BinaryHeap<(u32, Pair)> = edges
            .iter()
            .filter_map(|&(a, b)| weigh(self, self.pair(a as usize, b as usize)))
            .collect();
        while let Some((_, pair)) = heap.pop() {
            let now = self.pair(pair[0].0, pair[1].0);
            if now == pair {
                self.merge(pair[0].0, pair[1].0);
            } else {
                heap.extend(weigh(self, now));
            }
        }
    }

    pub(super) fn root(&self, mut document: usize) -> usize {
        while self.groups[document].parent != document {
            document = self.groups[document].parent;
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

    fn pair(&self, a: usize, b: usize) -> Pair {
        let (a, b) = (self.root(a), self.root(b));
        [a.min(b), a.max(b)].map(|root| (root, self.groups[root].size))
    }

    /// Merges the groups of two roots. The smaller goes into the larger, which keeps paths short
    /// and the copying at n log n.
    pub(super) fn merge(&mut self, a: usize, b: usize) -> usize {
        let (root, other) =
            if self.groups[a].size >= self.groups[b].size { (a, b) } else { (b, a) };
        let emptied = Group {
            parent: root,
            size: 0,
            square: 0.0,
            row: &[],
            sum: HashMap::default(),
            known: None,
            source: None,
        };
        let other = std::mem::replace(&mut self.groups[other], emptied);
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
