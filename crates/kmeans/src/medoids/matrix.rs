//! A square matrix of similarities or distances, read as distances without being copied.

use std::borrow::Cow;

use ndarray::ArrayView2;

use crate::Error;
use crate::error::MAX_VALUE;

/// Similarities this close, relative to their size, differ by rounding alone: eight `f32` steps.
const ROUNDING: f32 = 8.0 * f32::EPSILON;

/// Row p holds point p's value for each possible medoid.
#[derive(Clone, Debug)]
pub(super) struct Matrix<'a> {
    values: Cow<'a, [f32]>,
    scales: Vec<Scale>,
}

/// Turns the values of one row into distances, of which the point's own is zero.
#[derive(Clone, Copy, Debug)]
pub(super) struct Scale {
    sign: f32,
    own: f32,
}

impl Scale {
    pub(super) const SIMILARITY: f32 = -1.0;
    pub(super) const DISTANCE: f32 = 1.0;

    #[inline]
    pub(super) fn distance(self, value: f32) -> f32 {
        ((value - self.own) * self.sign).max(0.0)
    }

    /// Whether a distance is more than a rounding error.
    pub(super) fn is_apart(self, distance: f32) -> bool {
        distance > ROUNDING * self.own.abs()
    }
}

pub(super) fn is_usable(value: f32) -> bool {
    value.abs() <= MAX_VALUE
}

impl<'a> Matrix<'a> {
    /// Takes `points` × `points` usable values, row by row.
    pub(super) fn new(values: Cow<'a, [f32]>, points: usize, sign: f32) -> Self {
        let scales = (0..points).map(|p| Scale { sign, own: values[p * points + p] }).collect();
        Self { values, scales }
    }

    pub(super) fn checked(view: ArrayView2<'a, f32>, sign: f32) -> Result<Self, Error> {
        let (rows, columns) = view.dim();
        if rows != columns {
            return Err(Error::NotSquare { rows, columns });
        }
        let values = view.to_slice().map_or_else(|| view.iter().copied().collect(), Cow::Borrowed);
        // A fold, unlike `all`, is vectorised.
        if !values.iter().fold(true, |usable, &value| usable & is_usable(value)) {
            let at = values.iter().take_while(|&&value| is_usable(value)).count();
            return Err(Error::BadValue { row: at / rows, column: at % rows });
        }
        Ok(Self::new(values, rows, sign))
    }

    pub(super) fn points(&self) -> usize {
        self.scales.len()
    }

    pub(super) fn scale(&self, point: usize) -> Scale {
        self.scales[point]
    }

    pub(super) fn distance(&self, point: usize, medoid: usize) -> f32 {
        self.scales[point].distance(self.values[point * self.points() + medoid])
    }

    /// Adds to each possible medoid's sum `weight` (±1) × (d − `from`), where d is its distance from
    /// the point, held between `from` and `to`. Nearly all the time of clustering is spent here.
    pub(super) fn add_row(&self, point: usize, from: f32, to: f32, weight: f32, sums: &mut [f32]) {
        if from == to {
            return;
        }
        let Scale { sign, own } = self.scales[point];
        let values = &self.values[point * self.points()..][..self.points()];
        // The bounds are turned into the row's units once, instead of each value into a distance.
        let (start, end) = (own + sign * from, own + sign * to);
        let (low, high) = (start.min(end), start.max(end));
        // `clamp`, `min` and `max` take care of NaN, which costs several instructions more.
        let held = values.iter().map(|&value| if value > low { value } else { low });
        let terms = held.map(|value| if value < high { value } else { high } - start);
        if sign * weight > 0.0 {
            sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term);
        } else {
            sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum -= term);
        }
    }

    /// Each point's distance to a medoid.
    pub(super) fn column(&self, medoid: usize) -> Vec<f32> {
        (0..self.points()).map(|point| self.distance(point, medoid)).collect()
    }
}
