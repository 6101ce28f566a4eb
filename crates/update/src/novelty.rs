//! Whether a sentence tells the reader anything.

use rayon::prelude::*;
use tidings_text::{Sentence, WordClass};

use crate::{
    Case, History, Judge, Judgement, KnownId, LexicalJudge, Statement, Verdict,
    expectation::Expectation, headline,
};

/// How many known sentences a new one is set against.
pub(crate) const NEAR: usize = 5;

/// The most content words in a bare statement of how something stands.
const LONGEST_STATE: usize = 4;

/// The most sentences in a notice.
const LONGEST_NOTICE: usize = 4;

/// How many cases go to a judge at a time.
const BATCH: usize = 256;

/// Judges sentences against a history: finds the known ones that are near each, and asks a
/// [`Judge`].
#[derive(Clone, Copy, Debug)]
pub struct Novelty<'a> {
    history: &'a History,
    judge: &'a dyn Judge,
}

impl<'a> Novelty<'a> {
    /// With the [`LexicalJudge`].
    pub fn new(history: &'a History) -> Self {
        Self::with_judge(history, &LexicalJudge)
    }

    /// With any judge.
    pub fn with_judge(history: &'a History, judge: &'a dyn Judge) -> Self {
        Self { history, judge }
    }

    /// What is known.
    pub fn history(&self) -> &'a History {
        self.history
    }

    /// Whether a sentence is reposted, reformatted or reworded, a revision, or new.
    pub fn judge<'s>(&self, statement: impl Into<Statement<'s>>) -> Judgement {
        self.judge_batch(&[statement.into()]).swap_remove(0)
    }

    /// The same for many, on rayon's current pool if they are very many.
    pub fn judge_all(&self, statements: &[Statement<'_>]) -> Vec<Judgement> {
        if statements.len() <= BATCH {
            return self.judge_batch(statements);
        }
        // Each thread would otherwise build the index for itself.
        self.history.postings();
        statements.par_chunks(BATCH).flat_map_iter(|batch| self.judge_batch(batch)).collect()
    }

    /// The ids of the known sentences that are nearest to a statement.
    pub fn nearest(&self, statement: Statement<'_>) -> Vec<KnownId> {
        let found = self.history.postings().nearest(statement.sentence, NEAR);
        let bears =
            |&id: &KnownId| !statement.sentence.is_listed_apart_from(self.history.sentence(id));
        found.into_iter().map(KnownId).filter(bears).collect()
    }

    /// The case of a statement against some known sentences.
    pub fn case<'s>(&self, statement: Statement<'s>, near: &[KnownId]) -> Case<'s>
    where
        'a: 's,
    {
        let near = near.iter().map(|&id| self.history.sentence(id).into()).collect();
        Case { statement, near, history: Some(self.history) }
    }

    fn judge_batch(&self, statements: &[Statement<'_>]) -> Vec<Judgement> {
        let mut judgements = vec![Judgement::unlike(); statements.len()];
        if self.history.is_empty() {
            return judgements;
        }
        let mut questions = Vec::new();
        for (index, &statement) in statements.iter().enumerate() {
            match self.history.find(statement.sentence.fingerprint()) {
                Some(id)
                    if is_notice_of_another_day(statement.sentence, self.history.sentence(id)) => {}
                Some(original) => judgements[index] = Judgement::copy_of(original),
                None => questions.push((index, self.nearest(statement))),
            }
        }
        for (index, mut judgement) in self.ask(statements, &questions) {
            headline::protect(statements[index].sentence, &mut judgement, self.history);
            judgements[index] = judgement;
        }
        // To a reader who knows that it has happened, that it was expected is no news.
        for (index, near) in &questions {
            let Some(expected) = Expectation::of(statements[*index].sentence) else { continue };
            if let Some(&report) =
                near.iter().find(|&&id| expected.is_fulfilled_by(self.history.sentence(id)))
            {
                judgements[*index] = Judgement::copy_of(report);
            }
        }

        // What is known is the latest state: a sentence is news again if it revises a report
        // that came after the one that it repeats.
        let silenced = judgements.iter().enumerate().filter(|(_, own)| !own.is_tellable());
        let since = |(index, own): (usize, &Judgement)| {
            Some((index, self.reports_since(*own.evidence.first()?, statements[index])?))
        };
        let questions: Vec<_> = silenced.filter_map(since).collect();
        for (index, judgement) in self.ask(statements, &questions) {
            if matches!(judgement.verdict, Verdict::Revises(_)) {
                judgements[index] = judgement;
            } else if judgement.is_tellable()
                && judgement.evidence.first().is_some_and(|&since| {
                    are_states(statements[index].sentence, self.history.sentence(since))
                })
            {
                judgements[index] = Judgement { known_chance: 0.0, ..judgement };
            }
        }
        judgements
    }

    /// Asks about the statement at each index, against the known sentences beside it.
    fn ask(
        &self,
        statements: &[Statement<'_>],
        questions: &[(usize, Vec<KnownId>)],
    ) -> Vec<(usize, Judgement)> {
        let case = |(index, near): &(usize, Vec<KnownId>)| self.case(statements[*index], near);
        let answers = self.judge.judge(&questions.iter().map(case).collect::<Vec<_>>());
        let named = |((index, near), answer): (&(usize, Vec<KnownId>), Judgement<usize>)| {
            (*index, answer.map(|at| near[at]))
        };
        questions.iter().zip(answers).map(named).collect()
    }

    /// The near sentences of reports that are later than `original` and earlier than `statement`.
    fn reports_since(&self, original: KnownId, statement: Statement<'_>) -> Option<Vec<KnownId>> {
        let last = KnownId(self.history.sentence_count() as u32 - 1);
        if !self.history.is_later(last, original) {
            return None;
        }
        let date = statement.sentence.document().date;
        let mut near = self.nearest(statement);
        near.retain(|&id| {
            let dates = date.zip(self.history.sentence(id).document().date);
            self.history.is_later(id, original) && dates.is_none_or(|(own, old)| own.is_after(old))
        });
        (!near.is_empty()).then_some(near)
    }
}

/// Whether a short notice says "will be closed tomorrow" again on a later day, and so means another.
/// A long report that does is a reprint.
fn is_notice_of_another_day(sentence: Sentence<'_>, copy: Sentence<'_>) -> bool {
    let days = sentence.document().date.zip(copy.document().date);
    let mut all = sentence.corpus().document_sentences(sentence.document_index());
    sentence.has_any(&[WordClass::RelativeDay])
        && !sentence.has_any(&[WordClass::Past, WordClass::Speech])
        && days.is_some_and(|(own, other)| own.day() > other.day())
        && sentence.document().id != copy.document().id
        && all.nth(LONGEST_NOTICE).is_none()
}

/// Whether two dated documents open with, or two versions of one have, a few words on one subject, as "Signups are paused" and
/// "Signups have resumed" do. Too few are shared for a judge to see that one ends the other.
fn are_states(a: Sentence<'_>, b: Sentence<'_>) -> bool {
    let subject = |s: Sentence<'_>| {
        let is_state = (s.position() == 0 || a.document().id == b.document().id)
            && s.document().date.is_some()
            && s.content_terms().count() <= LONGEST_STATE;
        s.content_terms().next().filter(|_| is_state).map(|term| s.corpus().term(term).key)
    };
    subject(a).is_some_and(|own| subject(b) == Some(own))
}
