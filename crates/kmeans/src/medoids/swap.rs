//! Swaps medoids for other points, as Kaufman and Rousseeuw's PAM does.
//!
//! Swapping medoid m for point c lowers the loss by gain(c) − removal(m, c), where the first is
//! Likas's bound and the second is what m's members then lose by m's going.

use super::assignment::{Assignment, NearestTwo};
use super::gain::Gains;
use super::matrix::Matrix;
use crate::rule::first_max;

/// A swap must save this share of a mean cluster's loss. On six kinds of 5,000 points, 0.002 took
/// up to 1.4 times as long, and 0.025 left losses up to 2% above FasterPAM's.
const LEAST_SAVING: f64 = 0.01;

/// removal(m, c) for every pair, kept at the cost of two matrix rows for each point whose two
/// nearest medoids change.
#[derive(Clone, Debug, Default)]
pub(super) struct Removals {
    costs: Vec<Vec<f32>>,
    /// What each point has been entered as.
    entered: Vec<Option<NearestTwo>>,
}

impl Removals {
    /// Makes each medoid's best swap if it saves enough, and says whether there was any.
    pub(super) fn swap(
        &mut self,
        matrix: &Matrix,
        gains: &mut Gains,
        assignment: &mut Assignment,
    ) -> bool {
        self.entered.resize(matrix.points(), None);
        self.costs.resize_with(assignment.medoids.len(), || vec![0.0; matrix.points()]);
        for (point, &fit) in assignment.fits.iter().enumerate() {
            // Both at once, while the point's row is in the processor's cache.
            gains.enter(matrix, point, fit.nearest.distance);
            self.enter(matrix, point, fit);
        }
        let gains = gains.of(matrix, assignment);
        let least = LEAST_SAVING * assignment.loss() / assignment.medoids.len() as f64;
        let mut offers = Vec::new();
        for (slot, costs) in self.costs.iter().enumerate() {
            let savings = gains.iter().zip(costs).map(|(gain, cost)| gain - cost);
            // Most medoids have no offer, and this fold is vectorised.
            if savings.clone().fold(false, |any, saving| any | (saving > least as f32)) {
                let open = savings.enumerate().filter(|&(point, saving)| {
                    saving > least as f32 && assignment.is_apart(matrix, point)
                });
                offers.extend(first_max(open).map(|(point, saving)| (saving, slot, point)));
            }
        }
        offers.sort_by(|a, b| b.0.total_cmp(&a.0));
        let mut swapped = false;
        for (_, slot, point) in offers {
            // An earlier swap may have taken the saving away.
            if assignment.is_apart(matrix, point) {
                let column = matrix.column(point);
                if saving(assignment, slot, &column) > least {
                    assignment.replace(slot, point, column);
                    swapped = true;
                }
            }
        }
        swapped
    }

    /// A member loses its distance to c, held between its two nearest medoids, less the nearer.
    fn enter(&mut self, matrix: &Matrix, point: usize, fit: NearestTwo) {
        let old = self.entered[point].replace(fit);
        if old.is_some_and(|old| old.slot() == fit.slot() && old.span() == fit.span()) {
            return;
        }
        let mut add = |fit: NearestTwo, [from, to]: [f32; 2], weight| {
            if let Some(slot) = fit.slot() {
                matrix.add_row(point, from, to, weight, &mut self.costs[slot]);
            }
        };
        match old {
            Some(old) if old.slot() == fit.slot() && old.span()[0] == fit.span()[0] => {
                let [before, after] = [old.second.distance, fit.second.distance];
                add(fit, [before.min(after), before.max(after)], (after - before).signum());
            }
            _ => {
                old.into_iter().for_each(|old| add(old, old.span(), -1.0));
                add(fit, fit.span(), 1.0);
            }
        }
    }
}

/// How far the loss falls if the medoid in `slot` gives way to the one with this column.
fn saving(assignment: &Assignment, slot: usize, column: &[f32]) -> f64 {
    let saved = assignment.fits.iter().zip(column).map(|(fit, &distance)| {
        let kept = if fit.slot() == Some(slot) { fit.second } else { fit.nearest };
        f64::from(fit.nearest.distance) - f64::from(kept.distance.min(distance))
    });
    saved.sum()
}
