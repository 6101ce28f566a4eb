//! The inverted index: lists of one name's documents and facts, each in rising order.

mod stretch;

use rayon::prelude::*;
use rusqlite::{OptionalExtension, Row, params};
use tidings_text::Key;
use xxhash_rust::xxh3::xxh3_64;

use self::stretch::Pair;
use crate::{error::Result, store::Store};

/// The bytes in one row. With many more, the row would spill into an overflow page.
const STRETCH: usize = 720;

/// The name of a list.
#[derive(Clone, Copy, Debug)]
pub(crate) enum List<'a> {
    /// The documents with this content key.
    Content(u64),
    /// Those of them that were marked read.
    Read(u64),
    /// The documents with this id.
    Namesakes(&'a str),
    /// The documents to which the templates of this scope apply.
    Scope(&'a str),
    /// The documents whose title or one of whose sentences has this fingerprint.
    Holding(u64),
    /// The documents from which a sentence with this fingerprint was shown, but edited.
    Edited(u64),
    /// The documents with this among their main terms.
    About(Key),
    /// The facts with this fingerprint.
    Fact(u64),
    /// The facts that hold a term.
    Term(Key),
    /// The facts of a story.
    Facts(u32),
}

impl List<'_> {
    /// Whether it lists facts rather than documents, and its key.
    fn place(self) -> (bool, u64) {
        let (of_facts, kind, value) = match self {
            Self::Content(key) => (false, 0, key),
            Self::Read(key) => (false, 1, key),
            Self::Namesakes(id) => (false, 2, xxh3_64(id.as_bytes())),
            Self::Scope(scope) => (false, 3, xxh3_64(scope.as_bytes())),
            Self::Holding(print) => (false, 4, print),
            Self::Edited(print) => (false, 5, print),
            Self::About(term) => (false, 6, term.0),
            Self::Fact(print) => (true, 7, print),
            Self::Term(term) => (true, 8, term.0),
            Self::Facts(story) => (true, 9, story.into()),
        };
        // Lists of one kind lie together, and those that are numbered or have short keys lie close.
        let key = if value >> 32 == 0 { value } else { xxh3_64(&value.to_le_bytes()) >> 6 };
        (of_facts, kind << 58 | key)
    }
}

/// Ids to be added to lists.
#[derive(Debug, Default)]
pub(crate) struct Additions([Vec<Pair>; 2]);

impl Additions {
    pub(crate) fn add(&mut self, list: List<'_>, id: u32) {
        let (of_facts, key) = list.place();
        self.0[usize::from(of_facts)].push((key, id));
    }
}

impl Store {
    /// The last `most` ids of a list.
    pub(crate) fn latest(&self, list: List<'_>, most: usize) -> Result<Vec<u32>> {
        let mut ids = Vec::new();
        let Some(name) = self.id else { return Ok(ids) };
        let (of_facts, key) = list.place();
        let mut statement = self.db.prepare_cached(
            "SELECT key, id, rest FROM postings WHERE name = ? AND of_facts = ? AND key <= ?
             ORDER BY key DESC, id DESC",
        )?;
        let mut rows = statement.query(params![name, of_facts, key.cast_signed()])?;
        while let Some(row) = rows.next()? {
            let from_key = pairs(row)?.skip_while(|pair| pair.0 < key);
            ids.splice(..0, from_key.take_while(|pair| pair.0 == key).map(|pair| pair.1));
            if ids.len() >= most || first_pair(row)?.0 < key {
                break;
            }
        }
        ids.drain(..ids.len().saturating_sub(most));
        Ok(ids)
    }

    pub(crate) fn last(&self, list: List<'_>) -> Result<Option<u32>> {
        Ok(self.latest(list, 1)?.pop())
    }

    /// Merges the additions into the rows where they belong, so that many small runs read as fast
    /// as one large one.
    pub(crate) fn extend_lists(&self, Additions(additions): Additions) -> Result<()> {
        let find = |side: &str, order: &str| {
            self.db.prepare_cached(&format!(
                "SELECT key, id, rest FROM postings WHERE name = ? AND of_facts = ?
                 AND (key, id) {side} (?, ?) ORDER BY key {order}, id {order} LIMIT 1"
            ))
        };
        let (mut before, mut after) = (find("<=", "DESC")?, find(">", "ASC")?);
        for (of_facts, mut additions) in [false, true].into_iter().zip(additions) {
            additions.par_sort_unstable();
            additions.dedup();
            let mut left = &additions[..];
            while let [(key, id), ..] = left {
                let place = params![self.id, of_facts, key.cast_signed(), id];
                let next = after.query_row(place, first_pair).optional()?;
                let count =
                    next.map_or(left.len(), |next| left.partition_point(|&pair| pair < next));
                let (added, rest) = left.split_at(count.max(1));
                match before
                    .query_row(place, |row| Ok(pairs(row)?.collect::<Vec<_>>()))
                    .optional()?
                {
                    Some(mut pairs) => {
                        pairs.extend(added);
                        pairs.sort();
                        pairs.dedup();
                        self.put(of_facts, &pairs)?;
                    }
                    None => self.put(of_facts, added)?,
                }
                left = rest;
            }
        }
        Ok(())
    }

    /// Takes `from` and all later ids out of the lists of facts, or those of documents.
    pub(crate) fn cut_lists(&self, of_facts: bool, from: u32) -> Result<()> {
        let sql = "DELETE FROM postings WHERE name = ? AND of_facts = ? AND highest_id >= ?
                   RETURNING key, id, rest";
        let kept = |row: &Row<'_>| Ok(pairs(row)?.filter(|pair| pair.1 < from).collect());
        let mut cut = self.db.prepare(sql)?;
        let kept: Vec<Vec<Pair>> =
            cut.query_map(params![self.id, of_facts, from], kept)?.collect::<Result<_, _>>()?;
        kept.iter().try_for_each(|pairs| self.put(of_facts, pairs))
    }

    /// Writes as few rows of equal counts as will hold the pairs.
    fn put(&self, of_facts: bool, pairs: &[Pair]) -> Result<()> {
        let Some(&(key, id)) = pairs.first() else { return Ok(()) };
        if !pairs.is_sorted() {
            return Err(crate::error::damaged("the index is out of order"));
        }
        let rest = stretch::encode(pairs);
        if rest.len() > STRETCH {
            let mut pieces = pairs.chunks(pairs.len().div_ceil(rest.len().div_ceil(STRETCH)));
            return pieces.try_for_each(|piece| self.put(of_facts, piece));
        }
        let highest = pairs.iter().map(|pair| pair.1).max();
        self.db
            .prepare_cached("INSERT OR REPLACE INTO postings VALUES (?, ?, ?, ?, ?, ?)")?
            .execute(params![self.id, of_facts, key.cast_signed(), id, highest, rest])?;
        Ok(())
    }
}

fn first_pair(row: &Row<'_>) -> rusqlite::Result<Pair> {
    Ok((row.get::<_, i64>(0)?.cast_unsigned(), row.get(1)?))
}

fn pairs<'a>(row: &'a Row<'_>) -> rusqlite::Result<impl Iterator<Item = Pair> + 'a> {
    Ok(stretch::decode(first_pair(row)?, row.get_ref(2)?.as_blob()?))
}
