//! The summary of one story's new documents, before it is recorded.

use foldhash::HashSet;
use tidings::{Corpus, Document, History, Summarizer, Summary};
use tidings_text::{Sentence, SentenceId, fingerprint};
use tidings_update::{Novelty, Verdict};

use crate::{
    arrivals::Earlier,
    error::Result,
    run::{Given, Part, Shown, WHOLE_NAME},
    store::Store,
};

#[derive(Debug)]
pub(crate) struct Draft {
    pub(crate) corpus: Corpus,
    history: History,
    /// The sentences that must not be told, though `history` does not hold them.
    stale: HashSet<SentenceId>,
}

impl Draft {
    /// `earlier` has an entry for each document. A new story has no number yet.
    pub(crate) fn new(
        store: &Store,
        story: Option<u32>,
        corpus: Corpus,
        earlier: &[&Earlier],
    ) -> Result<Self> {
        let history = story.map(|story| store.recall(story, &corpus)).transpose()?;
        let (history, mut stale) = (history.unwrap_or_default(), HashSet::default());
        for sentence in corpus.sentences() {
            let print = sentence.fingerprint();
            // Of a shortened sentence the history has what was shown, so that the facts cut from
            // it are still news. The sentence itself is barred here.
            if history.find(print).is_none()
                && (earlier[sentence.document_index()].unchanged.contains(&print)
                    || store.has_seen(print)?)
            {
                stale.insert(sentence.id());
            }
        }
        Ok(Self { corpus, history, stale })
    }

    pub(crate) fn summary(&self, summarizer: &Summarizer) -> Summary {
        let task = summarizer.task(&self.history, &self.corpus);
        task.without(|sentence| self.stale.contains(&sentence.id())).summary(summarizer.config())
    }

    /// Summarizes again for as long as `summary` has a sentence that was seen outside the
    /// recalled history. For a story of a digest, `beside` has the fingerprints of what the
    /// stories above it show, and its facts are also judged against those of all other stories.
    pub(crate) fn settle(
        &mut self,
        store: &Store,
        summarizer: &Summarizer,
        mut summary: Summary,
        beside: Option<&HashSet<u64>>,
    ) -> Result<Summary> {
        loop {
            let told = || told(&self.corpus, &summary);
            let elsewhere = match beside {
                Some(_) => store.resembling(WHOLE_NAME, told().map(|told| told.0))?,
                None => History::new(),
            };
            let (mut novelty, mut repeats) = (Novelty::new(&elsewhere), Vec::new());
            for (sentence, text) in told() {
                let prints = [fingerprint(text), sentence.fingerprint()];
                if store.has_seen(prints[0])?
                    || beside.is_some_and(|shown| prints.iter().any(|p| shown.contains(p)))
                    || matches!(novelty.judge(sentence).verdict, Verdict::Known(_))
                {
                    repeats.push(sentence.id());
                }
            }
            let before = self.stale.len();
            self.stale.extend(repeats);
            if self.stale.len() == before {
                return Ok(summary);
            }
            summary = self.summary(summarizer);
        }
    }

    /// The known documents that `summary` cites as corrected.
    pub(crate) fn revised<'a>(&'a self, summary: &'a Summary) -> impl Iterator<Item = Document> {
        let known = self.history.batches().iter().rev().flat_map(|batch| batch.corpus.documents());
        let cited = summary.sentences().iter().filter_map(|sentence| sentence.revises());
        cited.filter_map(move |old| known.clone().find(|known| known.id == old.document).cloned())
    }

    /// What to record if `summary` is shown.
    pub(crate) fn part(&self, summary: &Summary) -> Part {
        let shown = told(&self.corpus, summary).map(|(sentence, text)| Shown {
            document: sentence.document_index() as u32,
            text: text.to_owned(),
            original: sentence.text().to_owned(),
        });
        Part {
            listed: !summary.sentences().is_empty(),
            documents: given(&self.corpus, 0..self.corpus.documents().len()),
            shown: shown.collect(),
            ..Part::default()
        }
    }
}

/// Some documents of a corpus, as they are stored.
pub(crate) fn given(corpus: &Corpus, indices: impl IntoIterator<Item = usize>) -> Vec<Given> {
    let given = |index| Given {
        row: 0,
        document: Document::clone(&corpus.documents()[index]),
        language: corpus.document_language(index),
    };
    indices.into_iter().map(given).collect()
}

/// Each sentence of a summary as it stands in the corpus, and as it is told.
fn told<'a>(
    corpus: &'a Corpus,
    summary: &'a Summary,
) -> impl Iterator<Item = (Sentence<'a>, &'a str)> {
    let sentences = summary.sentence_ids().into_iter().map(|id| corpus.sentence(id));
    sentences.zip(summary.sentences().iter().map(|sentence| sentence.text()))
}
