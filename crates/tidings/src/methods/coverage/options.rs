//! Turns the shortlist into the items of a coverage problem.

use foldhash::HashMap;
use tidings_select::{Standing, choose::Item, concept::Concepts};

use super::news::{Entry, Pick};
use crate::Task;

/// Under a budget in sentences, a word must bring this share of the average to be worth reading.
const PRICE_OF_A_WORD: f32 = 0.6;
/// Each sentence costs as much as this many average words, so that no scrap is told to fill a gap.
const PRICE_OF_A_SENTENCE: f32 = 1.0;
/// References repeat a pair of function words, such as "of the", about this share of its weight
/// squared, so it is worth that much again each time.
const REPEATED_PAIR: f32 = 0.5;

/// Extra worth, as shares of what an average shortlisted sentence of the same length is worth.
#[derive(Clone, Copy)]
pub(super) struct Bonuses {
    pub(super) revision: f32,
    pub(super) relevance: f32,
}

/// Something to choose: one variant, and before it the antecedent that it may need.
pub(super) struct Offer {
    pub(super) picks: Vec<Pick>,
    /// Its locks are the indices of its entries.
    pub(super) item: Item,
}

/// Every variant of a sound entry, and every dangling entry together with its antecedent.
pub(super) fn options(
    task: &Task<'_>,
    concepts: &Concepts,
    weights: &[f32],
    entries: &[Entry<'_>],
    bonuses: Bonuses,
) -> Vec<Offer> {
    let all = entries.iter().flat_map(|entry| concepts.of_sentence(entry.sentence.id()));
    let (sum, count) =
        all.fold((0.0, 0), |(sum, count), &concept| (sum + weights[concept as usize], count + 1));
    let (average, salience) = (sum / count.max(1) as f32, task.salience());
    let price = if task.allowance.counts_sentences() { PRICE_OF_A_WORD } else { 0.0 };
    let functional = |&&concept: &&u32| {
        !concepts.terms(concept as usize).iter().any(|&term| task.corpus.term(term).is_content())
    };
    let option = |picks: Vec<Pick>| {
        let mut item = Item::default();
        for pick in &picks {
            let (entry, variant) = (&entries[pick.entry], pick.of(entries));
            let held = concepts.of(&variant.excerpt, task.corpus);
            let extra = bonuses.revision * f32::from(entry.revises)
                + bonuses.relevance * salience.relevance(entry.sentence);
            item.bonus += average * ((extra - price) * held.len() as f32 - PRICE_OF_A_SENTENCE);
            item.bonus += REPEATED_PAIR
                * held.iter().filter(functional).map(|&c| weights[c as usize].powi(2)).sum::<f32>();
            item.cost += variant.cost;
            item.locks.push(pick.entry as u32);
            item.concepts =
                if item.concepts.is_empty() { held } else { [item.concepts, held].concat() };
        }
        Offer { picks, item }
    };
    let sound = entries.iter().enumerate().filter(|(_, entry)| entry.is_sound());
    let places: HashMap<_, usize> =
        sound.map(|(index, entry)| (entry.sentence.id(), index)).collect();
    let mut options = Vec::new();
    for (index, entry) in entries.iter().enumerate() {
        let variants = (0..entry.variants.len()).map(|variant| Pick { entry: index, variant });
        if entry.is_sound() {
            options.extend(variants.map(|pick| option(vec![pick])));
        } else if entry.standing == Standing::Dangling && !entry.familiar {
            // The antecedent stays whole, since any part of it may be what is referred to.
            let antecedent =
                entry.sentence.previous().and_then(|previous| places.get(&previous.id()));
            let whole = antecedent.map(|&entry| Pick { entry, variant: 0 });
            options.extend(
                whole
                    .into_iter()
                    .flat_map(|whole| variants.clone().map(move |pick| vec![whole, pick]))
                    .map(option),
            );
        }
    }
    options
}
