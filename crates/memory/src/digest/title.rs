//! What to call a story.

use tidings::Corpus;

/// A sentence that stands in for a title is cut after this many words.
const MOST_WORDS: usize = 14;
/// No real headline has more bytes.
const LONGEST: usize = 400;

/// The first title or headline among some documents.
pub(super) fn headline(corpus: &Corpus, documents: &[usize]) -> Option<String> {
    let opening = |index: usize| corpus.document_sentences(index).next();
    let headline = |&index: &usize| {
        let title = corpus.documents()[index].title.as_deref().filter(|t| !t.trim().is_empty());
        title.or_else(|| opening(index).filter(|s| s.is_headline()).map(|s| s.text()))
    };
    documents.iter().find_map(headline).map(|headline| cut(headline, LONGEST))
}

/// How the first of some documents begins.
pub(super) fn opening(corpus: &Corpus, documents: &[usize]) -> String {
    match documents.iter().find_map(|&index| corpus.document_sentences(index).next()) {
        Some(sentence) => {
            let beyond = sentence.tokens().get(MOST_WORDS);
            let end = beyond.map_or(LONGEST, |token| token.span().start - sentence.span().start);
            cut(sentence.text(), end.min(LONGEST))
        }
        None => cut(&corpus.documents()[documents[0]].id, LONGEST),
    }
}

/// The first `end` bytes on one line, with a mark if there are more.
fn cut(text: &str, end: usize) -> String {
    let kept = &text[..text.floor_char_boundary(end)];
    let line = tidings_text::one_line(kept);
    if kept.len() < text.len() { line + "…" } else { line }
}
