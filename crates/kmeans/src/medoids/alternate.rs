//! The papers' step: found a cluster, then recentre and reassign in turn until nothing changes.

use super::assignment::{Assignment, Fit};
use super::matrix::{Matrix, at_least};
use crate::{MAX_ROUNDS, first_max};

/// Running sums over the points, so that a step costs one matrix row for each point that it affects.
#[derive(Clone, Debug)]
pub(super) struct Sums {
    /// What each point has been entered as.
    entered: Vec<Option<Fit>>,
    /// For each cluster, the loss of its members with each point as their medoid.
    losses: Vec<Vec<f32>>,
    /// Likas's bound for each point; empty if it is not wanted.
    pub(super) gains: Vec<f32>,
}

impl Sums {
    pub(super) fn new(points: usize, with_gains: bool) -> Self {
        let gains = vec![0.0; if with_gains { points } else { 0 }];
        Self { entered: vec![None; points], losses: Vec::new(), gains }
    }

    /// Brings the sums up to date with the assignment.
    pub(super) fn enter(&mut self, matrix: &Matrix, assignment: &Assignment) {
        self.losses.resize_with(assignment.medoids.len(), || vec![0.0; matrix.points()]);
        for (point, (entered, &fit)) in self.entered.iter_mut().zip(&assignment.fits).enumerate() {
            let before = entered.replace(fit);
            let (from, to) = (before.and_then(|fit| fit.slot()), fit.slot());
            if from != to {
                for (slot, sign) in [(from, -1.0), (to, 1.0)] {
                    if let Some(slot) = slot {
                        let losses = self.losses[slot].iter_mut().zip(matrix.row(point));
                        losses.for_each(|(loss, distance)| *loss += sign * distance);
                    }
                }
            }
            let (old, new) = (before.map_or(0.0, |fit| fit.nearest.distance), fit.nearest.distance);
            if old != new {
                for (gain, distance) in self.gains.iter_mut().zip(matrix.row(point)) {
                    *gain += at_least(new - distance, 0.0) - at_least(old - distance, 0.0);
                }
            }
        }
    }

    /// Moves each medoid to its cluster's most central member until none moves.
    pub(super) fn settle(&mut self, matrix: &Matrix, assignment: &mut Assignment) {
        for _ in 0..MAX_ROUNDS {
            self.enter(matrix, assignment);
            let mut members = vec![Vec::new(); assignment.medoids.len()];
            for (point, fit) in assignment.fits.iter().enumerate() {
                if let Some(slot) = fit.slot() {
                    members[slot].push(point);
                }
            }
            let mut moved = false;
            for (slot, members) in members.iter().enumerate() {
                let central = first_max(members.iter().map(|&p| (p, -self.losses[slot][p])));
                let old = assignment.medoids[slot];
                // The running sums carry rounding errors, so the move is checked afresh.
                let loss = |medoid| -> f64 {
                    members.iter().map(|&point| f64::from(matrix.distance(point, medoid))).sum()
                };
                if let Some((new, _)) = central.filter(|&(p, _)| p != old && loss(p) < loss(old)) {
                    assignment.replace(slot, new, matrix.column(new));
                    moved = true;
                }
            }
            if !moved {
                break;
            }
        }
    }
}
