#![doc = include_str!("../README.md")]

mod budget;
pub mod choose;
pub mod concept;
mod cue_lists;
mod cues;
mod edit;
mod excerpt;
mod order;
mod references;
mod rewrite;
pub mod score;
mod standing;
#[cfg(feature = "tokenizers")]
mod tokens;

pub use budget::{Allowance, Budget, InvalidBudget};
pub use cues::Cues;
pub use excerpt::{Excerpt, Rendering, Swap};
pub use order::order;
pub use references::RelativeReferences;
pub use rewrite::rewrite_names;
pub use standing::Standing;
pub use tidings_similarity as similarity;
pub use tidings_text as text;
#[cfg(feature = "tokenizers")]
pub use tokens::{InvalidTokenizer, TokenCounter};
