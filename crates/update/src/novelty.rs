//! Whether a sentence tells the reader anything.

use foldhash::HashMap;
use serde::{Deserialize, Serialize};
use tidings_text::{Sentence, Token};

use crate::{
    History, KnownId,
    claim::{Claim, Figure},
    comparison::Comparison,
    postings::Tally,
};

/// How many known sentences are compared with a new one.
const COMPARED: usize = 6;
const MOST_CLAIMS_KEPT: usize = 2000;
/// A rewording may leave one word in this many without a match. Set on the probes in `fixtures/`.
const FACTS_PER_STRAY: usize = 5;

/// What a sentence is to the reader.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Verdict {
    /// It tells only known facts, most of them those of this sentence.
    Known(KnownId),
    /// It differs from this known sentence in a number, a name or a denial.
    Revises(KnownId),
    /// It adds something.
    New,
}

/// Judges sentences against a history.
#[derive(Debug)]
pub struct Novelty<'a> {
    history: &'a History,
    tally: Tally,
    /// The claims of known sentences that were compared lately.
    claims: HashMap<KnownId, Claim<'a>>,
}

/// A verdict, and how close the call was.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Judgement {
    /// The verdict.
    pub verdict: Verdict,
    /// The known sentence that holds most of its facts, if any holds a good part.
    pub nearest: Option<KnownId>,
    /// The share of its facts, from 0 to 1, that this sentence holds.
    pub overlap: f32,
    /// Whether it has a figure that no similar known sentence has.
    pub has_new_figure: bool,
}

impl<'a> Novelty<'a> {
    /// A judge for one history. Make one for each thread.
    pub fn new(history: &'a History) -> Self {
        Self { history, tally: Tally::default(), claims: HashMap::default() }
    }

    /// Whether a sentence is reposted, reformatted or reworded, a revision, or new.
    pub fn judge(&mut self, sentence: Sentence<'_>) -> Judgement {
        match self.history.find(sentence.fingerprint()) {
            Some(id) => Judgement {
                verdict: Verdict::Known(id),
                nearest: Some(id),
                overlap: 1.0,
                has_new_figure: false,
            },
            None => self.judge_part(sentence, |_| true),
        }
    }

    /// The same for those of the sentence's tokens that `keeps` accepts.
    pub fn judge_part(
        &mut self,
        sentence: Sentence<'_>,
        keeps: impl Fn(&Token) -> bool,
    ) -> Judgement {
        let unknown =
            Judgement { verdict: Verdict::New, nearest: None, overlap: 0.0, has_new_figure: false };
        if self.history.is_empty() {
            return unknown;
        }
        let claim = Claim::of_part(sentence, &keeps);
        let ids = self.similar(&claim);
        if self.claims.len() > MOST_CLAIMS_KEPT {
            self.claims.clear();
        }
        for &id in &ids {
            self.claims.entry(id).or_insert_with(|| Claim::new(self.history.sentence(id)));
        }
        let known: Vec<&Claim<'_>> = ids.iter().map(|id| &self.claims[id]).collect();
        let mut comparisons: Vec<(KnownId, Comparison<'_, '_>)> =
            ids.into_iter().zip(known.iter().map(|old| Comparison::new(&claim, old))).collect();
        comparisons.sort_by_key(|(_, comparison)| std::cmp::Reverse(comparison.shared()));
        let Some((nearest, best)) = comparisons.first() else { return unknown };

        let is_new = |figure: &Figure| {
            let holds = |old: &Figure| old.value == figure.value && old.measures_same(figure);
            !comparisons.iter().any(|(_, c)| c.shared() > 1 && c.old.figures.iter().any(holds))
        };
        let agreeing: Vec<&(KnownId, Comparison<'_, '_>)> = comparisons
            .iter()
            .filter(|(_, c)| c.shared() > 0 && c.change(|_| true).is_none())
            .collect();
        let alone =
            agreeing.iter().find(|(_, c)| c.shared() == best.shared() && self.explains(c, &[]));
        let verdict = if let Some((id, _)) = alone {
            Verdict::Known(*id)
        } else if best.change(is_new).is_some() {
            Verdict::Revises(*nearest)
        } else if self.explains(best, &agreeing.iter().map(|(_, c)| c).collect::<Vec<_>>()) {
            Verdict::Known(*nearest)
        } else {
            let recounted = |c: &Comparison<'_, '_>| {
                !c.swaps_name() && c.recounts(|f| f.casualties != 0 && is_new(f))
            };
            comparisons
                .iter()
                .find(|(_, c)| recounted(c))
                .map_or(Verdict::New, |(id, _)| Verdict::Revises(*id))
        };
        let has_new_figure =
            best.new_figures().any(|figure| !known.iter().any(|old| old.has_figure(figure.value)));
        Judgement { verdict, nearest: Some(*nearest), overlap: best.coverage(), has_new_figure }
    }

    fn similar(&mut self, claim: &Claim<'_>) -> Vec<KnownId> {
        let postings = self.history.postings();
        let mut found =
            postings.search(claim.keys(), claim.least_shared(), COMPARED, &mut self.tally);
        // "The toll rose to 31" may share no word with "12 were killed".
        for key in claim.casualty_keys() {
            let latest = postings.search(std::iter::once(key), 1, 1, &mut self.tally);
            found.extend(latest.into_iter().filter(|id| !found.contains(id)).collect::<Vec<_>>());
        }
        found.into_iter().map(KnownId).collect()
    }

    /// Whether `main`, helped by `others`, leaves nothing of the new claim but rewording.
    fn explains(&self, main: &Comparison<'_, '_>, others: &[&Comparison<'_, '_>]) -> bool {
        let claim = main.new;
        // One word in common is chance, unless it comes from the same report.
        let helps = |other: &&&Comparison<'_, '_>| {
            let (a, b) = (other.old.sentence, main.old.sentence);
            other.shared() > 1 || std::ptr::eq(a.document(), b.document()) && claim.size() > 3
        };
        let others = others.iter().filter(helps);
        if main
            .new_figures()
            .any(|figure| !others.clone().any(|other| other.old.has_figure(figure.value)))
        {
            return false;
        }
        let words = claim.words.iter().enumerate();
        let is_known =
            |at: usize| main.matched[at] || others.clone().any(|other| other.matched[at]);
        if claim.prospective
            && words.clone().any(|(at, word)| word.sense.day && !is_known(at))
            && !claim.sentence.text().contains("said")
        {
            return false;
        }
        let left = words.filter(|&(at, word)| word.counts() && !is_known(at));
        let (mut strays, mut all_seen, replaced) = (0, true, main.unused().count());
        for (_, word) in left {
            let seen = self.history.postings().holds(word.key);
            if word.denied && !main.old.words.iter().any(|old| old.denied)
                || !seen && (word.name || word.sense.is_polar())
            {
                return false;
            }
            // A known name in full, or a title before it, adds nothing; a further verb does.
            strays += usize::from(!word.name)
                + usize::from(!word.name && replaced == 0 && word.text.ends_with("ed"));
            all_seen &= seen;
        }
        let allowed = (claim.size() / FACTS_PER_STRAY).clamp(1, replaced.max(1));
        // In a short sentence one word is the news, unless it only spells out what "it" stood for.
        let long_enough = claim.size() > 3 || all_seen && replaced == 0 && main.shared() > 1;
        main.shared() > 0 && (strays == 0 || strays <= allowed && long_enough)
    }
}
