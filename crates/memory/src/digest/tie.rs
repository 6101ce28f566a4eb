//! Whether a reader is told that new reports follow an earlier one.

use rusqlite::params;
use tidings::Document;

use crate::{error::Result, run::Part, store::Store, tables::Load, templates::subject};

/// For reports so many days apart or fewer, the cosine from which the later surely follows the
/// earlier. Set, like the next, by reading the ties in the Wikinews sample and the sample feeds.
const SURE: [(i32, f32); 3] = [(7, 0.37), (60, 0.46), (365, 0.6)];
/// Within the first of those times this is enough, if their headlines share two words.
const SURE_WITH_HEADLINES: f32 = 0.24;
/// So is any cosine, if this many sources bring reports that all go with the story.
const MANY_SOURCES: usize = 3;

/// The story of earlier runs that some reports continue.
#[derive(Debug)]
pub(super) struct Tie {
    pub(super) story: u32,
    pub(super) title: String,
    /// The headline over the report that they surely follow, if the reader has seen it.
    pub(super) follows: Option<String>,
}

impl Store {
    /// Whether a new report surely follows the stored one in `row`, with which it has this cosine.
    pub(super) fn is_sure(
        &self,
        new: &Document,
        row: u32,
        cosine: f32,
        sources: usize,
    ) -> Result<bool> {
        if cosine < SURE_WITH_HEADLINES && sources < MANY_SOURCES {
            return Ok(false);
        }
        let old = self.document(row, Load::ForQuotes)?;
        let days =
            new.date.zip(old.date).map_or(0, |(new, old)| (new.day() - old.day()).get_days().abs());
        Ok(SURE.iter().any(|&(most, least)| days <= most && cosine >= least)
            || days <= SURE[0].0
                && (sources >= MANY_SOURCES
                    || subject(new).intersection(&subject(&old)).count() >= 2))
    }

    /// `followed` is the stored report that the new ones surely follow.
    pub(super) fn tie(&self, story: u32, followed: Option<u32>) -> Result<Tie> {
        let sql = "SELECT (SELECT min(id) FROM parts WHERE name = ? AND story = ?),
            (SELECT part FROM documents JOIN parts ON parts.id = part JOIN runs ON runs.id = run
             WHERE documents.id = ? AND (listed OR read))";
        let (first, seen): (i64, Option<i64>) = self
            .db
            .prepare_cached(sql)?
            .query_row(params![self.id, story, followed], |row| row.try_into())?;
        let title = |part| Part::load_title(&self.db, part);
        Ok(Tie { story, title: title(first)?, follows: seen.map(title).transpose()? })
    }
}
