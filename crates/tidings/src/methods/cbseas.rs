//! Bossard's CBSEAS: cluster the sentences, and take the best of each new cluster.

use tidings_select::{choose, score};
use tidings_similarity::{CbseasAnalysis, CbseasParameters, Idf};
use tidings_update::{NewClusters, Rule, UpdateClustering};

use crate::{
    Config, Parameter, Task,
    method::{Choice, Recipe},
    task::Candidate,
};

/// The most sentences, on either side, that get a dense similarity matrix.
const MOST_SENTENCES: usize = 1200;
/// Radev's centroid keeps this many terms.
const CENTROID_TERMS: usize = 30;
const UNIT: [f64; 2] = [0.0, 1.0];

const LOCAL: Parameter = Parameter::new("cbseas.local", 0.3, UNIT, "weight of local centrality");
const GLOBAL: Parameter = Parameter::new("cbseas.global", 1.0, UNIT, "weight of global centrality");
const QUERY_SHARE: Parameter = Parameter::new(
    "cbseas.query-share",
    0.3,
    UNIT,
    "the query's share of global centrality, beside the centroid",
);
const LENGTH: Parameter = Parameter::new("cbseas.length", 0.2, UNIT, "weight of the length score");
const POSITION: Parameter =
    Parameter::new("cbseas.position", 0.3, UNIT, "weight of standing early in a document");
const SIZE: Parameter =
    Parameter::new("cbseas.cluster-size", 0.1, UNIT, "weight of the cluster's size");
const WANTED_LENGTH: Parameter = Parameter::new(
    "cbseas.wanted-length",
    22.0,
    [8.0, 45.0],
    "the best length of a sentence, in words",
);
const LENGTH_SCALE: Parameter = Parameter::new(
    "cbseas.length-scale",
    12.0,
    [1.0, 30.0],
    "words off that length for the score to fall by a factor e",
);
const NEW_CLUSTERS: Parameter = Parameter::new(
    "cbseas.new-clusters",
    3.0,
    [0.5, 12.0],
    "k_U as a multiple of budget ÷ wanted length",
);
const OLD_CLUSTERS: Parameter = Parameter::new(
    "cbseas.old-clusters",
    1.0,
    [0.05, 4.0],
    "k_I as a multiple of |S_I| ÷ |S_U| × k_U",
);
const GAIN: Parameter = Parameter::new(
    "cbseas.gain-rule",
    1.0,
    UNIT,
    "from 0.5, found clusters by Likas's gain and not at the farthest sentence",
);
const BY_QUALITY: Parameter = Parameter::new(
    "cbseas.by-quality",
    0.0,
    UNIT,
    "from 0.5, choose k_U by the Davies-Bouldin index, which may find nothing new",
);
const THRESHOLD: Parameter = Parameter::new(
    "cbseas.threshold",
    0.5,
    [0.3, 1.1],
    "δ, the least WordNet similarity at which terms match",
);
const NOUN: Parameter = Parameter::new("cbseas.noun", 1.0, UNIT, "weight of nouns");
const VERB: Parameter = Parameter::new("cbseas.verb", 0.4, UNIT, "weight of verbs");
const ADJECTIVE: Parameter = Parameter::new("cbseas.adjective", 0.25, UNIT, "weight of adjectives");
const ADVERB: Parameter = Parameter::new("cbseas.adverb", 0.05, UNIT, "weight of adverbs");
const NUMBER: Parameter = Parameter::new("cbseas.number", 0.2, UNIT, "weight of numbers");
const MONEY: Parameter = Parameter::new("cbseas.money", 0.2, UNIT, "weight of amounts of money");
const PERSON: Parameter = Parameter::new("cbseas.person", 0.2, UNIT, "weight of persons");
const PLACE: Parameter = Parameter::new("cbseas.place", 0.2, UNIT, "weight of places");
const ORGANISATION: Parameter =
    Parameter::new("cbseas.organisation", 0.2, UNIT, "weight of organisations");
const OTHER_NAME: Parameter =
    Parameter::new("cbseas.other-name", 0.2, UNIT, "weight of other names");

pub(super) const RECIPE: Recipe = Recipe {
    name: "cbseas",
    about: "Bossard: cluster the sentences and take one from each new cluster",
    parameters: &[
        LOCAL,
        GLOBAL,
        QUERY_SHARE,
        LENGTH,
        POSITION,
        SIZE,
        WANTED_LENGTH,
        LENGTH_SCALE,
        NEW_CLUSTERS,
        OLD_CLUSTERS,
        GAIN,
        BY_QUALITY,
        THRESHOLD,
        NOUN,
        VERB,
        ADJECTIVE,
        ADVERB,
        NUMBER,
        MONEY,
        PERSON,
        PLACE,
        ORGANISATION,
        OTHER_NAME,
    ],
    run,
};

fn run(task: &Task<'_>, config: &Config) -> Choice {
    let value = |parameter: Parameter| config.number(&parameter);
    let prepared = task.cached(|| Prepared::new(task));
    let (old, candidates) = (prepared.old, &prepared.candidates);
    let similarity = prepared.analysis.similarity(&term_weights(config));
    let matrix = similarity.matrix();

    let most = (task.allowance.words() as f32 / value(WANTED_LENGTH) * value(NEW_CLUSTERS))
        .round()
        .max(1.0) as usize;
    let by_quality = value(BY_QUALITY) >= 0.5 && old > 0;
    let mut clustering = UpdateClustering::new(if by_quality {
        NewClusters::BestUpTo(most)
    } else {
        NewClusters::Exactly(most)
    });
    clustering.old_scale = value(OLD_CLUSTERS);
    clustering.rule = if value(GAIN) >= 0.5 { Rule::Gain } else { Rule::Farthest };
    let clusters = clustering.run(old, candidates.len(), |a, b| matrix[[a, b]]).unwrap_or_default();

    let mut asked = similarity.to_query().split_off(old);
    score::normalise(&mut asked);
    let query_share = if task.query.is_some() { value(QUERY_SHARE) } else { 0.0 };
    let members: Vec<Vec<usize>> =
        clusters.new_clusters().map(|cluster| clusters.members(cluster).collect()).collect();
    let largest = members.iter().map(Vec::len).max().unwrap_or(1) as f32;
    let (mut scores, mut labels) = (vec![0.0; candidates.len()], vec![None; candidates.len()]);
    for (cluster, members) in members.iter().enumerate() {
        for (&member, local) in
            members.iter().zip(score::local_centrality(members, |a, b| matrix[[a, b]]))
        {
            let (index, sentence) =
                (member - old, task.corpus.sentence(candidates[member - old].id()));
            let global = query_share * asked[index]
                + (1.0 - query_share) * prepared.centroid[sentence.id().index()];
            labels[index] = Some(cluster);
            scores[index] = value(LOCAL) * local
                + value(GLOBAL) * global
                + value(LENGTH)
                    * score::length_score(
                        sentence.word_count(),
                        value(WANTED_LENGTH),
                        value(LENGTH_SCALE),
                    )
                + value(POSITION) / (1 + sentence.position()) as f32
                + value(SIZE) * members.len() as f32 / largest;
        }
    }
    let chosen = choose::one_per_cluster(
        &scores,
        &labels,
        |index| candidates[index].cost,
        task.allowance.limit(),
    );
    Choice {
        nothing_new: members.is_empty() && !candidates.is_empty(),
        ..Task::choice(candidates, &scores, chosen)
    }
}

struct Prepared {
    /// How many known sentences come before the candidates in the analysis.
    old: usize,
    candidates: Vec<Candidate>,
    analysis: CbseasAnalysis,
    centroid: Vec<f32>,
}

impl Prepared {
    fn new(task: &Task<'_>) -> Self {
        let candidates = task.shortlist(MOST_SENTENCES);
        let mut sentences: Vec<_> =
            task.history.sentences().rev().filter(|s| s.is_closed()).take(MOST_SENTENCES).collect();
        sentences.reverse();
        let old = sentences.len();
        sentences.extend(candidates.iter().map(|candidate| task.corpus.sentence(candidate.id())));
        Self {
            old,
            candidates,
            analysis: CbseasAnalysis::new(sentences, task.query.as_ref(), THRESHOLD.min as f32),
            centroid: score::radev_centroid(
                task.corpus,
                &Idf::General.weights(task.corpus),
                CENTROID_TERMS,
            ),
        }
    }
}

fn term_weights(config: &Config) -> CbseasParameters {
    let mut weights = CbseasParameters::default();
    for (weight, parameter) in [
        (&mut weights.noun, NOUN),
        (&mut weights.verb, VERB),
        (&mut weights.adjective, ADJECTIVE),
        (&mut weights.adverb, ADVERB),
        (&mut weights.number, NUMBER),
        (&mut weights.money, MONEY),
        (&mut weights.person, PERSON),
        (&mut weights.place, PLACE),
        (&mut weights.organisation, ORGANISATION),
        (&mut weights.other_name, OTHER_NAME),
        (&mut weights.threshold, THRESHOLD),
    ] {
        *weight = config.number(&parameter);
    }
    weights
}
