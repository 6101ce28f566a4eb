//! Bossard's CBSEAS: cluster the sentences, and take the best of each new cluster.

mod parameters;

use rayon::prelude::*;
use tidings_select::{choose, score};
use tidings_update::{NewClusters, Rule, UpdateClustering};

use self::parameters::*;
use super::ranking::RepeatFilter;
use crate::{
    Parameter, Task,
    obstacle::Obstacle,
    recipe::{Choice, Grouping, Memory, Recipe, Settings},
    request::Candidate,
    task::block::Block,
};

pub(super) const RECIPE: Recipe = Recipe {
    name: "cbseas",
    about: "Bossard: cluster the sentences and take one from each new cluster",
    parameters: ALL,
    memory: Memory::Verdicts,
    run,
};

/// A sentence of a new cluster.
struct Member<'a> {
    candidate: &'a Candidate,
    /// The number in the corpus of its cluster's first sentence.
    cluster: usize,
    local: f32,
    asked: f32,
    consensus: f32,
    cluster_size: f32,
}

fn run(task: &Task<'_>, settings: &Settings<'_>) -> Choice {
    let value = |parameter: Parameter| settings.number(&parameter);
    let blocks = task.blocks();
    let wanted = task.allowance.words() as f32 / value(WANTED_LENGTH) * value(NEW_CLUSTERS);
    let most = (wanted / blocks.len() as f32).round().max(1.0) as usize;
    let (members, groupings): (Vec<_>, Vec<_>) =
        blocks.par_iter().map(|block| cluster(task, settings, block, most)).unzip();
    let members: Vec<Member<'_>> = members.into_iter().flatten().collect();
    let mut groupings: Vec<Grouping> = groupings.into_iter().flatten().collect();
    groupings.sort_by_key(|grouping| grouping.known == 0);
    let old = groupings.iter().filter(|grouping| grouping.known > 0).flat_map(|old| &old.sentences);
    let scores = scores(task, settings, &members);

    let (mut told, limit) = (RepeatFilter::new(task, value(REDUNDANCY)), task.allowance.limit());
    let clusters: Vec<usize> = members.iter().map(|member| member.cluster).collect();
    let cost = |index: usize| members[index].candidate.cost;
    let chosen = choose::one_per_cluster(&scores, &clusters, cost, limit, |index| {
        told.admit(members[index].candidate.id())
    });
    told.annotate(Choice {
        excerpts: chosen
            .into_iter()
            .map(|index| members[index].candidate.excerpt.clone())
            .collect(),
        scores: members.iter().map(|member| member.candidate.id()).zip(scores).collect(),
        nothing_new: members.is_empty() && !blocks.is_empty(),
        obstacles: old.map(|&id| (id, Obstacle::MostlyKnown)).collect(),
        clusters: groupings,
        rewrite_names: false,
    })
}

/// Bossard, sections 3.1 and 4.2.
fn cluster<'a>(
    task: &Task<'_>,
    settings: &Settings<'_>,
    block: &'a Block,
    most: usize,
) -> (Vec<Member<'a>>, Vec<Grouping>) {
    let value = |parameter: Parameter| settings.number(&parameter);
    let similarity = block.analysis.similarity(&term_weights(settings));
    let (matrix, asked, same_fact) =
        (similarity.matrix(), similarity.to_query(), settings.threshold(&SAME_FACT));
    let by_quality = settings.is_on(&BY_QUALITY) && block.old > 0;
    let count = if by_quality { NewClusters::BestUpTo } else { NewClusters::Exactly };
    let mut clustering = UpdateClustering::new(count(most));
    clustering.old_scale = value(OLD_CLUSTERS);
    clustering.rule = if settings.is_on(&GAIN) { Rule::Gain } else { Rule::Farthest };
    clustering.same_fact = same_fact;
    let corrected = |a, b| block.corrected(a, b, matrix[[a, b]], same_fact);
    // Sentences that cannot be clustered each stand alone, since none is then shown to be old.
    let clusters: Vec<Vec<usize>> =
        match clustering.run(block.old, block.candidates.len(), corrected) {
            Ok(found) => {
                (0..found.medoids.len()).map(|cluster| found.members(cluster).collect()).collect()
            }
            Err(_) => (0..block.candidates.len()).map(|new| vec![block.old + new]).collect(),
        };

    let documents: Vec<usize> =
        block.candidates.iter().map(|c| task.corpus.sentence(c.id()).document_index()).collect();
    let (mut found, mut groupings) = (Vec::new(), Vec::new());
    for members in clusters {
        let new = members.iter().filter_map(|member| member.checked_sub(block.old));
        let sentences: Vec<_> = new.map(|new| block.candidates[new].id()).collect();
        let Some(first) = sentences.first().map(|id| id.index()) else { continue };
        let known = members.len() - sentences.len();
        groupings.push(Grouping { known, sentences });
        if known > 0 {
            continue;
        }
        let locals = score::local_centrality(&members, |a, b| matrix[[a, b]]);
        found.extend(members.iter().zip(locals).map(|(&member, local)| Member {
            candidate: &block.candidates[member - block.old],
            cluster: first,
            local,
            asked: asked[member],
            consensus: score::consensus(member - block.old, &documents, |other| {
                matrix[[member, block.old + other]]
            }),
            cluster_size: members.len() as f32,
        }));
    }
    (found, groupings)
}

/// Bossard, section 3.2: the weighted sum of the criteria, each scaled so that the best is 1.
fn scores(task: &Task<'_>, settings: &Settings<'_>, members: &[Member<'_>]) -> Vec<f32> {
    let value = |parameter: Parameter| settings.number(&parameter);
    let centroid =
        score::radev_centroid(task.corpus, task.rarity(), settings.count(&CENTROID_TERMS));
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
    let ([words, phrases], relevance) = (task.newness(), task.relevance());
    add(value(WORDS), &|m| words[m.candidate.id().index()]);
    add(value(PHRASES), &|m| phrases[m.candidate.id().index()]);
    members.iter().zip(sums).map(|(m, sum)| sum * relevance[m.candidate.id().index()]).collect()
}
