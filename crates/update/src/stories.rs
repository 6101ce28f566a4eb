//! Which story each document belongs to.
//!
//! The constants of this module and those below it were set together, for pairwise F1 on the
//! topics of TAC 2011, DUC 2006 and 2007, RPM2, CSTNews and timeline17, and for few
//! merges within ordinary feeds.

mod linkage;
mod profile;
mod vectors;

use foldhash::HashMap;
use serde::{Deserialize, Serialize};
use tidings_text::Key;

pub use self::profile::Profile;
use self::{linkage::Forest, vectors::Vectors};

const THRESHOLD: f32 = 0.06;

/// Documents that report one event or subject.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Story {
    /// The indices of its new documents, the most typical first.
    pub documents: Vec<usize>,
    /// The index of the known story that it continues.
    pub known: Option<usize>,
    /// The document of that story which is nearest to the most typical new one, and their cosine.
    pub nearest: Option<(usize, f32)>,
}

/// Sorts documents into stories by average linkage, without being told how many there are.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct StoryGrouping {
    /// The least mean cosine between the documents of two groups that are one story. Small
    /// groups and tight ones need more.
    pub threshold: f32,
}

impl Default for StoryGrouping {
    fn default() -> Self {
        Self { threshold: THRESHOLD }
    }
}

impl StoryGrouping {
    /// Sorts the `new` documents into stories, some of which continue the `known` ones. A known
    /// story is given by some of its documents; it is never split, nor merged with another.
    ///
    /// Time and memory grow in proportion to the documents: each is compared with its nearest few.
    ///
    /// ```
    /// use tidings_text::{Corpus, Document};
    /// use tidings_update::{Profile, StoryGrouping};
    ///
    /// let documents = vec![
    ///     Document::new("a", "The ferry Marigold ran aground off Aldery in thick fog."),
    ///     Document::new("b", "Chipworks will close its Brennick plant in May."),
    ///     Document::new("c", "Tugs reached the Marigold, the ferry aground off Aldery."),
    /// ];
    /// let profiles = Profile::of_documents(&Corpus::new(documents, None)?);
    /// let stories = StoryGrouping::default().group(&profiles, &[]);
    /// assert_eq!(stories.iter().map(|story| story.documents.len()).collect::<Vec<_>>(), [2, 1]);
    /// # Ok::<(), tidings_text::TooLarge>(())
    /// ```
    pub fn group(&self, new: &[Profile], known: &[Vec<Profile>]) -> Vec<Story> {
        let vectors = Vectors::new(new.iter().chain(known.iter().flatten()));
        let mut forest = Forest::new(&vectors, new);
        let (mut start, mut spans) = (new.len(), Vec::new());
        for (index, story) in known.iter().enumerate() {
            forest.fix(start..start + story.len(), index);
            spans.push(start..start + story.len());
            start += story.len();
        }
        // Copies are one story, even those too short to be alike enough otherwise.
        let mut first_with: HashMap<Vec<Key>, usize> = HashMap::default();
        for (document, profile) in new.iter().enumerate().filter(|p| !p.1.terms().is_empty()) {
            let keys = profile.terms().iter().map(|term| term.0).collect();
            let first = *first_with.entry(keys).or_insert(document);
            if first != document {
                forest.merge(forest.root(first), document);
            }
        }
        drop(first_with);
        let edges = vectors.nearest(new.len(), self.threshold);
        // A group that has grown asks less of a straggler, so those left out get a second turn.
        for _ in 0..2 {
            forest.link(&edges, self.threshold);
        }
        drop(edges);

        let mut members: Vec<(usize, usize)> =
            (0..new.len()).map(|document| (forest.root(document), document)).collect();
        members.sort_unstable();
        let story = |members: &[(usize, usize)]| {
            let root = members[0].0;
            let mut documents: Vec<usize> = members.iter().map(|member| member.1).collect();
            documents.sort_by_cached_key(|&document| -forest.dot(root, vectors.row(document)));
            let old = forest.known(root).map_or(0..0, |story| spans[story].clone());
            let nearest = vectors.nearest_among(documents[0], old);
            Story { documents, known: forest.known(root), nearest }
        };
        let mut stories: Vec<Story> = members.chunk_by(|a, b| a.0 == b.0).map(story).collect();
        stories.sort_by_cached_key(|story| story.documents.iter().copied().min());
        stories
    }
}
