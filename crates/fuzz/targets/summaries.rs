//! Every summary keeps its promises. The last four bytes choose the settings.
#![no_main]

use std::collections::HashSet;

use tidings::{Budget, Document, Method, Status, Summarizer};
use tidings_text::{count_words, fingerprint};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let &[ref text @ .., method, size, flags, known] = data else { return };
    let text = &*String::from_utf8_lossy(text);
    let documents = documents(text);
    let (known, new) = documents.split_at(usize::from(known) % documents.len().max(1));

    // Half of all inputs go to the default method, which has the most code.
    let method = Method::all().nth(usize::from(method) % (2 * Method::all().len()));
    let size = usize::from(size);
    let budget = match flags & 3 {
        0 => Budget::Words(size),
        1 => Budget::Sentences(size / 16),
        2 => Budget::Chars(size * 4),
        _ => Budget::Ratio((size + 1) as f64 / 256.0),
    };
    let mut builder = Summarizer::builder()
        .method(method.unwrap_or_default())
        .budget(budget.clone())
        .verbatim(flags & 12 == 12)
        .explain(flags & 16 != 0);
    if flags & 32 != 0 {
        builder = builder.query(text.lines().next().unwrap_or_default());
    }
    let summary = builder.build().unwrap().update(known, new).unwrap();

    let told = summary.text();
    match budget {
        Budget::Words(limit) => assert!(count_words(&told) <= limit),
        Budget::Sentences(limit) => assert!(summary.sentences().len() <= limit),
        Budget::Chars(limit) => assert!(told.chars().count() <= limit),
        Budget::Ratio(ratio) => {
            let words: usize = new.iter().map(|document| count_words(&document.text)).sum();
            assert!(count_words(&told) as f64 <= ratio * words as f64);
        }
        _ => unreachable!("no other budget is chosen"),
    }
    assert_eq!(summary.status() == Status::Ok, !summary.sentences().is_empty());
    assert_eq!(told.lines().count(), summary.sentences().len());

    let source = |id: &str, [start, end]: [usize; 2]| {
        &documents.iter().find(|document| document.id == id).unwrap().text[start..end]
    };
    let mut seen = HashSet::new();
    for sentence in summary.sentences() {
        assert!(seen.insert(fingerprint(sentence.text())), "told twice: {sentence:?}");
        assert!(new.iter().any(|document| document.id == sentence.document_id()));
        let spans = sentence.spans();
        assert!(!spans.is_empty() && spans.as_flattened().is_sorted(), "{sentence:?}");
        let kept = spans.iter().map(|&span| source(sentence.document_id(), span));
        let put = sentence.edits().iter().map(|edit| source(&edit.document, edit.span));
        assert_eq!(letters(sentence.text()), letters(&kept.chain(put).collect::<String>()));
    }
});

/// A document for every three paragraphs, each a day later than the last.
fn documents(text: &str) -> Vec<Document> {
    let paragraphs: Vec<&str> = text.split_inclusive("\n\n").collect();
    let document = |(index, paragraphs): (usize, &[&str])| {
        let mut document = Document::new(index.to_string(), paragraphs.concat());
        document.date = format!("2024-03-{index:02}").parse().ok();
        document
    };
    paragraphs.chunks(3).enumerate().map(document).collect()
}

/// The letters and digits, in capitals and sorted: what a sentence shares with its sources.
fn letters(text: &str) -> Vec<char> {
    let capitals = text.chars().flat_map(char::to_uppercase);
    let mut letters: Vec<char> = capitals.filter(|c| c.is_alphanumeric()).collect();
    letters.sort_unstable();
    letters
}
