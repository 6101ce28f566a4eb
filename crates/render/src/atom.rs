//! Updates as an Atom feed, for any feed reader to show.

use std::io::{self, Write};

use askama::Template;
use tidings::Date;
use url::Url;
use xxhash_rust::xxh3::xxh3_128;

use crate::{
    options::Options,
    report::{Report, Section},
    sources::{Source, Sources, clip, web_link},
};

/// A first sentence that stands in for an entry's title is cut after this many characters.
const MOST_CHARS: usize = 120;

#[derive(Template)]
#[template(path = "atom.xml")]
struct Feed<'a> {
    id: String,
    title: &'a str,
    subtitle: Option<String>,
    updated: &'a str,
    entries: &'a [Entry],
}

pub(crate) struct Entry {
    id: String,
    title: String,
    updated: String,
    link: Option<String>,
    lines: Vec<Line>,
}

/// A sentence, and where it is from.
pub(crate) struct Line {
    text: String,
    source: String,
    url: Option<String>,
}

impl Line {
    /// Its source is its link's host, or else its author, or else its document's id.
    fn new(text: &str, id: &str, link: Option<&str>, author: Option<&str>) -> Self {
        let url = link.and_then(web_link);
        let source = url.as_ref().and_then(Url::host_str).or(author).unwrap_or(id).to_owned();
        Self { text: text.to_owned(), source, url: url.map(String::from) }
    }

    pub(crate) fn of_source(text: &str, source: &Source<'_>) -> Self {
        let author = source.document.and_then(|document| document.author.as_deref());
        Self::new(text, source.id, source.link(), author)
    }
}

impl Entry {
    /// Its id comes from its words and `occasion`, so that a reader never shows one update twice.
    pub(crate) fn new(
        title: Option<&str>,
        date: Option<Date>,
        occasion: &str,
        lines: Vec<Line>,
    ) -> Self {
        let opening = || clip(lines.first().map_or("", |line| &line.text), MOST_CHARS);
        let title = title.map_or_else(opening, String::from);
        let words: Vec<&str> =
            lines.iter().map(|line| line.text.as_str()).chain([&title, occasion]).collect();
        let link = lines.iter().find_map(|line| line.url.clone());
        Self { id: urn(&words.join("\n")), updated: moment(date), title, link, lines }
    }

    fn of_update(name: &str, update: &tidings_memory::Entry) -> Self {
        let lines = update.sentences.iter().map(|told| {
            Line::new(&told.text, &told.document, told.link.as_deref(), told.author.as_deref())
        });
        let occasion = format!("{name} {}", update.shown);
        let entry =
            Self::new(update.title.as_deref(), Some(update.shown), &occasion, lines.collect());
        let link = || update.link.as_deref().and_then(web_link).map(String::from);
        Self { link: entry.link.or_else(link), ..entry }
    }
}

/// Writes the updates of a name's timeline as an Atom feed, the latest first.
///
/// # Errors
/// If `out` fails.
pub fn write_atom(
    name: &str,
    updates: &[tidings_memory::Entry],
    out: &mut dyn Write,
) -> io::Result<()> {
    write(name, None, &of_updates(name, updates), out)
}

pub(crate) fn report(
    report: &Report<'_>,
    options: &Options,
    out: &mut dyn Write,
) -> io::Result<()> {
    if let Some(updates) = report.recent {
        return write(report.heading, report.tally(), &of_updates(report.heading, updates), out);
    }
    let sources = Sources::new(report);
    let entry = |section @ Section { story, summary }: &Section<'_>| {
        let line = |text, id| Line::of_source(text, &sources.get(id));
        let told = summary.sentences().iter().map(|told| line(told.text(), told.document_id()));
        let headline = story.iter().filter(|_| summary.sentences().is_empty());
        let lines: Vec<Line> = told
            .chain(headline.map(|story| line(story.heading(), sources.first_of(story).id)))
            .collect();
        let date =
            sources.cited_by(section).iter().filter_map(|source| source.document?.date).max();
        let title = story.as_ref().map(|story| story.heading());
        (!lines.is_empty()).then(|| Entry::new(title, date.or(options.now), report.heading, lines))
    };
    write(
        report.heading,
        report.tally(),
        &report.sections.iter().filter_map(entry).collect::<Vec<_>>(),
        out,
    )
}

pub(crate) fn of_updates(name: &str, updates: &[tidings_memory::Entry]) -> Vec<Entry> {
    let mut updates: Vec<_> = updates.iter().collect();
    updates.sort_by_key(|update| std::cmp::Reverse(update.shown));
    updates.into_iter().map(|update| Entry::of_update(name, update)).collect()
}

pub(crate) fn write(
    title: &str,
    subtitle: Option<String>,
    entries: &[Entry],
    out: &mut dyn Write,
) -> io::Result<()> {
    let never = moment(None);
    let updated = entries.iter().map(|entry| &entry.updated).max().unwrap_or(&never);
    Feed { id: urn(title), title, subtitle, updated, entries }.write_into(out)
}

fn urn(text: &str) -> String {
    format!("urn:tidings:{:032x}", xxh3_128(text.as_bytes()))
}

/// Atom wants a time of day, and some date even where none is known.
fn moment(date: Option<Date>) -> String {
    let date = date.map_or("1970-01-01".into(), String::from);
    if date.contains('T') { date } else { date + "T00:00:00Z" }
}
