//! The behaviour of `tidings`, through its public interface.

mod config;
mod coverage;
mod methods;
mod odd_input;
mod probes;
mod promises;

use tidings::{Document, Summarizer, Summary};

fn documents(prefix: &str, texts: &[impl AsRef<str>]) -> Vec<Document> {
    let document = |(index, text): (usize, &str)| Document::new(format!("{prefix}-{index}"), text);
    texts.iter().map(AsRef::as_ref).enumerate().map(document).collect()
}

fn update(known: &[&str], new: &[&str]) -> Summary {
    Summarizer::default().update(&documents("known", known), &documents("new", new)).unwrap()
}
