//! Wording: whether a sentence stands alone, and in what words and order a summary tells it.

mod antecedents;
mod cues;
mod edit;
mod order;
mod references;
mod rewrite;
mod standing;
mod word;

pub use antecedents::follow_antecedents;
pub use cues::Cues;
pub use order::order;
pub use references::RelativeReferences;
pub use rewrite::rewrite_names;
pub use standing::{Footing, Standing};
