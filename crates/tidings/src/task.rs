//! One batch to summarize, with everything about it that no parameter changes.

mod vectors;

use std::{
    any::{Any, TypeId},
    sync::{Arc, Mutex, OnceLock, PoisonError},
};

use foldhash::{HashMap, HashMapExt};
use rayon::prelude::*;
use tidings_select::{
    Allowance, Cues, Excerpt, Standing, choose,
    concept::{Background, Salience},
};
use tidings_text::{Corpus, Document, Key, Sentence, SentenceId, Token};
use tidings_update::{History, Judge, Novelty, Verdicts};

use crate::{Config, Summary, finish, method::Choice};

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

/// A batch with its history, query and budget, from [`Summarizer::task`](crate::Summarizer::task).
///
/// It keeps what each method works out about the batch, so that trying further parameters is cheap.
pub struct Task<'a> {
    pub(crate) corpus: &'a Corpus,
    pub(crate) history: &'a History,
    pub(crate) judge: &'a dyn Judge,
    pub(crate) verdicts: Verdicts<'a>,
    /// The query as a corpus of one document, unless it has no content word.
    pub(crate) query: Option<Corpus>,
    /// For each term of the corpus, how often the query has it as a content word.
    pub(crate) query_counts: Vec<f32>,
    pub(crate) allowance: Allowance,
    pub(crate) verbatim: bool,
    pub(crate) cues: Cues,
    /// For each sentence of the corpus.
    pub(crate) standings: Vec<Standing>,
    /// The best copy of every sentence that is no boilerplate, in reading order.
    pub(crate) distinct: Vec<SentenceId>,
    /// Those left out by [`without`](Self::without), in reading order.
    pub(crate) stale: Vec<SentenceId>,
    pub(crate) screened: bool,
    candidates: OnceLock<Vec<Candidate>>,
    cache: Mutex<HashMap<TypeId, Arc<dyn Any + Send + Sync>>>,
}

impl<'a> Task<'a> {
    pub(crate) fn new(config: &'a Config, history: &'a History, corpus: &'a Corpus) -> Self {
        let query = config.query.as_ref().and_then(|query| {
            let query = Corpus::new(vec![Document::new("query", query)], corpus.language()).ok()?;
            query.terms().iter().any(|term| term.is_content()).then_some(query)
        });
        let cues = Cues::new(corpus);
        let ids = (0..corpus.sentences().len() as u32).into_par_iter().with_min_len(4096);
        let standings: Vec<Standing> = ids
            .map(|id| cues.standing(corpus.sentence(SentenceId(id)), !config.verbatim))
            .collect();
        Self {
            corpus,
            history,
            judge: config.judge(),
            verdicts: Verdicts::new(Novelty::with_judge(history, config.judge()), corpus),
            query_counts: query_counts(config.query.as_deref().unwrap_or_default(), corpus),
            query,
            allowance: config.budget.clone().unwrap_or_default().allowance(corpus),
            verbatim: config.verbatim,
            cues,
            distinct: distinct(corpus, &standings),
            standings,
            stale: Vec::new(),
            screened: false,
            candidates: OnceLock::new(),
            cache: Mutex::default(),
        }
    }

    /// Summarizes the batch by the method and parameters of `config`. The query, budget, language,
    /// filters and `verbatim` are those that the task was made with.
    pub fn summary(&self, config: &Config) -> Summary {
        finish::summarize(self, config)
    }

    /// Leaves out the sentences that `stale` accepts, as it does boilerplate: they are neither
    /// told nor counted, and they do not make other sentences known.
    #[must_use]
    pub fn without(mut self, stale: impl Fn(Sentence<'_>) -> bool) -> Self {
        self.stale = self.corpus.sentences().filter(|&s| stale(s)).map(|s| s.id()).collect();
        self.stale.iter().for_each(|id| self.standings[id.index()] = Standing::Boilerplate);
        let distinct = distinct(self.corpus, &self.standings);
        Self { distinct, candidates: OnceLock::new(), cache: Mutex::default(), ..self }
    }

    /// Takes these sentences, and no others, as changed by an edit of a known document, and so as
    /// news however slight the change. Otherwise edits are recognised from the history.
    #[must_use]
    pub fn with_edited(mut self, sentences: impl IntoIterator<Item = SentenceId>) -> Self {
        self.verdicts.set_edited(sentences);
        self
    }

    /// From now on, only what the judge lets be told is tellable, and old news weighs less.
    pub(crate) fn screen(&mut self) {
        self.verdicts.prepare(self.tellable().map(|sentence| sentence.id()));
        self.screened = true;
    }

    /// Every document of the batch, with a mark for each sentence.
    pub fn marks(&self) -> Vec<crate::Marked> {
        crate::Marked::all(self.corpus, &self.verdicts)
    }

    /// The batch.
    pub fn corpus(&self) -> &'a Corpus {
        self.corpus
    }

    /// Whether it is no heading or boilerplate, and is unread word for word or is news again.
    pub(crate) fn is_tellable(&self, sentence: Sentence<'_>) -> bool {
        self.standing(sentence) <= Standing::Fragment
            && (!self.screened && self.history.find(sentence.fingerprint()).is_none()
                || self.verdicts.of(sentence.id()).is_tellable())
    }

    pub(crate) fn standing(&self, sentence: Sentence<'_>) -> Standing {
        self.standings[sentence.id().index()]
    }

    /// The distinct sentences that could be told.
    pub(crate) fn tellable(&self) -> impl Iterator<Item = Sentence<'a>> + Clone {
        self.distinct
            .iter()
            .map(|&id| self.corpus.sentence(id))
            .filter(|&sentence| self.is_tellable(sentence))
    }

    pub(crate) fn matches_query(&self, sentence: Sentence<'_>) -> bool {
        self.has_query_word(sentence.tokens())
    }

    pub(crate) fn title_matches_query(&self, document: usize) -> bool {
        self.has_query_word(self.corpus.title_tokens(document))
    }

    fn has_query_word(&self, tokens: &[Token]) -> bool {
        tokens.iter().any(|token| self.query_counts[token.term().index()] > 0.0)
    }

    pub(crate) fn candidate(&self, sentence: Sentence<'_>) -> Candidate {
        self.priced(if self.verbatim {
            Excerpt::whole(sentence.id())
        } else {
            self.cues.mend(sentence)
        })
    }

    pub(crate) fn priced(&self, excerpt: Excerpt) -> Candidate {
        Candidate { cost: self.allowance.cost(&excerpt, self.corpus), excerpt }
    }

    /// The tellable sentences that fit the budget, in reading order: those that stand alone, or
    /// if there are none, the others.
    pub(crate) fn candidates(&self) -> &[Candidate] {
        self.candidates.get_or_init(|| {
            let fitting = |worst: Standing| -> Vec<Candidate> {
                let standing = self.tellable().filter(|&sentence| self.standing(sentence) <= worst);
                standing
                    .map(|sentence| self.candidate(sentence))
                    .filter(|c| c.cost <= self.allowance.limit())
                    .collect()
            };
            Some(fitting(Standing::Sound))
                .filter(|sound| !sound.is_empty())
                .unwrap_or_else(|| fitting(Standing::Fragment))
        })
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

    pub(crate) fn salience(&self) -> Arc<Salience> {
        self.cached(|| self.with_background(|background| Salience::new(self.corpus, background)))
    }

    pub(crate) fn with_background<T>(&self, work: impl FnOnce(Background<'_>) -> T) -> T {
        let documents = self.history.document_count() as f32;
        let share = |key: Key| self.history.document_frequency(key) as f32 / documents;
        let known_share = (!self.history.is_empty()).then_some(&share as &dyn Fn(Key) -> f32);
        work(Background { query: &self.query_counts, known_share, words: self.allowance.words() })
    }

    /// The one value of its type for this task, which must not depend on any parameter.
    pub(crate) fn cached<T: Any + Send + Sync>(&self, make: impl FnOnce() -> T) -> Arc<T> {
        let cache = || self.cache.lock().unwrap_or_else(PoisonError::into_inner);
        let kept = cache().get(&TypeId::of::<T>()).cloned();
        kept.and_then(|value| value.downcast().ok()).unwrap_or_else(|| {
            // The lock is not held here, because `make` may ask for other values.
            let value = Arc::new(make());
            cache().insert(TypeId::of::<T>(), value.clone());
            value
        })
    }

    /// The choice of some of `candidates`, which have these scores.
    pub(crate) fn choice(candidates: &[Candidate], scores: &[f32], chosen: Vec<usize>) -> Choice {
        Choice {
            excerpts: chosen.into_iter().map(|index| candidates[index].excerpt.clone()).collect(),
            scores: candidates.iter().map(Candidate::id).zip(scores.iter().copied()).collect(),
            ..Choice::default()
        }
    }
}

impl std::fmt::Debug for Task<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Task").field("sentences", &self.standings.len()).finish_non_exhaustive()
    }
}

/// The query is stemmed in each language of the corpus, since it is too short to tell its own.
/// If none of its words occurs, the words that are near them in meaning stand in.
fn query_counts(query: &str, corpus: &Corpus) -> Vec<f32> {
    let mut counts = vec![0.0_f32; corpus.terms().len()];
    for language in corpus.languages() {
        let mut own: HashMap<usize, f32> = HashMap::new();
        for id in language
            .terms(query)
            .filter(|term| term.is_content())
            .filter_map(|term| corpus.term_id(term.key))
        {
            *own.entry(id.index()).or_default() += 1.0;
        }
        #[cfg(feature = "wordnet")]
        if own.is_empty() && language == tidings_text::Language::ENGLISH {
            own.extend(related_terms(query, corpus).map(|term| (term, 1.0)));
        }
        own.into_iter().for_each(|(term, count)| counts[term] = counts[term].max(count));
    }
    counts
}

#[cfg(feature = "wordnet")]
fn related_terms(query: &str, corpus: &Corpus) -> impl Iterator<Item = usize> {
    use tidings_similarity::wordnet::Meaning;
    use tidings_text::{Language, TermId, words};

    let is_content = |word: &&str| Language::ENGLISH.terms(word).any(|term| term.is_content());
    let asked: Vec<Meaning> =
        words(query).map(|word| &query[word]).filter(is_content).map(Meaning::of).collect();
    let terms = if asked.is_empty() { 0 } else { corpus.terms().len() };
    (0..terms).filter(move |&term| {
        let meaning = || Meaning::of(corpus.spelling(TermId(term as u32)));
        corpus.terms()[term].is_content() && asked.iter().any(|word| word.is_synonym_of(&meaning()))
    })
}

fn distinct(corpus: &Corpus, standings: &[Standing]) -> Vec<SentenceId> {
    let copy = |s: Sentence<'_>| (s.fingerprint(), standings[s.id().index()], s.id());
    let mut copies: Vec<_> = corpus.sentences().map(copy).collect();
    copies.par_sort_unstable();
    let mut is_kept = vec![false; standings.len()];
    for (_, standing, id) in copies.chunk_by(|a, b| a.0 == b.0).map(|same| same[0]) {
        is_kept[id.index()] = standing != Standing::Boilerplate;
    }
    (0..is_kept.len() as u32).map(SentenceId).filter(|id| is_kept[id.index()]).collect()
}
