//! Finds why one sentence was chosen, or what stood in its way.

use foldhash::{HashMap, HashSet};
use tidings_select::Standing;
use tidings_text::{Sentence, SentenceId, TermId};
use tidings_update::{Overlap, Redundancy, Verdict};

use super::{Assessment, Reason};
use crate::{News, Quote, Status, Summary, Task};

/// The words named as a sentence's contribution: enough to recognise it by.
const MOST_WORDS: usize = 4;
/// A sentence is mostly known, or mostly told, when more than this share of it is.
const MOST: f32 = 0.5;
/// It must be given the summary's sentences first, in their order.
pub(super) struct Assessor<'t, 'a> {
    task: &'t Task<'a>,
    ranks: &'t HashMap<SentenceId, (usize, f32)>,
    status: Status,
    chosen: Vec<SentenceId>,
    assessed: usize,
    worst_rank: usize,
    room: usize,
    /// For each term, how many new documents have it.
    spread: Vec<u32>,
    /// For each term, the places in `chosen` that have it.
    told: HashMap<TermId, Vec<usize>>,
    redundancy: Redundancy<'a>,
}

impl<'t, 'a> Assessor<'t, 'a> {
    pub(super) fn new(
        task: &'t Task<'a>,
        summary: &Summary,
        ranks: &'t HashMap<SentenceId, (usize, f32)>,
    ) -> Self {
        let chosen = summary.sentence_ids();
        let lines: String = summary.sentences().iter().flat_map(|s| [s.text(), "\n"]).collect();
        Self {
            task,
            ranks,
            status: summary.status(),
            worst_rank: chosen.iter().filter_map(|id| Some(ranks.get(id)?.0)).max().unwrap_or(0),
            chosen,
            assessed: 0,
            room: task.allowance.limit().saturating_sub(task.allowance.measure(&lines)),
            spread: spread(task),
            told: HashMap::default(),
            redundancy: Redundancy::new(task.judge),
        }
    }

    pub(super) fn assess(&mut self, sentence: Sentence<'a>) -> Assessment {
        let judgement = self.task.verdicts.of(sentence.id());
        let is_familiar = judgement.known_chance >= MOST;
        let is_stale = self.task.stale.binary_search(&sentence.id()).is_ok();
        let (news, known) = match judgement.verdict {
            Verdict::Known(id) => (News::Known, Some(id)),
            _ if is_stale => (News::Known, None),
            Verdict::Revises(id) => (News::Revised, Some(id)),
            _ => (News::New, judgement.evidence.first().copied().filter(|_| is_familiar)),
        };
        let overlap = self.redundancy.overlap(sentence.into());
        if self.assessed < self.chosen.len() {
            self.redundancy.add(sentence.into());
        }
        let reason = match self.task.standing(sentence) {
            _ if self.assessed < self.chosen.len() => self.contribution(sentence),
            _ if is_stale => Reason::Known,
            Standing::Boilerplate => Reason::Boilerplate,
            Standing::Heading => Reason::Heading,
            _ if news == News::Known => Reason::Known,
            _ if self.status == Status::NoMatch => Reason::OffQuery,
            _ if news == News::New && known.is_some() => Reason::MostlyKnown,
            _ => self.clash(overlap).unwrap_or_else(|| self.shortcoming(sentence)),
        };
        self.assessed += 1;
        let (span, ranked) = (sentence.span(), self.ranks.get(&sentence.id()));
        Assessment {
            quote: Quote::of(sentence),
            span: [span.start, span.end],
            score: ranked.map(|&(_, score)| score),
            rank: ranked.map(|&(rank, _)| rank),
            news,
            known_chance: if is_stale { 1.0 } else { judgement.known_chance },
            known: known.map(|id| Quote::of(self.task.history.sentence(id))),
            reason,
        }
    }

    fn contribution(&mut self, sentence: Sentence<'_>) -> Reason {
        let (task, words) = (self.task, content_words(sentence));
        let typicality = |term: TermId| {
            let known = task.history.document_frequency(task.corpus.term(term).key);
            self.spread[term.index()] as f32 / (1 + known) as f32
        };
        let mut adds: Vec<_> = words.iter().filter(|(t, _)| !self.told.contains_key(t)).collect();
        adds.sort_by(|a, b| typicality(b.0).total_cmp(&typicality(a.0)));
        let matches = words.iter().filter(|(term, _)| task.query_counts[term.index()] > 0.0);
        let named = |&(_, word): &(TermId, &str)| word.to_owned();
        let reason = Reason::Chosen {
            adds: adds.into_iter().take(MOST_WORDS).map(named).collect(),
            matches: matches.take(MOST_WORDS).map(named).collect(),
        };
        words.iter().for_each(|&(term, _)| self.told.entry(term).or_default().push(self.assessed));
        reason
    }

    /// How the sentence clashes with a chosen one, if it does.
    fn clash(&self, overlap: Option<Overlap>) -> Option<Reason> {
        let (Overlap::Repeats(at) | Overlap::Contains(at) | Overlap::Echoes(at)) = overlap? else {
            return None;
        };
        Some(Reason::Redundant { with: Quote::of(self.task.corpus.sentence(self.chosen[at])) })
    }

    fn shortcoming(&self, sentence: Sentence<'_>) -> Reason {
        let task = self.task;
        let (cost, limit) = (task.candidate(sentence).cost, task.allowance.limit());
        let scored_well = self.ranks.get(&sentence.id()).is_some_and(|r| r.0 < self.worst_rank);
        match task.standing(sentence) {
            _ if cost > limit => Reason::TooLong { cost, room: limit },
            Standing::Dangling => Reason::Dangling,
            Standing::Fragment | Standing::Terse => Reason::Fragment,
            _ if scored_well && cost > self.room && !task.allowance.counts_sentences() => {
                Reason::TooLong { cost, room: self.room }
            }
            _ if task.query.is_some() && !task.matches_query(sentence) => Reason::OffQuery,
            _ => Reason::Outscored,
        }
    }
}

/// Each content term once, as the sentence first spells it.
fn content_words(sentence: Sentence<'_>) -> Vec<(TermId, &str)> {
    let mut seen = HashSet::default();
    let words = sentence.tokens().iter().map(|token| (token.term(), sentence.word(token)));
    words.filter(|&(t, _)| sentence.corpus().term(t).is_content() && seen.insert(t)).collect()
}

fn spread(task: &Task<'_>) -> Vec<u32> {
    let terms = task.corpus.terms().len();
    let (mut counts, mut last_seen) = (vec![0; terms], vec![usize::MAX; terms]);
    for sentence in task.corpus.sentences() {
        for term in sentence.content_terms().map(TermId::index) {
            let document = sentence.document_index();
            counts[term] +=
                u32::from(std::mem::replace(&mut last_seen[term], document) != document);
        }
    }
    counts
}
