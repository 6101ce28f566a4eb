//! Fast global k-medoids over any similarity.

mod alternate;
mod assignment;
mod gain;
mod matrix;
mod swap;

use ndarray::{Array2, ArrayView2};

use self::alternate::Centrality;
use self::assignment::Assignment;
use self::gain::Gains;
use self::matrix::{Matrix, Scale, is_usable};
use self::swap::Removals;
use crate::rule::{MAX_ROUNDS, first_max};
use crate::{Clustering, Error, Rule};

/// The most points whose similarities are stored: they take 1 GiB.
const MAX_STORED_POINTS: usize = 16_384;

/// Running sums keep the rounding errors of the largest loss that they have held. They are made
/// afresh when the loss has fallen by this factor, which leaves four of an `f32`'s seven digits.
const REFRESH_FACTOR: f64 = 1000.0;

/// Fast global k-medoids: each centre is one of the points, so only their similarity is needed.
///
/// A point's distance to a medoid is s(point, point) − s(point, medoid), or zero if that is
/// negative: 1 − s for a similarity such as the cosine. The loss is the sum of these distances.
#[derive(Clone, Debug)]
pub struct Medoids<'a> {
    /// Between the points that are not frozen, which all private code numbers from zero.
    matrix: Matrix<'a>,
    frozen: Frozen,
    assignment: Assignment,
    sums: Sums,
    /// The loss when the sums were made.
    summed_at: f64,
    clustering: Clustering,
    medoids: Vec<usize>,
    rule: Rule,
}

/// Running sums over the rows of the matrix. Each is brought up to date only when it is needed.
#[derive(Clone, Debug, Default)]
struct Sums {
    centrality: Centrality,
    gains: Gains,
    removals: Removals,
}

/// All that is kept of the distances to frozen medoids.
#[derive(Clone, Debug, Default)]
struct Frozen {
    /// Row i holds the distances from frozen medoid i to the earlier ones.
    separations: Vec<Vec<f32>>,
    /// From each new point to each frozen medoid.
    distances: Array2<f32>,
    /// Each new point's nearest frozen cluster.
    nearest: Vec<usize>,
}

impl<'a> Medoids<'a> {
    /// Puts all points in one cluster, given `similarities[[point, medoid]]`, which need not be
    /// symmetric. With no points there is no cluster. A matrix in standard layout is not copied.
    ///
    /// # Errors
    /// [`Error::NotSquare`], and [`Error::BadValue`] for a value that is NaN, infinite or huge.
    pub fn from_similarities(similarities: ArrayView2<'a, f32>, rule: Rule) -> Result<Self, Error> {
        Ok(Self::unfrozen(Matrix::checked(similarities, Scale::SIMILARITY)?, rule))
    }

    /// As [`from_similarities`](Self::from_similarities), given distances with a zero diagonal.
    ///
    /// # Errors
    /// [`Error::NotSquare`], and [`Error::BadValue`] for a value that is NaN, infinite or huge.
    pub fn from_distances(distances: ArrayView2<'a, f32>, rule: Rule) -> Result<Self, Error> {
        Ok(Self::unfrozen(Matrix::checked(distances, Scale::DISTANCE)?, rule))
    }

    /// Puts `points` points in one cluster, given a symmetric similarity; a negated distance will
    /// do. `similarity(a, b)` is asked once for each pair with b ≤ a, and its answers are stored.
    ///
    /// # Errors
    /// [`Error::TooManyPoints`] above 16,384 points, and [`Error::BadValue`] for a similarity that
    /// is NaN, infinite or huge.
    pub fn from_fn(
        points: usize,
        similarity: impl FnMut(usize, usize) -> f32,
        rule: Rule,
    ) -> Result<Self, Error> {
        Self::unfrozen(Matrix::new(Vec::new().into(), 0, Scale::SIMILARITY), rule)
            .freeze(points, similarity)
    }

    /// Freezes the clusters and adds `added` points, each to the nearest cluster (Bossard, Fig. 3).
    ///
    /// From then on the old points never move and the old medoids never change;
    /// [`grow`](Self::grow) founds clusters among the new points alone. The new points are
    /// numbered after the old ones. `similarity(a, b)` is asked once for each new point a and
    /// each b that is an old medoid or a new point up to a, and for no other pair. If there
    /// is no cluster to freeze, the new points form one.
    ///
    /// # Errors
    /// As for [`from_fn`](Self::from_fn); the limit counts the new points only.
    pub fn freeze(
        &self,
        added: usize,
        mut similarity: impl FnMut(usize, usize) -> f32,
    ) -> Result<Medoids<'static>, Error> {
        if added > MAX_STORED_POINTS {
            return Err(Error::TooManyPoints { points: added, limit: MAX_STORED_POINTS });
        }
        let mut ask = |row, column| {
            let value = similarity(row, column);
            is_usable(value).then_some(value).ok_or(Error::BadValue { row, column })
        };
        let first = self.clustering.labels.len();
        let mut values = vec![0.0; added * added];
        for a in 0..added {
            for b in 0..=a {
                let value = ask(first + a, first + b)?;
                (values[a * added + b], values[b * added + a]) = (value, value);
            }
        }
        let matrix = Matrix::new(values.into(), added, Scale::SIMILARITY);
        let k = self.medoids.len();
        let mut distances = Array2::zeros((added, k));
        for ((point, cluster), distance) in distances.indexed_iter_mut() {
            *distance = matrix.scale(point).distance(ask(first + point, self.medoids[cluster])?);
        }
        let separations = (0..k).map(|i| (0..i).map(|j| self.separation(i, j)).collect()).collect();
        let frozen = Frozen { separations, distances, nearest: Vec::new() };
        Ok(Medoids::start(matrix, frozen, &self.clustering, self.medoids.clone(), self.rule))
    }

    /// Adds one cluster. Returns `false`, and changes nothing, if every point that may move
    /// coincides with a medoid.
    pub fn grow(&mut self) -> bool {
        let apart = self.assignment.apart(&self.matrix);
        let founder = if self.rule == Rule::Farthest {
            first_max(apart.map(|point| (point, self.assignment.fits[point].nearest.distance)))
        } else {
            let gains = self.sums.gains.of(&self.matrix, &self.assignment);
            first_max(apart.map(|point| (point, gains[point])))
        };
        founder.map(|(point, _)| self.found(point)).is_some()
    }

    /// Grows until there are `k` clusters, frozen ones included, or no further one is possible.
    pub fn grow_to(&mut self, k: usize) -> &Clustering {
        while self.medoids.len() < k && self.grow() {}
        &self.clustering
    }

    /// The clusters as they stand.
    pub fn clustering(&self) -> &Clustering {
        &self.clustering
    }

    /// The point at the centre of each cluster.
    pub fn medoids(&self) -> &[usize] {
        &self.medoids
    }

    /// The Davies-Bouldin index, with medoids as centres: lower is better. `None` below two clusters.
    pub fn davies_bouldin(&self) -> Option<f64> {
        self.clustering.davies_bouldin(|distance| distance, |i, j| self.separation(i, j).into())
    }

    fn unfrozen(matrix: Matrix<'a>, rule: Rule) -> Self {
        let frozen = Frozen { distances: Array2::zeros((matrix.points(), 0)), ..Frozen::default() };
        Self::start(matrix, frozen, &Clustering::default(), Vec::new(), rule)
    }

    fn start(
        matrix: Matrix<'a>,
        mut frozen: Frozen,
        old: &Clustering,
        medoids: Vec<usize>,
        rule: Rule,
    ) -> Self {
        let (nearest, distances) = (frozen.distances.rows().into_iter())
            .map(|row| first_max(row.iter().map(|distance| -distance).enumerate()))
            .map(|nearest| nearest.map_or((0, f32::INFINITY), |(cluster, d)| (cluster, -d)))
            .unzip();
        frozen.nearest = nearest;
        let points = matrix.points();
        let mut started = Self {
            matrix,
            frozen,
            assignment: Assignment::new(distances),
            sums: Sums::default(),
            summed_at: f64::INFINITY,
            clustering: old.frozen(points),
            medoids,
            rule,
        };
        if started.medoids.is_empty() && points > 0 {
            started.found(0);
        } else {
            started.settle();
        }
        started
    }

    fn found(&mut self, point: usize) {
        self.assignment.push(point, self.matrix.column(point));
        self.settle();
    }

    fn settle(&mut self) {
        let loss = self.assignment.loss();
        if loss * REFRESH_FACTOR < self.summed_at {
            self.sums = Sums::default();
            self.summed_at = loss;
        }
        let (matrix, assignment) = (&self.matrix, &mut self.assignment);
        let Sums { centrality, gains, removals } = &mut self.sums;
        centrality.settle(matrix, assignment);
        // A lone cluster's most central member is already the best medoid there is.
        if self.rule == Rule::Swap && self.clustering.k > 0 && !assignment.medoids.is_empty() {
            for _ in 0..MAX_ROUNDS {
                if !removals.swap(matrix, gains, assignment) {
                    break;
                }
                centrality.settle(matrix, assignment);
            }
        }
        self.publish();
    }

    /// Copies the assignment into the public numbering, where frozen points and clusters come first.
    fn publish(&mut self) {
        let Clustering { labels, distances, k, frozen_clusters, frozen_points } =
            &mut self.clustering;
        self.medoids.truncate(*frozen_clusters);
        self.medoids.extend(self.assignment.medoids.iter().map(|medoid| medoid + *frozen_points));
        *k = self.medoids.len();
        for (point, fit) in self.assignment.fits.iter().enumerate() {
            labels[*frozen_points + point] =
                fit.slot().map_or(self.frozen.nearest[point], |slot| slot + *frozen_clusters);
            distances[*frozen_points + point] = fit.nearest.distance.into();
        }
    }

    /// The distance from the medoid of a cluster to that of an earlier one.
    fn separation(&self, later: usize, earlier: usize) -> f32 {
        let movable = |cluster: usize| {
            let slot = cluster.checked_sub(self.clustering.frozen_clusters)?;
            Some(self.assignment.medoids[slot])
        };
        match (movable(later), movable(earlier)) {
            (Some(a), Some(b)) => self.matrix.distance(a, b),
            (Some(a), None) => self.frozen.distances[[a, earlier]],
            (None, _) => self.frozen.separations[later][earlier],
        }
    }
}
