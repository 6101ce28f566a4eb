//! New documents with their old news dimmed, or dropped, in every format.

use std::io::{self, Write};

use askama::Template;
use tidings::{Document, Mark, Marked, News};

use crate::{
    atom::{self, Entry, Line},
    inert::{self, json_line},
    markdown,
    options::{Format, Options},
    sources::Source,
    text::{FAINT, PLAIN, Page, REVISED},
};

const HEADING: &str = "What is new";

#[derive(Template)]
#[template(path = "marks.html")]
struct Html<'a> {
    heading: &'a str,
    documents: &'a [Marked],
}

/// Writes marked documents in the format that the options name. JSON has a line for each mark.
///
/// # Errors
///
/// If `out` fails.
pub fn write_marks(documents: &[Marked], options: &Options, out: &mut dyn Write) -> io::Result<()> {
    match options.format {
        Format::Json => documents
            .iter()
            .flat_map(|marked| &marked.marks)
            .try_for_each(|mark| json_line(out, mark)),
        Format::Html => Html { heading: HEADING, documents }.write_into(out),
        Format::Text => text(documents, options, out),
        Format::Markdown => list(documents, options, out),
        Format::Atom => feed(documents, options, out),
    }
}

/// Writes what is left of each document without its known sentences. Text has those bytes alone,
/// with a blank line between documents, and JSON has a line for each document.
///
/// # Errors
///
/// If `out` fails.
pub fn write_unknown(
    documents: &[Marked],
    options: &Options,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut left = documents.iter().map(Marked::drop_known);
    match options.format {
        Format::Json => left.try_for_each(|document| json_line(out, &document)),
        Format::Text => left.enumerate().try_for_each(|(index, Document { text, .. })| {
            // Only a terminal would obey a control character.
            let lines = text
                .split('\n')
                .map(|line| if options.width.is_some() { inert::line(line) } else { line.into() });
            let follows = index + 1 < documents.len();
            let gap = if !follows {
                ""
            } else if text.ends_with('\n') {
                "\n"
            } else {
                "\n\n"
            };
            write!(out, "{}{gap}", lines.collect::<Vec<_>>().join("\n"))
        }),
        _ => write_marks(
            &documents.iter().map(Marked::without_known).collect::<Vec<_>>(),
            options,
            out,
        ),
    }
}

fn source(marked: &Marked) -> Source<'_> {
    Source { id: &marked.document.id, number: None, place: 0, document: Some(&marked.document) }
}

/// The word for a mark, which is also its class on a page.
fn label(mark: &Mark) -> &'static str {
    match mark.news {
        News::Known => "known",
        News::Revised => "revised",
        _ => "new",
    }
}

fn tooltip(mark: &Mark) -> String {
    match (mark.news, mark.evidence.first()) {
        (News::Known, Some(old)) => format!("Known from “{}”", old.text),
        (News::Revised, Some(old)) => format!("Revises “{}”", old.text),
        _ => format!("{:.0}% chance of being known", 100.0 * mark.known_chance),
    }
}

/// A sentence a line, with a sign as well as a colour, so that a pipe can tell them apart too.
fn text(documents: &[Marked], options: &Options, out: &mut dyn Write) -> io::Result<()> {
    let mut page = Page::new(options, out);
    for marked in documents {
        page.gap()?;
        page.source("== ", source(marked))?;
        for (piece, mark) in marked.pieces() {
            let (sign, style) = match mark.map(|mark| mark.news) {
                Some(News::Known) => ("  ", FAINT),
                Some(News::Revised) => ("~ ", REVISED),
                Some(_) => ("+ ", PLAIN),
                None => {
                    let mut worded =
                        piece.lines().filter(|line| line.contains(char::is_alphanumeric));
                    worded.try_for_each(|line| page.line("  ", line, FAINT))?;
                    continue;
                }
            };
            page.line(sign, &tidings_text::one_line(piece), style)?;
        }
    }
    Ok(())
}

fn list(documents: &[Marked], options: &Options, out: &mut dyn Write) -> io::Result<()> {
    for (index, marked) in documents.iter().enumerate() {
        let name = markdown::link(&source(marked).name(), source(marked), options);
        writeln!(out, "{}## {name}\n", if index > 0 { "\n" } else { "" })?;
        for mark in &marked.marks {
            writeln!(out, "- *{}:* {}", label(mark), inert::markdown(&mark.text))?;
        }
    }
    Ok(())
}

/// An entry for each document, with its news alone.
fn feed(documents: &[Marked], options: &Options, out: &mut dyn Write) -> io::Result<()> {
    let entry = |marked: &Marked| {
        let (source, news) =
            (source(marked), marked.marks.iter().filter(|m| m.news != News::Known));
        let lines: Vec<Line> = news.map(|mark| Line::of_source(&mark.text, &source)).collect();
        let date = marked.document.date.or(options.now);
        (!lines.is_empty()).then(|| Entry::new(Some(&source.name()), date, HEADING, lines))
    };
    atom::write(HEADING, None, &documents.iter().filter_map(entry).collect::<Vec<_>>(), out)
}
