//! Turns the shortlist into the items of a coverage problem.

use foldhash::HashMap;
use tidings_select::{Allowance, Standing, choose::Item};

use super::shortlist::{Pick, Shortlist};
use crate::Task;

/// Under a budget in sentences, a word must bring this share of the average to be worth reading.
const PRICE_OF_A_WORD: f32 = 0.6;
/// Each sentence costs as much as this many average words, so that no scrap is told to fill a gap.
const PRICE_OF_A_SENTENCE: f32 = 1.0;
/// References repeat a pair of function words, such as "of the", about this share of its weight
/// squared, so it is worth that much again each time.
const REPEATED_PAIR: f32 = 0.5;
/// A chance of leaning up to this costs nothing. Set with `leaning` on the `train` labels and the
/// development sets: a lower one costs much ROUGE-2 for few leaning sentences.
const FREE_LEANING: f32 = 0.2;

/// The method's parameters of the same names.
pub(super) struct Worth {
    pub(super) doubt: f32,
    pub(super) leaning: f32,
    pub(super) revision: f32,
    pub(super) side_issue: f32,
}

/// Something to choose: one variant, and before it the antecedent that it may need.
pub(super) struct Offer {
    pub(super) picks: Vec<Pick>,
    /// Its locks are the indices of its entries.
    pub(super) item: Item,
}

/// Every variant of a sound entry, and every dangling entry together with its antecedent.
///
/// Each thing that the query asks beyond naming the story is added to `weights` as a concept, so
/// that it is answered once.
pub(super) fn offers(
    task: &Task<'_>,
    weights: &mut Vec<f32>,
    shortlist: &Shortlist<'_>,
    Worth { doubt, leaning, revision, side_issue }: Worth,
) -> Vec<Offer> {
    let (pool, concepts) = (task.pool(), task.concepts());
    let answer = side_issue * shortlist.average_weight * Allowance::WORDS_PER_SENTENCE as f32;
    weights.extend(pool.asked.iter().map(|(_, importance)| importance * answer));
    let (entries, average) = (&shortlist.entries[..], shortlist.average_weight);
    let price = if task.allowance.counts_sentences() { PRICE_OF_A_WORD } else { 0.0 };
    let functional = |&&concept: &&u32| {
        !concepts.terms(concept as usize).iter().any(|&term| task.corpus.term(term).is_content())
    };
    let offer = |picks: Vec<Pick>| {
        let mut item = Item::default();
        for pick in &picks {
            let (entry, variant) = (&entries[pick.entry], pick.of(entries));
            let held = concepts.of(&variant.excerpt, task.corpus);
            item.bonus += average
                * ((revision * f32::from(entry.revises) - price) * held.len() as f32
                    - PRICE_OF_A_SENTENCE);
            item.bonus += REPEATED_PAIR
                * held.iter().filter(functional).map(|&c| weights[c as usize].powi(2)).sum::<f32>();
            let weight: f32 = held.iter().map(|&c| weights[c as usize]).sum();
            item.bonus -= doubt * entry.known_chance * weight;
            // A correction or an answer is told as it is, and the second pick has its antecedent.
            if item.locks.is_empty() && !entry.revises && !entry.answers {
                let chance = match variant.excerpt.swaps().any(|swap| swap.date.is_none()) {
                    true => task.cues.leaning(&variant.excerpt, task.corpus),
                    false => task.footing(entry.sentence).leaning,
                };
                item.bonus -= leaning * (chance - FREE_LEANING).max(0.0) * weight;
            }
            item.cost += variant.cost;
            item.locks.push(pick.entry as u32);
            let answered = pool.answered(variant.excerpt.tokens(task.corpus));
            item.concepts.extend(
                held.into_iter().chain(answered.map(|found| (concepts.len() + found.0) as u32)),
            );
        }
        Offer { picks, item }
    };
    let sound = entries.iter().enumerate().filter(|(_, entry)| entry.is_sound());
    let places: HashMap<_, usize> =
        sound.map(|(index, entry)| (entry.sentence.id(), index)).collect();
    let mut offers = Vec::new();
    for (index, entry) in entries.iter().enumerate() {
        let variants = (0..entry.variants.len()).map(|variant| Pick { entry: index, variant });
        if entry.is_sound() {
            offers.extend(variants.map(|pick| offer(vec![pick])));
        } else if entry.standing == Standing::Dangling && !entry.familiar {
            // The antecedent stays whole, since any part of it may be what is referred to.
            let antecedent =
                entry.sentence.previous().and_then(|previous| places.get(&previous.id()));
            let whole = antecedent.map(|&entry| Pick { entry, variant: 0 });
            offers.extend(
                whole
                    .into_iter()
                    .flat_map(|whole| variants.clone().map(move |pick| vec![whole, pick]))
                    .map(offer),
            );
        }
    }
    offers
}
