//! What to call a story.

use foldhash::HashSet;
use tidings::{Corpus, Summary};
use tidings_text::{TermId, TermKind, words};

/// A sentence that stands in for a title is cut after this many words.
const MOST_WORDS: usize = 14;
/// No real headline has more bytes.
const LONGEST: usize = 400;

/// The first title or headline among some documents, or else how the first of them begins.
pub(super) fn of(corpus: &Corpus, documents: &[usize]) -> String {
    let first = || documents.iter().find_map(|&index| corpus.document_sentences(index).next());
    let opening = || {
        opening(first().map_or(&corpus.documents()[documents[0]].id, |sentence| sentence.text()))
    };
    documents
        .iter()
        .find_map(|&index| headline(corpus, index))
        .map_or_else(opening, |text| cut(text, LONGEST))
}

/// The same, passing over every headline that the summary or a later headline outdates. A story
/// that `goes_on` without a headline stands under its news, since it may open with what is known.
pub(super) fn of_update(
    corpus: &Corpus,
    documents: &[usize],
    summary: &Summary,
    goes_on: bool,
) -> String {
    let figures = |index: usize| -> HashSet<TermId> {
        let terms = corpus.title_tokens(index).iter().map(|token| token.term());
        terms.filter(|&term| matches!(corpus.term(term).kind, TermKind::Number(_))).collect()
    };
    let date = |index: usize| corpus.documents()[index].date;
    let latest = documents
        .iter()
        .copied()
        .filter(|&index| !figures(index).is_empty())
        .max_by_key(|&index| date(index));
    let is_overtaken = |index: usize| {
        latest.is_some_and(|latest| {
            date(latest).zip(date(index)).is_some_and(|(a, b)| a.is_after(b))
                && !figures(index).is_subset(&figures(latest))
        })
    };
    let mut headlines = documents
        .iter()
        .filter(|&&index| !is_overtaken(index))
        .filter_map(|&index| headline(corpus, index))
        .peekable();
    let has_headline = headlines.peek().is_some();
    let current = headlines.find(|headline| !is_outdated(headline, summary, false));
    let news = summary
        .sentences()
        .iter()
        .find(|sentence| sentence.revises().is_some())
        .or(summary.sentences().first());
    match (current, news) {
        (Some(headline), _) => cut(headline, LONGEST),
        (None, Some(news)) if goes_on || has_headline => opening(news.text()),
        _ => of(corpus, documents),
    }
}

/// Whether a title has what a sentence of the summary took out of the one that it revises, and not
/// what it put in. A title that is not `old` may share a common word with that by chance, so only
/// a figure counts in it, or the one word that has changed.
pub(super) fn is_outdated(title: &str, summary: &Summary, old: bool) -> bool {
    let set = |text: &str| -> HashSet<String> {
        words(text).map(|span| text[span].to_lowercase()).collect()
    };
    summary
        .sentences()
        .iter()
        .filter_map(|new| Some((set(&new.revises()?.text), set(new.text()))))
        .any(|(before, after)| {
            let (title, gone) = (set(title), &before - &after);
            let counts = |word: &String| old || gone.len() <= 2 || word.contains(char::is_numeric);
            title.intersection(&gone).any(counts) && (old || title.is_disjoint(&(&after - &before)))
        })
}

fn headline(corpus: &Corpus, index: usize) -> Option<&str> {
    let title = corpus.documents()[index].title.as_deref().filter(|title| !title.trim().is_empty());
    title.or_else(|| {
        corpus.document_sentences(index).next().filter(|s| s.is_headline()).map(|s| s.text())
    })
}

fn opening(sentence: &str) -> String {
    cut(
        sentence,
        words(sentence).nth(MOST_WORDS).map_or(LONGEST, |beyond| beyond.start.min(LONGEST)),
    )
}

/// The first `end` bytes on one line, with a mark if there are more.
fn cut(text: &str, end: usize) -> String {
    let kept = &text[..text.floor_char_boundary(end)];
    let line = tidings_text::one_line(kept);
    if kept.len() < text.len() { line + "…" } else { line }
}
