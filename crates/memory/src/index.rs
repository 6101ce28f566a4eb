//! The inverted index: lists of one name's documents and facts, each in rising order.

use rusqlite::{OptionalExtension, params};
use tidings_text::Key;
use xxhash_rust::xxh3::xxh3_64;

use crate::{ErrorKind, error::Result, store::Store};

/// The ids in one row. With more, the row would spill into an overflow page.
const STRETCH: usize = 224;

/// The name of a list.
#[derive(Clone, Copy, Debug)]
pub(crate) enum List<'a> {
    /// The documents with this content key.
    Content(u64),
    /// Those of them that were marked read.
    Read(u64),
    /// The documents with this id.
    Source(&'a str),
    /// The documents whose title or one of whose sentences has this fingerprint.
    Holding(u64),
    /// The documents from which a sentence was shown that had this fingerprint, before or after
    /// it was shortened.
    Shown(u64),
    /// The documents with this among their main terms.
    About(Key),
    /// The documents of a story.
    Story(u32),
    /// The facts with this fingerprint.
    Fact(u64),
    /// The facts of a story that hold a term.
    Term(u32, Key),
    /// All the facts of a story.
    Facts(u32),
}

impl List<'_> {
    /// Whether it lists facts rather than documents, and its key.
    fn place(self) -> (bool, i64) {
        let (of_facts, kind, story, value) = match self {
            Self::Content(key) => (false, 0, 0, key),
            Self::Read(key) => (false, 1, 0, key),
            Self::Source(id) => (false, 2, 0, xxh3_64(id.as_bytes())),
            Self::Holding(print) => (false, 3, 0, print),
            Self::Shown(print) => (false, 4, 0, print),
            Self::About(term) => (false, 5, 0, term.0),
            Self::Story(story) => (false, 6, story, 0),
            Self::Fact(print) => (true, 7, 0, print),
            Self::Term(story, term) => (true, 8, story, term.0),
            Self::Facts(story) => (true, 9, story, 0),
        };
        let whole = u128::from(value) << 64 | u128::from(story) << 32 | kind;
        (of_facts, xxh3_64(&whole.to_le_bytes()).cast_signed())
    }
}

/// Ids to be added to lists, each above all that its list holds.
#[derive(Debug, Default)]
pub(crate) struct Additions(Vec<(bool, i64, u32)>);

impl Additions {
    pub(crate) fn add(&mut self, list: List<'_>, id: u32) {
        let (of_facts, key) = list.place();
        self.0.push((of_facts, key, id));
    }
}

/// A row's number as the index holds it.
pub(crate) fn id(row: i64) -> Result<u32> {
    row.try_into().map_err(|_| ErrorKind::Full)
}

impl Store {
    /// The last `most` ids of a list.
    pub(crate) fn latest(&self, list: List<'_>, most: usize) -> Result<Vec<u32>> {
        let mut ids = Vec::new();
        let Some(name) = self.id else { return Ok(ids) };
        let (of_facts, key) = list.place();
        let mut statement = self.db.prepare_cached(
            "SELECT ids FROM postings WHERE name = ? AND of_facts = ? AND key = ? ORDER BY first DESC",
        )?;
        let mut rows = statement.query(params![name, of_facts, key])?;
        while ids.len() < most
            && let Some(row) = rows.next()?
        {
            ids.extend(unpack(&row.get::<_, Vec<u8>>(0)?).rev().take(most - ids.len()));
        }
        ids.reverse();
        Ok(ids)
    }

    pub(crate) fn holds(&self, list: List<'_>) -> Result<bool> {
        Ok(!self.latest(list, 1)?.is_empty())
    }

    /// Fills up each list's last row, so that many small runs read as fast as one large one.
    pub(crate) fn extend_lists(&self, Additions(mut additions): Additions) -> Result<()> {
        additions.sort_unstable();
        additions.dedup();
        let mut last_row = self.db.prepare_cached(
            "SELECT ids FROM postings WHERE name = ? AND of_facts = ? AND key = ?
             ORDER BY first DESC LIMIT 1",
        )?;
        for list in additions.chunk_by(|a, b| (a.0, a.1) == (b.0, b.1)) {
            let (of_facts, key, _) = list[0];
            let last: Option<Vec<u8>> =
                last_row.query_row(params![self.id, of_facts, key], |row| row.get(0)).optional()?;
            let added = list.iter().map(|addition| addition.2);
            let ids: Vec<u32> = unpack(&last.unwrap_or_default()).chain(added).collect();
            ids.chunks(STRETCH).try_for_each(|ids| self.put(of_facts, key, ids))?;
        }
        Ok(())
    }

    /// Takes `from` and all later ids out of the lists of facts, or those of documents.
    pub(crate) fn cut_lists(&self, of_facts: bool, from: u32) -> Result<()> {
        let parameters = params![self.id, of_facts, from];
        let sql = "DELETE FROM postings WHERE name = ? AND of_facts = ? AND last >= ?
                   RETURNING key, ids";
        let cut: Vec<(i64, Vec<u8>)> = (self.db.prepare(sql)?)
            .query_map(parameters, |row| row.try_into())?
            .collect::<Result<_, _>>()?;
        cut.into_iter().try_for_each(|(key, ids)| {
            self.put(of_facts, key, &unpack(&ids).filter(|&id| id < from).collect::<Vec<_>>())
        })
    }

    fn put(&self, of_facts: bool, key: i64, ids: &[u32]) -> Result<()> {
        if let (Some(first), Some(last)) = (ids.first(), ids.last()) {
            let bytes: Vec<u8> = ids.iter().flat_map(|id| id.to_le_bytes()).collect();
            self.db
                .prepare_cached("INSERT OR REPLACE INTO postings VALUES (?, ?, ?, ?, ?, ?)")?
                .execute(params![self.id, of_facts, key, first, last, bytes])?;
        }
        Ok(())
    }
}

fn unpack(bytes: &[u8]) -> impl DoubleEndedIterator<Item = u32> {
    bytes.as_chunks().0.iter().map(|&id| u32::from_le_bytes(id))
}
