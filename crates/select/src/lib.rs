#![doc = include_str!("../README.md")]

mod budget;
mod excerpt;
mod selection;
#[cfg(feature = "tokenizers")]
mod tokens;
mod wording;

pub use budget::{Allowance, Budget, InvalidBudget};
pub use excerpt::{Excerpt, Rendering, Swap};
pub use selection::{choose, concept, score};
pub use tidings_similarity as similarity;
pub use tidings_text as text;
#[cfg(feature = "tokenizers")]
pub use tokens::{InvalidTokenizer, TokenCounter};
pub use wording::{
    Cues, Footing, RelativeReferences, Standing, follow_antecedents, order, rewrite_names,
};
