//! The sentences with the highest ROUGE-2 recall within a word limit, by branch and bound.

use serde::{Deserialize, Serialize};

use super::grams::GramTable;

/// The search stops after weighing this many sentences, which takes a few tenths of a second.
const MAX_WEIGHINGS: usize = 4_000_000;

/// The outcome of [`References::best_extract`](crate::References::best_extract).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Extract {
    /// The positions of the chosen sentences, in order.
    pub sentences: Vec<usize>,
    /// Their ROUGE-2 recall, counting no bigram that would span two sentences.
    pub recall: f64,
    /// Whether the search ran to its end, which proves that no other choice has a higher `recall`.
    pub is_optimal: bool,
}

pub(super) struct Sentence {
    pub(super) words: usize,
    /// Its bigrams that the references hold, sorted.
    pub(super) bigrams: Vec<usize>,
}

/// A sentence that still fits, with the hits that it would add.
#[derive(Clone, Copy)]
struct Candidate {
    sentence: usize,
    words: usize,
    hits: usize,
}

struct Search<'a> {
    sentences: &'a [Sentence],
    /// For each bigram, the hits that its first, second, … use earns.
    worth: Vec<Vec<usize>>,
    uses: Vec<usize>,
    chosen: Vec<usize>,
    best: Vec<usize>,
    best_hits: usize,
    weighings: usize,
    is_cut_short: bool,
}

pub(super) fn best(table: &GramTable, sentences: &[Sentence], words: usize) -> Extract {
    let worth = (0..table.len()).map(|bigram| {
        let holders = |copy| table.postings(bigram).filter(|posting| posting.count > copy).count();
        (0..).map(holders).take_while(|&holders| holders > 0).collect()
    });
    let mut search = Search {
        sentences,
        worth: worth.collect(),
        uses: vec![0; table.len()],
        chosen: Vec::new(),
        best: Vec::new(),
        best_hits: 0,
        weighings: 0,
        is_cut_short: true,
    };
    // Ever wider departures from the greedy choice, so that a search which has to stop has not
    // spent all its time on the last few sentences.
    let mut detours = 0;
    while search.is_cut_short && search.weighings < MAX_WEIGHINGS {
        search.is_cut_short = false;
        search.extend(0..sentences.len(), 0, words, detours);
        detours += 1 + detours / 2;
    }
    search.best.sort_unstable();
    let recall = search.best_hits as f64 / table.totals.iter().sum::<usize>().max(1) as f64;
    Extract { sentences: search.best, recall, is_optimal: !search.is_cut_short }
}

impl Search<'_> {
    /// Tries the ways to add some of `open`, passing over at most `detours` better candidates.
    fn extend(
        &mut self,
        open: impl Iterator<Item = usize>,
        hits: usize,
        room: usize,
        detours: usize,
    ) {
        if hits > self.best_hits {
            self.best_hits = hits;
            self.best.clone_from(&self.chosen);
        }
        let mut candidates: Vec<Candidate> = open.filter_map(|s| self.weigh(s, room)).collect();
        candidates.sort_by(|a, b| (b.hits * a.words).cmp(&(a.hits * b.words)));
        for (passed, next) in candidates.iter().enumerate() {
            if hits + most_hits(&candidates[passed..], room) <= self.best_hits {
                return;
            }
            if passed > detours || passed > 0 && self.weighings >= MAX_WEIGHINGS {
                self.is_cut_short = true;
                return;
            }
            let bigrams = &self.sentences[next.sentence].bigrams;
            bigrams.iter().for_each(|&bigram| self.uses[bigram] += 1);
            self.chosen.push(next.sentence);
            let rest: &mut dyn Iterator<Item = usize> =
                &mut candidates[passed + 1..].iter().map(|candidate| candidate.sentence);
            self.extend(rest, hits + next.hits, room - next.words, detours - passed);
            self.chosen.pop();
            bigrams.iter().for_each(|&bigram| self.uses[bigram] -= 1);
        }
    }

    fn weigh(&mut self, sentence: usize, room: usize) -> Option<Candidate> {
        self.weighings += 1;
        let Sentence { words, ref bigrams } = self.sentences[sentence];
        if words > room {
            return None;
        }
        let hits = (bigrams.chunk_by(|a, b| a == b))
            .flat_map(|same| self.worth[same[0]].iter().skip(self.uses[same[0]]).take(same.len()))
            .sum();
        (hits > 0).then_some(Candidate { sentence, words, hits })
    }
}

/// A sentence never adds more later than it would now, so the fractional knapsack is a bound.
fn most_hits(densest_first: &[Candidate], mut room: usize) -> usize {
    let mut hits = 0;
    for candidate in densest_first {
        if candidate.words > room {
            return hits + candidate.hits * room / candidate.words;
        }
        hits += candidate.hits;
        room -= candidate.words;
    }
    hits
}
