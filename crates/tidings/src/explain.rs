//! Puts into words what a run recorded.

use std::collections::BTreeSet;

use foldhash::{HashMap, HashSet};
use tidings_select::{Standing, choose};
use tidings_text::{Sentence, SentenceId, TermId};

use crate::{
    Assessment, Cluster, Explanation, News, Quote, Reason, Summary,
    obstacle::Obstacle,
    recipe::{Choice, Grouping},
    request::Request,
};

/// Besides the summary's own, this many sentences are assessed: those of some 60 articles.
const MOST_ASSESSED: usize = 2000;
/// This many runners-up fit on one screen.
const RUNNERS_UP: usize = 8;
/// Up to this many are the best that the method scored, and the rest the most salient of the others.
const SCORED_RUNNERS_UP: usize = 6;
/// Where a document is too long to assess whole, this many sentences on each side of a chosen one.
const CONTEXT: u32 = 2;
/// The words named for a sentence or a cluster: enough to recognise it by.
const MOST_WORDS: usize = 4;

pub(crate) fn explain(request: &Request<'_>, summary: &Summary, choice: Choice) -> Explanation {
    let mut scores = choice.scores;
    scores.retain(|(_, score)| score.is_finite());
    scores.sort_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
    let chosen = summary.sentence_ids();
    let lines: String = summary.sentences().iter().flat_map(|s| [s.text(), "\n"]).collect();
    let record = Record {
        request,
        ranks: (1..).zip(&scores).map(|(rank, &(id, score))| (id, (rank, score))).collect(),
        obstacles: choice.obstacles.into_iter().collect(),
        originals: request
            .distinct()
            .iter()
            .map(|&id| (request.corpus.sentence(id).fingerprint(), id))
            .collect(),
        contributions: contributions(request, &chosen),
        room: request.allowance.limit().saturating_sub(request.allowance.measure(&lines)),
    };
    let runners_up = record.runners_up(&chosen, &scores);
    let ids = assessed(request, &chosen, &runners_up);
    request.verdicts.prepare(ids.iter().copied());
    let worst_rank =
        chosen.iter().filter_map(|id| Some(record.ranks.get(id)?.0)).max().unwrap_or(0);
    let listed = |ids: &[SentenceId]| ids.iter().map(|&id| record.assess(id, worst_rank)).collect();
    Explanation {
        chosen: listed(&chosen),
        runners_up: listed(&runners_up),
        clusters: choice.clusters.iter().map(|grouping| cluster(request, grouping, &ids)).collect(),
        sentences: listed(&ids),
        new_sentences: request.corpus.sentences().len(),
        scored_sentences: scores.len(),
        known_documents: request.history.document_count(),
    }
}

struct Record<'r, 'a> {
    request: &'r Request<'a>,
    ranks: HashMap<SentenceId, (usize, f32)>,
    obstacles: HashMap<SentenceId, Obstacle>,
    /// By fingerprint, the copy that stood for all the others.
    originals: HashMap<u64, SentenceId>,
    contributions: HashMap<SentenceId, Reason>,
    /// What the summary left of the budget.
    room: usize,
}

impl Record<'_, '_> {
    fn runners_up(&self, chosen: &[SentenceId], ranked: &[(SentenceId, f32)]) -> Vec<SentenceId> {
        let (request, corpus) = (self.request, self.request.corpus);
        let mut listed: HashSet<u64> =
            chosen.iter().map(|&id| corpus.sentence(id).fingerprint()).collect();
        let mut is_unlisted = |id: &SentenceId| listed.insert(corpus.sentence(*id).fingerprint());
        let scored = ranked.iter().map(|&(id, _)| id).filter(&mut is_unlisted);
        let mut runners_up: Vec<SentenceId> = scored.take(SCORED_RUNNERS_UP).collect();

        // No reader wonders why a headline was left out.
        let unscored =
            corpus.sentences().filter(|s| !self.ranks.contains_key(&s.id()) && !s.is_headline());
        let mut others: Vec<_> = unscored
            .map(|s| (request.cues.is_boilerplate(s), request.salience().rough(s), s.id()))
            .collect();
        others.sort_by(|a, b| a.0.cmp(&b.0).then(b.1.total_cmp(&a.1)));
        let others = others.into_iter().map(|other| other.2).filter(is_unlisted);
        runners_up.extend(others.take(RUNNERS_UP - runners_up.len()));
        runners_up
    }

    /// What ruled out a sentence that was not chosen. A copy shares its original's fate.
    fn obstacle(&self, sentence: Sentence<'_>, worst_rank: usize) -> Option<Obstacle> {
        let request = self.request;
        request.obstacle(sentence).or_else(|| {
            let id = self.originals.get(&sentence.fingerprint()).copied().unwrap_or(sentence.id());
            let (cost, room) = (request.candidate(sentence).cost, self.room);
            let outranks_a_chosen = self.ranks.get(&id).is_some_and(|rank| rank.0 < worst_rank);
            match self.obstacles.get(&id) {
                _ if self.contributions.contains_key(&id) => Some(Obstacle::Repeats(id)),
                Some(&obstacle) => Some(obstacle),
                None if !self.ranks.contains_key(&id) => {
                    request.shortcoming(request.corpus.sentence(id))
                }
                None => (outranks_a_chosen && cost > room && !request.allowance.counts_sentences())
                    .then_some(Obstacle::TooLong { cost, room }),
            }
        })
    }

    fn assess(&self, id: SentenceId, worst_rank: usize) -> Assessment {
        let (request, sentence) = (self.request, self.request.corpus.sentence(id));
        let quote = |id| Quote::of(request.corpus.sentence(id));
        let (judgement, contribution) = (request.verdicts.of(id), self.contributions.get(&id));
        let obstacle =
            contribution.is_none().then(|| self.obstacle(sentence, worst_rank)).flatten();
        let reason = match obstacle {
            None => contribution.cloned().unwrap_or(Reason::Outscored),
            Some(Obstacle::Seen | Obstacle::Known) => Reason::Known,
            Some(Obstacle::Filtered) => Reason::Filtered,
            Some(Obstacle::MostlyKnown) => Reason::MostlyKnown,
            Some(Obstacle::Standing(Standing::Boilerplate)) => Reason::Boilerplate,
            Some(Obstacle::Standing(Standing::Heading)) => Reason::Heading,
            Some(Obstacle::Standing(Standing::Dangling)) => Reason::Dangling,
            Some(Obstacle::Standing(_)) => Reason::Fragment,
            Some(Obstacle::OffQuery) => Reason::OffQuery,
            Some(Obstacle::Repeats(other)) => Reason::Redundant { with: quote(other) },
            Some(Obstacle::Corrected(later)) => Reason::Corrected { by: quote(later) },
            Some(Obstacle::TooLong { cost, room }) => Reason::TooLong { cost, room },
        };
        let is_seen = obstacle == Some(Obstacle::Seen);
        let news = if is_seen { News::Known } else { judgement.into() };
        let cites = News::from(judgement) != News::New
            || !is_seen && matches!(reason, Reason::Known | Reason::MostlyKnown);
        let (span, ranked) = (sentence.span(), self.ranks.get(&id));
        Assessment {
            quote: Quote::of(sentence),
            span: [span.start, span.end],
            score: ranked.map(|&(_, score)| score),
            rank: ranked.map(|&(rank, _)| rank),
            news,
            known_chance: if is_seen { 1.0 } else { judgement.known_chance },
            known: judgement
                .evidence
                .first()
                .filter(|_| cites)
                .map(|&id| Quote::of(request.history.sentence(id))),
            reason,
        }
    }
}

/// The sentences to assess, in reading order.
fn assessed(
    request: &Request<'_>,
    chosen: &[SentenceId],
    runners_up: &[SentenceId],
) -> Vec<SentenceId> {
    let (corpus, total) = (request.corpus, request.corpus.sentences().len() as u32);
    let around = chosen.iter().flat_map(|id| {
        (id.0.saturating_sub(CONTEXT)..total.min(id.0 + CONTEXT + 1)).map(SentenceId)
    });
    let cited: BTreeSet<usize> =
        chosen.iter().map(|&id| corpus.sentence(id).document_index()).collect();
    let documents = cited.into_iter().chain((0..corpus.documents().len()).rev());
    let whole = documents.flat_map(|index| corpus.document_sentences(index)).map(|s| s.id());

    let mut ids: BTreeSet<SentenceId> = chosen.iter().chain(runners_up).copied().collect();
    let further = around.chain(whole).filter(|&id| ids.insert(id));
    further.take(MOST_ASSESSED).for_each(drop);
    ids.into_iter().collect()
}

/// For each chosen sentence, the words that no earlier one has, those most typical of the batch first.
fn contributions(request: &Request<'_>, chosen: &[SentenceId]) -> HashMap<SentenceId, Reason> {
    let typicality = tidings_update::novelty_factors(request.corpus, request.history);
    let mut told = HashSet::default();
    let contribution = |&id: &SentenceId| {
        let (sentence, mut own) = (request.corpus.sentence(id), HashSet::default());
        let words = sentence.tokens().iter().map(|token| (token.term(), sentence.word(token)));
        let words: Vec<_> =
            words.filter(|&(t, _)| request.corpus.term(t).is_content() && own.insert(t)).collect();
        let mut adds: Vec<_> = words.iter().filter(|(term, _)| told.insert(*term)).collect();
        adds.sort_by(|a, b| typicality[b.0.index()].total_cmp(&typicality[a.0.index()]));
        let is_asked = |term: TermId| {
            request.query_counts().get(term.index()).is_some_and(|&count| count > 0.0)
        };
        let named = |&(_, word): &(TermId, &str)| word.to_owned();
        let matches =
            words.iter().filter(|word| is_asked(word.0)).take(MOST_WORDS).map(named).collect();
        (
            id,
            Reason::Chosen {
                adds: adds.into_iter().take(MOST_WORDS).map(named).collect(),
                matches,
            },
        )
    };
    chosen.iter().map(contribution).collect()
}

fn cluster(request: &Request<'_>, grouping: &Grouping, assessed: &[SentenceId]) -> Cluster {
    let members = grouping.sentences.iter().map(|&id| request.corpus.sentence(id));
    let (terms, weights): (Vec<TermId>, Vec<f32>) =
        request.space().vector(members).entries().iter().copied().unzip();
    let heaviest = choose::ranking(&weights).into_iter().take(MOST_WORDS - 1);
    Cluster {
        words: heaviest.map(|at| request.corpus.spelling(terms[at]).to_owned()).collect(),
        known: grouping.known,
        sentences: grouping
            .sentences
            .iter()
            .filter_map(|id| assessed.binary_search(id).ok())
            .collect(),
    }
}
