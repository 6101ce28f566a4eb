//! Tests of the public interface.

mod extract;
mod retold;
mod rouge;
mod significance;

use tidings_eval::{Language, References};

fn english(references: &[&str], word_limit: Option<usize>) -> References {
    References::new(references, Language::ENGLISH, word_limit).unwrap()
}
