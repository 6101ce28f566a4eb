//! The new documents, with each sentence marked as known, revised or new.

use tidings::{Assessment, Explanation, News, Reason};

use crate::{
    reasons,
    sources::{Source, Sources, clip},
};

/// A longer stretch between two sentences is no dateline, but sentences that were left out.
const LONGEST_GAP: usize = 120;
/// A sentence is cut after this many characters, so that a file with no full stop is no burden.
const MOST_CHARS: usize = 2000;

/// What stands between two sentences, cut where a paragraph ends.
type Gap<'a> = Vec<&'a str>;

pub(super) struct Article<'a> {
    pub(super) source: Source<'a>,
    pub(super) spans: Vec<Span<'a>>,
    pub(super) after: Gap<'a>,
}

pub(super) struct Span<'a> {
    pub(super) before: Gap<'a>,
    pub(super) sentence: &'a Assessment,
    pub(super) words: String,
}

/// The documents of an explanation, those that are cited first.
pub(super) fn articles<'a>(
    explanation: &'a Explanation,
    sources: &Sources<'a>,
) -> Vec<Article<'a>> {
    let documents = explanation.sentences.chunk_by(|a, b| a.quote.document == b.quote.document);
    let mut articles: Vec<_> =
        documents.map(|of| article(sources.get(&of[0].quote.document), of)).collect();
    articles.sort_by_key(|article| article.source.number.unwrap_or(usize::MAX));
    articles
}

fn article<'a>(source: Source<'a>, sentences: &'a [Assessment]) -> Article<'a> {
    let body = source.document.map_or("", |document| &document.text);
    let paragraph_end = if body.trim().contains("\n\n") { "\n\n" } else { "\n" };
    let gap = |gap: Option<&'a str>| match gap {
        Some(gap) if gap.len() > LONGEST_GAP && !gap.trim().is_empty() => vec!["", "[…]", ""],
        gap => gap.unwrap_or(" ").splitn(2, paragraph_end).collect(),
    };
    let (mut spans, mut written) = (Vec::new(), 0);
    for sentence in sentences {
        let [start, end] = sentence.span;
        let words = body.get(start..end).unwrap_or(&sentence.quote.text);
        // A headline that names the document already stands above it.
        let is_name = start == 0 && sentence.reason == Reason::Heading && words == source.name();
        let words = clip(if is_name { "" } else { words }, MOST_CHARS);
        spans.push(Span { before: gap(body.get(written..start)), sentence, words });
        written = end;
    }
    Article { source, spans, after: gap(body.get(written..)) }
}

/// With nothing known everything is new, and marking it all would tell nothing.
pub(super) fn classes(sentence: &Assessment, explanation: &Explanation) -> &'static str {
    match (sentence.news, &sentence.reason) {
        (News::Revised, Reason::Chosen { .. }) => "revised chosen",
        (News::Known, Reason::Chosen { .. }) => "known chosen",
        (_, Reason::Chosen { .. }) => "new chosen",
        (News::Known, _) => "known",
        (_, Reason::Heading | Reason::Boilerplate) => "plain",
        (News::Revised, _) => "revised",
        _ if explanation.known_documents == 0 => "plain",
        _ => "new",
    }
}

pub(super) fn tooltip(
    sentence: &Assessment,
    explanation: &Explanation,
    explain: bool,
) -> Option<String> {
    match (&sentence.known, sentence.news) {
        _ if explain => {
            let account = reasons::account(sentence, explanation);
            Some(account.why + &account.quote.map(|q| format!(" “{}”", q.text)).unwrap_or_default())
        }
        (Some(old), News::Known) => Some(format!("Known from “{}”", old.text)),
        (Some(old), News::Revised) => Some(format!("Revises “{}”", old.text)),
        _ => None,
    }
}
