//! Budgeted maximum coverage: the items whose concepts weigh the most, each concept counted once.

use std::{cmp::Reverse, collections::BinaryHeap};

use tidings_similarity::Lists;

/// Weights are searched as integers of this many steps to the heaviest, so that sums are exact.
const STEPS: f32 = 65_536.0;
/// How many item visits the search may spend after its first, greedy answer. At this effort it
/// is within 1% of the optimum on problems the size of ten articles.
const EFFORT: usize = 40_000;
/// How many of the best items are each tried as the first of a summary.
const SEEDS: usize = 10;

/// Something that can be chosen: a sentence, a shortened one, or one with its antecedent.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Item {
    /// The concepts that it holds, as indices of the weights.
    pub concepts: Vec<u32>,
    /// What it uses of the limit.
    pub cost: usize,
    /// What it is worth besides its concepts; usually a penalty.
    pub bonus: f32,
    /// Numbers from zero up. No two chosen items hold the same one, which is how the variants of
    /// a sentence, or two sentences that say the same, exclude each other.
    pub locks: Vec<u32>,
}

/// A coverage problem.
#[derive(Clone, Debug)]
pub struct Coverage {
    items: Vec<Item>,
    weights: Vec<i64>,
    /// Each item's worth when nothing is covered.
    worth: Vec<i64>,
    holders: Lists<u32>,
    lockers: Lists<u32>,
}

impl Coverage {
    /// Sets up the problem. A concept with no weight, or a negative one, is worth nothing.
    pub fn new(weights: &[f32], mut items: Vec<Item>) -> Self {
        let finite = weights.iter().filter(|weight| weight.is_finite());
        let scale = STEPS / finite.fold(f32::MIN_POSITIVE * STEPS, |a, &b| a.max(b));
        let steps = |value: f32| i64::from((value * scale) as i32);
        let weights: Vec<i64> = weights.iter().map(|&weight| steps(weight).max(0)).collect();
        for item in &mut items {
            item.concepts.retain(|&concept| weights.get(concept as usize).is_some_and(|&w| w > 0));
            item.concepts.sort_unstable();
            item.concepts.dedup();
        }
        let sum = |item: &Item| item.concepts.iter().map(|&c| weights[c as usize]).sum::<i64>();
        Self {
            worth: items.iter().map(|item| sum(item) + steps(item.bonus)).collect(),
            holders: invert(items.iter().map(|item| &item.concepts[..])),
            lockers: invert(items.iter().map(|item| &item.locks[..])),
            weights,
            items,
        }
    }

    /// The indices of the best items found that fit `limit` together. An item that would add
    /// nothing is left out.
    ///
    /// A greedy pass gives a first answer, in time n log n. Restarts and exchanges of one or two
    /// items then improve it for a bounded effort.
    pub fn solve(&self, limit: usize) -> Vec<usize> {
        let mut search = Search::new(self, limit);
        search.fill_lazily();
        search.record();
        if self.items.len() * search.chosen.len() < EFFORT {
            search.restart_from_seeds();
            search.exchange();
        }
        search.best.sort_unstable();
        search.best
    }
}

/// For each number in some rows, the rows that hold it.
fn invert<'a>(rows: impl Iterator<Item = &'a [u32]> + Clone) -> Lists<u32> {
    let count = rows.clone().flatten().max().map_or(0, |&last| last as usize + 1);
    let uses = rows
        .zip(0..)
        .flat_map(|(row, item)| row.iter().map(move |&number| (number as usize, item)));
    Lists::new(count, uses)
}

struct Search<'a> {
    problem: &'a Coverage,
    costs: Vec<usize>,
    /// How many chosen items hold each concept.
    covered: Vec<u32>,
    /// What each item would add to the chosen ones.
    gains: Vec<i64>,
    /// How many reasons there are not to choose each item.
    barred: Vec<i32>,
    chosen: Vec<usize>,
    room: usize,
    value: i64,
    best: Vec<usize>,
    best_value: i64,
    effort: usize,
}

impl<'a> Search<'a> {
    fn new(problem: &'a Coverage, limit: usize) -> Self {
        Self {
            problem,
            costs: problem.items.iter().map(|item| item.cost).collect(),
            covered: vec![0; problem.weights.len()],
            gains: problem.worth.clone(),
            barred: vec![0; problem.items.len()],
            chosen: Vec::new(),
            room: limit,
            value: 0,
            best: Vec::new(),
            best_value: 0,
            effort: 0,
        }
    }

    fn add(&mut self, item: usize) {
        self.value += self.gains[item];
        self.room -= self.costs[item];
        self.chosen.push(item);
        self.spread(item, 1);
    }

    fn remove(&mut self, item: usize) {
        self.spread(item, -1);
        self.chosen.retain(|&other| other != item);
        self.room += self.costs[item];
        self.value -= self.gains[item];
    }

    /// Tells the other items that `item` came (1) or went (-1).
    fn spread(&mut self, item: usize, change: i32) {
        let problem = self.problem;
        for &concept in &problem.items[item].concepts {
            let covered = &mut self.covered[concept as usize];
            let before = std::mem::replace(covered, covered.wrapping_add_signed(change));
            if before == 0 || *covered == 0 {
                let weight = problem.weights[concept as usize] * i64::from(change);
                problem
                    .holders
                    .get(concept as usize)
                    .iter()
                    .for_each(|&holder| self.gains[holder as usize] -= weight);
            }
        }
        self.barred[item] += change;
        for &lock in &problem.items[item].locks {
            problem
                .lockers
                .get(lock as usize)
                .iter()
                .for_each(|&other| self.barred[other as usize] += change);
        }
    }

    fn is_open(&self, item: usize) -> bool {
        self.costs[item] <= self.room && self.barred[item] == 0 && self.gains[item] > 0
    }

    fn density(&self, item: usize) -> f32 {
        self.gains[item] as f32 / self.costs[item].max(1) as f32
    }

    fn record(&mut self) {
        if self.value > self.best_value {
            self.best_value = self.value;
            self.best.clone_from(&self.chosen);
        }
    }

    /// Gains only fall as items are added, so a stale place in the heap is an upper bound.
    fn fill_lazily(&mut self) {
        let entry = |search: &Self, item: usize| (search.density(item).to_bits(), Reverse(item));
        let open = (0..self.costs.len()).filter(|&item| self.is_open(item));
        let mut heap: BinaryHeap<_> = open.map(|item| entry(self, item)).collect();
        while let Some((density, Reverse(item))) = heap.pop() {
            match entry(self, item) {
                _ if !self.is_open(item) => {}
                fresh if fresh.0 == density => self.add(item),
                fresh => heap.push(fresh),
            }
        }
    }

    /// Fills by density, tries the heaviest item as the last at each step, and takes it all back.
    fn try_fill(&mut self) {
        self.effort += self.costs.len();
        let (mut densest, mut heaviest) = ((0.0, None), (0, None));
        for item in (0..self.costs.len()).filter(|&item| self.is_open(item)) {
            if self.density(item) > densest.0 {
                densest = (self.density(item), Some(item));
            }
            if self.gains[item] > heaviest.0 {
                heaviest = (self.gains[item], Some(item));
            }
        }
        self.record();
        if let Some(item) = heaviest.1.filter(|_| self.value + heaviest.0 > self.best_value) {
            self.add(item);
            self.record();
            self.remove(item);
        }
        // Nothing that is left is denser, which bounds what the room can still bring.
        let promising = self.value as f32 + densest.0 * self.room as f32 > self.best_value as f32;
        if let Some(item) = densest.1.filter(|_| promising) {
            self.add(item);
            self.try_fill();
            self.remove(item);
        }
    }

    /// Tries the densest open items in turn as the next one.
    fn try_each(&mut self, tries: usize) {
        let open = (0..self.costs.len()).filter(|&item| self.is_open(item));
        let mut open: Vec<_> = open.map(|item| (!self.density(item).to_bits(), item)).collect();
        if open.len() > tries {
            open.select_nth_unstable(tries);
            open.truncate(tries);
        }
        open.sort_unstable();
        let mut tried = 0;
        for &(_, item) in &open {
            if self.effort > EFFORT {
                break;
            }
            self.add(item);
            self.try_fill();
            self.remove(item);
            // Barring it keeps the next tries from finding the same answer again.
            self.barred[item] += 1;
            tried += 1;
        }
        open[..tried].iter().for_each(|&(_, item)| self.barred[item] -= 1);
    }

    fn keep_only(&mut self, items: &[usize]) {
        for item in self.chosen.clone() {
            if !items.contains(&item) {
                self.remove(item);
            }
        }
        for &item in items {
            if !self.chosen.contains(&item) {
                self.add(item);
            }
        }
    }

    fn restart_from_seeds(&mut self) {
        self.keep_only(&[]);
        self.effort = EFFORT / 2;
        self.try_each(SEEDS);
        self.effort = 0;
    }

    fn exchange(&mut self) {
        loop {
            let (start, value) = (self.best.clone(), self.best_value);
            for (first, second) in (0..start.len()).flat_map(|a| (0..=a).map(move |b| (a, b))) {
                if self.effort > EFFORT || self.best_value > value {
                    break;
                }
                let dropped = [start[first], start[second]];
                let kept: Vec<usize> =
                    start.iter().copied().filter(|item| !dropped.contains(item)).collect();
                self.keep_only(&kept);
                self.try_each(if first == second { 3 } else { 6 });
            }
            if self.best_value == value {
                return;
            }
        }
    }
}
