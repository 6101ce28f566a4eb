//! Draws up the sentences that are worth searching among: the heaviest that are new.

use tidings_select::{Standing, choose};
use tidings_text::{Sentence, SentenceId};

use crate::{Task, obstacle::Obstacle, request::Candidate};

/// The shortlist holds this many words for each word of the budget,
const WORDS_PER_BUDGET_WORD: usize = 4;
/// and this many besides. More than this finds no better summary.
const SPARE_WORDS: usize = 200;
/// Ranking by weight ÷ (words + this) keeps long sentences, which cuts may yet shorten.
const LENGTH_DAMPING: f32 = 2.0;
/// The average weight is that of this many best sentences.
const GOOD_SENTENCES: usize = 40;
/// A sentence with less than this share of its weight in concepts that no better one has is a
/// near copy, and does not count towards the shortlist's length.
const OWN_WEIGHT: f32 = 0.2;
/// So many near copies are listed, since one may be shorter or read better than the original.
const MOST_NEAR_COPIES: usize = 30;
/// How many sentences of the ranking are judged at a time.
const JUDGED_TOGETHER: usize = 8;

pub(super) struct Entry<'a> {
    pub(super) sentence: Sentence<'a>,
    /// The ways to tell it that fit the budget, the fullest first.
    pub(super) variants: Vec<Candidate>,
    pub(super) standing: Standing,
    /// The chance that it is old news.
    pub(super) known_chance: f32,
    /// It corrects a known sentence.
    pub(super) revises: bool,
    /// It answers a query about a part of the story.
    pub(super) answers: bool,
    /// It is probably known, and so is told only when news is scarce.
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
    /// What keeps sentences from competing.
    pub(super) obstacles: Vec<(SentenceId, Obstacle)>,
}

impl<'a> Shortlist<'a> {
    pub(super) fn new(task: &Task<'a>, weights: &[f32], familiar: f32, side_issue: f32) -> Self {
        let pool = task.pool();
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
            side_issue * pool.answered(sentence.tokens().iter()).map(|found| found.1).sum::<f32>()
        };
        for (score, &id) in scores.iter_mut().zip(&pool.sentences) {
            *score += average_weight * answers(task.corpus.sentence(id));
        }
        let (mut entries, mut waiting, mut has_news) = (Vec::new(), Vec::new(), false);
        let mut wanted = task
            .allowance
            .words()
            .saturating_mul(WORDS_PER_BUDGET_WORD)
            .saturating_add(SPARE_WORDS);
        let mut obstacles = Vec::new();
        let mut consider = |sentence: Sentence<'a>| {
            let is_news = task.verdicts.of(sentence.id()).is_tellable();
            has_news |= is_news;
            let entry = is_news.then(|| Entry {
                answers: answers(sentence) >= 1.0,
                ..Entry::new(task, sentence, familiar)
            });
            let obstacle =
                entry.as_ref().map_or(Some(Obstacle::Known), |entry| entry.obstacle(task));
            obstacles.extend(obstacle.map(|obstacle| (sentence.id(), obstacle)));
            entry.filter(|entry| !entry.variants.is_empty())
        };
        let ranking: Vec<SentenceId> =
            choose::ranking(&scores).into_iter().map(|at| pool.sentences[at]).collect();
        let (mut listed, mut near_copies) = (vec![false; pool.concepts.len()], 0);
        // A terse sentence competes only as a revision or as the answer to a query.
        let plain_summary = task.history.is_empty() && task.query.is_none();
        let worst = if plain_summary { Standing::Sound } else { Standing::Terse };
        for (rank, sentence) in ranking.iter().map(|&id| task.corpus.sentence(id)).enumerate() {
            if wanted == 0 {
                break;
            }
            if rank % JUDGED_TOGETHER == 0 {
                let next = ranking[rank..].iter().take(JUDGED_TOGETHER).copied();
                task.verdicts
                    .prepare(next.filter(|&id| task.standing(task.corpus.sentence(id)) <= worst));
            }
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
        let (admitted, left): (Vec<_>, Vec<_>) =
            waiting.into_iter().partition(|s| complete || follows(s));
        entries.extend(admitted.into_iter().filter_map(consider));
        obstacles.extend(left.into_iter().map(|s| (s.id(), Obstacle::Standing(task.standing(s)))));
        let scores = pool.sentences.iter().copied().zip(scores).collect();
        Self { entries, complete, has_news, average_weight, scores, obstacles }
    }
}

impl<'a> Entry<'a> {
    fn new(task: &Task<'a>, sentence: Sentence<'a>, familiar: f32) -> Self {
        let (judgement, whole) = (task.verdicts.of(sentence.id()), task.candidate(sentence));
        let shortened: Vec<Candidate> =
            task.variants(&whole).filter(|cut| cut.excerpt != whole.excerpt).collect();
        let variants = [whole].into_iter().chain(shortened);
        Self {
            sentence,
            variants: variants.filter(|variant| variant.cost <= task.allowance.limit()).collect(),
            standing: task.standing(sentence),
            known_chance: judgement.known_chance,
            revises: judgement.revises().is_some(),
            answers: false,
            familiar: judgement.known_chance >= familiar,
        }
    }

    fn obstacle(&self, task: &Task<'_>) -> Option<Obstacle> {
        if self.variants.is_empty() {
            Some(Obstacle::TooLong {
                cost: task.candidate(self.sentence).cost,
                room: task.allowance.limit(),
            })
        } else if self.familiar {
            Some(Obstacle::MostlyKnown)
        } else {
            (!self.is_sound()).then_some(Obstacle::Standing(self.standing))
        }
    }

    /// Whether it may compete for the budget by itself.
    pub(super) fn is_sound(&self) -> bool {
        !self.familiar
            && (self.standing == Standing::Sound
                || self.standing == Standing::Terse && (self.revises || self.answers))
    }
}

/// One variant of one entry.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Pick {
    pub(super) entry: usize,
    pub(super) variant: usize,
}

impl Pick {
    pub(super) fn of<'e>(self, entries: &'e [Entry<'_>]) -> &'e Candidate {
        &entries[self.entry].variants[self.variant]
    }
}
