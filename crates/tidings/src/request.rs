//! One batch to summarize: its history, query and budget, and which sentences may be told.

mod vectors;

use std::sync::OnceLock;

use foldhash::HashMap;
use rayon::prelude::*;
use tidings_select::{
    Allowance, Budget, Cues, Excerpt, Footing, Standing, choose,
    concept::{Background, Salience},
    score::Topic,
};
use tidings_similarity::{Lsa, TermMatrix};
use tidings_text::{Corpus, Key, Sentence, SentenceId, kept};
use tidings_update::{Batch, History, Judge, Novelty, Verdicts};

use crate::{obstacle::Obstacle, query::Query, side_issue::SideIssue};

/// Only this many of the latest batches count as recent, so that a long history costs no more than
/// a short one.
const RECENT_BATCHES: usize = 12;

/// With fewer sentences, handing work to another thread costs more than it saves.
const FEWEST_SHARED: usize = 1024;

/// A sentence that a method may choose, mended unless edits are off.
#[derive(Clone, Debug)]
pub(crate) struct Candidate {
    pub(crate) excerpt: Excerpt,
    pub(crate) cost: usize,
}

impl Candidate {
    pub(crate) fn id(&self) -> SentenceId {
        self.excerpt.sentence()
    }
}

/// The inside of a [`Task`](crate::Task), which only this crate can read.
#[derive(Debug)]
pub struct Request<'a> {
    pub(crate) corpus: &'a Corpus,
    pub(crate) history: &'a History,
    pub(crate) judge: &'a dyn Judge,
    pub(crate) verdicts: Verdicts<'a>,
    pub(crate) query: Option<Query>,
    /// For each document, whether the query asks for it.
    pub(crate) retrieved: Vec<bool>,
    pub(crate) allowance: Allowance,
    pub(crate) verbatim: bool,
    pub(crate) cues: Cues,
    /// Whether every sentence is judged before it may be told, and not only the copies.
    pub(crate) screened: bool,
    barred: HashMap<SentenceId, Obstacle>,
    footings: Vec<OnceLock<Footing>>,
    salience: OnceLock<Salience>,
    rarity: OnceLock<Vec<f32>>,
    matrix: OnceLock<TermMatrix>,
    lsa: OnceLock<Lsa>,
    topic: OnceLock<Topic>,
    newness: OnceLock<[Vec<f32>; 2]>,
    known_cosines: OnceLock<Vec<f32>>,
    sifted: Sifted,
}

/// What depends on the sentences that are barred.
#[derive(Debug, Default)]
struct Sifted {
    distinct: OnceLock<Vec<SentenceId>>,
    /// With the worst standing that one may have.
    candidates: OnceLock<(Vec<Candidate>, Standing)>,
    trimmed: OnceLock<Vec<Candidate>>,
    side_issue: OnceLock<SideIssue>,
    relevance: OnceLock<Vec<f32>>,
}

impl<'a> Request<'a> {
    pub(crate) fn new(
        (history, corpus): (&'a History, &'a Corpus),
        judge: &'a dyn Judge,
        query: Option<&str>,
        budget: &Budget,
        verbatim: bool,
    ) -> Self {
        Self {
            corpus,
            history,
            judge,
            verdicts: Verdicts::new(Novelty::with_judge(history, judge), corpus),
            query: query.and_then(|text| Query::new(text, corpus)),
            retrieved: vec![true; corpus.documents().len()],
            allowance: budget.allowance(corpus),
            verbatim,
            cues: Cues::new(corpus),
            screened: false,
            barred: HashMap::default(),
            footings: vec![OnceLock::new(); corpus.sentences().len()],
            salience: OnceLock::new(),
            rarity: OnceLock::new(),
            matrix: OnceLock::new(),
            lsa: OnceLock::new(),
            topic: OnceLock::new(),
            newness: OnceLock::new(),
            known_cosines: OnceLock::new(),
            sifted: Sifted::default(),
        }
    }

    /// Bars the sentences that `is_out` accepts, which are then neither told nor counted.
    pub(crate) fn without(mut self, why: Obstacle, is_out: impl Fn(Sentence<'_>) -> bool) -> Self {
        self.barred.extend(self.corpus.sentences().filter(|&s| is_out(s)).map(|s| (s.id(), why)));
        Self { sifted: Sifted::default(), ..self }
    }

    pub(crate) fn standing(&self, sentence: Sentence<'_>) -> Standing {
        self.footing(sentence).standing
    }

    pub(crate) fn footing(&self, sentence: Sentence<'_>) -> Footing {
        *self.footings[sentence.id().index()]
            .get_or_init(|| self.cues.footing(sentence, !self.verbatim))
    }

    /// What keeps a sentence from every method. A copy that is news again has no obstacle.
    pub(crate) fn obstacle(&self, sentence: Sentence<'_>) -> Option<Obstacle> {
        self.barred.get(&sentence.id()).copied().or_else(|| {
            let is_judged = self.screened || self.history.find(sentence.fingerprint()).is_some();
            match self.cues.untellable(sentence) {
                Some(standing) => Some(Obstacle::Standing(standing)),
                None => (is_judged && !self.verdicts.of(sentence.id()).is_tellable())
                    .then_some(Obstacle::Known),
            }
        })
    }

    /// The best copy of every sentence that is not barred and no boilerplate, in reading order.
    pub(crate) fn distinct(&self) -> &[SentenceId] {
        kept(&self.sifted.distinct, || {
            let ids = (0..self.footings.len() as u32).into_par_iter().with_min_len(FEWEST_SHARED);
            let sentences = ids.map(|id| self.corpus.sentence(SentenceId(id)));
            let counted = sentences
                .filter(|&s| !self.barred.contains_key(&s.id()) && !self.cues.is_boilerplate(s));
            let mut copies: Vec<_> = counted.map(|s| (s.fingerprint(), s.id())).collect();
            copies.par_sort_unstable();
            let best = |same: &[(u64, SentenceId)]| match same {
                [only] => Some(only.1),
                _ => same
                    .iter()
                    .map(|copy| copy.1)
                    .min_by_key(|&id| self.cues.plain_standing(self.corpus.sentence(id))),
            };
            let mut ids: Vec<_> = copies.par_chunk_by(|a, b| a.0 == b.0).filter_map(best).collect();
            ids.par_sort_unstable();
            ids
        })
        .as_slice()
    }

    /// The distinct sentences that have no obstacle.
    pub(crate) fn tellable(&self) -> impl Iterator<Item = Sentence<'a>> + Clone {
        self.distinct()
            .iter()
            .map(|&id| self.corpus.sentence(id))
            .filter(|&s| self.obstacle(s).is_none())
    }

    /// Works out on all threads what [`obstacle`](Self::obstacle) needs for some sentences.
    pub(crate) fn prepare(&self, ids: &[SentenceId]) {
        let sentences =
            ids.par_iter().with_min_len(FEWEST_SHARED).map(|&id| self.corpus.sentence(id));
        let standing: Vec<_> =
            sentences.filter(|&s| self.screened && self.cues.untellable(s).is_none()).collect();
        self.verdicts.prepare(standing.iter().map(Sentence::id));
    }

    pub(crate) fn side_issue(&self) -> &SideIssue {
        kept(&self.sifted.side_issue, || {
            SideIssue::new(self.corpus, self.query.as_ref(), self.distinct())
        })
    }

    /// If the query is about a side issue, only a sentence with one of its words does, or one that
    /// leans on such a sentence.
    pub(crate) fn answers_query(&self, sentence: Sentence<'_>) -> bool {
        let matches =
            |s: Sentence<'_>| self.query.as_ref().is_some_and(|query| query.matches(s.tokens()));
        !self.side_issue().is_whole_query
            || matches(sentence)
            || sentence.previous().is_some_and(matches)
                && self.standing(sentence) == Standing::Dangling
    }

    /// For each term, how often the query has it; empty without a query.
    pub(crate) fn query_counts(&self) -> &[f32] {
        self.query.as_ref().map_or(&[], |query| &query.counts)
    }

    pub(crate) fn candidate(&self, sentence: Sentence<'_>) -> Candidate {
        self.priced(if self.verbatim {
            Excerpt::whole(sentence.id())
        } else {
            self.cues.mend(sentence)
        })
    }

    fn priced(&self, excerpt: Excerpt) -> Candidate {
        Candidate { cost: self.allowance.cost(&excerpt, self.corpus), excerpt }
    }

    /// The other ways to tell a candidate, the slightest edit first; none if edits are off.
    pub(crate) fn variants(&self, candidate: &Candidate) -> impl Iterator<Item = Candidate> {
        let sentence = self.corpus.sentence(candidate.id());
        let excerpts = if self.verbatim { Vec::new() } else { self.cues.shorten(sentence) };
        excerpts.into_iter().map(|excerpt| self.priced(excerpt))
    }

    /// A candidate without the words whose loss costs next to nothing, such as stale weekdays.
    pub(crate) fn trim(&self, candidate: &Candidate) -> Candidate {
        self.variants(candidate).next().unwrap_or_else(|| candidate.clone())
    }

    /// The tellable sentences that fit the budget, in reading order: those that stand alone, or
    /// if there are none, the others.
    pub(crate) fn candidates(&self) -> &[Candidate] {
        &self.candidacy().0
    }

    /// The same, each trimmed.
    pub(crate) fn trimmed(&self) -> &[Candidate] {
        let trim = |candidate| self.trim(candidate);
        kept(&self.sifted.trimmed, || {
            self.candidates().par_iter().with_min_len(FEWEST_SHARED).map(trim).collect()
        })
        .as_slice()
    }

    /// What keeps a tellable sentence from being one of the candidates.
    pub(crate) fn shortcoming(&self, sentence: Sentence<'_>) -> Option<Obstacle> {
        self.admit(sentence, self.candidacy().1).err()
    }

    fn candidacy(&self) -> &(Vec<Candidate>, Standing) {
        kept(&self.sifted.candidates, || {
            self.prepare(self.distinct());
            let up_to = |worst| {
                (
                    self.tellable().filter_map(|s| self.admit(s, worst).ok()).collect::<Vec<_>>(),
                    worst,
                )
            };
            Some(up_to(Standing::Sound))
                .filter(|sound| !sound.0.is_empty())
                .unwrap_or_else(|| up_to(Standing::Fragment))
        })
    }

    fn admit(&self, sentence: Sentence<'_>, worst: Standing) -> Result<Candidate, Obstacle> {
        let (standing, room) = (self.standing(sentence), self.allowance.limit());
        match (standing <= worst).then(|| self.candidate(sentence)) {
            None => Err(Obstacle::Standing(standing)),
            Some(Candidate { cost, .. }) if cost > room => Err(Obstacle::TooLong { cost, room }),
            Some(candidate) => Ok(candidate),
        }
    }

    /// The candidates, or if there are more than `most`, the most salient of them, in reading
    /// order. Methods whose work grows faster than the input start from this.
    pub(crate) fn shortlist(&self, most: usize) -> Vec<Candidate> {
        let candidates = self.candidates();
        if candidates.len() <= most {
            return candidates.to_vec();
        }
        let salience = self.salience();
        let scores: Vec<f32> =
            candidates.iter().map(|c| salience.rough(self.corpus.sentence(c.id()))).collect();
        let mut best = choose::ranking(&scores);
        best.truncate(most);
        best.sort_unstable();
        best.into_iter().map(|index| candidates[index].clone()).collect()
    }

    pub(crate) fn salience(&self) -> &Salience {
        kept(&self.salience, || {
            self.with_background(|background| Salience::new(self.corpus, background))
        })
    }

    pub(crate) fn with_background<T>(&self, work: impl FnOnce(Background<'_>) -> T) -> T {
        let documents = self.history.document_count() as f32;
        let share = |key: Key| self.history.document_frequency(key) as f32 / documents;
        let known_share = (!self.history.is_empty()).then_some(&share as &dyn Fn(Key) -> f32);
        work(Background { query: self.query_counts(), known_share, words: self.allowance.words() })
    }

    /// The latest batches of the history.
    pub(crate) fn recent_batches(&self) -> &'a [Batch] {
        let all = self.history.batches();
        &all[all.len().saturating_sub(RECENT_BATCHES)..]
    }
}
