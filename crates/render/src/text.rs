//! Text: bare for a pipe, and laid out with its sources for a person.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use tidings::{Status, Summary};

use crate::{
    inert,
    options::Options,
    reasons,
    report::{Report, Section, Story},
    sources::{Source, Sources},
};

pub(crate) const PLAIN: Style = Style::new();
const BOLD: Style = Style::new().bold();
pub(crate) const FAINT: Style = Style::new().dimmed();
pub(crate) const REVISED: Style = AnsiColor::Yellow.on_default();

pub(crate) fn write(report: &Report<'_>, options: &Options, out: &mut dyn Write) -> io::Result<()> {
    Page::new(options, out).report(report)
}

pub(crate) struct Page<'w> {
    out: &'w mut dyn Write,
    width: Option<usize>,
    colour: bool,
    is_blank: bool,
}

impl<'w> Page<'w> {
    pub(crate) fn new(options: &Options, out: &'w mut dyn Write) -> Self {
        Self { out, width: options.width, colour: options.colour, is_blank: true }
    }

    fn report(&mut self, report: &Report<'_>) -> io::Result<()> {
        if let (Some(summary), None) = (report.single(), self.width) {
            summary.sentences().iter().try_for_each(|s| self.line("", s.text(), PLAIN))?;
            return self.explanation(summary);
        }
        // Text is empty unless there is news, so that a cron job mails nothing.
        if report.single().is_none() && report.status != Status::Ok {
            return Ok(());
        }
        let sources = Sources::new(report);
        report.sections.iter().try_for_each(|section| self.section(section, &sources))?;
        self.more(&report.more, &sources)?;
        let tally = report.tally().filter(|_| !self.is_blank);
        tally
            .into_iter()
            .try_for_each(|tally| self.gap().and_then(|()| self.line("", &tally, FAINT)))
    }

    fn section<'a>(&mut self, section: &Section<'a>, sources: &Sources<'a>) -> io::Result<()> {
        if let Some(story) = &section.story {
            self.heading(story.heading())?;
            story.continues().iter().try_for_each(|line| self.line("  ", line, FAINT))?;
        }
        for sentence in section.summary.sentences() {
            let mark = sources.get(sentence.document_id()).mark();
            // The no-break space keeps a citation on the line of its last word.
            let space = if self.width.is_some() { '\u{a0}' } else { ' ' };
            self.line("- ", &format!("{}{space}{mark}", sentence.text()), PLAIN)?;
            // In a pipe, nothing would set the old sentence apart from the news.
            if let Some(old) = sentence.revises().filter(|_| self.width.is_some()) {
                self.line("  ", &format!("Revises: {}", old.text), REVISED)?;
            }
        }
        let cited = sources.cited_by(section);
        if section.story.is_none() && !cited.is_empty() {
            self.gap()?;
        }
        let indent = if section.story.is_some() { "  " } else { "" };
        for source in cited {
            self.source(&format!("{indent}{} ", source.mark()), source)?;
        }
        self.explanation(section.summary)
    }

    pub(crate) fn source(&mut self, lead: &str, source: Source<'_>) -> io::Result<()> {
        let url = source.url();
        let name = Some(source.name()).filter(|name| url.as_ref() != Some(name));
        let parts: Vec<String> = name.into_iter().chain(source.details()).chain(url).collect();
        self.line(lead, &parts.join(", "), FAINT)
    }

    fn more<'a>(&mut self, stories: &[Story<'a>], sources: &Sources<'a>) -> io::Result<()> {
        if !stories.is_empty() {
            self.heading("More")?;
        }
        for story in stories {
            let (title, size, url) = (story.heading(), story.size(), sources.first_of(story).url());
            let url = url.map(|url| format!(" {url}")).unwrap_or_default();
            self.line("- ", &format!("{title} ({size}){url}"), PLAIN)?;
        }
        Ok(())
    }

    fn explanation(&mut self, summary: &Summary) -> io::Result<()> {
        for (heading, accounts) in reasons::accounts(summary) {
            self.heading(heading)?;
            for account in accounts {
                let document = &account.assessment.quote.document;
                self.line("- ", &format!("{} ({document})", account.text), PLAIN)?;
                self.line("  ", &account.in_full(), FAINT)?;
            }
        }
        Ok(())
    }

    pub(crate) fn heading(&mut self, text: &str) -> io::Result<()> {
        self.gap()?;
        self.line("", text, BOLD)
    }

    pub(crate) fn gap(&mut self) -> io::Result<()> {
        if self.is_blank { Ok(()) } else { writeln!(self.out) }
    }

    /// Every word on the page passes through here, and so is made inert.
    pub(crate) fn line(&mut self, lead: &str, text: &str, style: Style) -> io::Result<()> {
        let (text, style) = (inert::line(text), if self.colour { style } else { PLAIN });
        self.is_blank = false;
        let Some(width) = self.width else { return writeln!(self.out, "{lead}{text}") };
        let indent = " ".repeat(lead.len());
        let options = textwrap::Options::new(width)
            .initial_indent(lead)
            .subsequent_indent(&indent)
            .word_separator(textwrap::WordSeparator::Custom(words))
            .word_splitter(textwrap::WordSplitter::NoHyphenation)
            .break_words(false);
        textwrap::wrap(&text, options).iter().try_for_each(|line| {
            writeln!(self.out, "{style}{}{style:#}", line.replace('\u{a0}', " "))
        })
    }
}

/// Where a line may break: by Unicode's rules, but never inside a URL or a path, which a terminal
/// could then not open.
fn words(line: &str) -> Box<dyn Iterator<Item = textwrap::core::Word<'_>> + '_> {
    use textwrap::WordSeparator::{AsciiSpace, UnicodeBreakProperties};
    Box::new(line.split_inclusive(' ').flat_map(|word| {
        let is_address = word.contains('/') && word.is_ascii();
        if is_address { AsciiSpace } else { UnicodeBreakProperties }.find_words(word)
    }))
}

#[cfg(test)]
mod tests {
    use tidings::{Document, Summarizer};

    use super::*;

    fn laid_out(width: Option<usize>, colour: bool, title: Option<&str>) -> String {
        let sank = |deaths| format!("A ferry sank near the harbour, killing {deaths} people.");
        let new = Document::new("new", sank("twelve"))
            .with_title("Toll\u{1b} rises")
            .with_date("2024-03-09".parse().unwrap())
            .with_link("https://news.example/ferry-toll-rises");
        let old = Document::new("old", sank("seven"));
        let summary = Summarizer::default().update(&[old], std::slice::from_ref(&new)).unwrap();
        let mut report = Report::of("", &summary, [&new]);
        report.sections[0].story = title.map(|title| Story {
            id: None,
            title,
            headline: None,
            follows: None,
            documents: vec!["new"],
        });
        let mut out = Vec::new();
        Page { out: &mut out, width, colour, is_blank: true }.report(&report).unwrap();
        String::from_utf8(out).unwrap()
    }

    #[test]
    fn a_terminal_gets_wrapped_text_revisions_and_numbered_sources() {
        let expected = "\
- A ferry sank near the harbour,
  killing twelve people. [1]
  Revises: A ferry sank near the
  harbour, killing seven people.

[1] Toll rises, 2024-03-09,
    https://news.example/ferry-toll-rises
";
        assert_eq!(laid_out(Some(36), false, None), expected);
        assert!(laid_out(Some(36), true, None).contains(&format!("{REVISED}  Revises")));
    }

    #[test]
    fn a_titled_summary_keeps_its_title_and_sources_in_a_pipe() {
        let text = laid_out(None, false, Some("Ferry"));
        assert!(text.starts_with("Ferry\n- A ferry") && text.contains("\n  [1] Toll rises, "));
    }
}
