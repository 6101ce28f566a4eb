//! Chooses among the shortlist and its variants.

use foldhash::{HashMap, HashSet};
use tidings_select::{
    Excerpt, Standing,
    choose::{Coverage, Item},
    concept::Concepts,
};

use super::news::{Entry, Shortlist};
use crate::{Task, task::Candidate};

/// Under a budget in sentences, a word must bring this share of the average to be worth reading.
const PRICE_OF_A_WORD: f32 = 0.6;

/// Extra worth, as shares of what an average shortlisted sentence of the same length is worth.
#[derive(Clone, Copy)]
pub(super) struct Bonuses {
    pub(super) revision: f32,
    pub(super) relevance: f32,
}

/// An entry, and which of its variants.
type Pick = (usize, usize);

pub(super) fn choose(
    task: &Task<'_>,
    concepts: &Concepts,
    weights: &[f32],
    shortlist: &Shortlist<'_>,
    bonuses: Bonuses,
) -> Vec<Excerpt> {
    let entries = &shortlist.entries;
    let (options, items) = options(task, concepts, weights, entries, bonuses);
    let solved = Coverage::new(weights, items).solve(task.allowance.limit());
    let mut picks: Vec<Pick> =
        solved.into_iter().flat_map(|option| options[option].iter().copied()).collect();
    let cost = |(entry, variant): Pick| entries[entry].variants[variant].cost;
    let mut room = task.allowance.limit() - picks.iter().map(|&pick| cost(pick)).sum::<usize>();

    let mut locked: HashSet<u32> =
        picks.iter().flat_map(|&(entry, _)| entries[entry].locks.iter().copied()).collect();
    let is_free = |entry: &Entry<'_>, locked: &HashSet<u32>| {
        !entry.locks.iter().any(|lock| locked.contains(lock))
    };
    let is_sound =
        |entry: &Entry<'_>| !entry.reserve && task.standing(entry.sentence) == Standing::Sound;
    let untold = |entry: &Entry<'_>| {
        is_sound(entry) && is_free(entry, &locked) && entry.variants.iter().all(|v| v.cost > room)
    };
    // With all sound news told, news that reads less well is better told than lost.
    if picks.is_empty() || shortlist.complete && !entries.iter().any(untold) {
        let mut rest: Vec<usize> = (0..entries.len()).collect();
        rest.sort_by_key(|&entry| task.standing(entries[entry].sentence));
        for entry in rest {
            let fitting = entries[entry].variants.iter().position(|variant| variant.cost <= room);
            if let Some(variant) = fitting.filter(|_| is_free(&entries[entry], &locked)) {
                room -= cost((entry, variant));
                locked.extend(&entries[entry].locks);
                picks.push((entry, variant));
            }
        }
    }
    picks.sort_unstable();
    let restore = |(entry, variant): Pick| {
        let available = room + cost((entry, variant));
        let fullest = fullest(&entries[entry].variants, variant, available, task);
        room = available - fullest.cost;
        fullest.excerpt.clone()
    };
    picks.into_iter().map(restore).collect()
}

/// No cut is made without need: the first variant that fits and keeps all that the chosen one does.
fn fullest<'v>(
    variants: &'v [Candidate],
    chosen: usize,
    available: usize,
    task: &Task<'_>,
) -> &'v Candidate {
    let keeps_all = |fuller: &&Candidate| {
        variants[chosen].excerpt.tokens(task.corpus).all(|token| fuller.excerpt.keeps(token))
    };
    let restorable = if task.allowance.counts_sentences() {
        &variants[..chosen.min(1)]
    } else {
        &variants[..chosen]
    };
    restorable
        .iter()
        .filter(|fuller| fuller.cost <= available)
        .find(keeps_all)
        .unwrap_or(&variants[chosen])
}

/// Every variant of a sound entry, and every dangling entry together with its antecedent.
fn options(
    task: &Task<'_>,
    concepts: &Concepts,
    weights: &[f32],
    entries: &[Entry<'_>],
    bonuses: Bonuses,
) -> (Vec<Vec<Pick>>, Vec<Item>) {
    let held: Vec<Vec<Vec<u32>>> = entries
        .iter()
        .map(|entry| entry.variants.iter().map(|v| concepts.of(&v.excerpt, task.corpus)).collect())
        .collect();
    let (weight, pairs) = held
        .iter()
        .flat_map(|variants| &variants[0])
        .fold((0.0, 0), |(sum, n), &c| (sum + weights[c as usize], n + 1));
    let average = weight / pairs.max(1) as f32;
    let salience = task.salience();
    let item = |picks: &Vec<Pick>| {
        let mut item = Item::default();
        for &(index, variant) in picks {
            let (entry, held) = (&entries[index], &held[index][variant]);
            let price = if task.allowance.counts_sentences() { PRICE_OF_A_WORD } else { 0.0 };
            let extra = bonuses.revision * f32::from(entry.revises)
                + bonuses.relevance * salience.relevance(entry.sentence);
            item.bonus += (extra - price) * average * held.len() as f32;
            item.cost += entry.variants[variant].cost;
            item.concepts.extend(held);
            item.locks.extend(&entry.locks);
        }
        item
    };
    let places: HashMap<_, usize> =
        entries.iter().enumerate().map(|(index, entry)| (entry.sentence.id(), index)).collect();
    let sound = |index: &usize| {
        !entries[*index].reserve && task.standing(entries[*index].sentence) == Standing::Sound
    };
    let mut options: Vec<Vec<Pick>> = Vec::new();
    for (index, entry) in entries.iter().enumerate().filter(|(_, entry)| !entry.reserve) {
        let variants = (0..entry.variants.len()).map(|variant| (index, variant));
        if sound(&index) {
            options.extend(variants.map(|pick| vec![pick]));
        } else if task.standing(entry.sentence) == Standing::Dangling {
            let antecedent = entry
                .sentence
                .previous()
                .and_then(|previous| places.get(&previous.id()))
                .copied()
                .filter(sound);
            // The antecedent stays whole, since any part of it may be what is referred to.
            let whole = antecedent
                .filter(|&a| !entries[a].locks.iter().any(|lock| entry.locks.contains(lock)));
            options.extend(whole.into_iter().flat_map(|antecedent| {
                variants.clone().map(move |pick| vec![(antecedent, 0), pick])
            }));
        }
    }
    let items = options.iter().map(item).collect();
    (options, items)
}
