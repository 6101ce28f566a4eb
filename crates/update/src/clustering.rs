//! Bossard's update clustering (Fig. 3), over any similarity.

use serde::{Deserialize, Serialize};
use tidings_kmeans::{Error, Medoids, Rule};

/// The most old clusters that k_I = |S_I| / |S_U| × k_U may ask for, however long the history.
const MOST_OLD_CLUSTERS: usize = 200;
/// Two wordings of one fact are at least this similar, on a scale from 0 to 1.
const SAME_FACT: f32 = 0.5;

/// How many clusters the new sentences get: the paper's k_U.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum NewClusters {
    /// This many, as in the paper, or fewer if the new sentences run out.
    Exactly(usize),
    /// None if every new sentence rewords an old one, and otherwise as many, up to this, as give
    /// the best Davies-Bouldin index.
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
    /// A new sentence that is this similar to an old one rewords it, and joins its cluster.
    ///
    /// The centres alone cannot tell: a rewording lies as far from them as its original does, and
    /// so founds a cluster as readily as news.
    pub same_fact: Option<f32>,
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
    /// The paper's settings. With [`NewClusters::BestUpTo`], `same_fact` is 0.5.
    pub fn new(new_clusters: NewClusters) -> Self {
        let same_fact = matches!(new_clusters, NewClusters::BestUpTo(_)).then_some(SAME_FACT);
        Self { new_clusters, old_scale: 1.0, rule: Rule::Farthest, same_fact }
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
        let original = |sentence: usize| {
            let least = self.same_fact?;
            let close = (0..old).map(|other| (other, similarity(sentence, other)));
            close.filter(|other| other.1 >= least).max_by(|a, b| a.1.total_cmp(&b.1))
        };
        let originals: Vec<_> = (old..old + new).map(original).collect();
        let free = (old..old + new).filter(|sentence| originals[sentence - old].is_none());
        let points: Vec<usize> = (0..old).chain(free).collect();
        let found =
            self.cluster(old, points.len() - old, |a, b| similarity(points[a], points[b]))?;

        let mut labels = vec![0; old + new];
        points.iter().zip(&found.labels).for_each(|(&point, &label)| labels[point] = label);
        for (sentence, original) in (old..).zip(originals) {
            if let Some((original, _)) = original {
                labels[sentence] = labels[original];
            }
        }
        let medoids = found.medoids.iter().map(|&medoid| points[medoid]).collect();
        Ok(UpdateClusters { labels, medoids, ..found })
    }

    fn cluster(
        &self,
        old: usize,
        new: usize,
        similarity: impl Fn(usize, usize) -> f32,
    ) -> Result<UpdateClusters, Error> {
        let (NewClusters::Exactly(most) | NewClusters::BestUpTo(most)) = self.new_clusters;
        let mut medoids = if old == 0 {
            Medoids::from_fn(new, &similarity, self.rule)?
        } else {
            let wanted = old as f32 / new.max(1) as f32 * most.min(new) as f32 * self.old_scale;
            let mut known = Medoids::from_fn(old, &similarity, self.rule)?;
            known.grow_to((wanted.round() as usize).clamp(1, MOST_OLD_CLUSTERS));
            known.freeze(new, &similarity)?
        };
        let limit = medoids.clustering().frozen_clusters().saturating_add(most);
        if let NewClusters::Exactly(_) = self.new_clusters {
            medoids.grow_to(limit);
            return Ok(snapshot(&medoids));
        }
        let mut best = (f64::INFINITY, snapshot(&medoids));
        while medoids.clustering().k() < limit && medoids.grow() {
            let index = davies_bouldin(&medoids, &similarity);
            if index < best.0 || best.1.new_clusters().is_empty() {
                best = (index, snapshot(&medoids));
            }
        }
        Ok(best.1)
    }
}

/// The Davies-Bouldin index of the new clusters, each against its worst rival, old or new.
///
/// The plain index takes a medoid's distance to itself for evidence of tightness, so it falls with
/// every singleton split off. Here a medoid counts as lying at the mean distance of all other
/// sentences to their medoids.
fn davies_bouldin(medoids: &Medoids<'_>, similarity: impl Fn(usize, usize) -> f32) -> f64 {
    let (clustering, centres) = (medoids.clustering(), medoids.medoids());
    let usual = clustering.loss() / (clustering.labels().len() - centres.len()).max(1) as f64;
    let mut sums = vec![(usual, 0.0); centres.len()];
    for (&label, distance) in clustering.labels().iter().zip(clustering.distances()) {
        sums[label] = (sums[label].0 + distance, sums[label].1 + 1.0);
    }
    let scatter = |cluster: usize| sums[cluster].0 / sums[cluster].1;
    let worst = |own: usize| {
        let ratio = |rival: usize| {
            let (a, b) = (centres[own], centres[rival]);
            (scatter(own) + scatter(rival)) / f64::from(similarity(a, a) - similarity(a, b))
        };
        (0..centres.len()).filter(|&rival| rival != own).map(ratio).fold(0.0, f64::max)
    };
    // With every sentence a cluster of its own there is no scatter to measure.
    if centres.len() == clustering.labels().len() {
        return f64::INFINITY;
    }
    let new = clustering.frozen_clusters()..centres.len();
    new.clone().map(worst).sum::<f64>() / new.len() as f64
}

fn snapshot(medoids: &Medoids<'_>) -> UpdateClusters {
    UpdateClusters {
        labels: medoids.clustering().labels().to_vec(),
        medoids: medoids.medoids().to_vec(),
        old_clusters: medoids.clustering().frozen_clusters(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Sentences as points on a line, with a similarity that falls from 1 to 0 over 100 units.
    fn run(mut settings: UpdateClustering, old: &[f32], new: &[f32]) -> UpdateClusters {
        let points = [old, new].concat();
        settings.same_fact = settings.same_fact.map(|_| 0.99);
        let similarity = |a: usize, b: usize| 1.0 - (points[a] - points[b]).abs() / 100.0;
        settings.run(old.len(), new.len(), similarity).unwrap()
    }

    const OLD: [f32; 6] = [0.0, 2.0, 4.0, 20.0, 22.0, 24.0];

    /// k_I = 6 / 6 × 2. The first new centre is the worst fit, 92, which draws 90 and 88 and moves
    /// to 90; 50 is then the worst fit. 5 and 27 join old clusters, whose centres stay.
    #[test]
    fn fig_3_founds_clusters_at_the_worst_fits_and_leaves_the_old_alone() {
        let new = [5.0, 27.0, 50.0, 88.0, 90.0, 92.0];
        let found = run(UpdateClustering::new(NewClusters::Exactly(2)), &OLD, &new);
        let centres: Vec<usize> = found.labels.iter().map(|&label| found.medoids[label]).collect();
        assert_eq!(centres, [1, 1, 1, 4, 4, 4, 1, 4, 8, 10, 10, 10]);
        assert_eq!(found.medoids[found.new_clusters()], [10, 8]);
    }

    #[test]
    fn rewordings_get_no_cluster_even_far_from_every_old_centre() {
        let old = [0.0, 2.0, 4.0, 20.0, 40.0, 70.0];
        let found = run(UpdateClustering::new(NewClusters::BestUpTo(1)), &old, &[70.5, 0.5, 40.5]);
        assert!(found.new_clusters().is_empty());
        assert_eq!(found.labels[6], found.labels[5]);
    }

    #[test]
    fn quality_finds_the_new_subjects_and_splits_off_no_singleton() {
        let new = [2.5, 58.0, 60.0, 62.0, 88.0, 90.0, 92.0];
        let mut settings = UpdateClustering::new(NewClusters::BestUpTo(6));
        settings.old_scale = 0.33;
        let found = run(settings, &OLD, &new);
        let mut centres = found.medoids[found.new_clusters()].to_vec();
        centres.sort_unstable();
        assert_eq!(centres, [8, 11]);
    }

    #[test]
    fn one_new_sentence_among_rewordings_gets_its_cluster() {
        let found = run(UpdateClustering::new(NewClusters::BestUpTo(3)), &OLD, &[0.5, 60.0, 22.5]);
        assert_eq!(found.medoids[found.new_clusters()], [7]);
    }
}
