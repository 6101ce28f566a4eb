//! Fast global k-means over points with coordinates.

use ndarray::{Array2, ArrayView1, ArrayView2, Zip};

use crate::error::MAX_VALUE;
use crate::rule::{MAX_ROUNDS, first_max};
use crate::{Clustering, Error, Rule};

/// Fast global k-means: centres are means, and the loss is the sum of squared distances to them.
#[derive(Clone, Debug)]
pub struct Means {
    /// The points that are not frozen.
    points: Array2<f64>,
    centres: Array2<f64>,
    clustering: Clustering,
    rule: Rule,
}

impl Means {
    /// Puts the points, one a row, in a single cluster; with no points there is no cluster.
    ///
    /// # Errors
    /// [`Error::BadValue`] for a coordinate that is NaN, infinite or huge.
    pub fn new<T: Copy + Into<f64>>(points: ArrayView2<T>, rule: Rule) -> Result<Self, Error> {
        let nothing = Array2::zeros((0, points.ncols()));
        let clustering = Clustering::default();
        Self { points: nothing.clone(), centres: nothing, clustering, rule }.freeze(points)
    }

    /// Freezes the clusters and adds points, each to the nearest cluster.
    ///
    /// From then on the old points never move and the old centres are never recomputed;
    /// [`grow`](Self::grow) founds clusters among the new points alone.
    ///
    /// # Errors
    /// [`Error::Dimensions`] if the new points have another number of coordinates, and
    /// [`Error::BadValue`] for a coordinate that is NaN, infinite or huge.
    pub fn freeze<T: Copy + Into<f64>>(&self, added: ArrayView2<T>) -> Result<Self, Error> {
        if added.ncols() != self.centres.ncols() {
            return Err(Error::Dimensions { expected: self.centres.ncols(), found: added.ncols() });
        }
        let points = Array2::from_shape_fn(added.dim(), |at| added[at].into());
        let is_bad = |value: f64| value.is_nan() || value.abs() > MAX_VALUE.into();
        if let Some(((row, column), _)) = points.indexed_iter().find(|(_, value)| is_bad(**value)) {
            return Err(Error::BadValue { row, column });
        }
        let clustering = self.clustering.frozen(points.nrows());
        let mut next = Self { points, centres: self.centres.clone(), clustering, rule: self.rule };
        if next.clustering.k == 0 && next.points.nrows() > 0 {
            next.found(0);
        } else {
            next.assign();
        }
        Ok(next)
    }

    /// Adds one cluster. Returns `false`, and changes nothing, if every point that may move
    /// coincides with a centre.
    pub fn grow(&mut self) -> bool {
        let apart = self.distances().iter().copied().enumerate().filter(|&(_, d)| d > 0.0);
        let founder = if self.rule == Rule::Farthest {
            first_max(apart)
        } else {
            let members = self.members_from_the_rim();
            first_max(apart.map(|(point, _)| (point, self.gain(point, &members))))
        };
        founder.map(|(point, _)| self.found(point)).is_some()
    }

    /// Grows until there are `k` clusters, frozen ones included, or no further one is possible.
    pub fn grow_to(&mut self, k: usize) -> &Clustering {
        while self.clustering.k < k && self.grow() {}
        &self.clustering
    }

    /// The clusters as they stand.
    pub fn clustering(&self) -> &Clustering {
        &self.clustering
    }

    /// The centres, one a row.
    pub fn centres(&self) -> ArrayView2<'_, f64> {
        self.centres.view()
    }

    /// The Davies-Bouldin index by Euclidean distance: lower is better. `None` below two clusters.
    pub fn davies_bouldin(&self) -> Option<f64> {
        let separation = |i, j| squared_distance(self.centres.row(i), self.centres.row(j));
        self.clustering.davies_bouldin(f64::sqrt, separation)
    }

    fn labels(&self) -> &[usize] {
        &self.clustering.labels[self.clustering.frozen_points..]
    }

    fn distances(&self) -> &[f64] {
        &self.clustering.distances[self.clustering.frozen_points..]
    }

    /// Each cluster's movable points, the farthest from the centre first.
    fn members_from_the_rim(&self) -> Vec<Vec<usize>> {
        let distances = self.distances();
        let mut order: Vec<usize> = (0..distances.len()).collect();
        order.sort_by(|&a, &b| distances[b].total_cmp(&distances[a]));
        let mut members = vec![Vec::new(); self.clustering.k];
        for point in order {
            members[self.labels()[point]].push(point);
        }
        members
    }

    /// Likas's bound. By the triangle inequality, a point gains nothing from a founder that is
    /// at least twice as far from the point's centre as the point is.
    fn gain(&self, founder: usize, members: &[Vec<usize>]) -> f64 {
        let (founder, distances) = (self.points.row(founder), self.distances());
        let mut gain = 0.0;
        for (centre, members) in self.centres.rows().into_iter().zip(members) {
            let reach = squared_distance(founder, centre) / 4.0;
            for &point in members.iter().take_while(|&&point| distances[point] > reach) {
                gain +=
                    (distances[point] - squared_distance(founder, self.points.row(point))).max(0.0);
            }
        }
        gain
    }

    /// Adds a centre at a point and runs k-means.
    fn found(&mut self, point: usize) {
        self.centres.push_row(self.points.row(point)).expect("points and centres are equally wide");
        self.clustering.k += 1;
        self.assign();
        for _ in 0..MAX_ROUNDS {
            self.recentre();
            if !self.assign() {
                break;
            }
        }
    }

    /// Puts each movable point with its nearest centre, and says whether any moved. The last
    /// member of a cluster stays, so that no cluster is ever empty.
    fn assign(&mut self) -> bool {
        let mut sizes = vec![0_usize; self.clustering.k];
        self.clustering.labels.iter().for_each(|&cluster| sizes[cluster] += 1);
        let mut moved = false;
        for (at, point) in (self.clustering.frozen_points..).zip(self.points.rows()) {
            let from = self.clustering.labels[at];
            let choice = if sizes[from] == 1 { from..from + 1 } else { 0..self.clustering.k };
            let closeness = choice.map(|to| (to, -squared_distance(point, self.centres.row(to))));
            if let Some((to, closeness)) = first_max(closeness) {
                sizes[from] -= 1;
                sizes[to] += 1;
                moved |= to != from;
                self.clustering.labels[at] = to;
                self.clustering.distances[at] = -closeness;
            }
        }
        moved
    }

    /// A running mean, because that of equal points is exactly that point, where sum ÷ size is not.
    fn recentre(&mut self) {
        let mut sizes = vec![0.0; self.clustering.k];
        let labels = &self.clustering.labels[self.clustering.frozen_points..];
        for (point, &cluster) in self.points.rows().into_iter().zip(labels) {
            if cluster >= self.clustering.frozen_clusters {
                sizes[cluster] += 1.0;
                let size = sizes[cluster];
                self.centres.row_mut(cluster).zip_mut_with(&point, |mean, &value| {
                    *mean = if size == 1.0 { value } else { *mean + (value - *mean) / size };
                });
            }
        }
    }
}

fn squared_distance(a: ArrayView1<f64>, b: ArrayView1<f64>) -> f64 {
    Zip::from(a).and(b).fold(0.0, |sum, a, b| sum + (a - b) * (a - b))
}
