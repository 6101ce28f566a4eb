//! Tells new documents from those that were given before, whole or in an earlier version.

use foldhash::{HashMap, HashSet};
use tidings::{Corpus, Document, Language};
use tidings_text::LanguageChoice;

use crate::{
    derive::{content_key, prints},
    error::Result,
    index::List,
    store::Store,
};

/// How many earlier documents are looked at for each sentence, and compared with each document.
const CANDIDATES: usize = 8;
/// Unrelated items of one feed may have this many sentences in common.
const FOOTER: usize = 4;

/// The documents of a run, less those that were given before.
#[derive(Debug)]
pub(crate) struct Arrivals {
    pub(crate) corpus: Corpus,
    /// For each document of the corpus.
    pub(crate) earlier: Vec<Earlier>,
    /// How many documents were left out.
    pub(crate) replayed: usize,
}

/// What the earlier versions of a document had, if there were any.
#[derive(Debug, Default)]
pub(crate) struct Earlier {
    /// The fingerprints of the sentences that they share with it.
    pub(crate) unchanged: HashSet<u64>,
    /// Their story, if they share enough to be sure of it.
    pub(crate) story: Option<u32>,
    /// The fingerprints of its sentences that any earlier document had.
    pub(crate) recurring: HashSet<u64>,
}

impl Store {
    /// With `to_be_read`, a document counts as given before only if it was marked read.
    pub(crate) fn arrivals(
        &self,
        documents: Vec<Document>,
        language: Option<Language>,
        to_be_read: bool,
    ) -> Result<Arrivals> {
        let (given, mut fresh) = (documents.len(), Vec::new());
        for mut document in documents {
            let key = content_key(&document);
            if !self.holds(if to_be_read { List::Read(key) } else { List::Content(key) })? {
                if document.text.trim().is_empty() {
                    document.text = document.title.clone().unwrap_or_default();
                }
                fresh.push(document);
            }
        }
        let replayed = given - fresh.len();
        fresh.retain(|document| !document.text.trim().is_empty());
        let language = match language {
            Some(language) => LanguageChoice::Fixed(language),
            None => LanguageChoice::Detect(self.usual_language()?),
        };
        let corpus = Corpus::new(fresh, language)?;
        let earlier = (0..corpus.documents().len()).map(|index| self.earlier(&corpus, index));
        Ok(Arrivals { earlier: earlier.collect::<Result<_>>()?, corpus, replayed })
    }

    fn usual_language(&self) -> Result<Language> {
        let code: Option<String> = self.first(
            "SELECT language FROM documents WHERE part =
             (SELECT id FROM parts WHERE name = ? ORDER BY story DESC, id DESC LIMIT 1) LIMIT 1",
        )?;
        Ok(code.and_then(|code| code.parse().ok()).unwrap_or(Language::ENGLISH))
    }

    fn earlier(&self, corpus: &Corpus, index: usize) -> Result<Earlier> {
        let (prints, mut earlier) = (prints(corpus, index), Earlier::default());
        let mut votes: HashMap<u32, usize> = HashMap::default();
        for &print in &prints {
            for holder in self.latest(List::Holding(print), CANDIDATES)? {
                *votes.entry(holder).or_default() += 1;
                earlier.recurring.insert(print);
            }
        }
        let mut candidates: Vec<(usize, u32)> = votes.into_iter().map(|(id, n)| (n, id)).collect();
        candidates.sort_unstable_by(|a, b| b.cmp(a));
        let namesakes = self.latest(List::Source(&corpus.documents()[index].id), CANDIDATES)?;

        for &(_, candidate) in candidates.iter().take(CANDIDATES) {
            let old = self.sketch(candidate)?;
            let shared = old.prints.iter().filter(|print| prints.binary_search(print).is_ok());
            let counts = [shared.clone().count(), old.prints.len(), prints.len()];
            if is_version(counts, namesakes.contains(&candidate)) {
                earlier.unchanged.extend(shared);
                earlier.story = earlier.story.or((counts[0] > FOOTER).then_some(old.story));
            }
        }
        Ok(earlier)
    }
}

/// Whether a document is a version of an old one, by how many sentences they share and each has.
///
/// Another report may quote a few of the old one's sentences, or consist of nothing else. A
/// version keeps most of it, or nearly all of it and adds any amount. Under the same id less will
/// do, but not nothing: a file such as `today.txt` holds another document every day.
fn is_version([shared, old, new]: [usize; 3], has_same_id: bool) -> bool {
    shared * 2 > old.max(new)
        || shared >= 3 && shared * 5 >= old * 4
        || has_same_id && (shared * 2 >= old || shared >= 2 && shared * 5 >= old.min(new))
}
