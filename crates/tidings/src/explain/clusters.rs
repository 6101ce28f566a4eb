//! Groups a sample of the known and new sentences by Bossard's update clustering, for a picture.

use tidings_select::choose;
use tidings_similarity::{Idf, TermMatrix};
use tidings_text::{Corpus, Document, SentenceId, TermId};
use tidings_update::{NewClusters, Rule, UpdateClustering};

use super::{Assessment, Cluster, Reason};
use crate::{Quote, Task};

/// A picture has room for this many sentences on each side, known and new,
const MOST_SENTENCES: usize = 200;
/// in this many clusters,
const MOST_CLUSTERS: usize = 6;
/// each of about this many sentences or more,
const USUAL_SIZE: usize = 4;
/// and named by this many words.
const NAMING_WORDS: usize = 3;

pub(super) fn draw_up(task: &Task<'_>, assessed: &[Assessment]) -> Vec<Cluster> {
    let known = task.history.sentences().rev().filter(|s| s.is_closed()).take(MOST_SENTENCES);
    let known: Vec<Quote> = known.map(Quote::of).collect();
    let mut new: Vec<usize> = (0..assessed.len()).collect();
    new.retain(|&at| !matches!(assessed[at].reason, Reason::Heading | Reason::Boilerplate));
    new.sort_by_key(|&at| {
        let Assessment { reason, rank, .. } = &assessed[at];
        (!matches!(reason, Reason::Chosen { .. }), rank.unwrap_or(usize::MAX))
    });
    new.truncate(MOST_SENTENCES);
    new.sort_unstable();
    cluster(task, &known, &new, assessed).unwrap_or_default()
}

fn cluster(
    task: &Task<'_>,
    known: &[Quote],
    new: &[usize],
    assessed: &[Assessment],
) -> Option<Vec<Cluster>> {
    // One corpus gives both sides the same term ids.
    let quotes = known.iter().chain(new.iter().map(|&at| &assessed[at].quote));
    let sample = Document::from_sentences("sample", quotes.map(|quote| &quote.text));
    let sample = Corpus::new(vec![sample], task.corpus.language()).ok()?;
    if new.is_empty() || sample.sentences().len() != known.len() + new.len() {
        return None;
    }
    let matrix = TermMatrix::new(&sample, &Idf::Sentences.weights(&sample));
    let id = |point: usize| SentenceId(point as u32);

    let wanted = |sentences: usize| sentences.div_ceil(USUAL_SIZE).clamp(1, MOST_CLUSTERS);
    let mut clustering = UpdateClustering::new(NewClusters::Exactly(wanted(new.len())));
    clustering.rule = Rule::Gain;
    // This undoes the paper's proportion, so that each side gets the number wanted for it.
    let per_sentence = |sentences: usize| wanted(sentences) as f32 / sentences.max(1) as f32;
    clustering.old_scale = per_sentence(known.len()) / per_sentence(new.len());
    let similarity = |a, b| if a == b { 1.0 } else { matrix.cosine(id(a), id(b)) };
    let clusters = clustering.run(known.len(), new.len(), similarity).ok()?;

    let describe = |cluster: usize| {
        let mut weights = vec![0.0; sample.terms().len()];
        for member in clusters.members(cluster) {
            matrix.row(id(member)).iter().for_each(|(term, weight)| weights[term] += weight);
        }
        let terms = choose::ranking(&weights).into_iter().take_while(|&term| weights[term] > 0.0);
        let words = terms.map(|term| sample.spelling(TermId(term as u32)).to_owned());
        let fresh = clusters.members(cluster).filter_map(|point| point.checked_sub(known.len()));
        Cluster {
            words: words.take(NAMING_WORDS).collect(),
            known: clusters.members(cluster).filter(|&point| point < known.len()).count(),
            sentences: fresh.map(|point| new[point]).collect(),
        }
    };
    Some((0..clusters.medoids.len()).map(describe).collect())
}
