//! Choosers: which of the scored candidates go into the summary.

mod coverage;
mod ranked;

pub use coverage::{Coverage, Item};
pub use ranked::{fill, one_per_cluster, ranking};
