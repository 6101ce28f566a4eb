//! k-means with medoids: recentre and reassign in turn until nothing changes.

use super::assignment::Assignment;
use super::matrix::Matrix;
use crate::rule::{MAX_ROUNDS, first_max};

/// For each cluster, the loss of its members with each point as their medoid. It is kept up to
/// date at the cost of two matrix rows for each point that moves.
#[derive(Clone, Debug, Default)]
pub(super) struct Centrality {
    losses: Vec<Vec<f32>>,
    /// The cluster that each point has been entered in.
    entered: Vec<Option<usize>>,
}

impl Centrality {
    fn enter(&mut self, matrix: &Matrix, assignment: &Assignment) {
        self.entered.resize(matrix.points(), None);
        self.losses.resize_with(assignment.medoids.len(), || vec![0.0; matrix.points()]);
        for (point, (entered, fit)) in self.entered.iter_mut().zip(&assignment.fits).enumerate() {
            if *entered != fit.slot() {
                for (slot, weight) in [(*entered, -1.0), (fit.slot(), 1.0)] {
                    if let Some(slot) = slot {
                        matrix.add_row(point, 0.0, f32::INFINITY, weight, &mut self.losses[slot]);
                    }
                }
                *entered = fit.slot();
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
