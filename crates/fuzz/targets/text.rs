//! Sentences, words, quantities and tags of any text. The last byte chooses the language.
#![no_main]

use std::ops::Range;

use tidings_text::{Corpus, Date, Document, Language, count_words, sentences, tagger, words};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [text @ .., choice] = data else { return };
    let text = &*String::from_utf8_lossy(text);
    let language = Language::all().nth(usize::from(choice & 127));

    assert_ordered(text, words(text));
    assert_ordered(text, sentences(text, language.unwrap_or(Language::ENGLISH)));
    assert!(count_words(text) >= text.split_whitespace().count());
    if let Ok(date) = text.parse::<Date>() {
        assert_eq!(date.to_string().parse::<Date>().ok(), Some(date));
    }

    let mut document = Document::new("a", text).with_title(text.lines().last().unwrap_or(""));
    document.presplit = choice & 128 != 0;
    let corpus = Corpus::new(vec![document], language).unwrap();
    assert_ordered(text, corpus.sentences().map(|sentence| sentence.span()));
    for sentence in corpus.sentences() {
        let (span, tokens) = (sentence.span(), sentence.tokens());
        assert_ordered(text, tokens.iter().map(|token| token.span()));
        assert!(span.start <= tokens[0].span().start);
        assert!(tokens[tokens.len() - 1].span().end <= span.end);
        assert_eq!(sentence.word_count(), count_words(sentence.text()));
        for quantity in sentence.quantities() {
            assert!(quantity.value.is_finite() && quantity.tokens.end <= tokens.len());
        }
        assert!(tokens.iter().all(|token| !corpus.spelling(token.term()).is_empty()));
    }

    // The tagger is slow, and takes any string for a sentence.
    let line = text.lines().next().unwrap_or_default();
    let tagged = tagger::tag(line);
    assert_ordered(line, tagged.tokens.iter().map(|token| token.span.clone()));
    assert_ordered(line, tagged.entities.iter().map(|entity| entity.span.clone()));
    assert!(tagged.tokens.iter().all(|token| !token.lemma().is_empty()));
});

/// Checks that spans are filled slices of the text, in order and apart.
#[track_caller]
fn assert_ordered(text: &str, spans: impl IntoIterator<Item = Range<usize>>) {
    let mut end = 0;
    for span in spans {
        assert!(end <= span.start && !text[span.clone()].is_empty(), "{span:?} after {end}");
        end = span.end;
    }
}
