//! Makes each label into cases, for each of the ways in which a judge is asked.

use tidings_text::Sentence;
use tidings_update::{Case, History, Novelty, Statement};

use xxhash_rust::xxh3::xxh3_64;

use super::labels::{News, Source, Update};

pub(crate) const FOLDS: u64 = 4;

/// What a case's reader knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    /// What the label was made against.
    Given,
    /// Only the nearest sentence of that, as when a summary is searched for repeats.
    Alone,
    /// That amid the reports of another story, so that a long history excuses no difference.
    Amid,
    /// A known sentence of a pair against the one before it, to which it always adds.
    Sibling,
}

pub(crate) struct Labelled<'a> {
    pub(crate) update: &'a Update,
    pub(crate) setting: Setting,
    pub(crate) news: News,
    pub(crate) case: Case<'a>,
    /// For each near sentence, whether the label rests on it, if that is recorded.
    pub(crate) is_evidence: Option<Vec<bool>>,
}

impl Labelled<'_> {
    /// Its fold, below [`FOLDS`], which is that of all cases of its story.
    pub(crate) fn fold(&self) -> u64 {
        xxh3_64(self.update.story.as_bytes()) % FOLDS
    }
}

/// For every English pair, its known sentences after the history of some report.
pub(crate) fn crowded_histories(updates: &[Update]) -> Vec<Option<History>> {
    let is_english = |update: &Update| update.new.language() == tidings_text::Language::ENGLISH;
    let reports = updates.iter().filter(|u| u.source == Source::Reports && is_english(u));
    let mut reports = reports.cycle();
    let crowded = |update: &Update| {
        let report = (matches!(update.source, Source::Pairs | Source::OwnPairs)
            && is_english(update))
        .then(|| reports.next())??;
        let mut history = History::new();
        for batch in report.history.batches().iter().chain(update.history.batches()) {
            history.push(batch.corpus.clone(), None);
        }
        Some(history)
    };
    updates.iter().map(crowded).collect()
}

/// The cases of all updates. Exact copies are left out, since no judge is asked about them.
pub(crate) fn all<'a>(updates: &'a [Update], crowded: &'a [Option<History>]) -> Vec<Labelled<'a>> {
    updates
        .iter()
        .zip(crowded)
        .flat_map(|(update, crowded)| cases(update, crowded.as_ref()))
        .collect()
}

fn cases<'a>(update: &'a Update, crowded: Option<&'a History>) -> Vec<Labelled<'a>> {
    let mut all = Vec::new();
    for label in &update.labels {
        let sentence = update.new.sentence(label.sentence);
        if update.history.find(sentence.fingerprint()).is_some() {
            continue;
        }
        let mut add = |setting: Setting, case: Case<'a>| {
            let is_evidence = label.evidence.as_ref().map(|evidence| {
                case.near.iter().map(|old| evidence.contains(&old.sentence.fingerprint())).collect()
            });
            if !case.near.is_empty() {
                all.push(Labelled { update, setting, news: label.news, case, is_evidence });
            }
        };
        let given = against(&update.history, sentence);
        let rests_on = |nearest: &&Statement<'_>| match &label.evidence {
            Some(evidence) => {
                label.news == News::New || evidence.first() == Some(&nearest.sentence.fingerprint())
            }
            None => false,
        };
        if let Some(&nearest) = given.near.first().filter(rests_on) {
            add(Setting::Alone, Case::new(sentence, vec![nearest]));
        }
        add(Setting::Given, given);
        crowded.into_iter().for_each(|history| add(Setting::Amid, against(history, sentence)));
    }
    let siblings = update.history.sentences().filter(|_| update.source != Source::Reports);
    all.extend(siblings.filter_map(|sentence| {
        let case = Case::new(sentence, vec![sentence.previous()?.into()]);
        Some(Labelled {
            update,
            setting: Setting::Sibling,
            news: News::New,
            case,
            is_evidence: None,
        })
    }));
    all
}

fn against<'a>(history: &'a History, sentence: Sentence<'a>) -> Case<'a> {
    let novelty = Novelty::new(history);
    novelty.case(sentence.into(), &novelty.nearest(sentence.into()))
}
