//! Markdown, with linked citations.

use std::{
    io::{self, Write},
    path::Path,
};

use percent_encoding::{AsciiSet, CONTROLS, NON_ALPHANUMERIC, utf8_percent_encode};
use tidings::Summary;
use tidings_formats::Format;

use super::{
    Report, Section, Story, reasons,
    sources::{Source, Sources},
};
use crate::{console::count, inert::markdown as text};

/// What would end a link's target, or be read as markup in it.
const IN_URL: &AsciiSet =
    &CONTROLS.add(b' ').add(b'(').add(b')').add(b'<').add(b'>').add(b'"').add(b'\\').add(b'`');
/// With its colons encoded, no path can pass for a URL.
const IN_PATH: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_');

pub(super) fn write(report: &Report<'_>, out: &mut dyn Write) -> io::Result<()> {
    let (sources, mut blocks) = (Sources::new(report), Vec::new());
    for section @ Section { story, summary } in &report.sections {
        blocks.extend(story.as_ref().map(|story| format!("## {}\n", text(story.heading()))));
        blocks.extend(story.as_ref().and_then(Story::continues).map(|line| text(&line) + "\n"));
        if !summary.sentences().is_empty() {
            blocks.push(sentences(summary, &sources));
        }
        let cited = sources.cited_by(section);
        if !cited.is_empty() {
            blocks.push("Sources:\n".into());
            blocks.push(cited.into_iter().map(entry).collect());
        }
        blocks.extend(explanation(summary));
    }
    if !report.more.is_empty() {
        let entries = report.more.iter().map(|story| {
            let first = sources.get(story.documents.first().unwrap_or(&""));
            let size = count(story.documents.len(), "document", "documents");
            format!("- {} ({size})\n", link(story.heading(), first))
        });
        blocks.extend(["## More\n".into(), entries.collect()]);
    }
    out.write_all(blocks.join("\n").as_bytes())
}

fn sentences<'a>(summary: &'a Summary, sources: &Sources<'a>) -> String {
    let items = summary.sentences().iter().map(|sentence| {
        let source = sources.get(sentence.document_id());
        let old = sentence.revises().map(|old| format!("  - *Revises:* {}\n", text(&old.text)));
        let citation = link(&source.mark(), source);
        format!("- {} {citation}\n{}", text(sentence.text()), old.unwrap_or_default())
    });
    items.collect()
}

fn entry(source: Source<'_>) -> String {
    let details: String = source.details().iter().map(|d| format!(", {}", text(d))).collect();
    format!("- {} {}{details}\n", text(&source.mark()), link(&source.name(), source))
}

fn explanation(summary: &Summary) -> impl Iterator<Item = String> {
    reasons::accounts(summary).into_iter().flat_map(|(heading, accounts)| {
        let items = accounts.into_iter().map(|account| {
            let quote = account.quote.map(|q| format!(" \"{}\" ({})", q.text, q.document));
            let why = account.why + &quote.unwrap_or_default();
            format!("- {}\n  - {}\n", text(account.text), text(&why))
        });
        [format!("### {heading}\n"), items.collect()]
    })
}

/// The label as a link to the source's URL, or else to its file, or else as it is.
fn link(label: &str, source: Source<'_>) -> String {
    let url = source.url().map(|url| utf8_percent_encode(&url, IN_URL).to_string());
    let extension = Path::new(source.id).extension().and_then(|end| end.to_str());
    let is_file =
        extension.is_some_and(|end| end.parse::<Format>().is_ok()) && !source.id.contains("//");
    match url.or_else(|| is_file.then(|| utf8_percent_encode(source.id, IN_PATH).to_string())) {
        Some(target) => format!("[{}]({target})", text(label)),
        None => text(label),
    }
}
