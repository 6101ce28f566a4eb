//! Tells an edited document from another report.

use foldhash::{HashMap, HashSet};
use tidings_text::{Corpus, Document, Sentence};

use crate::History;

/// Whether a document is a version of an old one, by how many sentences they share and each has.
///
/// Another report may quote a few of the old one's sentences, or consist of nothing else. A
/// version keeps most of it, or nearly all of it and adds any amount. Under the same id less will
/// do, but not nothing: a file such as `today.txt` holds another document every day.
pub fn is_version([shared, old, new]: [usize; 3], has_same_id: bool) -> bool {
    shared * 2 > old.max(new)
        || shared >= 3 && shared * 5 >= old * 4
        || has_same_id && (shared * 2 >= old || shared >= 2 && shared * 5 >= old.min(new))
}

/// The known document of which a new one is an edit.
#[derive(Debug)]
pub(crate) struct EarlierVersion {
    fingerprints: HashSet<u64>,
    /// Whether the two have one id or link, and so surely are one item.
    is_same_item: bool,
}

impl EarlierVersion {
    pub(crate) fn of(corpus: &Corpus, index: usize, history: &History) -> Option<Self> {
        let (document, sentences) = (&corpus.documents()[index], corpus.document_sentences(index));
        let originals =
            sentences.clone().filter_map(|sentence| history.find(sentence.fingerprint()));
        let mut votes: HashMap<*const Document, _> = HashMap::default();
        for id in originals {
            let original = history.sentence(id);
            votes.entry(original.document()).or_insert((0, id, original)).0 += 1;
        }
        let (_, _, original) = votes.into_values().max_by_key(|&(count, id, _)| (count, id))?;
        let (old, all) =
            (original.document(), original.corpus().document_sentences(original.document_index()));
        let fingerprints: HashSet<u64> = all.map(|sentence| sentence.fingerprint()).collect();
        let shared = sentences.clone().filter(|s| fingerprints.contains(&s.fingerprint())).count();
        let is_same_item = old.id == document.id || old.link.is_some() && old.link == document.link;
        // An agency that rewrites a report gives it a headline or a day of its own.
        let is_rewrite =
            !is_same_item && (old.title != document.title || old.date != document.date);
        (!is_rewrite && is_version([shared, fingerprints.len(), sentences.len()], is_same_item))
            .then_some(Self { fingerprints, is_same_item })
    }

    /// Whether the edit brought this sentence. One that was read elsewhere counts only in an item
    /// that is surely the same, where it is the same stock words about another thing.
    pub(crate) fn lacks(&self, sentence: Sentence<'_>, history: &History) -> bool {
        !self.fingerprints.contains(&sentence.fingerprint())
            && (self.is_same_item || history.find(sentence.fingerprint()).is_none())
    }
}
