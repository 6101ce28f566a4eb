//! Chooses among the shortlist and its variants.
//!
//! Comparing every two sentences would cost more than the search. So the search runs first, only
//! its answer is checked for repeats, overtaken figures and cuts that take the
//! news away, and it runs again with what was found.

use tidings_select::{Excerpt, Standing, choose::Coverage};
use tidings_text::{SentenceId, Token};
use tidings_update::{Corrections, Overlap, Redundancy, Statement};

use super::{
    offers::Offer,
    shortlist::{Entry, Pick, Shortlist},
};
use crate::{Task, obstacle::Obstacle, request::Candidate};

/// A cut takes the news away if it raises the chance of being old to this, and by half as much.
const EMPTIED: f32 = 0.4;

/// After this many searches, a sentence at fault is dropped, and the best that fit take its place.
const MOST_ROUNDS: usize = 10;

/// Gives the excerpts, and what it found against other sentences.
pub(super) fn choose(
    task: &Task<'_>,
    weights: &[f32],
    shortlist: &Shortlist<'_>,
    mut offers: Vec<Offer>,
) -> (Vec<Excerpt>, Vec<(SentenceId, Obstacle)>) {
    let entries = &shortlist.entries[..];
    let corrections = Corrections::new(task.corpus, &task.pool().sentences, task.judge);
    let mut overtaken: Vec<Option<Option<SentenceId>>> = vec![None; entries.len()];
    let mut is_overtaken = |entry: usize| {
        overtaken[entry].get_or_insert_with(|| corrections.find(entries[entry].sentence)).is_some()
    };
    let (mut next_lock, mut told) = (entries.len() as u32, Draft::new(task, entries));
    let mut apart: Vec<Vec<u32>> = vec![Vec::new(); entries.len()];
    let (mut settled, mut clashes) = (false, Vec::new());
    for _ in 0..MOST_ROUNDS {
        let item = |offer: &Offer| {
            let mut item = offer.item.clone();
            item.locks.extend(offer.picks.iter().flat_map(|pick| &apart[pick.entry]));
            item
        };
        let solved =
            Coverage::new(weights, offers.iter().map(item).collect()).solve(task.allowance.limit());
        let (mut stale, mut repeats, mut withdrawn) = (Vec::new(), Vec::new(), Vec::new());
        told.clear();
        for offer in solved.into_iter().map(|offer| &offers[offer]) {
            // A sentence goes with its antecedent.
            for &pick in &offer.picks {
                if is_overtaken(pick.entry) {
                    stale.push(pick.entry);
                    break;
                } else if told.loses_news(pick) {
                    withdrawn.push(pick);
                    break;
                }
                let overlap = told.overlap(pick);
                clashes
                    .extend(overlap.map(|overlap| [told.picks[overlap.index()].entry, pick.entry]));
                match overlap {
                    Some(Overlap::Contains(at)) => withdrawn.push(told.picks[at]),
                    Some(Overlap::Repeats(at) | Overlap::Echoes(at)) => {
                        repeats.push([told.picks[at].entry, pick.entry])
                    }
                    _ => {
                        told.add(pick);
                        continue;
                    }
                }
                break;
            }
        }
        settled = stale.is_empty() && repeats.is_empty() && withdrawn.is_empty();
        if settled {
            break;
        }
        // Where one figure is overtaken, others are too.
        offers.retain(|offer| {
            let repeats_itself =
                repeats.iter().any(|pair| offer.item.locks == pair.map(|entry| entry as u32));
            let is_at_fault = |pick: &Pick| {
                let has_figure =
                    || entries[pick.entry].sentence.tokens().iter().any(Token::is_number);
                withdrawn.contains(pick)
                    || !stale.is_empty()
                        && (stale.contains(&pick.entry) || has_figure() && is_overtaken(pick.entry))
            };
            !(repeats_itself || offer.picks.iter().any(is_at_fault))
        });
        for pair in repeats {
            pair.into_iter().for_each(|entry| apart[entry].push(next_lock));
            next_lock += 1;
        }
    }
    let scarce = shortlist.complete || told.picks.is_empty();
    if scarce || !settled {
        told.top_up(scarce, |entry| (scarce || entries[entry].is_sound()) && !is_overtaken(entry));
    }
    let mut obstacles = told.repeats(told.covered(weights).chain(clashes).collect());
    let corrected = entries.iter().zip(overtaken);
    obstacles.extend(
        corrected.filter_map(|(entry, by)| Some((entry.sentence.id(), Obstacle::Corrected(by??)))),
    );
    (told.restored(), obstacles)
}

/// The sentences of a summary so far.
struct Draft<'s, 'a> {
    task: &'s Task<'a>,
    entries: &'s [Entry<'s>],
    picks: Vec<Pick>,
    /// The indices of the picks that a later one contains, and so has replaced.
    replaced: Vec<usize>,
    redundancy: Redundancy<'s>,
    room: usize,
    /// Entries that were refused, each with the entry that it overlaps.
    refused: Vec<[usize; 2]>,
}

impl<'s, 'a> Draft<'s, 'a> {
    fn new(task: &'s Task<'a>, entries: &'s [Entry<'s>]) -> Self {
        Self {
            task,
            entries,
            picks: Vec::new(),
            replaced: Vec::new(),
            redundancy: Redundancy::new(task.judge),
            room: task.allowance.limit(),
            refused: Vec::new(),
        }
    }

    /// Takes back all that was [added](Self::add).
    fn clear(&mut self) {
        self.picks.clear();
        self.redundancy.clear();
        self.room = self.task.allowance.limit();
    }

    fn statement(&self, pick: Pick) -> Statement<'s> {
        let excerpt = &pick.of(self.entries).excerpt;
        Statement::part(self.entries[pick.entry].sentence, |token| excerpt.keeps(token))
    }

    fn overlap(&self, pick: Pick) -> Option<Overlap> {
        self.redundancy.overlap(self.statement(pick))
    }

    /// Whether a variant's cuts leave mostly what is known.
    fn loses_news(&self, pick: Pick) -> bool {
        let (statement, whole) = (self.statement(pick), self.entries[pick.entry].known_chance);
        if statement.is_whole() || self.task.history.is_empty() {
            return false;
        }
        let part = self.task.verdicts.novelty().judge(statement);
        !part.is_tellable() || part.known_chance >= EMPTIED.max(whole + EMPTIED / 2.0)
    }

    /// Whether a pick is still told, and the next does not lean on it.
    fn may_go(&self, at: usize) -> bool {
        let leans = |next: &Pick| self.entries[next.entry].standing == Standing::Dangling;
        !self.replaced.contains(&at) && !self.picks.get(at + 1).is_some_and(leans)
    }

    /// Adds a variant that fits.
    fn add(&mut self, pick: Pick) {
        self.redundancy.add(self.statement(pick));
        self.room -= pick.of(self.entries).cost;
        self.picks.push(pick);
    }

    /// Once all sound news is told, news that reads less well is better told than lost. So is a
    /// sentence that only echoes another, if news is `scarce`.
    fn top_up(&mut self, scarce: bool, mut admits: impl FnMut(usize) -> bool) {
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
            let mut picks = (0..entry.variants.len()).map(|variant| Pick { entry: index, variant });
            let fitting = picks
                .find(|&pick| pick.of(self.entries).cost <= self.room && !self.loses_news(pick));
            match fitting {
                _ if !admits(index) => {}
                Some(pick) => match self.overlap(pick) {
                    None => self.add(pick),
                    Some(Overlap::Contains(at)) if self.may_go(at) => {
                        self.room += self.picks[at].of(self.entries).cost;
                        self.replaced.push(at);
                        self.refused.push([self.picks[at].entry, index]);
                        self.add(pick);
                    }
                    Some(Overlap::Echoes(_) | Overlap::Contains(_)) if scarce && !crowded => {
                        self.add(pick)
                    }
                    Some(overlap) => self.refused.push([index, self.picks[overlap.index()].entry]),
                },
                None if entry.is_sound() && !crowded => {
                    crowded = self.redundancy.overlap(entry.sentence.into()).is_none();
                }
                None => {}
            }
        }
    }

    /// Each entry that had little left to gain, with the told one that holds most of its weight.
    fn covered(&self, weights: &[f32]) -> impl Iterator<Item = [usize; 2]> {
        let held =
            |entry: usize| self.task.concepts().of_sentence(self.entries[entry].sentence.id());
        let told = self
            .picks
            .iter()
            .flat_map(|pick| held(pick.entry).iter().map(|&concept| (concept, pick.entry)));
        let holders: foldhash::HashMap<u32, usize> = told.collect();
        (0..self.entries.len()).filter_map(move |entry| {
            let mut shares: Vec<_> = held(entry)
                .iter()
                .map(|concept| (holders.get(concept), weights[*concept as usize]))
                .collect();
            shares.sort_by_key(|share| share.0);
            let sums = shares
                .chunk_by(|a, b| a.0 == b.0)
                .map(|same| (same[0].0, same.iter().map(|share| share.1).sum::<f32>()));
            Some([entry, *sums.max_by(|a, b| a.1.total_cmp(&b.1))?.0?])
        })
    }

    /// The entries that gave way to one that is told.
    fn repeats(&self, clashes: Vec<[usize; 2]>) -> Vec<(SentenceId, Obstacle)> {
        let told: foldhash::HashSet<usize> = self.picks.iter().map(|pick| pick.entry).collect();
        let both_ways = clashes.into_iter().flat_map(|[a, b]| [[a, b], [b, a]]);
        let pairs =
            both_ways.chain(self.refused.iter().copied()).filter(|pair| told.contains(&pair[1]));
        pairs
            .map(|pair| pair.map(|entry| self.entries[entry].sentence.id()))
            .map(|[id, other]| (id, Obstacle::Repeats(other)))
            .collect()
    }

    /// The best first, with every cut undone that the room allows.
    fn restored(mut self) -> Vec<Excerpt> {
        let mut places = 0..;
        self.picks.retain(|_| places.next().is_some_and(|at| !self.replaced.contains(&at)));
        self.picks.sort_unstable_by_key(|pick| pick.entry);
        let restore = |pick: Pick| {
            let (variants, chosen) = (&self.entries[pick.entry].variants, pick.of(self.entries));
            let available = self.room + chosen.cost;
            let fuller = &variants[..if self.task.allowance.counts_sentences() {
                pick.variant.min(1)
            } else {
                pick.variant
            }];
            // A name that was put in stays.
            let swaps = |variant: &Candidate| {
                variant.excerpt.swaps().filter(|swap| swap.date.is_none()).count()
            };
            let keeps_all = |fuller: &&Candidate| {
                chosen.excerpt.tokens(self.task.corpus).all(|token| fuller.excerpt.keeps(token))
                    && swaps(fuller) >= swaps(chosen)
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
