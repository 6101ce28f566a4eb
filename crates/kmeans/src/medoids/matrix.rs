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
        at_least((value - self.own) * self.sign, 0.0)
    }

    /// Whether a distance is more than a rounding error.
    pub(super) fn is_apart(self, distance: f32) -> bool {
        distance > ROUNDING * self.own.abs()
    }
}

/// `f32::max` without its care for NaN, which keeps loops from being vectorised.
#[inline]
pub(super) fn at_least(value: f32, floor: f32) -> f32 {
    if value > floor { value } else { floor }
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

    /// A point's distance to each possible medoid.
    #[inline]
    pub(super) fn row(&self, point: usize) -> impl Iterator<Item = f32> {
        let scale = self.scales[point];
        let values = &self.values[point * self.points()..][..self.points()];
        values.iter().map(move |&value| scale.distance(value))
    }

    /// Each point's distance to a medoid.
    pub(super) fn column(&self, medoid: usize) -> Vec<f32> {
        (0..self.points()).map(|point| self.distance(point, medoid)).collect()
    }
}
