//! The averaged perceptron's training rule. The constants were set on the treebank's development part.

use tidings_text::tagger::training::{ROWS, best_class, row};

/// A right answer must lead by this much, or it is reinforced.
const MARGIN: i32 = 60;

/// The percentage of features left out of each step, so that no answer rests on a few of them.
const DROPOUT: u64 = 30;

/// A number that looks random, and is the same on every machine.
pub(super) fn draw(key: [usize; 3]) -> u64 {
    xxhash_rust::xxh3::xxh3_64(key.map(|part| (part as u64).to_le_bytes()).as_flattened())
}

fn rows(features: &[u64]) -> impl Iterator<Item = usize> + Clone {
    features.iter().enumerate().map(|(position, &value)| row(position, value))
}

/// All arithmetic is on integers, so that training gives the same bytes everywhere.
pub(super) struct Learner<const CLASSES: usize> {
    weights: Vec<[i32; CLASSES]>,
    /// Each update times its step, from which the average follows at the end.
    timed: Vec<[i64; CLASSES]>,
    step: i64,
}

impl<const CLASSES: usize> Learner<CLASSES> {
    pub(super) fn new() -> Self {
        Self { weights: vec![[0; CLASSES]; ROWS], timed: vec![[0; CLASSES]; ROWS], step: 1 }
    }

    fn scores(&self, rows: impl Iterator<Item = usize>) -> [i32; CLASSES] {
        rows.fold([0; CLASSES], |scores, row| {
            std::array::from_fn(|class| scores[class] + self.weights[row][class])
        })
    }

    pub(super) fn classify(&self, features: &[u64], allowed: u16) -> usize {
        best_class(&self.scores(rows(features)), allowed)
    }

    /// Predicts one of the `allowed` classes, then learns that those in `right` are right.
    pub(super) fn learn(&mut self, features: &[u64], allowed: u16, right: u16) -> usize {
        let step = self.step;
        let kept = rows(features).filter(|&row| draw([step as usize, row, 0]) % 100 >= DROPOUT);
        let scores = self.scores(kept.clone());
        let (right, wrong) = (allowed & right, allowed & !right);
        let (truth, rival) = (best_class(&scores, right), best_class(&scores, wrong));
        if right != 0 && wrong != 0 && scores[truth] < scores[rival] + MARGIN {
            for row in kept {
                for (class, change) in [(truth, 1), (rival, -1)] {
                    self.weights[row][class] += change;
                    self.timed[row][class] += i64::from(change) * step;
                }
            }
        }
        self.step += 1;
        best_class(&scores, allowed)
    }

    /// Each weight summed over all steps.
    fn sums(&self) -> impl Iterator<Item = i64> {
        let pairs = self.weights.as_flattened().iter().zip(self.timed.as_flattened());
        pairs.map(|(&weight, timed)| i64::from(weight) * self.step - timed)
    }

    /// A new learner whose weights are this one's sums times `numerator / denominator`, rounded.
    fn scaled(&self, numerator: i64, denominator: i64) -> Self {
        let mut scaled = Self::new();
        for (weight, sum) in scaled.weights.as_flattened_mut().iter_mut().zip(self.sums()) {
            *weight = (2 * numerator * sum + denominator).div_euclid(2 * denominator) as i32;
        }
        scaled
    }

    /// Goes on from the average weights, and leaves the steps so far out of the next average.
    pub(super) fn restart_from_average(&mut self) {
        *self = self.scaled(1, self.step);
    }

    /// The average weights, scaled to fit a signed byte.
    pub(super) fn finish(self) -> Self {
        self.scaled(i8::MAX.into(), self.sums().map(i64::abs).fold(1, i64::max))
    }

    /// The weights of a finished learner.
    pub(super) fn bytes(&self) -> Vec<u8> {
        self.weights.as_flattened().iter().map(|&weight| weight as u8).collect()
    }
}
