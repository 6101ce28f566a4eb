//! Eq. 3-5 for one sentence against a run of others, accumulated through postings.

use std::{cmp::Reverse, ops::Range};

use ndarray::Array2;

use super::{CbseasAnalysis, CbseasParameters, analysis::Entry, parameters::TYPES};

/// Bossard's similarity between the sentences of a [`CbseasAnalysis`], under one set of parameters.
///
/// A sentence has similarity 1 to itself, and 0 to all others if it has no term of any weight.
/// Every method gives the very same value for a pair.
#[derive(Clone, Debug)]
pub struct CbseasSimilarity<'a> {
    analysis: &'a CbseasAnalysis,
    weights: [f32; TYPES],
    /// For each set of types as bits, the sum of their weights.
    totals: Vec<f32>,
    threshold: f32,
}

/// For one type of term, what a row and each of its columns have matched so far.
#[derive(Default)]
struct Matches {
    /// The sums behind *f*, for the row's terms and for the column's. They are kept apart and
    /// added in order of terms, so that rounding is the same when the two change places.
    forward: Vec<f32>,
    backward: Vec<f32>,
    /// The number of matched terms on both sides.
    count: Vec<f32>,
    /// The row's latest term to find its match in the column.
    latest: Vec<u32>,
    /// Each term that the row can match: its id, the similarity, and the row's term.
    reach: Vec<(u32, f32, Entry)>,
}

impl CbseasAnalysis {
    /// The similarity under given weights and δ. Nothing is computed until it is asked for.
    pub fn similarity(&self, parameters: &CbseasParameters) -> CbseasSimilarity<'_> {
        let weights = parameters.weights();
        let mut totals = vec![0.0];
        for weight in weights {
            totals.extend(totals.clone().into_iter().map(|total| total + weight));
        }
        CbseasSimilarity { analysis: self, weights, totals, threshold: parameters.threshold }
    }
}

impl CbseasSimilarity<'_> {
    /// The similarity of two sentences. For many pairs, [`row`](Self::row) is far cheaper.
    ///
    /// # Panics
    ///
    /// If either is not the index of a sentence.
    pub fn get(&self, a: usize, b: usize) -> f32 {
        assert!(a.max(b) < self.analysis.len(), "no such sentence");
        let mut value = [0.0];
        self.fill(a, b, &mut value, &mut Matches::default());
        value[0]
    }

    /// The similarity of a sentence to each sentence.
    ///
    /// # Panics
    ///
    /// If it is not the index of a sentence.
    pub fn row(&self, sentence: usize) -> Vec<f32> {
        assert!(sentence < self.analysis.len(), "no such sentence");
        self.whole_row(sentence)
    }

    /// The similarity of the query to each sentence: all zeros without a query.
    pub fn to_query(&self) -> Vec<f32> {
        self.whole_row(self.analysis.len())
    }

    /// All similarities, in 4 · n² bytes.
    pub fn matrix(&self) -> Array2<f32> {
        let count = self.analysis.len();
        let (mut values, mut matches) = (vec![0.0; count * count], Matches::default());
        for row in 0..count {
            self.fill(row, row, &mut values[row * count..][row..count], &mut matches);
            for column in 0..row {
                values[row * count + column] = values[column * count + row];
            }
        }
        Array2::from_shape_vec((count, count), values).unwrap_or_default()
    }

    fn whole_row(&self, row: usize) -> Vec<f32> {
        let mut values = vec![0.0; self.analysis.len()];
        self.fill(row, 0, &mut values, &mut Matches::default());
        values
    }

    /// Replaces the zeros in `values` by a row's similarities to the columns from `first` on.
    fn fill(&self, row: usize, first: usize, values: &mut [f32], matches: &mut Matches) {
        let columns = first..first + values.len();
        for (term_type, &weight) in self.weights.iter().enumerate() {
            let terms = self.analysis.terms.get(row * TYPES + term_type);
            if terms.is_empty() || weight == 0.0 {
                continue;
            }
            self.match_terms(terms, &columns, matches);
            let sizes = &self.analysis.sizes[term_type][columns.clone()];
            let sums = matches.forward.iter().zip(&matches.backward).zip(&matches.count);
            let own = terms.len() as f32;
            for ((value, size), ((forward, backward), count)) in
                values.iter_mut().zip(sizes).zip(sums)
            {
                let f = (forward + backward) / 4.0;
                let g = own + size - count;
                *value += weight * (f / (f + g));
            }
        }
        let own = self.analysis.types[row];
        for (value, &types) in values.iter_mut().zip(&self.analysis.types[columns.clone()]) {
            *value /= self.totals[usize::from(own | types)].max(f32::MIN_POSITIVE);
        }
        if columns.contains(&row) {
            values[row - first] = 1.0;
        }
    }

    fn match_terms(&self, terms: &[Entry], columns: &Range<usize>, matches: &mut Matches) {
        let Matches { forward, backward, count, latest, reach } = matches;
        for sums in [&mut *forward, &mut *backward, &mut *count] {
            sums.clear();
            sums.resize(columns.len(), 0.0);
        }
        latest.clear();
        latest.resize(columns.len(), u32::MAX);
        reach.clear();
        for &term in terms {
            let related = self.analysis.related.get(term.id as usize).iter().copied();
            let close = related.take_while(|other| other.value >= self.threshold);
            // Closest first, so the first match in a column is the best.
            for other in [Entry { id: term.id, value: 1.0 }].into_iter().chain(close) {
                reach.push((other.id, other.value, term));
                for (column, weight) in self.postings(other.id, columns) {
                    if std::mem::replace(&mut latest[column], term.id) != term.id {
                        forward[column] += other.value * (term.value + weight);
                        count[column] += 1.0;
                    }
                }
            }
        }
        reach.sort_unstable_by_key(|&(id, similarity, term)| {
            (id, term.id != id, Reverse(similarity.to_bits()), term.id)
        });
        reach.dedup_by_key(|&mut (id, ..)| id);
        for &(id, similarity, term) in reach.iter() {
            for (column, weight) in self.postings(id, columns) {
                backward[column] += similarity * (term.value + weight);
                count[column] += 1.0;
            }
        }
    }

    /// Where a term occurs among the columns, counted from the first, with its tf-idf there.
    #[inline]
    fn postings(&self, term: u32, columns: &Range<usize>) -> impl Iterator<Item = (usize, f32)> {
        let all = self.analysis.postings.get(term as usize);
        let start = all.partition_point(|entry| (entry.id as usize) < columns.start);
        let inside = all[start..].iter().take_while(|entry| (entry.id as usize) < columns.end);
        inside.map(|entry| (entry.id as usize - columns.start, entry.value))
    }
}
