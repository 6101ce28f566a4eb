//! Word meanings from WordNet 3.0: graded similarity, synonyms and antonyms.
//!
//! ```
//! use tidings_similarity::wordnet::{Meaning, jiang_conrath};
//!
//! assert_eq!(jiang_conrath("cars", "automobile"), 1.0);
//! assert!(jiang_conrath("car", "truck") > jiang_conrath("car", "forest"));
//! assert!(Meaning::of("bought").is_synonym_of(&Meaning::of("purchases")));
//! assert!(Meaning::of("rose").is_antonym_of(&Meaning::of("fell")));
//! ```

mod meaning;
#[doc(hidden)]
pub mod table;
mod taxonomy;

pub use meaning::{Meaning, SenseId};
pub use taxonomy::jiang_conrath;
#[cfg(feature = "tagger")]
pub(crate) use taxonomy::related_pairs;

#[cfg(test)]
mod tests;
