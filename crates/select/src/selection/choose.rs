//! Choosers: which of the scored candidates go into the summary.

mod coverage;
mod marginal;
mod path;
mod ranked;

pub use coverage::{Coverage, Item};
pub use marginal::marginal_relevance;
pub use path::{Passes, best_path};
pub use ranked::{fill, one_per_cluster, ranking};
