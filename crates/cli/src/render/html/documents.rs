//! The new documents, with each sentence marked as known, revised or new.

use std::io::{self, Write};

use tidings::{Assessment, Explanation, News, Reason};

use super::{Part, details, link, text};
use crate::render::{reasons, sources::clip};

/// A longer stretch between two sentences is no dateline, but sentences that were left out.
const LONGEST_GAP: usize = 120;
/// A sentence is cut after this many characters, so that a file with no full stop is no burden.
const MOST_CHARS: usize = 2000;

const LEGEND: &str = "<span class=\"new\">new</span> <span class=\"revised\">revised</span> \
                      <span class=\"known\">already known</span> \
                      <span class=\"new chosen\">in the summary</span>";

pub(super) fn write(part: &Part<'_, '_>, out: &mut dyn Write) -> io::Result<()> {
    let Some(explanation) = part.told().explanation() else { return Ok(()) };
    if explanation.known_documents == 0 {
        part.heading("The documents", out)?;
    } else {
        part.heading("The new documents", out)?;
        writeln!(out, "<p class=\"legend\">{LEGEND}</p>")?;
    }
    let (shown, all) = (explanation.sentences.len(), explanation.new_sentences);
    if shown < all {
        writeln!(out, "<p class=\"legend\">{shown} of {all} sentences are shown.</p>")?;
    }
    let mut documents: Vec<&[Assessment]> =
        explanation.sentences.chunk_by(|a, b| a.quote.document == b.quote.document).collect();
    documents
        .sort_by_key(|of| part.sources.get(&of[0].quote.document).number.unwrap_or(usize::MAX));
    documents.into_iter().try_for_each(|sentences| document(part, sentences, explanation, out))
}

fn document<'a>(
    part: &Part<'_, 'a>,
    sentences: &'a [Assessment],
    explanation: &Explanation,
    out: &mut dyn Write,
) -> io::Result<()> {
    let source = part.sources.get(&sentences[0].quote.document);
    let (mark, name) = (source.mark(), link(&source.name(), source));
    writeln!(out, "<article class=\"card\">\n<h3>{mark} {name}{}</h3>", details(source))?;
    let body = source.document.map_or("", |document| &document.text);
    let paragraph_end = if body.trim().contains("\n\n") { "\n\n" } else { "\n" };
    let gap = |gap: Option<&str>| match gap {
        Some(gap) if gap.len() > LONGEST_GAP && !gap.trim().is_empty() => {
            "</p>\n<p class=\"known\">[…]</p>\n<p dir=\"auto\">".to_owned()
        }
        Some(gap) => match gap.split_once(paragraph_end) {
            Some((end, start)) => format!("{}</p>\n<p dir=\"auto\">{}", text(end), text(start)),
            None => text(gap),
        },
        None => " ".to_owned(),
    };
    write!(out, "<p dir=\"auto\">")?;
    let mut written = 0;
    for sentence in sentences {
        let [start, end] = sentence.span;
        let words = body.get(start..end).unwrap_or(&sentence.quote.text);
        // A headline that names the document already stands above it.
        let is_name = start == 0 && sentence.reason == Reason::Heading && words == source.name();
        let words = if is_name { "" } else { words };
        write!(
            out,
            "{}<span id=\"{}\" class=\"{}\"{}>{}</span>",
            gap(body.get(written..start)),
            part.anchor(sentence),
            classes(sentence, explanation),
            tooltip(part, sentence, explanation),
            text(&clip(words, MOST_CHARS))
        )?;
        if let Some(score) = sentence.score.filter(|_| part.explain) {
            write!(out, "<small class=\"score\">{}</small>", reasons::figure(score))?;
        }
        written = end;
    }
    writeln!(out, "{}</p>\n</article>", gap(body.get(written..)))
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

fn tooltip(part: &Part<'_, '_>, sentence: &Assessment, explanation: &Explanation) -> String {
    let tip = match (&sentence.known, sentence.news) {
        _ if part.explain => {
            let account = reasons::account(sentence, explanation);
            account.why + &account.quote.map(|q| format!(" “{}”", q.text)).unwrap_or_default()
        }
        (Some(old), News::Known) => format!("Known from “{}”", old.text),
        (Some(old), News::Revised) => format!("Revises “{}”", old.text),
        _ => return String::new(),
    };
    format!(" title=\"{}\"", text(&tip))
}
