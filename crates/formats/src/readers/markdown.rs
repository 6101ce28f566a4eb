//! Markdown, by way of the HTML that it stands for, since it may hold HTML of its own.

use pulldown_cmark::{Event, Options, Parser, html::push_html};

use crate::{
    Error,
    bytes::check_count,
    clean::clean,
    collector::Collector,
    dates,
    limits::MAX_MARKS,
    markup, paragraph,
    record::{Layout, Record},
};

/// The tags within a sentence that bear on its text.
const MEANINGFUL: [&str; 7] = ["br", "del", "s", "span", "strike", "sub", "sup"];
/// The others that people write there.
#[rustfmt::skip]
const MERE_MARKUP: [&str; 34] = [
    "a", "abbr", "b", "big", "center", "cite", "code", "details", "dfn", "div", "em", "font", "hr", "i",
    "ins", "kbd", "li", "mark", "nobr", "ol", "p", "pre", "q", "samp", "small", "strong", "summary",
    "td", "tr", "tt", "u", "ul", "var", "wbr",
];

pub(super) fn read(text: &str, out: &mut Collector<'_>) -> Result<(), Error> {
    let marks = text.bytes().filter(|byte| b"\n\r*_~`[]<>|&\\#+-".contains(byte));
    check_count(marks.count(), "line ends and marks", MAX_MARKS)?;
    let text = clean(text.to_owned());
    let (fields, body) = front_matter(&text).unwrap_or((vec![], &text));
    let layout = Layout::new(fields.iter().map(|field| field.0), &Default::default());
    let Record { document: stated, date, .. } = layout.record(None, |at| Some(fields[at].1.into()));

    let extensions = Options::ENABLE_TABLES
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_TASKLISTS
        | Options::ENABLE_HEADING_ATTRIBUTES
        | Options::ENABLE_GFM
        | Options::ENABLE_WIKILINKS;
    let events = Parser::new_ext(body, extensions);
    let mut html = String::with_capacity(body.len());
    push_html(&mut html, events.filter_map(as_read));
    let mut paragraphs = markup::paragraphs(&html, |tag| {
        tag.attribute("class") == Some("footnote-definition-label")
    });

    let title = paragraph::take_title(&mut paragraphs, stated.title);
    let mut document = paragraph::document(paragraphs);
    (document.title, document.link, document.author) = (title, stated.link, stated.author);
    document.date = date.as_deref().and_then(dates::lenient);
    out.whole(document);
    Ok(())
}

/// Of the tags in a sentence only the meaningful stay tags, since a stray `<script>` would hide all
/// that follows. `Vec<Path>` and `<file>` are words.
fn as_read(event: Event<'_>) -> Option<Event<'_>> {
    let Event::InlineHtml(tag) = &event else {
        return Some(event).filter(|event| !matches!(event, Event::FootnoteReference(_)));
    };
    let name = tag.trim_start_matches(['<', '/']).split([' ', '/', '>']).next()?;
    let is_among = |names: &[&str]| names.iter().any(|other| other.eq_ignore_ascii_case(name));
    if is_among(&MEANINGFUL) {
        return Some(event);
    }
    (!is_among(&MERE_MARKUP) && !tag.contains(['/', '=', '!'])).then(|| Event::Text(tag.clone()))
}

/// The plain `key: value` or `key = value` lines of YAML or TOML front matter, and what follows it.
fn front_matter(text: &str) -> Option<(Vec<(&str, &str)>, &str)> {
    let (fence, rest) = text.trim_start().split_once('\n')?;
    let (end, sign) = match fence.trim_end() {
        "---" => ("\n---", ':'),
        "+++" => ("\n+++", '='),
        _ => return None,
    };
    let (matter, body) = rest.split_once(end)?;
    // Otherwise the fences are two rules with prose between them.
    let first = matter.lines().find(|line| !line.starts_with('#') && !line.trim().is_empty())?;
    first.split_once(sign).filter(|(key, _)| !key.trim().contains(' '))?;
    let fields = matter.lines().filter(|line| !line.starts_with([' ', '#'])).filter_map(|line| {
        let (key, value) = line.split_once(sign)?;
        let value = value.trim();
        let unquoted = ['"', '\''].iter().find_map(|&q| value.strip_prefix(q)?.strip_suffix(q));
        (!value.starts_with(['>', '|']))
            .then_some((key, unquoted.or(value.split(" #").next()).unwrap_or(value)))
    });
    Some((fields.collect(), body))
}
