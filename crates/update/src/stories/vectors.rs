//! Profiles as sparse vectors, and the pairs of them that are near each other.

use std::ops::Range;

use foldhash::HashMap;
use rayon::prelude::*;
use tidings_similarity::Lists;
use tidings_text::Key;

use super::profile::Profile;

/// The length of a unit vector. Weights are whole numbers, so that no sum depends on its order.
const UNIT: f32 = 4096.0;
/// Inverse document frequency counts this many more documents, so that a batch about one story
/// does not make that story's words worthless.
const UNSEEN_DOCUMENTS: f32 = 25.0;
/// For a large batch about one story, no term falls below this share of the rarest one's weight.
const LEAST_IDF: f32 = 0.35;
/// A shorter document is scaled as if it had this many terms, so that two headlines need more
/// than a word or two in common.
const FEWEST_TERMS: f32 = 15.0;
/// Each document is linked with at most this many others.
const NEIGHBOURS: usize = 16;
/// Of a term's holders, a document meets this many on either side of itself, which are those
/// nearest in date.
const REACH: usize = 64;

/// Terms by number in rising order, each with its weight.
pub(super) type Row = Vec<(u32, i32)>;

pub(super) struct Vectors {
    rows: Vec<Row>,
    /// For each term, its documents in order, each with the term's weight there.
    holders: Lists<(u32, i32)>,
}

/// The cosine that a dot product stands for.
pub(super) fn cosine(dot: i64) -> f32 {
    dot as f32 / (UNIT * UNIT)
}

/// Of two unit vectors, so it cannot overflow.
pub(super) fn dot(a: &[(u32, i32)], b: &[(u32, i32)]) -> i64 {
    let (mut i, mut j, mut sum) = (0, 0, 0);
    while let (Some(x), Some(y)) = (a.get(i), b.get(j)) {
        sum += if x.0 == y.0 { x.1 * y.1 } else { 0 };
        (i, j) = (i + usize::from(x.0 <= y.0), j + usize::from(y.0 <= x.0));
    }
    sum.into()
}

impl Vectors {
    pub(super) fn new<'a>(profiles: impl Iterator<Item = &'a Profile> + Clone) -> Self {
        let mut terms: HashMap<Key, (u32, f32)> = HashMap::default();
        for &(key, _) in profiles.clone().flat_map(Profile::terms) {
            let next = terms.len() as u32;
            terms.entry(key).or_insert((next, 0.0)).1 += 1.0;
        }
        let documents = profiles.clone().count() as f32 + UNSEEN_DOCUMENTS;
        let least = LEAST_IDF * (documents / 2.0).ln();
        let row = |profile: &Profile| {
            let weigh = |&(key, weight): &(Key, f32)| {
                let (term, frequency) = terms[&key];
                (term, weight * (documents / frequency.max(2.0)).ln().max(least))
            };
            let weights: Vec<(u32, f32)> = profile.terms().iter().map(weigh).collect();
            let squares: f32 = weights.iter().map(|(_, weight)| weight * weight).sum();
            let mean = squares / weights.len().max(1) as f32;
            let scale = UNIT / (mean * (weights.len() as f32).max(FEWEST_TERMS)).sqrt();
            let mut row: Row = weights.into_iter().map(|(t, w)| (t, (w * scale) as i32)).collect();
            row.sort_unstable();
            row
        };
        let rows: Vec<Row> =
            profiles.collect::<Vec<_>>().into_par_iter().with_min_len(4096).map(row).collect();
        let uses = rows.iter().zip(0..).flat_map(|(row, document)| {
            row.iter().map(move |&(term, weight)| (term as usize, (document, weight)))
        });
        Self { holders: Lists::new(terms.len(), uses), rows }
    }

    pub(super) fn rows(&self) -> &[Row] {
        &self.rows
    }

    pub(super) fn row(&self, document: usize) -> &[(u32, i32)] {
        &self.rows[document]
    }

    /// The place among `others` of the one nearest to a document, and their cosine.
    pub(super) fn nearest_among(
        &self,
        document: usize,
        others: Range<usize>,
    ) -> Option<(usize, f32)> {
        let dots = self.rows[others].iter().map(|other| dot(self.row(document), other));
        let (dot, place) = dots.zip(0..).max()?;
        Some((place, cosine(dot)))
    }

    /// Each of the first `count` documents paired with its nearest, among those first ones and
    /// among the rest, if their cosine may reach `least`. No pair comes twice.
    pub(super) fn nearest(&self, count: usize, least: f32) -> Vec<(u32, u32)> {
        // Terms out of reach are missing from the sums, hence the margin.
        let least = (least / 2.0 * UNIT * UNIT).ceil() as i32;
        let documents = (0..count).into_par_iter().with_min_len(4096);
        let pairs = documents.map_init(
            || vec![0; self.rows.len()],
            |dots, document| self.neighbours(document as u32, count as u32, least, dots),
        );
        let mut pairs: Vec<(u32, u32)> = pairs.flatten_iter().collect();
        pairs.par_sort_unstable();
        pairs.dedup();
        pairs
    }

    /// `dots` has a zero for each document, and is left so.
    fn neighbours(
        &self,
        document: u32,
        count: u32,
        least: i32,
        dots: &mut [i32],
    ) -> Vec<(u32, u32)> {
        let mut met = Vec::with_capacity(32 * REACH);
        for &(term, weight) in self.row(document as usize).iter().filter(|term| term.1 > 0) {
            let all = self.holders.get(term as usize);
            let (new, known) = all.split_at(all.partition_point(|holder| holder.0 < count));
            let at = new.partition_point(|holder| holder.0 < document);
            let near = &new[at.saturating_sub(REACH)..new.len().min(at + REACH)];
            let latest = &known[known.len().saturating_sub(2 * REACH)..];
            for holders in [near, latest] {
                met.extend(holders.iter().map(|holder| holder.0));
                holders.iter().for_each(|&(other, its)| dots[other as usize] += weight * its);
            }
        }
        // The nearest first, and of equals the one nearest in date.
        let (mut found, mut kept) = (vec![(0, 0); met.len()], 0);
        for other in met {
            // Each is written and only a near one kept, since a branch here is a coin toss.
            found[kept] = (std::mem::take(&mut dots[other as usize]), other);
            kept += usize::from((found[kept].0 >= least.max(1)) & (other != document));
        }
        let mut sides: [Vec<u128>; 2] = Default::default();
        for &(dot, other) in &found[..kept] {
            let rank =
                ((i32::MAX - dot) as u128) << 64 | u128::from(other.abs_diff(document)) << 32;
            sides[usize::from(other < count)].push(rank | u128::from(other));
        }
        for side in sides.iter_mut().filter(|side| side.len() > NEIGHBOURS) {
            side.select_nth_unstable(NEIGHBOURS);
            side.truncate(NEIGHBOURS);
        }
        sides
            .iter()
            .flatten()
            .map(|&rank| (document.min(rank as u32), document.max(rank as u32)))
            .collect()
    }
}
