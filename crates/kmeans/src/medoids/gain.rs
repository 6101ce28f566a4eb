//! Likas's bound: how far the loss is sure to fall if a point becomes a further medoid.

use super::assignment::Assignment;
use super::matrix::Matrix;

/// The bounds of all points, kept at the cost of a matrix row for each point whose distance changes.
#[derive(Clone, Debug, Default)]
pub(super) struct Gains {
    gains: Vec<f32>,
    /// The distance that each point has been entered with.
    entered: Vec<f32>,
}

impl Gains {
    pub(super) fn of(&mut self, matrix: &Matrix, assignment: &Assignment) -> &[f32] {
        for (point, fit) in assignment.fits.iter().enumerate() {
            self.enter(matrix, point, fit.nearest.distance);
        }
        &self.gains
    }

    pub(super) fn enter(&mut self, matrix: &Matrix, point: usize, distance: f32) {
        self.gains.resize(matrix.points(), 0.0);
        self.entered.resize(matrix.points(), 0.0);
        let old = std::mem::replace(&mut self.entered[point], distance);
        // The change is max(new − d, 0) − max(old − d, 0), which is constant outside the two.
        let weight = if distance < old { 1.0 } else { -1.0 };
        matrix.add_row(point, old.max(distance), old.min(distance), weight, &mut self.gains);
    }
}
