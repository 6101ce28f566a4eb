//! Profiles as sparse vectors, and the pairs of them that are near each other.

use foldhash::HashMap;
use tidings_text::Key;

use super::Profile;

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

/// A term's number and its weight.
pub(super) type Row = Vec<(u32, i64)>;

pub(super) struct Vectors {
    rows: Vec<Row>,
    /// For each term, its documents in order, each with the term's weight there.
    holders: Vec<Vec<(u32, i64)>>,
}

/// The cosine that a dot product stands for.
pub(super) fn cosine(dot: i64) -> f32 {
    dot as f32 / (UNIT * UNIT)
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
        let mut holders = vec![Vec::new(); terms.len()];
        let row = |(index, profile): (usize, &Profile)| {
            let weigh = |&(key, weight): &(Key, f32)| {
                let (term, frequency) = terms[&key];
                (term, weight * (documents / frequency.max(2.0)).ln().max(least))
            };
            let weights: Vec<(u32, f32)> = profile.terms().iter().map(weigh).collect();
            let squares: f32 = weights.iter().map(|(_, weight)| weight * weight).sum();
            let mean = squares / weights.len().max(1) as f32;
            let scale = UNIT / (mean * (weights.len() as f32).max(FEWEST_TERMS)).sqrt();
            let row: Row = weights.into_iter().map(|(t, w)| (t, (w * scale) as i64)).collect();
            for &(term, weight) in &row {
                holders[term as usize].push((index as u32, weight));
            }
            row
        };
        Self { rows: profiles.enumerate().map(row).collect(), holders }
    }

    pub(super) fn rows(&self) -> &[Row] {
        &self.rows
    }

    pub(super) fn row(&self, document: usize) -> &[(u32, i64)] {
        &self.rows[document]
    }

    pub(super) fn mean_cosine(&self, some: &[usize], others: std::ops::Range<usize>) -> f32 {
        let mut sum: HashMap<u32, i64> = HashMap::default();
        for &(term, weight) in self.rows[others.clone()].iter().flatten() {
            *sum.entry(term).or_default() += weight;
        }
        let terms = some.iter().flat_map(|&document| self.row(document));
        cosine(terms.map(|(term, weight)| weight * sum.get(term).unwrap_or(&0)).sum())
            / (some.len() * others.len()) as f32
    }

    /// Each of the first `count` documents paired with its nearest, among those first ones and
    /// among the rest, if their cosine may reach `least`.
    pub(super) fn nearest(&self, count: usize, least: f32) -> Vec<(usize, usize)> {
        let (mut pairs, mut dots, mut met) = (Vec::new(), vec![0; self.rows.len()], Vec::new());
        for (document, row) in self.rows[..count].iter().enumerate() {
            for &(term, weight) in row.iter().filter(|term| term.1 > 0) {
                let all = &self.holders[term as usize];
                let (new, known) = all.split_at(all.partition_point(|h| (h.0 as usize) < count));
                let at = new.partition_point(|holder| (holder.0 as usize) < document);
                let near = &new[at.saturating_sub(REACH)..new.len().min(at + REACH)];
                let latest = &known[known.len().saturating_sub(2 * REACH)..];
                for &(other, its) in near.iter().chain(latest).filter(|holder| holder.1 > 0) {
                    if dots[other as usize] == 0 {
                        met.push(other as usize);
                    }
                    dots[other as usize] += weight * its;
                }
            }
            // Terms out of reach are missing from these sums, hence the margin.
            let mut found: Vec<(i64, usize)> = (met.drain(..))
                .map(|other| (std::mem::take(&mut dots[other]), other))
                .filter(|&(dot, other)| other != document && cosine(dot) >= least / 2.0)
                .collect();
            found.sort_unstable_by_key(|&(dot, other)| (-dot, other.abs_diff(document), other));
            for is_new in [true, false] {
                let side = found.iter().filter(|(_, other)| (*other < count) == is_new);
                pairs.extend(side.take(NEIGHBOURS).map(|&(_, other)| (document, other)));
            }
        }
        pairs
    }
}
