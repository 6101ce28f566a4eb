//! A picture of the old and new clusters: a disc for each, with a dot for each sentence.

use tidings::{Assessment, Cluster, Explanation};

use super::documents::classes;

/// Turning by the golden angle from dot to dot fills a disc evenly (Vogel, 1979).
const GOLDEN_ANGLE: f32 = 2.399_963;
/// The space around the dots of a disc, where the distance between dots is about 1.8.
const RIM: f32 = 1.1;

pub(super) struct Picture<'a> {
    /// The same for every disc, so that all are drawn to one scale.
    pub(super) view_box: String,
    /// The old clusters, and the new.
    pub(super) rows: Vec<&'a [Cluster]>,
}

pub(super) struct Dot<'a> {
    pub(super) x: f32,
    pub(super) y: f32,
    pub(super) class: &'static str,
    /// None for one that was read before.
    pub(super) sentence: Option<&'a Assessment>,
}

impl<'a> Picture<'a> {
    pub(super) fn of(Explanation { clusters, .. }: &'a Explanation) -> Option<Self> {
        let largest = clusters.iter().map(radius).max_by(f32::total_cmp)?;
        Some(Self {
            view_box: format!("-{largest:.2} -{largest:.2} {0:.2} {0:.2}", 2.0 * largest),
            rows: clusters.chunk_by(|a, b| (a.known > 0) == (b.known > 0)).collect(),
        })
    }
}

pub(super) fn radius(cluster: &Cluster) -> f32 {
    ((cluster.known + cluster.sentences.len()) as f32).sqrt() + RIM
}

pub(super) fn dots<'a>(cluster: &Cluster, explanation: &'a Explanation) -> Vec<Dot<'a>> {
    let new = cluster.sentences.iter().map(|&at| explanation.sentences.get(at));
    let dot = |(place, sentence): (usize, Option<&'a Assessment>)| {
        let (distance, (y, x)) =
            ((place as f32 + 0.5).sqrt(), (place as f32 * GOLDEN_ANGLE).sin_cos());
        let class = sentence.map_or("hollow", |sentence| classes(sentence, explanation));
        Dot { x: x * distance, y: y * distance, class, sentence }
    };
    std::iter::repeat_n(None, cluster.known).chain(new).enumerate().map(dot).collect()
}
