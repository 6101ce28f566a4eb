//! The behaviour of `tidings-update`, through its public interface.

mod diff;
mod novelty;
mod repeats;

use tidings_text::{Corpus, Document};

fn corpus(text: &str) -> Corpus {
    Corpus::new(vec![Document::new("test", text)], None).unwrap()
}

/// A document for each day and text.
fn dated(reports: &[(&str, &str)]) -> Corpus {
    let document =
        |&(day, text): &(&str, &str)| Document::new(day, text).with_date(day.parse().unwrap());
    Corpus::new(reports.iter().map(document).collect(), None).unwrap()
}
