//! Draws up the sentences that are worth searching among: the heaviest that are new.

use tidings_select::{Standing, choose};
use tidings_text::{Sentence, SentenceId};
use tidings_update::{Judgement, Novelty, Verdict};

use super::{FAMILIAR, SIDE_ISSUE, pool::Pool};
use crate::{Config, Task, task::Candidate};

/// The shortlist holds this many words for each word of the budget,
const WORDS_PER_BUDGET_WORD: usize = 7;
/// and this many besides. More than this finds no better summary.
const SPARE_WORDS: usize = 400;
/// Ranking by weight ÷ (words + this) keeps long sentences, which cuts may yet shorten.
const LENGTH_DAMPING: f32 = 2.0;
/// The average weight is that of this many best sentences.
const GOOD_SENTENCES: usize = 40;
/// A sentence with less than this share of its weight in concepts that no better one has is a
/// near copy, and does not count towards the shortlist's length.
const OWN_WEIGHT: f32 = 0.2;
/// So many near copies are listed, since one may be shorter or read better than the original.
const MOST_NEAR_COPIES: usize = 30;
/// Below this overlap with a known sentence, no cut can leave only known facts.
const NEAR_KNOWN: f32 = 0.3;
/// With less overlap, another name or a denial is as often another way to tell the old news.
const PLAIN_REVISION: f32 = 0.7;

pub(super) struct Entry<'a> {
    pub(super) sentence: Sentence<'a>,
    /// The ways to tell it that fit the budget and are still news, the fullest first.
    pub(super) variants: Vec<Candidate>,
    pub(super) standing: Standing,
    /// It plainly corrects a known sentence.
    pub(super) revises: bool,
    /// It answers a query about a part of the story.
    answers: bool,
    /// It is mostly known, and so is told only when news is scarce.
    pub(super) familiar: bool,
}

pub(super) struct Shortlist<'a> {
    /// The best first.
    pub(super) entries: Vec<Entry<'a>>,
    /// Whether it holds all the news that there is.
    pub(super) complete: bool,
    pub(super) has_news: bool,
    /// The mean weight of a concept in the best sentences.
    pub(super) average_weight: f32,
    pub(super) scores: Vec<(SentenceId, f32)>,
}

impl<'a> Shortlist<'a> {
    pub(super) fn new(task: &Task<'a>, pool: &Pool, weights: &[f32], config: &Config) -> Self {
        let (familiar, side_issue) = (config.number(&FAMILIAR), config.number(&SIDE_ISSUE));
        let score = |&id: &SentenceId| {
            let weight: f32 =
                pool.concepts.of_sentence(id).iter().map(|&c| weights[c as usize]).sum();
            weight / (task.corpus.sentence(id).word_count() as f32 + LENGTH_DAMPING)
        };
        let mut scores: Vec<f32> = pool.sentences.iter().map(score).collect();
        let best =
            choose::ranking(&scores).into_iter().take(GOOD_SENTENCES).map(|index| scores[index]);
        let average_weight =
            (best.sum::<f32>() / scores.len().clamp(1, GOOD_SENTENCES) as f32).max(f32::EPSILON);
        let answers = |sentence: Sentence<'_>| {
            side_issue
                * pool
                    .side_issue
                    .answered(sentence.tokens().iter())
                    .map(|found| found.1)
                    .sum::<f32>()
        };
        for (score, &id) in scores.iter_mut().zip(&pool.sentences) {
            *score += average_weight * answers(task.corpus.sentence(id));
        }
        let mut novelty = Novelty::new(task.history);
        let (mut entries, mut waiting, mut has_news) = (Vec::new(), Vec::new(), false);
        let mut wanted = task
            .allowance
            .words()
            .saturating_mul(WORDS_PER_BUDGET_WORD)
            .saturating_add(SPARE_WORDS);
        let mut consider = |sentence: Sentence<'a>| {
            let judgement = novelty.judge(sentence);
            let known = matches!(judgement.verdict, Verdict::Known(_));
            has_news |= !known;
            let mut entry =
                (!known).then(|| Entry::new(task, sentence, judgement, familiar, &mut novelty))?;
            entry.answers = answers(sentence) >= 1.0;
            (!entry.variants.is_empty()).then_some(entry)
        };
        let mut ranking = choose::ranking(&scores)
            .into_iter()
            .map(|index| task.corpus.sentence(pool.sentences[index]));
        let (mut listed, mut near_copies) = (vec![false; pool.concepts.len()], 0);
        // A terse sentence competes only as a revision or as the answer to a query.
        let plain_summary = task.history.is_empty() && task.query.is_none();
        let worst = if plain_summary { Standing::Sound } else { Standing::Terse };
        while let Some(sentence) = ranking.next().filter(|_| wanted > 0) {
            if task.standing(sentence) > worst {
                waiting.push(sentence);
                continue;
            }
            let held =
                pool.concepts.of_sentence(sentence.id()).iter().map(|&concept| concept as usize);
            let weight = |listed_too: bool| {
                held.clone().filter(|&c| listed_too || !listed[c]).map(|c| weights[c]).sum::<f32>()
            };
            let near_copy = weight(false) < OWN_WEIGHT * weight(true);
            if near_copy && near_copies >= MOST_NEAR_COPIES.max(task.allowance.words() / 4) {
                continue;
            }
            if let Some(entry) = consider(sentence) {
                near_copies += usize::from(near_copy);
                if entry.is_sound() && !near_copy {
                    wanted = wanted.saturating_sub(sentence.word_count());
                    held.for_each(|concept| listed[concept] = true);
                }
                entries.push(entry);
            }
        }
        let complete = wanted > 0;
        // A sentence that leans on the one before can be told along with it.
        let listed: foldhash::HashSet<SentenceId> =
            entries.iter().map(|entry| entry.sentence.id()).collect();
        let follows = |s: &Sentence<'_>| {
            task.standing(*s) == Standing::Dangling
                && s.previous().is_some_and(|p| listed.contains(&p.id()))
        };
        entries.extend(
            waiting
                .into_iter()
                .filter(|sentence| complete || follows(sentence))
                .filter_map(consider),
        );
        let scores = pool.sentences.iter().copied().zip(scores).collect();
        Self { entries, complete, has_news, average_weight, scores }
    }
}

impl<'a> Entry<'a> {
    fn new(
        task: &Task<'a>,
        sentence: Sentence<'a>,
        judgement: Judgement,
        familiar: f32,
        novelty: &mut Novelty<'_>,
    ) -> Self {
        let revises = |judgement: Judgement| {
            matches!(judgement.verdict, Verdict::Revises(_))
                && (judgement.has_new_figure || judgement.overlap >= PLAIN_REVISION)
        };
        let is_familiar = |judgement: Judgement| {
            judgement.overlap >= familiar && !judgement.has_new_figure && !revises(judgement)
        };
        let familiar = is_familiar(judgement);
        let mut variants = vec![task.candidate(sentence)];
        let shortened = if task.verbatim { Vec::new() } else { task.cues.shorten(sentence) };
        for excerpt in shortened {
            let mut loses_news = || {
                let part = novelty.judge_part(sentence, |token| excerpt.keeps(token));
                matches!(part.verdict, Verdict::Known(_)) || !familiar && is_familiar(part)
            };
            if excerpt != variants[0].excerpt && !(judgement.overlap >= NEAR_KNOWN && loses_news())
            {
                variants.push(task.priced(excerpt));
            }
        }
        variants.retain(|variant| variant.cost <= task.allowance.limit());
        Self {
            sentence,
            variants,
            standing: task.standing(sentence),
            revises: revises(judgement),
            answers: false,
            familiar,
        }
    }
}

impl Entry<'_> {
    /// Whether it may compete for the budget by itself.
    pub(super) fn is_sound(&self) -> bool {
        !self.familiar
            && (self.standing == Standing::Sound
                || self.standing == Standing::Terse && (self.revises || self.answers))
    }
}

/// One variant of one entry.
#[derive(Clone, Copy)]
pub(super) struct Pick {
    pub(super) entry: usize,
    pub(super) variant: usize,
}

impl Pick {
    pub(super) fn of<'e>(self, entries: &'e [Entry<'_>]) -> &'e Candidate {
        &entries[self.entry].variants[self.variant]
    }
}
