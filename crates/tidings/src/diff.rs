//! What changed between two versions, exactly.
//!
//! ```
//! use tidings::{Budget, Document, diff};
//!
//! let old = [Document::new("terms", "We never sell data. Fees are $40. Ask us anything.")];
//! let new = [Document::new("terms", "Fees are $55. Ask us something.")];
//!
//! assert_eq!(diff(&old, &new).changes().len(), 3);
//! let brief = diff::within(&old, &new, &Budget::Sentences(1))?;
//! assert_eq!(brief.changes()[0].after().unwrap().text, "Fees are $55.");
//! assert_eq!(brief.left_out(), 2);
//! # Ok::<(), tidings::Error>(())
//! ```

use tidings_select::Budget;
use tidings_text::{Corpus, Document, count_words};
pub use tidings_update::diff::{Change, ChangeKind, Diff, DiffStatus, Segment, Side, UnitKind};

use crate::Error;

/// The [`diff`](fn@crate::diff) of two versions, cut to the changes that matter most. Each change
/// counts as one sentence, and a ratio is of the words of the new version.
///
/// # Errors
/// If the budget is out of range.
pub fn within<'a>(
    old: impl IntoIterator<Item = &'a Document>,
    new: impl IntoIterator<Item = &'a Document>,
    budget: &Budget,
) -> Result<Diff, Error> {
    budget.check()?;
    let new: Vec<&Document> = new.into_iter().collect();
    let allowance = budget.allowance(&Corpus::default());
    let limit = match *budget {
        Budget::Ratio(ratio) => {
            (new.iter().map(|d| count_words(&d.text)).sum::<usize>() as f64 * ratio) as usize
        }
        _ => allowance.limit(),
    };
    Ok(tidings_update::diff::diff(old, new).within(limit, |line| allowance.measure(line)))
}
