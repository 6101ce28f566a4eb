//! Why a summary is as it is. It is worked out afterwards, in one way for every method.

mod clusters;
mod explanation;
mod reasons;

use std::collections::BTreeSet;

use foldhash::{HashMap, HashSet};
use tidings_select::Standing;
use tidings_text::{Sentence, SentenceId};

pub use self::explanation::{Assessment, Cluster, Explanation, Reason};
use self::reasons::Assessor;
use crate::{Summary, Task};

/// Besides the summary's own, this many sentences are assessed: those of some 60 articles.
const MOST_ASSESSED: usize = 2000;
/// This many runners-up fit on one screen.
const RUNNERS_UP: usize = 8;
/// Up to this many are the best that the method scored, and the rest the most salient of the others.
const SCORED_RUNNERS_UP: usize = 6;
/// Where a document is too long to assess whole, this many sentences on each side of a chosen one.
const CONTEXT: u32 = 2;

pub(crate) fn explain(
    task: &Task<'_>,
    summary: &Summary,
    mut scores: Vec<(SentenceId, f32)>,
) -> Explanation {
    scores.retain(|(_, score)| score.is_finite());
    scores.sort_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
    let ranks: HashMap<SentenceId, (usize, f32)> =
        (1..).zip(&scores).map(|(rank, &(id, score))| (id, (rank, score))).collect();
    let chosen = summary.sentence_ids();
    let runners_up = runners_up(task, &chosen, &scores, &ranks);
    let ids = assessed(task, &chosen, &runners_up);

    task.verdicts.prepare(ids.iter().copied());
    let mut assessor = Assessor::new(task, summary, &ranks);
    let mut assessments: HashMap<SentenceId, Assessment> = HashMap::default();
    for &id in chosen.iter().chain(&runners_up).chain(&ids) {
        assessments.entry(id).or_insert_with(|| assessor.assess(task.corpus.sentence(id)));
    }
    let listed = |ids: &[SentenceId]| ids.iter().map(|id| assessments[id].clone()).collect();
    let sentences: Vec<Assessment> = listed(&ids);
    Explanation {
        chosen: listed(&chosen),
        runners_up: listed(&runners_up),
        clusters: clusters::draw_up(task, &sentences),
        sentences,
        new_sentences: task.corpus.sentences().len(),
        scored_sentences: scores.len(),
        known_documents: task.history.document_count(),
    }
}

fn runners_up(
    task: &Task<'_>,
    chosen: &[SentenceId],
    ranked: &[(SentenceId, f32)],
    ranks: &HashMap<SentenceId, (usize, f32)>,
) -> Vec<SentenceId> {
    let sentence = |id| task.corpus.sentence(id);
    let mut listed: HashSet<u64> = chosen.iter().map(|&id| sentence(id).fingerprint()).collect();
    let mut is_unlisted = |id: &SentenceId| listed.insert(sentence(*id).fingerprint());
    let scored = ranked.iter().map(|&(id, _)| id).filter(&mut is_unlisted);
    let mut runners_up: Vec<SentenceId> = scored.take(SCORED_RUNNERS_UP).collect();

    // No reader wonders why a headline was left out.
    let unscored = |s: &Sentence<'_>| !ranks.contains_key(&s.id()) && !s.is_headline();
    let salience = task.salience();
    let mut others: Vec<(f32, SentenceId)> =
        task.corpus.sentences().filter(unscored).map(|s| (salience.rough(s), s.id())).collect();
    let is_boilerplate = |id| task.standing(sentence(id)) == Standing::Boilerplate;
    others.sort_by(|a, b| is_boilerplate(a.1).cmp(&is_boilerplate(b.1)).then(b.0.total_cmp(&a.0)));
    let others = others.into_iter().map(|(_, id)| id).filter(is_unlisted);
    runners_up.extend(others.take(RUNNERS_UP - runners_up.len()));
    runners_up
}

/// The sentences to assess, in reading order.
fn assessed(task: &Task<'_>, chosen: &[SentenceId], runners_up: &[SentenceId]) -> Vec<SentenceId> {
    let (corpus, total) = (task.corpus, task.corpus.sentences().len() as u32);
    let around = chosen.iter().flat_map(|id| {
        (id.0.saturating_sub(CONTEXT)..total.min(id.0 + CONTEXT + 1)).map(SentenceId)
    });
    let cited: BTreeSet<usize> =
        chosen.iter().map(|&id| corpus.sentence(id).document_index()).collect();
    let documents = cited.into_iter().chain((0..corpus.documents().len()).rev());
    let whole = documents.flat_map(|index| corpus.document_sentences(index)).map(|s| s.id());

    let mut ids: BTreeSet<SentenceId> = chosen.iter().chain(runners_up).copied().collect();
    let further = around.chain(whole).filter(|&id| ids.insert(id));
    further.take(MOST_ASSESSED).for_each(drop);
    ids.into_iter().collect()
}
