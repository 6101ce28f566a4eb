//! The behaviour of `tidings-update`, through its public interface.

mod diff;
mod novelty;

use tidings_text::{Corpus, Document};

fn corpus(text: &str) -> Corpus {
    Corpus::new(vec![Document::new("test", text)], None).unwrap()
}
