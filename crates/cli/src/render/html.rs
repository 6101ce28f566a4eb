//! One self-contained page, with no script.

mod clusters;
mod documents;

use std::io::{self, Write};

use tidings::{Assessment, Summary};

use super::{
    Report, Section, Story, reasons,
    sources::{Source, Sources},
};
use crate::{console::count, inert::html as text};

const STYLE: &str = include_str!("html/page.css");
/// Should some text ever escape, the browser still runs and loads nothing.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'";

pub(super) fn write(report: &Report<'_>, explain: bool, out: &mut dyn Write) -> io::Result<()> {
    let heading = text(report.heading);
    writeln!(
        out,
        "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"{POLICY}\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <meta name=\"referrer\" content=\"no-referrer\">\n\
         <title>{heading}</title>\n<style>\n{STYLE}</style>\n</head>\n\
         <body>\n<main>\n<h1>{heading}</h1>"
    )?;
    if let Some(reason) = report.why_empty() {
        writeln!(out, "<p class=\"card empty\">{reason}</p>")?;
    }
    let sources = Sources::new(report);
    let parts = report.sections.iter().enumerate();
    let parts = parts.map(|(index, section)| Part { index, section, sources: &sources, explain });
    parts.clone().try_for_each(|part| part.summary(out))?;
    more(&report.more, &sources, out)?;
    for part in parts {
        if explain {
            part.reasons(out)?;
            clusters::write(&part, out)?;
        }
        documents::write(&part, out)?;
    }
    writeln!(out, "</main>\n</body>\n</html>")
}

/// One section of a report, as it stands on the page.
struct Part<'p, 'a> {
    index: usize,
    section: &'p Section<'a>,
    sources: &'p Sources<'a>,
    explain: bool,
}

impl<'a> Part<'_, 'a> {
    fn told(&self) -> &'a Summary {
        self.section.summary
    }

    /// The id of a sentence's place in its document. It holds no text of anyone's.
    fn anchor(&self, sentence: &'a Assessment) -> String {
        let document = self.sources.get(&sentence.quote.document).place;
        format!("s{}-{document}-{}", self.index, sentence.span[0])
    }

    fn heading(&self, heading: &str, out: &mut dyn Write) -> io::Result<()> {
        let story =
            self.section.story.as_ref().map(|s| format!(": <bdi>{}</bdi>", text(s.heading())));
        writeln!(out, "<h2>{heading}{}</h2>", story.unwrap_or_default())
    }

    fn summary(&self, out: &mut dyn Write) -> io::Result<()> {
        if let Some(story) = &self.section.story {
            writeln!(out, "<h2 dir=\"auto\">{}</h2>", text(story.heading()))?;
            if let Some(line) = story.continues() {
                writeln!(out, "<p class=\"legend\" dir=\"auto\">{}</p>", text(&line))?;
            }
        }
        let summary = self.told();
        if summary.sentences().is_empty() && self.section.story.is_none() {
            return Ok(());
        }
        writeln!(out, "<section class=\"card\">\n<ul class=\"summary\">")?;
        for (at, sentence) in summary.sentences().iter().enumerate() {
            let mark = self.sources.get(sentence.document_id()).mark();
            let cited = format!("{}&nbsp;<small>{mark}</small>", text(sentence.text()));
            match summary.explanation().and_then(|explanation| explanation.chosen.get(at)) {
                Some(place) => {
                    write!(out, "<li dir=\"auto\"><a href=\"#{}\">{cited}</a>", self.anchor(place))?
                }
                None => write!(out, "<li dir=\"auto\">{cited}")?,
            }
            if let Some(old) = sentence.revises() {
                write!(
                    out,
                    "<p class=\"revises\"><b>Revises</b> <bdi>{}</bdi></p>",
                    text(&old.text)
                )?;
            }
            writeln!(out, "</li>")?;
        }
        writeln!(out, "</ul>\n<ul class=\"sources\">")?;
        for source in self.sources.cited_by(self.section) {
            let name = link(&source.name(), source);
            writeln!(out, "<li>{} {name}{}</li>", source.mark(), details(source))?;
        }
        writeln!(out, "</ul>\n</section>")
    }

    fn reasons(&self, out: &mut dyn Write) -> io::Result<()> {
        for (heading, accounts) in reasons::accounts(self.told()) {
            self.heading(heading, out)?;
            writeln!(out, "<ul class=\"card reasons\">")?;
            for account in accounts {
                let quote = account.quote.map(|quote| {
                    format!(
                        " <q dir=\"auto\">{}</q> ({})",
                        text(&quote.text),
                        text(&quote.document)
                    )
                });
                writeln!(
                    out,
                    "<li><a dir=\"auto\" href=\"#{}\">{}</a><p>{}{}</p></li>",
                    self.anchor(account.assessment),
                    text(account.text),
                    text(&account.why),
                    quote.unwrap_or_default()
                )?;
            }
            writeln!(out, "</ul>")?;
        }
        Ok(())
    }
}

fn more<'a>(stories: &[Story<'a>], sources: &Sources<'a>, out: &mut dyn Write) -> io::Result<()> {
    if stories.is_empty() {
        return Ok(());
    }
    writeln!(out, "<h2>More</h2>\n<ul class=\"card more\">")?;
    for story in stories {
        let (title, documents) = (story.heading(), &story.documents);
        let title = link(title, sources.get(documents.first().unwrap_or(&"")));
        let size = count(documents.len(), "document", "documents");
        writeln!(out, "<li>{title} <small>{size}</small></li>")?;
    }
    writeln!(out, "</ul>")
}

fn link(label: &str, source: Source<'_>) -> String {
    match source.url() {
        Some(url) => format!("<a dir=\"auto\" href=\"{}\">{}</a>", text(&url), text(label)),
        None => format!("<bdi>{}</bdi>", text(label)),
    }
}

fn details(source: Source<'_>) -> String {
    source.details().iter().map(|detail| format!(" <small>· {}</small>", text(detail))).collect()
}
