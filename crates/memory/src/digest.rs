//! What is new in mixed documents, story by story.

mod groups;
mod story;
mod telling;
mod tie;
mod title;

use foldhash::HashSet;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use tidings::{Config, Document, Status, Summary};

pub use self::story::Story;
use self::{groups::Group, telling::Telling};
use crate::{
    arrivals::Arrivals,
    draft::Lookup,
    error::{Error, Result},
    known::Search,
    pending::{Outcome, Pending},
    prepare::Work,
    run::{Kind, Part},
    turn::Turn,
};

/// So many stories are looked up and summarized at a time, which bounds the memory that they take.
const ROUND: usize = 512;

/// The stories that have news: those with a boosted word first, then those that most sources carry,
/// then the latest.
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
        self.prepare(Kind::Digest, config, documents, false, |work| {
            digest(work, most_stories.unwrap_or(usize::MAX))
        })
    }
}

fn digest(mut work: Work<'_>, most_stories: usize) -> Result<Outcome<Digest>> {
    let mut groups = groups::sort(&mut work)?;
    let Work { store, summarizer, has_old, .. } = work;
    let arrivals: &Arrivals = work.arrivals;
    let mut outcome =
        Outcome::new(Digest { status: Status::Ok, stories: Vec::new(), more: Vec::new() });
    let (mut search, mut last_story) = (Search::new(store), store.last_story()?);
    let (mut statuses, mut above) = (HashSet::default(), HashSet::default());
    statuses.extend(has_old.then_some(Status::NothingNew));
    let (on_query, all) = (arrivals.on_query(summarizer), groups.len());
    groups.retain(|group| group.documents.iter().any(|&index| on_query[index]));
    statuses.extend((groups.len() < all).then_some(Status::NoMatch));
    for groups in groups.chunks(ROUND) {
        let lookups = groups
            .iter()
            .map(|group| Lookup::new(&mut search, group.story(), arrivals, &group.documents));
        let lookups: Vec<Lookup<'_>> = lookups.collect::<Result<_>>()?;
        let tell = |(group, lookup): (&Group, Lookup<'_>)| {
            Ok(Telling::new(group, &lookup.draft(arrivals, summarizer)?, arrivals, summarizer))
        };
        let tellings: Vec<Telling> =
            groups.par_iter().zip(lookups).map(tell).collect::<Result<_>>()?;
        for (group, mut telling) in groups.iter().zip(tellings) {
            let has_room = outcome.output.stories.len() < most_stories;
            if has_room {
                telling.leave_out(&mut above);
            }
            let Telling { mut story, shown, revised } = telling;
            let status = story.summary.status();
            statuses.insert(status);
            let is_told = status == Status::Ok && has_room;
            if is_told || status == Status::NothingNew {
                let id = *story.id.get_or_insert_with(|| next(&mut last_story));
                let title = Some(story.headline.as_ref().unwrap_or(&story.title).clone());
                outcome.parts.push(Part {
                    story: id,
                    title,
                    listed: is_told,
                    documents: group.documents.clone(),
                    shown,
                });
            }
            if is_told {
                outcome.shown += group.documents.len();
                outcome.revised.extend(revised);
                outcome.output.stories.push(story);
            } else if matches!(status, Status::Ok | Status::NothingFits) {
                outcome.listed += group.documents.len();
                outcome.output.more.push(Story { summary: Summary::empty(status), ..story });
            }
        }
    }
    let telling = [Status::Ok, Status::NothingFits, Status::NothingNew, Status::NoMatch];
    let status = telling.into_iter().find(|status| statuses.contains(status));
    outcome.output.status = status.unwrap_or(Status::NothingNew);
    Ok(outcome)
}

/// Every document in its story, with nothing shown.
pub(crate) fn unlisted_parts(mut work: Work<'_>) -> Result<Vec<Part<usize>>> {
    let (groups, mut last_story) = (groups::sort(&mut work)?, work.store.last_story()?);
    let part = |group: Group| Part {
        story: group.story().unwrap_or_else(|| next(&mut last_story)),
        title: Some(title::of(&work.arrivals.corpus, &group.by_typicality)),
        documents: group.documents,
        ..Part::default()
    };
    Ok(groups.into_iter().map(part).collect())
}

fn next(number: &mut u32) -> u32 {
    *number = number.saturating_add(1);
    *number
}
