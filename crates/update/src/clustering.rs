//! Bossard's update clustering (Fig. 3), over any similarity.

use serde::{Deserialize, Serialize};
use tidings_kmeans::{Error, Medoids, Rule};

/// The most old clusters that k_I = |S_I| / |S_U| × k_U may ask for, however long the history.
const MOST_OLD_CLUSTERS: usize = 200;

/// How many clusters the new sentences get: the paper's k_U.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum NewClusters {
    /// This many, as in the paper, or fewer if the new sentences run out.
    Exactly(usize),
    /// As many, up to this, as give the best Davies-Bouldin index. That may be none.
    BestUpTo(usize),
}

/// The settings of an update clustering.
///
/// The old sentences are clustered first and frozen: they never move, and their centres are never
/// recomputed. Each new sentence then joins an old cluster, and so counts as known, or a new one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct UpdateClustering {
    /// The paper's k_U.
    pub new_clusters: NewClusters,
    /// k_I as a multiple of the paper's |S_I| / |S_U| × k_U.
    pub old_scale: f32,
    /// Where each further cluster is founded. The paper's rule is [`Rule::Farthest`].
    pub rule: Rule,
}

/// The clusters of old and new sentences. Old sentences are numbered first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct UpdateClusters {
    /// Each sentence's cluster.
    pub labels: Vec<usize>,
    /// The sentence at the centre of each cluster.
    pub medoids: Vec<usize>,
    /// The clusters below this number are old: the paper's k_I.
    pub old_clusters: usize,
}

impl UpdateClusters {
    /// The numbers of the clusters that hold only new sentences. None means that nothing is new.
    pub fn new_clusters(&self) -> std::ops::Range<usize> {
        self.old_clusters..self.medoids.len()
    }

    /// The sentences of a cluster.
    pub fn members(&self, cluster: usize) -> impl Iterator<Item = usize> + '_ {
        (0..self.labels.len()).filter(move |&sentence| self.labels[sentence] == cluster)
    }
}

impl UpdateClustering {
    /// The paper's settings.
    pub fn new(new_clusters: NewClusters) -> Self {
        Self { new_clusters, old_scale: 1.0, rule: Rule::Farthest }
    }

    /// Clusters `old` sentences, numbered from zero, and the `new` ones that follow them.
    ///
    /// # Errors
    ///
    /// If a similarity is NaN or infinite, or either side has more than 16,384 sentences.
    pub fn run(
        &self,
        old: usize,
        new: usize,
        similarity: impl Fn(usize, usize) -> f32,
    ) -> Result<UpdateClusters, Error> {
        let (NewClusters::Exactly(most) | NewClusters::BestUpTo(most)) = self.new_clusters;
        let mut medoids = if old == 0 {
            Medoids::from_fn(new, &similarity, self.rule)?
        } else {
            let wanted = old as f32 / new.max(1) as f32 * most as f32 * self.old_scale;
            let mut known = Medoids::from_fn(old, &similarity, self.rule)?;
            known.grow_to((wanted.round() as usize).clamp(1, MOST_OLD_CLUSTERS));
            known.freeze(new, &similarity)?
        };
        let limit = medoids.clustering().frozen_clusters().saturating_add(most);
        if let NewClusters::Exactly(_) = self.new_clusters {
            medoids.grow_to(limit);
            return Ok(snapshot(&medoids));
        }
        let index = |medoids: &Medoids<'_>| medoids.davies_bouldin().unwrap_or(f64::INFINITY);
        let mut best = (index(&medoids), snapshot(&medoids));
        while medoids.clustering().k() < limit && medoids.grow() {
            if index(&medoids) < best.0 || best.1.medoids.is_empty() {
                best = (index(&medoids), snapshot(&medoids));
            }
        }
        Ok(best.1)
    }
}

fn snapshot(medoids: &Medoids<'_>) -> UpdateClusters {
    UpdateClusters {
        labels: medoids.clustering().labels().to_vec(),
        medoids: medoids.medoids().to_vec(),
        old_clusters: medoids.clustering().frozen_clusters(),
    }
}
