use serde::{Deserialize, Serialize};

/// Which cluster each point is in. Clone it to keep the result for one k while growing further.
///
/// Points are numbered in the order given, frozen ones first. Clusters are numbered in the order
/// in which they were founded, so frozen ones come first too.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Clustering {
    pub(crate) labels: Vec<usize>,
    pub(crate) distances: Vec<f64>,
    pub(crate) k: usize,
    pub(crate) frozen_clusters: usize,
    pub(crate) frozen_points: usize,
}

impl Clustering {
    /// The number of clusters, frozen ones included. None of them is empty.
    pub fn k(&self) -> usize {
        self.k
    }

    /// The number of frozen clusters: the new ones are `frozen_clusters()..k()`.
    pub fn frozen_clusters(&self) -> usize {
        self.frozen_clusters
    }

    /// The number of frozen points: the new ones follow them.
    pub fn frozen_points(&self) -> usize {
        self.frozen_points
    }

    /// Each point's cluster.
    pub fn labels(&self) -> &[usize] {
        &self.labels
    }

    /// Each point's distance to its centre: the squared Euclidean one for means, and
    /// s(point, point) − s(point, medoid) for a similarity s.
    pub fn distances(&self) -> &[f64] {
        &self.distances
    }

    /// The points of a cluster, in order; none if there is no such cluster.
    pub fn members(&self, cluster: usize) -> impl Iterator<Item = usize> + '_ {
        (0..self.labels.len()).filter(move |&point| self.labels[point] == cluster)
    }

    /// The sum of the [`distances`](Self::distances), which clustering minimises.
    pub fn loss(&self) -> f64 {
        self.distances.iter().sum()
    }

    /// The same clusters, all frozen, with room for `added` points that are yet to be placed.
    pub(crate) fn frozen(&self, added: usize) -> Self {
        let mut frozen =
            Self { frozen_clusters: self.k, frozen_points: self.labels.len(), ..self.clone() };
        frozen.labels.resize(frozen.frozen_points + added, 0);
        frozen.distances.resize(frozen.frozen_points + added, 0.0);
        frozen
    }

    /// Davies and Bouldin's index: the mean over clusters i of maxⱼ (Sᵢ + Sⱼ) / Mᵢⱼ, where S is the
    /// mean `length` of a cluster's distances, and M that of `separation(i, j)`, asked for j < i.
    pub(crate) fn davies_bouldin(
        &self,
        length: fn(f64) -> f64,
        separation: impl Fn(usize, usize) -> f64,
    ) -> Option<f64> {
        if self.k < 2 {
            return None;
        }
        let (mut sums, mut sizes) = (vec![0.0; self.k], vec![0.0; self.k]);
        for (&cluster, &distance) in self.labels.iter().zip(&self.distances) {
            sums[cluster] += length(distance);
            sizes[cluster] += 1.0;
        }
        let mut worst = vec![0.0_f64; self.k];
        for i in 0..self.k {
            for j in 0..i {
                let ratio = (sums[i] / sizes[i] + sums[j] / sizes[j]) / length(separation(i, j));
                worst[i] = worst[i].max(ratio);
                worst[j] = worst[j].max(ratio);
            }
        }
        Some(worst.iter().sum::<f64>() / self.k as f64)
    }
}
