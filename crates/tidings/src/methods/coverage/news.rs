//! Draws up the sentences that are worth searching among: heavy, new and not overtaken.

use tidings_select::{Excerpt, Standing, choose};
use tidings_text::{Sentence, SentenceId};
use tidings_update::{Judgement, Novelty, Overlap, Redundancy, Verdict};

use super::pool::Pool;
use crate::{Task, task::Candidate};

/// The shortlist holds this many words for each word of the budget,
const WORDS_PER_BUDGET_WORD: usize = 3;
/// and this many besides. More than this finds no better summary.
const SPARE_WORDS: usize = 700;
/// Ranking by weight ÷ (words + this) keeps long sentences, which cuts may yet shorten.
const LENGTH_DAMPING: f32 = 8.0;
/// Below this overlap with a known sentence, no cut can leave only known facts.
const NEAR_KNOWN: f32 = 0.3;

pub(super) struct Entry<'a> {
    pub(super) sentence: Sentence<'a>,
    /// The ways to tell it that fit the budget and are still news, the fullest first.
    pub(super) variants: Vec<Candidate>,
    pub(super) revises: bool,
    /// It reads badly alone or is mostly known, so it is told only when news is scarce.
    pub(super) reserve: bool,
    /// The numbers that it shares with each entry that says the same.
    pub(super) locks: Vec<u32>,
}

pub(super) struct Shortlist<'a> {
    /// The best first.
    pub(super) entries: Vec<Entry<'a>>,
    /// Whether it holds all the news that there is.
    pub(super) complete: bool,
    pub(super) has_news: bool,
    pub(super) scores: Vec<(SentenceId, f32)>,
}

impl<'a> Shortlist<'a> {
    pub(super) fn new(task: &Task<'a>, pool: &Pool, weights: &[f32], familiar: f32) -> Self {
        let score = |&id: &SentenceId| {
            let weight: f32 = pool
                .concepts
                .of(&Excerpt::whole(id), task.corpus)
                .iter()
                .map(|&c| weights[c as usize])
                .sum();
            weight / (task.corpus.sentence(id).word_count() as f32 + LENGTH_DAMPING)
        };
        let scores: Vec<f32> = pool.sentences.iter().map(score).collect();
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
            (!known)
                .then(|| Entry::new(task, sentence, judgement, familiar, &mut novelty))
                .filter(|e| !e.variants.is_empty())
        };
        let mut ranking = choose::ranking(&scores)
            .into_iter()
            .map(|index| task.corpus.sentence(pool.sentences[index]));
        while let Some(sentence) = ranking.next().filter(|_| wanted > 0) {
            if task.standing(sentence) != Standing::Sound {
                waiting.push(sentence);
            } else if let Some(entry) = consider(sentence) {
                wanted =
                    wanted.saturating_sub(if entry.reserve { 0 } else { sentence.word_count() });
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
        Self { entries: without_overtaken(entries), complete, has_news, scores }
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
        let revises = matches!(judgement.verdict, Verdict::Revises(_));
        let is_familiar = |judgement: Judgement| match judgement.verdict {
            Verdict::Known(_) => true,
            Verdict::Revises(_) => false,
            _ => judgement.overlap >= familiar && !judgement.has_new_figure,
        };
        let reserve = is_familiar(judgement);
        let mut variants = vec![task.candidate(sentence)];
        let shortened = if task.verbatim { Vec::new() } else { task.cues.shorten(sentence) };
        for excerpt in shortened {
            let mut loses_news = || {
                let part = novelty.judge_part(sentence, |token| excerpt.keeps(token));
                matches!(part.verdict, Verdict::Known(_)) || !reserve && is_familiar(part)
            };
            if excerpt != variants[0].excerpt && !(judgement.overlap >= NEAR_KNOWN && loses_news())
            {
                variants.push(task.priced(excerpt));
            }
        }
        variants.retain(|variant| variant.cost <= task.allowance.limit());
        Self { sentence, variants, revises, reserve, locks: Vec::new() }
    }
}

/// Drops what a later report corrects, and ties together the entries that say the same.
fn without_overtaken(mut entries: Vec<Entry<'_>>) -> Vec<Entry<'_>> {
    let (mut redundancy, mut overtaken) = (Redundancy::new(), vec![false; entries.len()]);
    let mut next_lock = entries.len() as u32;
    for index in 0..entries.len() {
        entries[index].locks.push(index as u32);
        for overlap in redundancy.add(entries[index].sentence) {
            match overlap {
                Overlap::Corrects(other) => overtaken[other] = true,
                Overlap::CorrectedBy(_) => overtaken[index] = true,
                Overlap::Repeats(other) => {
                    [index, other]
                        .into_iter()
                        .for_each(|entry| entries[entry].locks.push(next_lock));
                    next_lock += 1;
                }
                _ => {}
            }
        }
    }
    entries
        .into_iter()
        .zip(overtaken)
        .filter(|(_, overtaken)| !overtaken)
        .map(|(entry, _)| entry)
        .collect()
}
