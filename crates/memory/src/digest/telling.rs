//! What there is to tell of one story, and under which heading.

use foldhash::HashSet;
use tidings::{Document, Status, Summarizer, Summary};
use xxhash_rust::xxh3::xxh3_64;

use super::{groups::Group, story::Story, title};
use crate::{
    arrivals::Arrivals,
    draft::{Draft, shown},
    item::is_headline,
    run::Shown,
    templates::is_closed,
};

pub(super) struct Telling {
    /// A new story has no number yet.
    pub(super) story: Story,
    pub(super) shown: Vec<Shown>,
    /// The known documents that it cites.
    pub(super) revised: Vec<Document>,
}

impl Telling {
    pub(super) fn new(
        group: &Group,
        draft: &Draft<'_>,
        arrivals: &Arrivals,
        summarizer: &Summarizer,
    ) -> Self {
        let (corpus, documents) = (&*draft.corpus, draft.corpus.documents());
        let mut order: Vec<usize> = group
            .by_typicality
            .iter()
            .filter_map(|index| group.documents.binary_search(index).ok())
            .collect();
        let has_text = !documents.iter().all(is_headline);
        let mut summary = Summary::empty(Status::NothingNew);
        if has_text || summarizer.config().query.is_some() {
            summary = draft.summary(!has_text);
        }
        if !has_text && summary.status() != Status::NoMatch {
            summary = Summary::empty(Status::NothingNew);
        }
        let (mut told, revised) = (draft.shown(&summary), draft.revised(&summary).collect());
        if summary.status() == Status::NothingNew {
            let headline = |place: usize| {
                corpus.document_sentences(place).next().filter(|_| is_headline(&documents[place]))
            };
            let is_first = |place: usize| {
                group.known.is_none()
                    && documents[place].title.is_some()
                    && arrivals.each[group.documents[place]].earlier.unchanged.is_empty()
            };
            let is_news = |&place: &usize| {
                headline(place).map_or_else(|| is_first(place), |headline| draft.is_news(headline))
            };
            if let Some(place) = order.iter().copied().find(is_news) {
                told.extend(headline(place).map(|headline| shown(headline, headline.text())));
                (summary, order) = (Summary::empty(Status::Ok), vec![place]);
            }
        }

        let heading = title::of_update(corpus, &order, &summary, group.known.is_some());
        let tie = group.known.as_ref();
        let may_be_named = |earlier: &String| {
            let is_a_headline =
                !is_closed(earlier) && !earlier.ends_with('…') || earlier.ends_with(['?', '!']);
            is_a_headline && *earlier != heading && !title::is_outdated(earlier, &summary, true)
        };
        let title = tie.map_or(&heading, |tie| &tie.title).clone();
        let story = Story {
            id: group.story(),
            follows: tie.and_then(|tie| tie.follows.clone()).filter(may_be_named),
            headline: (heading != title).then_some(heading),
            title,
            documents: documents.iter().map(|document| document.id.clone()).collect(),
            summary,
        };
        Self { story, shown: told, revised }
    }

    /// Leaves out the sentences that a story `above` has, and adds its own to those. A story that
    /// loses them all is still told by its heading.
    pub(super) fn leave_out(&mut self, above: &mut HashSet<u64>) {
        let is_first: Vec<bool> = self
            .shown
            .iter()
            .map(|shown| above.insert(xxh3_64(shown.original.as_bytes())))
            .collect();
        if is_first.contains(&false) && !self.story.summary.sentences().is_empty() {
            self.story.summary.retain(|place| is_first[place]);
            let mut is_first = is_first.iter();
            self.shown.retain(|_| is_first.next() == Some(&true));
        }
    }
}
