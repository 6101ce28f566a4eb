//! Markdown, by way of the HTML that it stands for, since it may hold HTML of its own.

use pulldown_cmark::{Event, Options, Parser, html::push_html};

use crate::{
    Error,
    clean::clean,
    collector::Collector,
    dates, markup,
    record::{Layout, Record},
};

pub(super) fn read(text: &str, out: &mut Collector<'_>) -> Result<(), Error> {
    let text = clean(text.to_owned());
    let (fields, body) = front_matter(&text).unwrap_or((vec![], &text));
    let layout = Layout::new(fields.iter().map(|field| field.0), &Default::default());
    let Record { mut document, date, .. } = layout.record(None, |at| Some(fields[at].1.into()));

    let extensions = Options::ENABLE_TABLES
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_TASKLISTS
        | Options::ENABLE_HEADING_ATTRIBUTES
        | Options::ENABLE_GFM
        | Options::ENABLE_WIKILINKS;
    let events = Parser::new_ext(body, extensions);
    let mut html = String::with_capacity(body.len());
    let is_read = |event: &Event<'_>| match event {
        // A stray <script> or <title> in a sentence would hide all that follows.
        Event::InlineHtml(tag) => tag.starts_with("<br"),
        event => !matches!(event, Event::FootnoteReference(_)),
    };
    push_html(&mut html, events.filter(is_read));
    // Struck text is what the author took back.
    let mut blocks = markup::blocks(&html, |tag| {
        tag.name == "del" || tag.attribute("class") == Some("footnote-definition-label")
    });

    document.title = markup::take_title(&mut blocks, document.title);
    document.date = date.as_deref().and_then(dates::lenient);
    document.text = markup::join(&blocks);
    out.whole(document);
    Ok(())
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
    matter.lines().next()?.split_once(sign).filter(|(key, _)| !key.trim().contains(' '))?;
    let fields = matter.lines().filter(|line| !line.starts_with(' ')).filter_map(|line| {
        let (key, value) = line.split_once(sign)?;
        let value = value.trim();
        let unquoted = ['"', '\''].iter().find_map(|&q| value.strip_prefix(q)?.strip_suffix(q));
        (!value.starts_with(['>', '|'])).then_some((key, unquoted.unwrap_or(value)))
    });
    Some((fields.collect(), body))
}
