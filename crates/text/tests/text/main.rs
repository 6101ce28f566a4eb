//! The behaviour of `tidings-text`, through its public interface.

mod analysis;
mod splitting;
mod structure;

use tidings_text::{Corpus, Document};

fn corpus(text: &str) -> Corpus {
    Corpus::new(vec![Document::new("test", text)], None).unwrap()
}
