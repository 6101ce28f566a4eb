//! Bossard's CBSEAS: cluster the sentences, and take the best of each new cluster.

mod block;
mod parameters;

use rayon::prelude::*;
use tidings_select::{choose, score};
use tidings_update::{NewClusters, Rule, UpdateClustering};

use self::{block::Block, parameters::*};
use super::ranking::Told;
use crate::{
    Config, Parameter, Task,
    method::{Choice, Recipe},
    task::Candidate,
};

pub(super) const RECIPE: Recipe = Recipe {
    name: "cbseas",
    about: "Bossard: cluster the sentences and take one from each new cluster",
    parameters: ALL,
    screens: true,
    run,
};

/// A sentence of a new cluster.
struct Member<'a> {
    candidate: &'a Candidate,
    /// The number in the corpus of its medoid.
    cluster: usize,
    local: f32,
    asked: f32,
    consensus: f32,
    cluster_size: f32,
}

fn run(task: &Task<'_>, config: &Config) -> Choice {
    let value = |parameter: Parameter| config.number(&parameter);
    let blocks = task.cached(|| block::blocks(task));
    let wanted = task.allowance.words() as f32 / value(WANTED_LENGTH) * value(NEW_CLUSTERS);
    let most = (wanted / blocks.len() as f32).round().max(1.0) as usize;
    let members: Vec<Member<'_>> =
        blocks.par_iter().flat_map_iter(|block| cluster(task, config, block, most)).collect();
    let scores = scores(task, config, &members);

    let (rarity, limit) = (task.rarity(), task.allowance.limit());
    let mut told = Told::new(task, &rarity.0, value(REDUNDANCY));
    let clusters: Vec<usize> = members.iter().map(|member| member.cluster).collect();
    let cost = |index: usize| members[index].candidate.cost;
    let chosen = choose::one_per_cluster(&scores, &clusters, cost, limit, |index| {
        told.admit(members[index].candidate.id())
    });
    Choice {
        excerpts: chosen
            .into_iter()
            .map(|index| members[index].candidate.excerpt.clone())
            .collect(),
        scores: members.iter().map(|member| member.candidate.id()).zip(scores).collect(),
        nothing_new: members.is_empty() && !blocks.is_empty(),
        ..Choice::default()
    }
}

/// Bossard, sections 3.1 and 4.2.
fn cluster<'a>(task: &Task<'_>, config: &Config, block: &'a Block, most: usize) -> Vec<Member<'a>> {
    let value = |parameter: Parameter| config.number(&parameter);
    let similarity = block.analysis.similarity(&term_weights(config));
    let (matrix, asked, same_fact) = (similarity.matrix(), similarity.to_query(), value(SAME_FACT));
    let by_quality = value(BY_QUALITY) >= 0.5 && block.old > 0;
    let count = if by_quality { NewClusters::BestUpTo } else { NewClusters::Exactly };
    let mut clustering = UpdateClustering::new(count(most));
    clustering.old_scale = value(OLD_CLUSTERS);
    clustering.rule = if value(GAIN) >= 0.5 { Rule::Gain } else { Rule::Farthest };
    clustering.same_fact = Some(same_fact);
    let corrected = |a, b| block.corrected(a, b, matrix[[a, b]], same_fact);
    let clusters = clustering.run(block.old, block.candidates.len(), corrected).unwrap_or_default();

    let documents: Vec<usize> =
        block.candidates.iter().map(|c| task.corpus.sentence(c.id()).document_index()).collect();
    let mut found = Vec::new();
    for cluster in clusters.new_clusters() {
        let members: Vec<usize> = clusters.members(cluster).collect();
        let locals = score::local_centrality(&members, |a, b| matrix[[a, b]]);
        found.extend(members.iter().zip(locals).map(|(&member, local)| Member {
            candidate: &block.candidates[member - block.old],
            cluster: block.candidates[clusters.medoids[cluster] - block.old].id().index(),
            local,
            asked: asked[member],
            consensus: score::consensus(member - block.old, &documents, |other| {
                matrix[[member, block.old + other]]
            }),
            cluster_size: members.len() as f32,
        }));
    }
    found
}

/// Bossard, section 3.2: the weighted sum of the criteria, each scaled so that the best is 1.
fn scores(task: &Task<'_>, config: &Config, members: &[Member<'_>]) -> Vec<f32> {
    let value = |parameter: Parameter| config.number(&parameter);
    let centroid = score::radev_centroid(
        task.corpus,
        &task.rarity().0,
        value(CENTROID_TERMS).round() as usize,
    );
    let sentence = |member: &Member<'_>| task.corpus.sentence(member.candidate.id());
    let query_share = if task.query.is_some() { value(QUERY_SHARE) } else { 0.0 };
    let [density, wanted, scale] = [DENSITY, WANTED_LENGTH, LENGTH_SCALE].map(value);
    let mut sums = vec![0.0; members.len()];
    let mut add = |weight: f32, criterion: &dyn Fn(&Member<'_>) -> f32| {
        let mut scores: Vec<f32> = members.iter().map(criterion).collect();
        score::normalise(&mut scores);
        sums.iter_mut().zip(scores).for_each(|(sum, score)| *sum += weight * score);
    };
    add(value(LOCAL), &|m| m.local);
    add(value(GLOBAL) * query_share, &|m| m.asked);
    add(value(GLOBAL) * (1.0 - query_share), &|m| {
        centroid[m.candidate.id().index()] / (sentence(m).word_count().max(1) as f32).powf(density)
    });
    add(value(LENGTH), &|m| score::length_score(sentence(m).word_count(), wanted, scale));
    add(value(POSITION), &|m| 1.0 / (1 + sentence(m).position()) as f32);
    add(value(SIZE), &|m| m.cluster_size);
    add(value(CONSENSUS), &|m| m.consensus);
    let (newness, bearing) = (task.newness(), task.bearing());
    add(value(WORDS), &|m| newness.words[m.candidate.id().index()]);
    add(value(PHRASES), &|m| newness.phrases[m.candidate.id().index()]);
    members.iter().zip(sums).map(|(m, sum)| sum * bearing.0[m.candidate.id().index()]).collect()
}
