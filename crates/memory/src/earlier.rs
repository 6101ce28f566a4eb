//! What a document has of those that were given before.

use foldhash::HashMap;
use tidings::Document;
use tidings_text::words;
use tidings_update::is_version;

use crate::{
    error::Result,
    index::List,
    store::Store,
    tables::Load,
    templates::{scope, subject},
};

/// How many earlier documents are looked at for each sentence, and compared with each document.
const CANDIDATES: usize = 8;
/// Unrelated items of one feed may have this many sentences in common.
const FOOTER: usize = 4;

/// Fingerprints are in rising order.
#[derive(Debug, Default)]
pub(crate) struct Earlier {
    /// The sentences that it shares with its last version, if it has one.
    pub(crate) unchanged: Vec<u64>,
    /// That version's story and its own number, if the story is sure.
    pub(crate) story: Option<(u32, u32)>,
    /// Its sentences that any earlier document had.
    pub(crate) recurring: Vec<u64>,
    /// Those of them that its feed has used again for another subject, or that an edit brought back.
    pub(crate) stock: Vec<u64>,
}

pub(crate) fn has(prints: &[u64], print: u64) -> bool {
    prints.binary_search(&print).is_ok()
}

impl Store {
    pub(crate) fn earlier(&self, document: &Document, prints: &[u64]) -> Result<Earlier> {
        let (mut earlier, mut votes) = (Earlier::default(), HashMap::<u32, usize>::default());
        let mut last_holders = Vec::new();
        for &print in prints {
            let holders = self.latest(List::Holding(print), CANDIDATES)?;
            holders.iter().for_each(|&holder| *votes.entry(holder).or_default() += 1);
            last_holders.extend(holders.last().map(|&holder| (print, holder)));
        }
        if votes.is_empty() {
            return Ok(earlier);
        }
        let mut candidates: Vec<(usize, u32)> = votes.into_iter().map(|(id, n)| (n, id)).collect();
        candidates.sort_unstable_by(|a, b| b.cmp(a));
        candidates.truncate(CANDIDATES);
        let namesakes = self.latest(List::Namesakes(&document.id), CANDIDATES)?;
        // The last version under its own id, or else under any.
        let mut candidates: Vec<_> =
            candidates.into_iter().map(|(_, id)| (namesakes.contains(&id), id)).collect();
        candidates.sort_unstable();
        for (has_same_id, candidate) in candidates.into_iter().rev() {
            let (story, old) = self.sketch(candidate)?;
            let shared: Vec<u64> =
                old.prints.iter().copied().filter(|&print| has(prints, print)).collect();
            if is_version([shared.len(), old.prints.len(), prints.len()], has_same_id)
                && (has_same_id || !self.is_other_item(candidate, document)?)
            {
                let is_sure = shared.len() > FOOTER || has_same_id && document.link.is_some();
                (earlier.story, earlier.unchanged) =
                    (is_sure.then_some((story, candidate)), shared);
                break;
            }
        }
        let mut others = HashMap::default();
        for (print, holder) in last_holders {
            earlier.recurring.push(print);
            if has(&earlier.unchanged, print) {
                continue;
            }
            if namesakes.contains(&holder) {
                earlier.stock.extend((!earlier.unchanged.is_empty()).then_some(print));
            } else {
                if !others.contains_key(&holder) {
                    others.extend([(holder, self.is_other_item(holder, document)?)]);
                }
                earlier.stock.extend(others[&holder].then_some(print));
            }
        }
        Ok(earlier)
    }

    /// Whether a stored document is an item of the same feed, on another subject.
    fn is_other_item(&self, row: u32, item: &Document) -> Result<bool> {
        if item.feed.is_none() || item.title.is_none() {
            return Ok(false);
        }
        let other = self.document(row, Load::ForQuotes)?;
        let [theirs, its] = [&other, item].map(subject);
        let is_apart = theirs.intersection(&its).count() * 2 < theirs.len().min(its.len()).max(1)
            || names_another(&other, item) && names_another(item, &other);
        Ok(scope(&other) == scope(item) && other.title != item.title && is_apart)
    }
}

/// Whether its title has a name or a figure that the other's lacks, as "Route 27 shut" does.
fn names_another(item: &Document, other: &Document) -> bool {
    let [title, theirs] = [item, other].map(|item| item.title.as_deref().unwrap_or_default());
    let is_own = |word: &str| words(theirs).all(|span| !theirs[span].eq_ignore_ascii_case(word));
    let mut all = words(title).map(|span| &title[span]);
    all.any(|word| word.starts_with(|c: char| c.is_uppercase() || c.is_numeric()) && is_own(word))
}
