//! The documents that a report cites, and their numbers.

use std::collections::{BTreeSet, HashMap};

use tidings::Document;
use url::Url;

use crate::report::{Report, Section, Story};

/// A title is cut after this many characters, which no real headline reaches.
const MOST_CHARS: usize = 200;

pub(crate) struct Sources<'a> {
    documents: HashMap<&'a str, &'a Document>,
    /// From 1, in order of first citation over the whole report.
    numbers: HashMap<&'a str, usize>,
    places: HashMap<&'a str, usize>,
}

#[derive(Clone, Copy)]
pub(crate) struct Source<'a> {
    pub(crate) id: &'a str,
    pub(crate) number: Option<usize>,
    /// A number that no other explained document has.
    pub(crate) place: usize,
    pub(crate) document: Option<&'a Document>,
}

impl<'a> Sources<'a> {
    pub(crate) fn new(report: &Report<'a>) -> Self {
        let numbers = numbered(report.sections.iter().flat_map(cited));
        let documents = report.documents.iter().rev().map(|&d| (d.id.as_str(), d)).collect();
        let explained = report.sections.iter().filter_map(|section| section.summary.explanation());
        let ids = explained.flat_map(|e| &e.sentences).map(|s| s.quote.document.as_str());
        Self { documents, numbers, places: numbered(ids) }
    }

    pub(crate) fn get(&self, id: &'a str) -> Source<'a> {
        Source {
            id,
            place: self.places.get(id).copied().unwrap_or(0),
            number: self.numbers.get(id).copied(),
            document: self.documents.get(id).copied(),
        }
    }

    /// The document that a story's title links to.
    pub(crate) fn first_of(&self, story: &Story<'a>) -> Source<'a> {
        self.get(story.documents.first().unwrap_or(&""))
    }

    /// Those that one section cites, by number.
    pub(crate) fn cited_by(&self, section: &Section<'a>) -> Vec<Source<'a>> {
        let ids: BTreeSet<_> = cited(section).map(|id| (self.numbers.get(id), id)).collect();
        ids.into_iter().map(|(_, id)| self.get(id)).collect()
    }
}

/// The documents of a section's sentences, and then all those of its story.
fn cited<'a>(section: &Section<'a>) -> impl Iterator<Item = &'a str> {
    let told = section.summary.sentences().iter().map(|sentence| sentence.document_id());
    told.chain(section.story.iter().flat_map(|story| story.documents.iter().copied()))
}

fn numbered<'a>(ids: impl Iterator<Item = &'a str>) -> HashMap<&'a str, usize> {
    let mut numbers = HashMap::new();
    for id in ids {
        let next = numbers.len() + 1;
        numbers.entry(id).or_insert(next);
    }
    numbers
}

impl Source<'_> {
    /// As in "[2]", or empty if it is not cited.
    pub(crate) fn mark(&self) -> String {
        self.number.map(|number| format!("[{number}]")).unwrap_or_default()
    }

    /// Its title, or else its id.
    pub(crate) fn name(&self) -> String {
        clip(self.title().unwrap_or(self.id), MOST_CHARS)
    }

    /// A text file has no title, but may open with a headline.
    fn title(&self) -> Option<&str> {
        let document = self.document?;
        let first = document.text.trim_start().split_once("\n\n").map(|(first, _)| first.trim());
        let is_headline = |line: &&str| {
            line.len() <= MOST_CHARS
                && !line.contains('\n')
                && line.ends_with(char::is_alphanumeric)
        };
        document.title.as_deref().or(first.filter(is_headline))
    }

    pub(crate) fn day(&self) -> Option<String> {
        Some(self.document?.date?.day().to_string())
    }

    pub(crate) fn link(&self) -> Option<&str> {
        self.document?.link.as_deref()
    }

    pub(crate) fn url(&self) -> Option<String> {
        web_link(self.link()?).map(String::from)
    }

    /// What a reader needs besides its name to find it: its date, and its author and id if it has
    /// no link.
    pub(crate) fn details(&self) -> Vec<String> {
        let id =
            (self.title().is_some() && self.url().is_none()).then(|| clip(self.id, MOST_CHARS));
        // "I will do it" in a mail means nothing without its sender.
        let author =
            self.document.filter(|_| self.url().is_none()).and_then(|d| d.author.as_deref());
        author.map(|name| clip(name, MOST_CHARS)).into_iter().chain(self.day()).chain(id).collect()
    }
}

/// The text, cut short with an ellipsis if it has more than `most` characters.
pub(crate) fn clip(text: &str, most: usize) -> String {
    text.char_indices().nth(most).map_or_else(|| text.into(), |(at, _)| format!("{}…", &text[..at]))
}

/// A link without its login, if it is an http(s) URL. No other kind is safe to follow.
pub(crate) fn web_link(link: &str) -> Option<Url> {
    let mut url = Url::parse(link).ok().filter(|url| matches!(url.scheme(), "http" | "https"))?;
    url.set_username("").and(url.set_password(None)).ok().map(|()| url)
}
