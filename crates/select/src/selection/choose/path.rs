//! LIA's fusion: the best path through the graph of all summaries that fit.

use tidings_text::TermId;

use super::ranking;

/// The graph has a column for this many candidates, and a row for each unit of this much room.
const MOST_COLUMNS: usize = 200;
const MOST_ROWS: usize = 2000;
/// With more room than this many candidates take, the best are taken outright.
const MOST_ON_PATH: usize = 60;
const MOST_PASSES: usize = 8;
/// A word counts as told for this many sentences. A long summary soon holds every common word.
const MEMORY: usize = 24;

/// The candidates with the highest sum of values that fit `limit` together, the best value for its
/// cost first. One with no positive value is never taken.
///
/// A node of the graph is a candidate and the length used before it; its two edges skip it and take
/// it. The path is the best among the 200 candidates with the most value for their cost. Where the
/// limit holds more than 60 of those, or 2,000 units, the first are taken outright and the graph
/// decides the rest.
pub fn best_path(values: &[f32], costs: &[usize], limit: usize) -> Vec<usize> {
    let mut ranked = by_density(values, costs);
    ranked.retain(|&index| values[index] > 0.0 && costs[index] <= limit);
    let (mut path, mut room, mut rest) = (Vec::new(), limit, &ranked[..]);
    while let Some((&first, others)) = rest.split_first() {
        let ahead = rest.iter().take(MOST_ON_PATH).map(|&index| costs[index]);
        if room <= ahead.fold(0, usize::saturating_add).min(MOST_ROWS) {
            break;
        }
        if let Some(left) = room.checked_sub(costs[first]) {
            path.push(first);
            room = left;
        }
        rest = others;
    }
    let columns: Vec<usize> =
        rest.iter().copied().filter(|&index| costs[index] <= room).take(MOST_COLUMNS).collect();
    room = room.min(MOST_ROWS);
    // Walking the columns backwards lets the path be read off forwards.
    let (mut best, mut takes) = (vec![0.0_f32; room + 1], vec![false; columns.len() * (room + 1)]);
    for (&index, takes) in columns.iter().zip(takes.chunks_mut(room + 1)).rev() {
        for left in (costs[index]..=room).rev() {
            let with = best[left - costs[index]] + values[index];
            takes[left] = with >= best[left];
            best[left] = best[left].max(with);
        }
    }
    for (&index, takes) in columns.iter().zip(takes.chunks(best.len())) {
        if takes[room] {
            path.push(index);
            room -= costs[index];
        }
    }
    path
}

fn by_density(values: &[f32], costs: &[usize]) -> Vec<usize> {
    let densities = values.iter().zip(costs).map(|(value, &cost)| value / cost.max(1) as f32);
    ranking(&densities.collect::<Vec<_>>())
}

/// The fusion's passes: each finds the best path, and hands the next what it learned from it.
#[derive(Clone, Copy, Debug)]
pub struct Passes<'a> {
    /// Each candidate's content words.
    pub terms: &'a [Vec<TermId>],
    /// A candidate is marked redundant if less than this share of its words is new after the better
    /// candidates on the path.
    pub least_new: f32,
    /// The most that the summary may cost.
    pub limit: usize,
}

impl Passes<'_> {
    /// Repeats [`best_path`] until it holds no redundant candidate and its costs are settled, or
    /// eight times. After each pass, `rewrite` gets the path and the costs, and sets those that
    /// rewriting changes.
    pub fn run(
        &self,
        values: &[f32],
        mut costs: Vec<usize>,
        mut rewrite: impl FnMut(&[usize], &mut [usize]),
    ) -> Vec<usize> {
        let mut values = values.to_vec();
        let ranked = by_density(&values, &costs);
        let mut path = Vec::new();
        for _ in 0..MOST_PASSES {
            path = best_path(&values, &costs, self.limit);
            let (length, before) = (path.len(), costs.clone());
            self.mark(&ranked, &path, &mut values);
            path.retain(|&index| values[index] > 0.0);
            rewrite(&path, &mut costs);
            if path.len() == length && costs == before {
                break;
            }
        }
        super::fill(path, |index| costs[index], self.limit, |_, _| true)
    }

    /// Takes the value from every candidate, on the path or not, that adds too little.
    fn mark(&self, ranked: &[usize], path: &[usize], values: &mut [f32]) {
        let mut on_path = vec![false; values.len()];
        path.iter().for_each(|&index| on_path[index] = true);
        let (mut forgotten_at, mut told) = (Vec::<usize>::new(), 0);
        for &index in ranked {
            let terms = self.terms.get(index).map_or(&[][..], Vec::as_slice);
            let is_new =
                |term: &&TermId| forgotten_at.get(term.index()).is_none_or(|&at| at <= told);
            if (terms.iter().filter(is_new).count() as f32) < self.least_new * terms.len() as f32 {
                values[index] = 0.0;
            } else if on_path[index] {
                told += 1;
                for term in terms {
                    forgotten_at.resize(forgotten_at.len().max(term.index() + 1), 0);
                    forgotten_at[term.index()] = told + MEMORY;
                }
            }
        }
    }
}
