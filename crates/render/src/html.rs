//! One self-contained page, with no script.

mod clusters;
mod documents;

use std::io::{self, Write};

use askama::Template;
use tidings::Assessment;

use crate::{
    options::Options,
    report::{Report, Section},
    sources::{Source, Sources},
};

#[derive(Template)]
#[template(path = "report.html")]
struct Page<'a> {
    heading: &'a str,
    report: &'a Report<'a>,
    sources: &'a Sources<'a>,
    parts: Vec<Part<'a>>,
}

/// One section of a report, as it stands on the page.
struct Part<'a> {
    index: usize,
    section: &'a Section<'a>,
    sources: &'a Sources<'a>,
    explain: bool,
}

pub(crate) fn write(report: &Report<'_>, options: &Options, out: &mut dyn Write) -> io::Result<()> {
    let sources = &Sources::new(report);
    let part = |(index, section)| Part { index, section, sources, explain: options.explain };
    let parts = report.sections.iter().enumerate().map(part).collect();
    Page { heading: report.heading, report, sources, parts }.write_into(out)
}

impl Part<'_> {
    /// The id of a sentence's place in its document. It holds no text of anyone's.
    fn anchor(&self, sentence: &Assessment) -> String {
        let document = self.sources.get(&sentence.quote.document).place;
        format!("s{}-{document}-{}", self.index, sentence.span[0])
    }

    /// The one document of a story that is nothing but its headline.
    fn lone_headline(&self) -> Option<Source<'_>> {
        let story = self.section.story.as_ref().filter(|story| story.documents.len() == 1)?;
        self.section.summary.sentences().is_empty().then(|| self.sources.first_of(story))
    }

    fn anchor_of_told(&self, index: usize) -> Option<String> {
        Some(self.anchor(self.section.summary.explanation()?.chosen.get(index)?))
    }
}
