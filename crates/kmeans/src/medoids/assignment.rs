//! The two nearest medoids of each movable point.

use super::matrix::Matrix;

/// A medoid as one point sees it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Neighbour {
    /// The medoid's place among the movable ones; `None` for the nearest frozen one.
    pub(super) slot: Option<u32>,
    pub(super) distance: f32,
}

impl Neighbour {
    const NONE: Self = Self { slot: None, distance: f32::INFINITY };

    /// The older cluster wins a tie.
    fn is_nearer_than(self, other: Self) -> bool {
        self.distance < other.distance || self.distance == other.distance && self.slot < other.slot
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct NearestTwo {
    pub(super) nearest: Neighbour,
    pub(super) second: Neighbour,
}

impl NearestTwo {
    fn frozen(distance: f32) -> Self {
        Self { nearest: Neighbour { slot: None, distance }, second: Neighbour::NONE }
    }

    fn offer(&mut self, link: Neighbour) {
        if link.is_nearer_than(self.second) {
            self.second = link;
            if link.is_nearer_than(self.nearest) {
                std::mem::swap(&mut self.nearest, &mut self.second);
            }
        }
    }

    /// The distances to the two nearest medoids.
    pub(super) fn span(&self) -> [f32; 2] {
        [self.nearest.distance, self.second.distance]
    }

    pub(super) fn slot(&self) -> Option<usize> {
        self.nearest.slot.map(|slot| slot as usize)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Assignment {
    pub(super) medoids: Vec<usize>,
    pub(super) fits: Vec<NearestTwo>,
    /// Each point's distance to the nearest frozen medoid; infinite if there is none.
    frozen: Vec<f32>,
    /// Each medoid's column of the matrix, which is slow to read across the rows.
    columns: Vec<Vec<f32>>,
}

impl Assignment {
    pub(super) fn new(frozen: Vec<f32>) -> Self {
        let fits = frozen.iter().map(|&distance| NearestTwo::frozen(distance)).collect();
        Self { medoids: Vec::new(), fits, frozen, columns: Vec::new() }
    }

    pub(super) fn loss(&self) -> f64 {
        self.fits.iter().map(|fit| f64::from(fit.nearest.distance)).sum()
    }

    /// The points that coincide with no medoid, and so may become one.
    pub(super) fn apart<'s>(&'s self, matrix: &'s Matrix) -> impl Iterator<Item = usize> + 's {
        (0..self.fits.len()).filter(|&point| self.is_apart(matrix, point))
    }

    pub(super) fn is_apart(&self, matrix: &Matrix, point: usize) -> bool {
        matrix.scale(point).is_apart(self.fits[point].nearest.distance)
    }

    pub(super) fn push(&mut self, medoid: usize, column: Vec<f32>) {
        self.medoids.push(medoid);
        self.columns.push(Vec::new());
        self.replace(self.medoids.len() - 1, medoid, column);
    }

    pub(super) fn replace(&mut self, slot: usize, medoid: usize, column: Vec<f32>) {
        self.medoids[slot] = medoid;
        self.columns[slot] = column;
        let changed = Some(slot as u32);
        for (point, fit) in self.fits.iter_mut().enumerate() {
            if fit.nearest.slot == changed || fit.second.slot == changed {
                *fit = NearestTwo::frozen(self.frozen[point]);
                for (slot, column) in (0..).zip(&self.columns) {
                    fit.offer(Neighbour { slot: Some(slot), distance: column[point] });
                }
            } else {
                fit.offer(Neighbour { slot: changed, distance: self.columns[slot][point] });
            }
        }
        // Two medoids can coincide under a similarity that is no metric; each keeps its cluster.
        for (slot, &medoid) in (0..).zip(&self.medoids) {
            let fit = &mut self.fits[medoid];
            if fit.nearest.slot != Some(slot) {
                *fit = NearestTwo {
                    nearest: Neighbour { slot: Some(slot), distance: 0.0 },
                    second: fit.nearest,
                };
            }
        }
    }
}
