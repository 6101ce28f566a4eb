//! What is new in mixed documents, story by story.

mod groups;
mod title;

use foldhash::HashSet;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use tidings::{Config, Corpus, Document, Status, Summarizer, Summary};
use tidings_text::{LanguageChoice, count_words, fingerprint};

use self::groups::Group;
use crate::{
    Error, Kind, Pending, Turn,
    arrivals::Arrivals,
    draft::{Draft, given},
    error::Result,
    pending::Outcome,
    run::Part,
    store::Store,
};

/// A text shorter than this, such as a feed's "Comments", leaves the news to its headline.
const FEWEST_WORDS: usize = 6;

/// The stories that have news, the most widely reported first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Digest {
    /// Whether there is anything to show, and why not.
    pub status: Status,
    /// The stories that are told.
    pub stories: Vec<Story>,
    /// Those beyond the limit, and those of which no sentence fits. They have no sentences and
    /// are not recorded, so they are still new when their documents are given again.
    pub more: Vec<Story>,
}

/// One story of a [`Digest`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Story {
    /// Its number under the name, which it keeps from run to run. A new story that is not told
    /// has none yet.
    pub id: Option<u32>,
    /// The headline of its most typical first report. It too stays the same.
    pub title: String,
    /// The headline of its most typical new report, if that is not the title.
    pub headline: Option<String>,
    /// The ids of its new documents, by date and id.
    pub documents: Vec<String>,
    /// What they add. It is empty where the headlines are all the news.
    #[serde(flatten)]
    pub summary: Summary,
}

impl Turn {
    /// Sorts `documents` into stories, matches them with those known under this name, and
    /// summarizes what is new in at most `most_stories` of them. The budget is for each story.
    /// Settings are remembered as by [`follow`](Self::follow).
    ///
    /// # Errors
    ///
    /// If the name belongs to `follow`, the settings are invalid or the file cannot be read.
    pub fn digest(
        self,
        config: &Config,
        documents: Vec<Document>,
        most_stories: Option<usize>,
    ) -> Result<Pending<Digest>, Error> {
        self.prepare(Kind::Digest, config, documents, false, |store, summarizer, arrivals| {
            digest(store, summarizer, &arrivals, most_stories.unwrap_or(usize::MAX))
        })
    }
}

fn digest(
    store: &Store,
    summarizer: &Summarizer,
    arrivals: &Arrivals,
    most_stories: usize,
) -> Result<Outcome<Digest>> {
    let mut outcome =
        Outcome::new(Digest { status: Status::Ok, stories: Vec::new(), more: Vec::new() });
    let (groups, unchanged) = groups::sort(store, arrivals)?;
    outcome.parts.extend(unchanged.iter().map(|group| group.part(arrivals, 0)));
    let drafts = drafts(store, arrivals, &groups)?;
    let summaries: Vec<Summary> =
        drafts.par_iter().map(|draft| draft.summary(summarizer)).collect();

    let (mut last_story, mut shown) = (store.last_story()?, HashSet::default());
    let mut statuses = HashSet::default();
    for ((group, mut draft), summary) in groups.iter().zip(drafts).zip(summaries) {
        let mut summary = draft.settle(store, summarizer, summary, Some(&shown))?;
        if summary.status() == Status::NothingNew && has_news_in_headline(group, arrivals) {
            summary = Summary::empty(Status::Ok);
        }
        let status = summary.status();
        statuses.insert(status);
        let is_told = status == Status::Ok && outcome.output.stories.len() < most_stories;
        let is_done = is_told || status == Status::NothingNew;
        let id = group.story.or_else(|| is_done.then(|| next(&mut last_story)));
        let title = Some(group.latest_title());
        let part = Part { story: id.unwrap_or(0), title, listed: is_told, ..draft.part(&summary) };

        let documents = draft.corpus.documents().iter().map(|d| d.id.clone()).collect();
        let story = |summary| Story {
            id,
            title: group.title.clone(),
            headline: group.headline.clone(),
            documents,
            summary,
        };
        if is_told {
            let texts = part.shown.iter().flat_map(|shown| [&shown.text, &shown.original]);
            shown.extend(texts.map(|text| fingerprint(text)));
            outcome.revised.extend(draft.revised(&summary));
            outcome.output.stories.push(story(summary));
        } else if matches!(status, Status::Ok | Status::NothingFits) {
            outcome.output.more.push(story(Summary::empty(status)));
        }
        outcome.add(part, is_done);
    }
    if arrivals.replayed > 0 {
        statuses.insert(Status::NothingNew);
    }
    let telling = [Status::Ok, Status::NothingFits, Status::NothingNew, Status::NoMatch];
    let status = telling.into_iter().find(|status| statuses.contains(status));
    outcome.output.status = status.unwrap_or(Status::NothingNew);
    Ok(outcome)
}

/// Every document in its story, with nothing shown.
pub(crate) fn unlisted_parts(store: &Store, arrivals: &Arrivals) -> Result<Vec<Part>> {
    let (groups, unchanged) = groups::sort(store, arrivals)?;
    let mut last_story = store.last_story()?;
    let part = |group: &Group| {
        group.part(arrivals, if group.story.is_none() { next(&mut last_story) } else { 0 })
    };
    Ok(unchanged.iter().chain(&groups).map(part).collect())
}

fn next(number: &mut u32) -> u32 {
    *number = number.saturating_add(1);
    *number
}

impl Group {
    fn latest_title(&self) -> String {
        self.headline.as_ref().unwrap_or(&self.title).clone()
    }

    /// `number` is used if the story is new.
    fn part(&self, arrivals: &Arrivals, number: u32) -> Part {
        Part {
            story: self.story.unwrap_or(number),
            title: Some(self.latest_title()),
            documents: given(&arrivals.corpus, self.documents.iter().copied()),
            ..Part::default()
        }
    }
}

fn drafts(store: &Store, arrivals: &Arrivals, groups: &[Group]) -> Result<Vec<Draft>> {
    let all = &arrivals.corpus;
    let analyse = |Group { documents, .. }: &Group| {
        let first = all.document_language(documents[0]);
        let language = match documents.iter().all(|&index| all.document_language(index) == first) {
            true => LanguageChoice::Fixed(first),
            false => LanguageChoice::Detect(first),
        };
        Corpus::new(
            documents.iter().map(|&index| all.documents()[index].clone()).collect(),
            language,
        )
    };
    let corpora: Vec<Corpus> = groups.par_iter().map(analyse).collect::<Result<_, _>>()?;
    let draft = |(group, corpus): (&Group, Corpus)| {
        let earlier: Vec<_> = group.documents.iter().map(|&i| &arrivals.earlier[i]).collect();
        Draft::new(store, group.story, corpus, &earlier)
    };
    groups.iter().zip(corpora).map(draft).collect()
}

/// Whether a story that has no sentence to tell would still be news by a headline: that of a
/// document which is the first of its story or has next to no text.
fn has_news_in_headline(group: &Group, arrivals: &Arrivals) -> bool {
    group.documents.iter().any(|&index| {
        let document = &arrivals.corpus.documents()[index];
        arrivals.earlier[index].story.is_none()
            && document.title.is_some()
            && (group.story.is_none()
                || document.title.as_ref() != Some(&document.text)
                    && count_words(&document.text) < FEWEST_WORDS)
    })
}
