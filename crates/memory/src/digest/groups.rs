//! Sorts new documents into known stories and new ones.

use std::{cmp::Reverse, collections::BTreeMap};

use foldhash::HashSet;
use rusqlite::{OptionalExtension, params};
use tidings_update::{Profile, Recall, StoryGrouping};

use crate::{
    arrivals::Arrivals,
    earlier::has,
    error::Result,
    index::List,
    phrases,
    prepare::Work,
    run::Part,
    sketch::{main_terms, rounded},
    store::Store,
    templates::source,
};

/// How many known documents are looked up for each new one. Their stories are the candidates.
const NEAREST: usize = 6;
/// A known story is represented by those documents, and by this many of its latest.
const LATEST: u32 = 10;

/// The new documents of one story.
#[derive(Debug)]
pub(super) struct Group {
    pub(super) known: Option<Known>,
    /// Indices into the arrivals, in rising order.
    pub(super) documents: Vec<usize>,
    /// The same, the most typical first.
    pub(super) by_typicality: Vec<usize>,
}

/// The story of earlier runs that a group continues.
#[derive(Debug)]
pub(super) struct Known {
    pub(super) story: u32,
    pub(super) title: String,
    /// Whether the tie is beyond doubt.
    pub(super) is_sure: bool,
    /// Whether its title was in the output, or marked read.
    pub(super) was_seen: bool,
}

impl Group {
    pub(super) fn story(&self) -> Option<u32> {
        self.known.as_ref().map(|known| known.story)
    }

    fn new(by_typicality: Vec<usize>, known: Option<Known>) -> Self {
        let mut documents = by_typicality.clone();
        documents.sort_unstable();
        Self { known, documents, by_typicality }
    }
}

/// The groups in the order of the digest. The arrivals get their profiles on the way.
pub(super) fn sort(Work { store, arrivals, boost, .. }: &mut Work<'_>) -> Result<Vec<Group>> {
    let Arrivals { corpus, each, .. } = &mut **arrivals;
    let profiles = Profile::of_later_documents(corpus, |sentence| {
        has(&each[sentence.document_index()].earlier.recurring, sentence.fingerprint())
    });
    // For each known story, its new documents and whether it is sure of them.
    let mut continued: BTreeMap<u32, (Vec<usize>, bool)> = BTreeMap::new();
    let (mut loose, mut loose_profiles) = (Vec::new(), Vec::new());
    for (index, profile) in profiles.into_iter().map(rounded).enumerate() {
        if let Some(story) = each[index].earlier.story {
            continued.entry(story).or_insert((Vec::new(), true)).0.push(index);
            each[index].sketch.profile = profile;
        } else {
            loose.push(index);
            loose_profiles.push(profile);
        }
    }
    let (numbers, known): (Vec<u32>, Vec<_>) =
        store.stories_near(&loose_profiles)?.into_iter().unzip();
    let mut groups = Vec::new();
    for story in StoryGrouping::default().group(&loose_profiles, &known) {
        let documents: Vec<usize> = story.documents.iter().map(|&at| loose[at]).collect();
        match story.known {
            Some(known) => drop(
                continued
                    .entry(numbers[known])
                    .or_insert((Vec::new(), story.is_sure))
                    .0
                    .splice(..0, documents),
            ),
            None => groups.push(Group::new(documents, None)),
        }
    }
    loose
        .into_iter()
        .zip(loose_profiles)
        .for_each(|(index, profile)| each[index].sketch.profile = profile);
    for (story, (documents, is_sure)) in continued {
        groups.push(Group::new(documents, store.known(story, is_sure)?));
    }

    let is_boosted = phrases::found_in(corpus, boost)?;
    groups.sort_by_cached_key(|Group { documents, .. }| {
        // A file on its own is a source of its own.
        let sources: HashSet<_> = documents
            .iter()
            .map(|&index| source(&corpus.documents()[index]).ok_or(index))
            .collect();
        let latest = documents.last().and_then(|&index| corpus.documents()[index].date);
        (
            Reverse((documents.iter().any(|&index| is_boosted[index]), sources.len(), latest)),
            documents[0],
        )
    });
    Ok(groups)
}

impl Store {
    pub(super) fn last_story(&self) -> Result<u32> {
        let sql = "SELECT story FROM parts WHERE name = ? ORDER BY story DESC LIMIT 1";
        Ok(self.first(sql)?.unwrap_or(0))
    }

    fn stories_near(&self, profiles: &[Profile]) -> Result<BTreeMap<u32, Vec<Profile>>> {
        let mut recall = Recall::new(|term, most| self.latest(List::About(term), most));
        let mut nearest = Vec::new();
        for profile in profiles.iter().filter(|_| self.id.is_some()) {
            nearest.extend(recall.best(main_terms(profile), 2, NEAREST)?);
        }
        nearest.sort_unstable();
        nearest.dedup();
        let mut stories: BTreeMap<u32, BTreeMap<u32, Profile>> = BTreeMap::new();
        for document in nearest {
            let (story, sketch) = self.sketch(document)?;
            stories.entry(story).or_default().insert(document, sketch.profile);
        }
        let mut latest = self.db.prepare_cached(
            "SELECT documents.id FROM parts JOIN documents ON part = parts.id
             WHERE name = ? AND story = ? ORDER BY parts.id DESC, documents.id DESC LIMIT ?",
        )?;
        let fill = |(story, mut documents): (u32, BTreeMap<u32, Profile>)| {
            for document in latest.query_map(params![self.id, story, LATEST], |row| row.get(0))? {
                if let std::collections::btree_map::Entry::Vacant(entry) =
                    documents.entry(document?)
                {
                    let profile = self.sketch(*entry.key())?.1.profile;
                    entry.insert(profile);
                }
            }
            Ok((story, documents.into_values().collect()))
        };
        stories.into_iter().map(fill).collect()
    }

    fn known(&self, story: u32, is_sure: bool) -> Result<Option<Known>> {
        let sql = "SELECT parts.id, listed OR read FROM parts JOIN runs ON runs.id = run
                   WHERE parts.name = ? AND story = ? ORDER BY parts.id LIMIT 1";
        let first =
            self.db.prepare_cached(sql)?.query_row(params![self.id, story], |row| row.try_into());
        let Some((part, was_seen)) = first.optional()? else { return Ok(None) };
        Ok(Some(Known { story, title: Part::load_title(&self.db, part)?, is_sure, was_seen }))
    }
}
