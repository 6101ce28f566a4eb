//! Sorts new documents into known stories and new ones.

use std::{cmp::Reverse, collections::BTreeMap};

use foldhash::{HashMap, HashSet};
use rusqlite::params;
use tidings::Corpus;
use tidings_update::{Profile, Recall, StoryGrouping};
use xxhash_rust::xxh3::xxh3_64;

use super::tie::Tie;
use crate::{
    arrivals::Arrivals,
    earlier::has,
    error::Result,
    index::List,
    phrases,
    prepare::Work,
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
    pub(super) known: Option<Tie>,
    /// Indices into the arrivals, in rising order.
    pub(super) documents: Vec<usize>,
    /// The same, the most typical first.
    pub(super) by_typicality: Vec<usize>,
}

impl Group {
    pub(super) fn story(&self) -> Option<u32> {
        self.known.as_ref().map(|known| known.story)
    }

    fn new(by_typicality: Vec<usize>, known: Option<Tie>) -> Self {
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
    // For each known story, its new documents and the stored one that they are sure to follow.
    let mut continued: BTreeMap<u32, (Vec<usize>, Option<u32>)> = BTreeMap::new();
    let (mut loose, mut loose_profiles) = (Vec::new(), Vec::new());
    for (index, profile) in profiles.into_iter().map(rounded).enumerate() {
        if let Some((story, version)) = each[index].earlier.story {
            continued.entry(story).or_insert((Vec::new(), Some(version))).0.push(index);
            each[index].sketch.profile = profile;
        } else {
            loose.push(index);
            let source =
                source(&corpus.documents()[index]).map(|source| xxh3_64(source.as_bytes()));
            loose_profiles.push(source.into_iter().fold(profile, Profile::with_source));
        }
    }
    let (mut numbers, mut known) = (Vec::new(), Vec::new());
    for (story, documents) in store.stories_near(&loose_profiles)? {
        let (rows, profiles): (Vec<u32>, Vec<Profile>) = documents.into_iter().unzip();
        numbers.push((story, rows));
        known.push(profiles);
    }
    let mut groups = Vec::new();
    for story in StoryGrouping::default().group(&loose_profiles, &known) {
        let indices = |places: &[usize]| places.iter().map(|&at| loose[at]).collect::<Vec<_>>();
        let Some(((number, rows), nearest)) =
            story.known.map(|known| &numbers[known]).zip(story.nearest)
        else {
            groups.push(Group::new(indices(&story.documents), None));
            continue;
        };
        let is_of_feeds =
            story.documents.iter().all(|&at| source(&corpus.documents()[loose[at]]).is_some());
        let mut events = if is_of_feeds {
            events(&story.documents, &loose_profiles)
        } else {
            vec![story.documents]
        };
        let documents = indices(&events.remove(0));
        groups.extend(events.iter().map(|event| Group::new(indices(event), None)));
        let (row, cosine) = (rows[nearest.0], nearest.1);
        let sure = store
            .is_sure(&corpus.documents()[documents[0]], row, cosine, sources(corpus, &documents))?
            .then_some(row);
        continued.entry(*number).or_insert((Vec::new(), sure)).0.splice(..0, documents);
    }
    loose
        .into_iter()
        .zip(loose_profiles)
        .for_each(|(index, profile)| each[index].sketch.profile = profile);
    for (story, (documents, followed)) in continued {
        groups.push(Group::new(documents, Some(store.tie(story, followed)?)));
    }

    Ok(ranked(groups, corpus, &phrases::found_in(corpus, boost)?))
}

/// Boosted stories first, and then those of the most sources. Among equals the sources take turns,
/// each with its latest, so that a busy feed does not fill the page.
fn ranked(mut groups: Vec<Group>, corpus: &Corpus, is_boosted: &[bool]) -> Vec<Group> {
    let latest = |group: &Group| group.documents.last().map(|&index| &corpus.documents()[index]);
    groups.sort_by_cached_key(|group| {
        (Reverse(latest(group).and_then(|document| document.date)), group.documents[0])
    });
    let mut turns: HashMap<_, usize> = HashMap::default();
    let rank = |group: Group| {
        let weight = (
            group.documents.iter().any(|&index| is_boosted[index]),
            sources(corpus, &group.documents),
        );
        let turn = latest(&group).and_then(source).map(|source| {
            *turns.entry((weight, source)).and_modify(|turn| *turn += 1).or_default()
        });
        ((Reverse(weight), turn.unwrap_or(0)), group)
    };
    let mut ranked: Vec<_> = groups.into_iter().map(rank).collect();
    ranked.sort_by_key(|ranked| ranked.0);
    ranked.into_iter().map(|ranked| ranked.1).collect()
}

/// How many different ones some documents have. A file on its own is a source of its own.
fn sources(corpus: &Corpus, documents: &[usize]) -> usize {
    documents
        .iter()
        .map(|&index| source(&corpus.documents()[index]).ok_or(index))
        .collect::<HashSet<_>>()
        .len()
}

/// Two items may each be near an old story and have nothing to do with each other. So the items
/// that continue one are sorted again by themselves. The first item's event comes first.
fn events(items: &[usize], profiles: &[Profile]) -> Vec<Vec<usize>> {
    if items.len() == 1 {
        return vec![items.to_vec()];
    }
    let profiles: Vec<Profile> = items.iter().map(|&at| profiles[at].clone()).collect();
    let event = |mut story: tidings_update::Story| {
        story.documents.sort_unstable();
        story.documents.into_iter().map(|at| items[at]).collect()
    };
    StoryGrouping::default().group(&profiles, &[]).into_iter().map(event).collect()
}

impl Store {
    pub(super) fn last_story(&self) -> Result<u32> {
        let sql = "SELECT story FROM parts WHERE name = ? ORDER BY story DESC LIMIT 1";
        Ok(self.first(sql)?.unwrap_or(0))
    }

    fn stories_near(&self, profiles: &[Profile]) -> Result<BTreeMap<u32, BTreeMap<u32, Profile>>> {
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
            Ok((story, documents))
        };
        stories.into_iter().map(fill).collect()
    }
}
