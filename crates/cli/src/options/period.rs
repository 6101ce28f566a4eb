//! Which dates the new documents may have.

use anyhow::{Result, ensure};
use tidings::{Date, Document};
use tidings_render::count;

use crate::{console::Console, failure::Usage};

#[derive(Debug, clap::Args)]
pub(crate) struct Period {
    /// Leave out the new documents dated before this, such as 2024-03-09; undated ones stay
    #[arg(long, value_name = "DATE", help_heading = "Input")]
    since: Option<Date>,

    /// Leave out those dated after this
    #[arg(long, value_name = "DATE", help_heading = "Input")]
    until: Option<Date>,
}

impl Period {
    /// Drops the documents outside the period, and says whether there were any.
    pub(crate) fn apply(&self, documents: &mut Vec<Document>, console: &Console) -> Result<bool> {
        let is_empty =
            self.since.zip(self.until).is_some_and(|(since, until)| since.is_after(until));
        ensure!(!is_empty, Usage("--since is later than --until".into()));
        let is_outside = |date: Date| !date.is_within(self.since, self.until);
        let dropped =
            documents.extract_if(.., |document| document.date.is_some_and(is_outside)).count();
        if dropped > 0 {
            console.note(format_args!(
                "left out {} of other dates",
                count(dropped, "document", "documents")
            ));
        }
        Ok(dropped > 0)
    }
}
