//! The judgements of one batch, each made once.

use std::sync::OnceLock;

use foldhash::HashSet;
use tidings_text::{Corpus, Sentence, SentenceId};

use crate::{Difference, Judgement, Novelty, Statement, Verdict, versions::EarlierVersion};

static UNLIKE: Judgement = Judgement::unlike();

/// Judges each sentence of a corpus when it is first asked about, and keeps the answer.
///
/// A sentence that an edit of a known document changed is always news, however slight the change.
#[derive(Debug)]
pub struct Verdicts<'a> {
    novelty: Novelty<'a>,
    corpus: &'a Corpus,
    /// For each sentence; empty if nothing is known.
    judgements: Vec<OnceLock<Box<Judgement>>>,
    edits: Edits,
}

#[derive(Debug)]
enum Edits {
    /// For each document, worked out from the history when needed.
    Detected(Vec<OnceLock<Option<EarlierVersion>>>),
    Given(HashSet<SentenceId>),
}

impl<'a> Verdicts<'a> {
    /// Nothing is judged yet.
    pub fn new(novelty: Novelty<'a>, corpus: &'a Corpus) -> Self {
        fn cells<T>(count: usize) -> Vec<OnceLock<T>> {
            std::iter::repeat_with(OnceLock::new).take(count).collect()
        }
        let knows = usize::from(!novelty.history().is_empty());
        let edits = Edits::Detected(cells(knows * corpus.documents().len()));
        Self { novelty, corpus, judgements: cells(knows * corpus.sentences().len()), edits }
    }

    /// Takes these sentences, and no others, as changed by an edit. A store that keeps whole
    /// documents knows that better than the part of it that a history holds.
    pub fn set_edited(&mut self, sentences: impl IntoIterator<Item = SentenceId>) {
        self.edits = Edits::Given(sentences.into_iter().collect());
        self.judgements.iter_mut().for_each(|cell| drop(cell.take()));
    }

    /// What judges the sentences.
    pub fn novelty(&self) -> Novelty<'a> {
        self.novelty
    }

    /// The judgement of a sentence of the corpus.
    pub fn of(&self, id: SentenceId) -> &Judgement {
        let Some(cell) = self.judgements.get(id.index()) else { return &UNLIKE };
        match cell.get() {
            Some(judgement) => judgement,
            None => self.keep(id, self.novelty.judge(self.corpus.sentence(id))),
        }
    }

    /// Judges many sentences at once, which is quicker than asking for each.
    pub fn prepare(&self, ids: impl IntoIterator<Item = SentenceId>) {
        let is_open = |id: &SentenceId| {
            self.judgements.get(id.index()).is_some_and(|cell| cell.get().is_none())
        };
        let open = ids.into_iter().filter(is_open).map(|id| self.corpus.sentence(id).into());
        let open: Vec<Statement<'_>> = open.collect();
        for (statement, judgement) in open.iter().zip(self.novelty.judge_all(&open)) {
            self.keep(statement.sentence.id(), judgement);
        }
    }

    /// Whether an edit of a known document brought this sentence.
    pub fn is_edited(&self, sentence: Sentence<'_>) -> bool {
        let (history, index) = (self.novelty.history(), sentence.document_index());
        match &self.edits {
            Edits::Given(sentences) => sentences.contains(&sentence.id()),
            Edits::Detected(versions) => versions.get(index).is_some_and(|cell| {
                let version = cell.get_or_init(|| EarlierVersion::of(self.corpus, index, history));
                version.as_ref().is_some_and(|version| version.lacks(sentence, history))
            }),
        }
    }

    fn keep(&self, id: SentenceId, mut judgement: Judgement) -> &Judgement {
        if judgement.known_chance > 0.0 && self.is_edited(self.corpus.sentence(id)) {
            (judgement.known_chance, judgement.difference) = (0.0, Difference::Marked);
            if judgement.is_known() {
                judgement.verdict = Verdict::New;
            }
        }
        self.judgements[id.index()].get_or_init(|| judgement.into())
    }
}
