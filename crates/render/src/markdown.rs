//! Markdown, with linked citations.

use std::io::{self, Write};

use percent_encoding::{AsciiSet, CONTROLS, NON_ALPHANUMERIC, utf8_percent_encode};
use tidings::Summary;

use crate::{
    inert::markdown as text,
    options::Options,
    reasons,
    report::{Report, Section, Story},
    sources::{Source, Sources},
};

/// What would end a link's target, or be read as markup in it.
const IN_URL: &AsciiSet =
    &CONTROLS.add(b' ').add(b'(').add(b')').add(b'<').add(b'>').add(b'"').add(b'\\').add(b'`');
/// With its colons encoded, no path can pass for a URL.
const IN_PATH: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_');

pub(crate) fn write(report: &Report<'_>, options: &Options, out: &mut dyn Write) -> io::Result<()> {
    let (sources, mut blocks) = (Sources::new(report), Vec::new());
    for section @ Section { story, summary } in &report.sections {
        blocks.extend(story.as_ref().map(|story| format!("## {}\n", text(story.heading()))));
        blocks.extend(story.as_ref().and_then(Story::continues).map(|line| text(&line) + "\n"));
        if !summary.sentences().is_empty() {
            blocks.push(sentences(summary, &sources, options));
        }
        let cited = sources.cited_by(section);
        if !cited.is_empty() {
            blocks.push("Sources:\n".into());
            blocks.push(cited.into_iter().map(|source| entry(source, options)).collect());
        }
        blocks.extend(explanation(summary));
    }
    if !report.more.is_empty() {
        let entries = report.more.iter().map(|story| {
            format!(
                "- {} ({})\n",
                link(story.heading(), sources.first_of(story), options),
                story.size()
            )
        });
        blocks.extend(["## More\n".into(), entries.collect()]);
    }
    blocks.extend(report.tally().map(|tally| tally + "\n"));
    out.write_all(blocks.join("\n").as_bytes())
}

fn sentences<'a>(summary: &'a Summary, sources: &Sources<'a>, options: &Options) -> String {
    let items = summary.sentences().iter().map(|sentence| {
        let source = sources.get(sentence.document_id());
        let old = sentence.revises().map(|old| format!("  - *Revises:* {}\n", text(&old.text)));
        let citation = link(&source.mark(), source, options);
        format!("- {} {citation}\n{}", text(sentence.text()), old.unwrap_or_default())
    });
    items.collect()
}

fn entry(source: Source<'_>, options: &Options) -> String {
    let details: String = source.details().iter().map(|d| format!(", {}", text(d))).collect();
    format!("- {} {}{details}\n", text(&source.mark()), link(&source.name(), source, options))
}

fn explanation(summary: &Summary) -> impl Iterator<Item = String> {
    reasons::accounts(summary).into_iter().flat_map(|(heading, accounts)| {
        let items = accounts
            .into_iter()
            .map(|account| format!("- {}\n  - {}\n", text(account.text), text(&account.in_full())));
        [format!("### {heading}\n"), items.collect()]
    })
}

/// The label as a link to the source's URL, or else to its file, or else as it is.
pub(crate) fn link(label: &str, source: Source<'_>, options: &Options) -> String {
    let url = source.url().map(|url| utf8_percent_encode(&url, IN_URL).to_string());
    let is_file = (options.is_file)(source.id);
    match url.or_else(|| is_file.then(|| utf8_percent_encode(source.id, IN_PATH).to_string())) {
        Some(target) => format!("[{}]({target})", text(label)),
        None => text(label),
    }
}
