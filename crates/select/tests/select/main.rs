//! The behaviour of `tidings-select`, through its public interface.

mod choosers;
mod coverage;
mod editing;
mod rewriting;
mod scorers;
mod standing;

use tidings_text::{Corpus, Document};

fn corpus(text: &str) -> Corpus {
    Corpus::new(vec![Document::new("test", text)], None).unwrap()
}
