//! The summary of one story's new documents. All that must not be told is settled beforehand.

use std::borrow::Cow;

use tidings::{Corpus, Document, History, Summarizer, Summary};
use tidings_text::{Sentence, SentenceId};
use tidings_update::Novelty;

use crate::{
    arrivals::Arrivals,
    earlier::has,
    error::Result,
    item::is_headline,
    known::{Recalled, Search, distinct},
    run::{Shown, WHOLE_NAME},
};

/// What the file says of a sentence.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Past {
    None,
    /// Another story has a fact in like words.
    Elsewhere,
    /// An edit has brought it into a known document. Stock words too are then news about this item,
    /// whatever other items have had them.
    Edited,
    /// It was shown, or stood in its document's last version. If the story's history has it, that
    /// decides, since a later report may have reversed it.
    Seen,
    CutOff,
}

/// What the file knows of some arrivals. The rest of the work needs no file, and so runs in parallel.
#[derive(Debug)]
pub(crate) struct Lookup<'a> {
    members: &'a [usize],
    /// For each of their sentences.
    pasts: Vec<Past>,
    own: Recalled,
    /// Facts of other stories. They make a sentence known, but it never revises them.
    elsewhere: Recalled,
}

#[derive(Debug)]
pub(crate) struct Draft<'a> {
    pub(crate) corpus: Cow<'a, Corpus>,
    history: History,
    /// For each sentence, whether it must not be told though `history` does not hold it.
    barred: Vec<bool>,
    edited: Vec<SentenceId>,
    summarizer: &'a Summarizer,
}

impl<'a> Lookup<'a> {
    /// `members` are in rising order. A new story has no number yet.
    pub(crate) fn new(
        search: &mut Search<'_>,
        story: Option<u32>,
        arrivals: &Arrivals,
        members: &'a [usize],
    ) -> Result<Self> {
        let store = search.store;
        let sentences =
            || members.iter().flat_map(|&index| arrivals.corpus.document_sentences(index));
        let own =
            story.map(|story| search.story(story, sentences())).transpose()?.unwrap_or_default();
        let mut pasts = Vec::new();
        for sentence in sentences() {
            let (print, earlier) =
                (sentence.fingerprint(), &arrivals.each[sentence.document_index()].earlier);
            pasts.push(if arrivals.is_cut_off(sentence) {
                Past::CutOff
            } else if !earlier.unchanged.is_empty() && has(&earlier.stock, print) {
                Past::Edited
            } else if has(&earlier.unchanged, print) || store.has_seen(print)? {
                Past::Seen
            } else if earlier.unchanged.is_empty() {
                Past::None
            } else {
                Past::Edited
            });
        }
        let mut elsewhere = Vec::new();
        for (sentence, past) in sentences().zip(&mut pasts) {
            if *past == Past::None && story != Some(WHOLE_NAME) {
                let mut facts = search.rewordings(sentence)?;
                facts.retain(|fact| own.binary_search(fact).is_err());
                *past = if facts.is_empty() { Past::None } else { Past::Elsewhere };
                elsewhere.extend(facts);
            }
        }
        Ok(Self {
            members,
            pasts,
            own: store.recalled(&own)?,
            elsewhere: store.recalled(&distinct(elsewhere))?,
        })
    }

    pub(crate) fn draft<'d>(
        self,
        Arrivals { corpus, .. }: &'d Arrivals,
        summarizer: &'d Summarizer,
    ) -> Result<Draft<'d>> {
        let corpus = match self.members.len() == corpus.documents().len() {
            true => Cow::Borrowed(corpus),
            false => Cow::Owned(Corpus::gather(self.members.iter().map(|&index| (corpus, index)))),
        };
        let (history, elsewhere) = (self.own.history()?, self.elsewhere.history()?);
        let with_past = || corpus.sentences().zip(self.pasts.iter().copied());
        let alike = with_past().filter(|each| each.1 == Past::Elsewhere).map(|each| each.0.into());
        let judgements = novelty(summarizer, &elsewhere).judge_all(&alike.collect::<Vec<_>>());
        let mut judgements = judgements.into_iter();
        let is_barred = |(sentence, past): (Sentence<'_>, Past)| match past {
            Past::Elsewhere => judgements.next().is_some_and(|judgement| judgement.is_known()),
            Past::None | Past::Edited => false,
            Past::Seen => history.find(sentence.fingerprint()).is_none(),
            Past::CutOff => true,
        };
        let edited = with_past().filter(|each| each.1 == Past::Edited);
        let edited = edited.map(|each| each.0.id()).collect();
        let barred = with_past().map(is_barred).collect();
        Ok(Draft { corpus, history, barred, edited, summarizer })
    }
}

fn novelty<'a>(summarizer: &'a Summarizer, history: &'a History) -> Novelty<'a> {
    Novelty::with_judge(history, summarizer.config().judge())
}

impl Draft<'_> {
    /// With or without the items that are only a headline.
    pub(crate) fn summary(&self, with_headlines: bool) -> Summary {
        let is_out = |sentence: Sentence<'_>| {
            self.barred[sentence.id().index()]
                || !with_headlines && is_headline(sentence.document())
        };
        let task = self.summarizer.task(&self.history, &self.corpus);
        task.with_edited(self.edited.iter().copied())
            .without(is_out)
            .summary(self.summarizer.config())
    }

    pub(crate) fn is_news(&self, sentence: Sentence<'_>) -> bool {
        !self.barred[sentence.id().index()]
            && novelty(self.summarizer, &self.history).judge(sentence).is_tellable()
    }

    /// The known documents that `summary` cites as corrected.
    pub(crate) fn revised<'a>(&'a self, summary: &'a Summary) -> impl Iterator<Item = Document> {
        let known = self.history.batches().iter().rev().flat_map(|batch| batch.corpus.documents());
        let cited = summary.sentences().iter().filter_map(|sentence| sentence.revises());
        cited.filter_map(move |old| known.clone().find(|known| known.id == old.document).cloned())
    }

    /// What to record if `summary` is shown.
    pub(crate) fn shown(&self, summary: &Summary) -> Vec<Shown> {
        let sentences = summary.sentence_ids().into_iter().map(|id| self.corpus.sentence(id));
        sentences
            .zip(summary.sentences())
            .map(|(sentence, told)| shown(sentence, told.text()))
            .collect()
    }
}

pub(crate) fn shown(sentence: Sentence<'_>, text: &str) -> Shown {
    Shown {
        document: sentence.document_index() as u32,
        text: text.to_owned(),
        original: sentence.identity().into_owned(),
    }
}
