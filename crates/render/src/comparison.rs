//! The changes between two versions, in every format.

use std::{
    collections::HashMap,
    io::{self, Write},
};

use anstyle::{AnsiColor, Style};
use askama::Template;
use tidings::{
    Document,
    diff::{Change, ChangeKind, Diff, DiffStatus, Segment, UnitKind},
};

use crate::{
    atom::{self, Entry, Line},
    inert::{self, json_line},
    markdown,
    options::{Format, Options},
    report::count,
    sources::Source,
    text::Page,
};

/// A [`Diff`], with the documents that it names.
#[derive(Debug)]
pub struct Comparison<'a> {
    heading: &'a str,
    diff: &'a Diff,
    documents: HashMap<&'a str, &'a Document>,
    recent: Option<&'a [tidings_memory::Entry]>,
}

/// The changes in one document.
struct Chapter<'a> {
    source: Source<'a>,
    changes: &'a [Change],
}

#[derive(Template)]
#[template(path = "comparison.html")]
struct Html<'a> {
    heading: &'a str,
    comparison: &'a Comparison<'a>,
}

impl<'a> Comparison<'a> {
    /// `heading` titles a page or a feed. Of `documents` with one id, the last is the one named.
    pub fn new(
        heading: &'a str,
        diff: &'a Diff,
        documents: impl IntoIterator<Item = &'a Document>,
    ) -> Self {
        let documents = documents.into_iter().map(|d| (&*d.id, d)).collect();
        Self { heading, diff, documents, recent: None }
    }

    /// As a feed, it holds these updates in place of its own changes.
    #[must_use]
    pub fn with_recent(self, updates: &'a [tidings_memory::Entry]) -> Self {
        Self { recent: Some(updates), ..self }
    }

    /// That of its changes.
    pub fn status(&self) -> DiffStatus {
        self.diff.status()
    }

    /// Why it shows no change, if it shows none.
    pub fn why_empty(&self) -> Option<String> {
        match self.diff.status() {
            DiffStatus::Ok => None,
            DiffStatus::NothingNew => Some("nothing new".into()),
            _ => Some(format!("no change fits the budget; {}", self.left_out()?)),
        }
    }

    /// Writes it in the format that the options name. Without a difference, only JSON and Atom
    /// write anything.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write(&self, options: &Options, out: &mut dyn Write) -> io::Result<()> {
        match options.format {
            Format::Json => json_line(out, self.diff),
            Format::Atom => self.atom(options, out),
            _ if self.diff.status() == DiffStatus::NothingNew => Ok(()),
            Format::Text => self.text(options, out),
            Format::Markdown => self.markdown(options, out),
            Format::Html => Html { heading: self.heading, comparison: self }.write_into(out),
        }
    }

    fn left_out(&self) -> Option<String> {
        let number = self.diff.left_out();
        (number > 0).then(|| format!("{} left out", count(number, "change", "changes")))
    }

    fn chapters(&self) -> impl Iterator<Item = Chapter<'a>> {
        self.diff.changes().chunk_by(|a, b| a.document() == b.document()).map(|changes| {
            let id = changes[0].document();
            let document = self.documents.get(id).copied();
            Chapter { source: Source { id, number: None, place: 0, document }, changes }
        })
    }

    fn text(&self, options: &Options, out: &mut dyn Write) -> io::Result<()> {
        let mut page = Page::new(options, out);
        // Whoever gives two files knows which they are.
        let is_obvious = self.documents.len() == 2 && self.chapters().count() == 1;
        for chapter in self.chapters() {
            if !is_obvious {
                page.gap()?;
                page.source("== ", chapter.source)?;
            }
            for (index, (heading, changes)) in chapter.sections().into_iter().enumerate() {
                match heading {
                    Some(heading) => page.heading(heading)?,
                    None if index > 0 => page.gap()?,
                    None => {}
                }
                for change in changes {
                    let (sign, style) = match change.kind() {
                        ChangeKind::Added => ("+ ", AnsiColor::Green.on_default()),
                        ChangeKind::Removed => ("- ", AnsiColor::Red.on_default()),
                        ChangeKind::Changed => ("~ ", AnsiColor::Yellow.on_default()),
                    };
                    page.line(sign, &marked(change), style)?;
                }
            }
        }
        self.left_out().map_or(Ok(()), |note| {
            page.gap()?;
            page.line("", &note, Style::new().dimmed())
        })
    }

    fn markdown(&self, options: &Options, out: &mut dyn Write) -> io::Result<()> {
        for (index, chapter) in self.chapters().enumerate() {
            let name = markdown::link(&chapter.source.name(), chapter.source, options);
            writeln!(out, "{}## {name}", if index > 0 { "\n" } else { "" })?;
            for (index, (heading, changes)) in chapter.sections().into_iter().enumerate() {
                match heading {
                    Some(heading) => writeln!(out, "\n### {}\n", inert::markdown(heading))?,
                    None => writeln!(out, "{}", if index > 0 { "\n---\n" } else { "" })?,
                }
                for change in changes {
                    write!(out, "- *{}:* ", label(change))?;
                    for segment in change.segments() {
                        // Tags, since `~~` and `**` do not hold beside punctuation or inside a word.
                        let (open, close) = match (change.kind(), segment) {
                            (ChangeKind::Changed, Segment::Removed(_)) => ("<del>", "</del>"),
                            (ChangeKind::Changed, Segment::Added(_)) => ("<ins>", "</ins>"),
                            _ => ("", ""),
                        };
                        let text = segment.text();
                        let space = |is_there: bool| if is_there { " " } else { "" };
                        let before = space(text.starts_with(' '));
                        let after = space(text.ends_with(' ') && !text.trim().is_empty());
                        write!(out, "{before}{open}{}{close}{after}", inert::markdown(text))?;
                    }
                    writeln!(out)?;
                }
            }
        }
        self.left_out().map_or(Ok(()), |note| writeln!(out, "\n*{note}*"))
    }

    fn atom(&self, options: &Options, out: &mut dyn Write) -> io::Result<()> {
        let entry = |Chapter { source, changes }| {
            let line = |change| Line::of_source(&change_line(change), &source);
            let date = options.now.or(source.document.and_then(|document| document.date));
            Entry::new(Some(&source.name()), date, self.heading, changes.iter().map(line).collect())
        };
        let entries = match self.recent {
            Some(updates) => atom::of_updates(self.heading, updates),
            None => self.chapters().map(entry).collect(),
        };
        atom::write(self.heading, self.left_out(), &entries, out)
    }
}

impl<'a> Chapter<'a> {
    /// Its changes, in runs under one heading. A heading that came or went with what stands under
    /// it heads that, and is not listed as well.
    fn sections(&self) -> Vec<(Option<&'a str>, Vec<&'a Change>)> {
        let heads = |change: &Change, next: &Change| {
            let Some((side, under)) = change.latest().zip(heading(next)) else { return false };
            let own = under.strip_prefix(heading(change).unwrap_or_default()).unwrap_or_default();
            let own = own.trim_start_matches(" › ").trim_end_matches('…');
            side.unit == UnitKind::Heading
                && change.kind() == next.kind()
                && change.kind() != ChangeKind::Changed
                && !own.is_empty()
                && side.text.starts_with(own)
        };
        let changes = self.changes;
        let is_listed =
            |at: &usize| changes.get(at + 1).is_none_or(|next| !heads(&changes[*at], next));
        let listed: Vec<&Change> =
            (0..changes.len()).filter(is_listed).map(|at| &changes[at]).collect();
        listed
            .chunk_by(|a, b| heading(a) == heading(b))
            .map(|run| (heading(run[0]), run.to_vec()))
            .collect()
    }
}

/// A change as a feed tells it: `Changed under Prices: Team, [-$40-]{+$55+}`.
pub fn change_line(change: &Change) -> String {
    let place = heading(change).map(|heading| format!(" under {heading}"));
    format!("{}{}: {}", label(change), place.unwrap_or_default(), marked(change))
}

fn heading(change: &Change) -> Option<&str> {
    change.latest()?.heading.as_deref()
}

fn label(change: &Change) -> &'static str {
    match change.kind() {
        ChangeKind::Added => "Added",
        ChangeKind::Removed => "Removed",
        ChangeKind::Changed => "Changed",
    }
}

/// A change on one line, with the marks of `git diff --word-diff` if it has both sides.
fn marked(change: &Change) -> String {
    let pieces = change.segments().into_iter().flat_map(|segment| match (change.kind(), segment) {
        (ChangeKind::Changed, Segment::Removed(words)) => ["[-", words, "-]"],
        (ChangeKind::Changed, Segment::Added(words)) => ["{+", words, "+}"],
        _ => ["", segment.text(), ""],
    });
    pieces.collect()
}
