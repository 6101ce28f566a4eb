//! Chooses among the shortlist and its variants.
//!
//! Comparing every two sentences would cost more than the search. So the search runs first, only
//! its answer is checked for repeats and overtaken figures, and it runs again with what was found.

use tidings_select::{Excerpt, choose::Coverage};
use tidings_text::SentenceId;
use tidings_update::{Corrections, Overlap, Redundancy};

use super::{
    news::{Entry, Pick, Shortlist},
    offers::Offer,
};
use crate::{Task, task::Candidate};

/// After this many searches, a sentence at fault is dropped, and the best that fit take its place.
const MOST_ROUNDS: usize = 10;

pub(super) fn choose(
    task: &Task<'_>,
    pool: &[SentenceId],
    weights: &[f32],
    shortlist: &Shortlist<'_>,
    mut offers: Vec<Offer>,
) -> Vec<Excerpt> {
    let entries = &shortlist.entries[..];
    let mut corrections = Corrections::new(task.corpus, pool);
    let mut overtaken: Vec<Option<bool>> = vec![None; entries.len()];
    let mut is_overtaken = |entry: usize| {
        *overtaken[entry].get_or_insert_with(|| corrections.find(entries[entry].sentence).is_some())
    };
    let (mut next_lock, mut told) = (entries.len() as u32, Told::new(task, entries));
    let mut apart: Vec<Vec<u32>> = vec![Vec::new(); entries.len()];
    let mut settled = false;
    for _ in 0..MOST_ROUNDS {
        let item = |offer: &Offer| {
            let mut item = offer.item.clone();
            item.locks.extend(offer.picks.iter().flat_map(|pick| &apart[pick.entry]));
            item
        };
        let solved =
            Coverage::new(weights, offers.iter().map(item).collect()).solve(task.allowance.limit());
        let (mut stale, mut repeats) = (false, Vec::new());
        told = Told::new(task, entries);
        for offer in solved.into_iter().map(|offer| &offers[offer]) {
            // A sentence goes with its antecedent.
            for &pick in &offer.picks {
                if is_overtaken(pick.entry) {
                    stale = true;
                    break;
                } else if let Err(earlier) = told.add(pick) {
                    repeats.push([earlier, pick.entry]);
                    break;
                }
            }
        }
        settled = !stale && repeats.is_empty();
        if settled {
            break;
        }
        // Where one figure is overtaken, others are too.
        offers.retain(|offer| {
            let repeats_itself =
                repeats.iter().any(|pair| offer.item.locks == pair.map(|entry| entry as u32));
            !(repeats_itself || stale && offer.picks.iter().any(|pick| is_overtaken(pick.entry)))
        });
        for pair in repeats {
            pair.into_iter().for_each(|entry| apart[entry].push(next_lock));
            next_lock += 1;
        }
    }
    let scarce = shortlist.complete || told.picks.is_empty();
    if scarce {
        told.redundancy.be_lenient();
    }
    if scarce || !settled {
        told.top_up(|entry| (scarce || entries[entry].is_sound()) && !is_overtaken(entry));
    }
    told.restored()
}

/// The sentences of a summary so far.
struct Told<'s, 'a> {
    task: &'s Task<'a>,
    entries: &'s [Entry<'s>],
    picks: Vec<Pick>,
    redundancy: Redundancy<'s>,
    room: usize,
}

impl<'s, 'a> Told<'s, 'a> {
    fn new(task: &'s Task<'a>, entries: &'s [Entry<'s>]) -> Self {
        Self {
            task,
            entries,
            picks: Vec::new(),
            redundancy: Redundancy::new(),
            room: task.allowance.limit(),
        }
    }

    /// Adds a variant that fits, or names the entry that it repeats.
    fn add(&mut self, pick: Pick) -> Result<(), usize> {
        let variant = pick.of(self.entries);
        let repeated =
            self.redundancy.add_part_if_fresh(self.entries[pick.entry].sentence, |token| {
                variant.excerpt.keeps(token)
            });
        repeated.map_err(|earlier| self.picks[earlier].entry)?;
        self.room -= variant.cost;
        self.picks.push(pick);
        Ok(())
    }

    /// Once all sound news is told, news that reads less well is better told than lost.
    fn top_up(&mut self, mut admits: impl FnMut(usize) -> bool) {
        let mut left: Vec<bool> = vec![true; self.entries.len()];
        self.picks.iter().for_each(|pick| left[pick.entry] = false);
        let mut rest: Vec<usize> = (0..left.len()).filter(|&entry| left[entry]).collect();
        rest.sort_by_key(|&entry| (!self.entries[entry].is_sound(), self.entries[entry].standing));
        let mut crowded = false;
        for index in rest {
            let entry = &self.entries[index];
            if crowded && !entry.is_sound() {
                break;
            }
            match entry.variants.iter().position(|variant| variant.cost <= self.room) {
                _ if !admits(index) => {}
                Some(variant) => _ = self.add(Pick { entry: index, variant }),
                None if entry.is_sound() && !crowded => {
                    crowded = !self
                        .redundancy
                        .overlaps(entry.sentence)
                        .iter()
                        .any(|overlap| matches!(overlap, Overlap::Repeats(_)));
                }
                None => {}
            }
        }
    }

    /// The best first, with every cut undone that the room allows.
    fn restored(mut self) -> Vec<Excerpt> {
        self.picks.sort_unstable_by_key(|pick| pick.entry);
        let restore = |pick: Pick| {
            let (variants, chosen) = (&self.entries[pick.entry].variants, pick.of(self.entries));
            let available = self.room + chosen.cost;
            let fuller = &variants[..if self.task.allowance.counts_sentences() {
                pick.variant.min(1)
            } else {
                pick.variant
            }];
            let keeps_all = |fuller: &&Candidate| {
                chosen.excerpt.tokens(self.task.corpus).all(|token| fuller.excerpt.keeps(token))
            };
            let fullest = fuller
                .iter()
                .filter(|fuller| fuller.cost <= available)
                .find(keeps_all)
                .unwrap_or(chosen);
            self.room = available - fullest.cost;
            fullest.excerpt.clone()
        };
        self.picks.iter().copied().map(restore).collect()
    }
}
