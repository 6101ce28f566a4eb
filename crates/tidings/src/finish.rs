//! Runs a method, and keeps the promises of a summary whatever it chose.

use foldhash::HashSet;
use tidings_select::{Excerpt, Rendering, Standing, follow_antecedents, order, rewrite_names};
use tidings_text::{Corpus, Sentence, SentenceId, fingerprint, one_line};
use tidings_update::History;

use crate::{
    Config, Edit, Revised, Status, Summary, SummarySentence, Task, entries,
    explain::explain,
    filters,
    obstacle::Obstacle,
    recipe::{Choice, Memory, Settings},
    request::Request,
};

impl<'a> Task<'a> {
    pub(crate) fn configured(config: &'a Config, history: &'a History, corpus: &'a Corpus) -> Self {
        let (query, budget) = (config.query.as_deref(), config.budget.clone().unwrap_or_default());
        let request =
            Request::new((history, corpus), config.judge(), query, &budget, config.verbatim);
        let mut request = filters::apply(request, &config.values);
        request.screened =
            config.method.recipe().memory > Memory::Copies && config.values.is_on(&filters::JUDGE);
        Self::new(request)
    }

    /// Summarizes the batch by the method and parameters of `config`. The query, budget, language,
    /// judge, filters and `verbatim` are those that the task was made with.
    pub fn summary(&self, config: &Config) -> Summary {
        let mut choice = Choice::default();
        let mut summary = tell(self, config, &mut choice);
        summary.explanation = config.explain.then(|| Box::new(explain(self, &summary, choice)));
        summary
    }
}

/// The summaries of the recent batches. One that was not kept is written as
/// [`advance`](crate::Summarizer::advance) would have written it.
fn earlier(task: &Task<'_>, config: &Config) -> Vec<Vec<SentenceId>> {
    let batches = task.recent_batches();
    let rewritten = batches.iter().rposition(|batch| batch.summary.is_none()).unwrap_or(0);
    let (mut history, mut summaries) = (History::new(), Vec::new());
    for (index, batch) in batches.iter().enumerate() {
        let write = || {
            tell(&Task::configured(config, &history, &batch.corpus), config, &mut Choice::default())
        };
        let summary = batch.summary.clone().unwrap_or_else(|| write().sentence_ids());
        if index < rewritten {
            history.push(batch.corpus.clone(), Some(summary.clone()));
        }
        summaries.push(summary);
    }
    summaries
}

fn tell(task: &Task<'_>, config: &Config, choice: &mut Choice) -> Summary {
    let has_text = || task.corpus.sentences().any(|s| !task.cues.is_boilerplate(s));
    if !task.retrieved.contains(&true) && has_text() {
        return Summary::empty(Status::NoMatch);
    }
    if task.tellable().next().is_none() {
        return Summary::empty(Status::NothingNew);
    }
    let recipe = config.method.recipe();
    let earlier =
        if recipe.memory == Memory::Summaries { earlier(task, config) } else { Vec::new() };
    *choice = (recipe.run)(
        task,
        &Settings { values: &config.values, model: config.concept_model(), earlier },
    );
    entries::amend(task, choice);
    let chose_any = !choice.excerpts.is_empty();
    let mut excerpts = std::mem::take(&mut choice.excerpts);
    let mut told = HashSet::default();
    // An edit can turn a sentence into one that is known or already told.
    let stale = excerpts.extract_if(.., |excerpt| !is_fresh(task, excerpt, &mut told));
    choice.obstacles.extend(stale.map(|excerpt| (excerpt.sentence(), Obstacle::Known)));
    let nothing_new = choice.nothing_new || chose_any && excerpts.is_empty();
    let chosen: Vec<_> =
        excerpts.iter().map(|excerpt| task.corpus.sentence(excerpt.sentence())).collect();
    let lines = fit(task, excerpts, choice.rewrite_names && !task.verbatim);
    if lines.len() < chosen.len() {
        let kept: HashSet<SentenceId> = lines.iter().map(|line| line.0.sentence()).collect();
        let orphans =
            chosen.iter().filter(|s| !kept.contains(&s.id()) && task.cues.needs_antecedent(**s));
        choice.obstacles.extend(orphans.map(|s| (s.id(), Obstacle::Standing(Standing::Dangling))));
    }
    if lines.is_empty() {
        return Summary::empty(if nothing_new { Status::NothingNew } else { Status::NothingFits });
    }
    let sentences = lines
        .into_iter()
        .map(|(excerpt, line)| cite(task.corpus.sentence(excerpt.sentence()), line, task));
    Summary { status: Status::Ok, sentences: sentences.collect(), explanation: None }
}

/// Orders and writes out the excerpts, less the last ones if the finished text is too long.
fn fit(task: &Task<'_>, mut excerpts: Vec<Excerpt>, rewrite: bool) -> Vec<(Excerpt, Rendering)> {
    loop {
        let mut ordered = excerpts.clone();
        order(&mut ordered, task.corpus, &task.cues);
        entries::put_urgent_first(&mut ordered, task.corpus);
        follow_antecedents(&mut ordered, task.corpus, &task.cues, |antecedent| {
            !task.verdicts.of(antecedent.id()).is_tellable() || task.obstacle(antecedent).is_some()
        });
        if rewrite {
            rewrite_within_promises(task, &mut ordered);
        }
        let lines: Vec<Rendering> =
            ordered.iter().map(|excerpt| excerpt.render(task.corpus)).collect();
        let text: String = lines.iter().flat_map(|line| [&line.text, "\n"]).collect();
        let mut excess = task.allowance.measure(&text).saturating_sub(task.allowance.limit());
        if excess == 0 || excerpts.is_empty() {
            return ordered.into_iter().zip(lines).collect();
        }
        while let Some(last) = excerpts.pop_if(|_| excess > 0) {
            excess = excess.saturating_sub(task.allowance.cost(&last, task.corpus).max(1));
        }
    }
}

/// Rewrites the names, unless that would turn a sentence into one that is known or already told.
fn rewrite_within_promises(task: &Task<'_>, ordered: &mut Vec<Excerpt>) {
    let used: usize = ordered.iter().map(|excerpt| task.allowance.cost(excerpt, task.corpus)).sum();
    let spare = task.allowance.limit() as isize - used as isize;
    let mut rewritten = ordered.clone();
    rewrite_names(&mut rewritten, task.corpus, &task.allowance, spare);
    let mut told = HashSet::default();
    if rewritten != *ordered && rewritten.iter().all(|excerpt| is_fresh(task, excerpt, &mut told)) {
        *ordered = rewritten;
    }
}

fn is_fresh(task: &Task<'_>, excerpt: &Excerpt, told: &mut HashSet<u64>) -> bool {
    let sentence = task.corpus.sentence(excerpt.sentence());
    let print = match excerpt.is_whole() && !sentence.is_entry() {
        true => sentence.fingerprint(),
        false => fingerprint(&excerpt.render(task.corpus).text),
    };
    let is_news_again =
        || task.history.find(sentence.fingerprint()).is_some() && task.obstacle(sentence).is_none();
    (task.history.find(print).is_none() || is_news_again()) && told.insert(print)
}

fn cite(sentence: Sentence<'_>, line: Rendering, task: &Task<'_>) -> SummarySentence {
    let edits = line.swaps.into_iter().map(|swap| {
        let document = &task.corpus.documents()[swap.document];
        let text = one_line(swap.text(task.corpus));
        Edit { text, document: document.id.clone(), span: [swap.span.start, swap.span.end] }
    });
    let revises = task.verdicts.of(sentence.id()).revises().map(|id| task.history.sentence(id));
    SummarySentence {
        id: Some(sentence.id()),
        text: line.text,
        document: sentence.document().id.clone(),
        spans: line.spans.into_iter().map(|span| [span.start, span.end]).collect(),
        edits: edits.collect(),
        revises: revises
            .map(|old| Revised { text: one_line(old.text()), document: old.document().id.clone() }),
    }
}
