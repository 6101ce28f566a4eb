//! Sorts new documents into known stories and new ones.

use std::{cmp::Reverse, collections::BTreeMap};

use rusqlite::params;
use tidings::Corpus;
use tidings_update::{Profile, Recall, StoryGrouping};

use super::title::{headline, opening};
use crate::{arrivals::Arrivals, derive::MAIN_TERMS, error::Result, index::List, store::Store};

/// How many known documents are looked up for each new one. Their stories are the candidates.
const NEAREST: usize = 6;
/// A known story is represented by those documents, and by this many of its latest.
const LATEST: usize = 10;

/// The new documents of one story.
#[derive(Debug)]
pub(super) struct Group {
    /// Its number, if it is known.
    pub(super) story: Option<u32>,
    pub(super) title: String,
    /// That of the new documents, if the title is an older one.
    pub(super) headline: Option<String>,
    /// Indices into the arrivals, in rising order.
    pub(super) documents: Vec<usize>,
}

/// The groups that may hold news, the most widely reported first and then the latest; and apart
/// from them, those of documents that only repeat an earlier version.
pub(super) fn sort(store: &Store, arrivals: &Arrivals) -> Result<(Vec<Group>, Vec<Group>)> {
    let corpus = &arrivals.corpus;
    let [mut continued, mut unchanged]: [BTreeMap<u32, Vec<usize>>; 2] = Default::default();
    let (mut loose, mut profiles) = (Vec::new(), Vec::new());
    let all = Profile::of_later_documents(corpus, |sentence| {
        arrivals.earlier[sentence.document_index()].recurring.contains(&sentence.fingerprint())
    });
    for (index, profile) in all.into_iter().enumerate() {
        let earlier = &arrivals.earlier[index];
        let Some(story) = earlier.story else {
            loose.push(index);
            profiles.push(profile);
            continue;
        };
        let mut sentences = corpus.document_sentences(index);
        let is_same = sentences.all(|sentence| earlier.unchanged.contains(&sentence.fingerprint()));
        if is_same { &mut unchanged } else { &mut continued }.entry(story).or_default().push(index);
    }

    let (numbers, known): (Vec<u32>, Vec<_>) = store.stories_near(&profiles)?.into_iter().unzip();
    let mut groups = Vec::new();
    for story in StoryGrouping::default().group(&profiles, &known) {
        let mut documents: Vec<usize> = story.documents.iter().map(|&at| loose[at]).collect();
        if let Some(known) = story.known {
            continued.entry(numbers[known]).or_default().splice(..0, documents);
        } else {
            let title = headline(corpus, &documents).unwrap_or_else(|| opening(corpus, &documents));
            documents.sort_unstable();
            groups.push(Group { story: None, title, headline: None, documents });
        }
    }
    groups.extend(store.titled(corpus, continued)?);
    groups.sort_by_key(|Group { documents, .. }| {
        let latest = documents.last().and_then(|&index| corpus.documents()[index].date);
        (Reverse((documents.len(), latest)), documents[0])
    });
    Ok((groups, store.titled(corpus, unchanged)?))
}

impl Store {
    pub(super) fn last_story(&self) -> Result<u32> {
        let sql = "SELECT story FROM parts WHERE name = ? ORDER BY story DESC LIMIT 1";
        Ok(self.first(sql)?.unwrap_or(0))
    }

    fn stories_near(&self, profiles: &[Profile]) -> Result<BTreeMap<u32, Vec<Profile>>> {
        let mut recall = Recall::new(|term, most| self.latest(List::About(term), most));
        let mut nearest = Vec::new();
        for profile in profiles {
            let terms = profile.terms().iter().take(MAIN_TERMS).map(|term| term.0);
            nearest.extend(recall.best(terms, 2, NEAREST)?);
        }
        nearest.sort_unstable();
        nearest.dedup();
        let mut stories: BTreeMap<u32, BTreeMap<u32, Profile>> = BTreeMap::new();
        for document in nearest {
            let sketch = self.sketch(document)?;
            stories.entry(sketch.story).or_default().insert(document, sketch.profile);
        }
        let fill = |(story, mut documents): (u32, BTreeMap<u32, Profile>)| {
            for document in self.latest(List::Story(story), LATEST)? {
                documents.insert(document, self.sketch(document)?.profile);
            }
            Ok((story, documents.into_values().collect()))
        };
        stories.into_iter().map(fill).collect()
    }

    /// The documents of each story come with the most typical first.
    fn titled(&self, corpus: &Corpus, stories: BTreeMap<u32, Vec<usize>>) -> Result<Vec<Group>> {
        let mut first_title = self.db.prepare_cached(
            "SELECT coalesce(title, '') FROM parts WHERE name = ? AND story = ? ORDER BY id LIMIT 1",
        )?;
        let group = |(story, mut documents): (u32, Vec<usize>)| {
            let title = first_title.query_row(params![self.id, story], |row| row.get(0))?;
            let headline = headline(corpus, &documents).filter(|headline| *headline != title);
            documents.sort_unstable();
            Ok(Group { story: Some(story), title, headline, documents })
        };
        stories.into_iter().map(group).collect()
    }
}
