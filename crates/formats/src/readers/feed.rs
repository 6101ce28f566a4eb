//! RSS, RDF, Atom and JSON Feed.

use feed_rs::{
    model::{Entry, Text},
    parser::{Builder, ParseFeedError},
};
use jiff::Timestamp;
use tidings_text::Document;

use crate::{
    Error,
    collector::{Collector, is_web_address},
    markup,
};

pub(super) fn read(text: &str, out: &mut Collector<'_>) -> Result<(), Error> {
    let text = text.trim_start();
    // The text is UTF-8 by now, whatever its declaration says.
    let text = text.strip_prefix("<?xml").and_then(|t| t.split_once("?>")).map_or(text, |t| t.1);
    let parser = Builder::new()
        .base_uri(Some(out.name).filter(|name| is_web_address(name)))
        // The parser's own ids are random for an item without a link.
        .id_generator(|_, _, _| String::new())
        .build();
    let feed = parser.parse(text.as_bytes()).map_err(|error| match error {
        ParseFeedError::JsonSerde(error) => Error::json("JSON Feed", &error, 1),
        error => Error::malformed("RSS or Atom", error),
    })?;
    for entry in feed.entries {
        out.record(document(entry));
    }
    Ok(())
}

fn document(entry: Entry) -> Document {
    let title = entry.title.as_ref().map(plain);
    let content = entry.content.and_then(|c| Some(as_html(&c.body?, c.content_type.as_ref())));
    let media = entry.media.iter().filter_map(|media| media.description.as_ref());
    let summaries =
        entry.summary.iter().chain(media).map(|text| as_html(&text.content, "text/html"));
    let mut bodies =
        content.into_iter().chain(summaries).map(|html| markup::blocks(&html, |_| false));
    let mut blocks = bodies.find(|blocks| !blocks.is_empty()).unwrap_or_default();

    let mut document = Document::new(entry.id, "");
    document.title = markup::take_title(&mut blocks, title);
    document.text = match blocks.is_empty() {
        // An item that is only a headline would otherwise vanish.
        true => document.title.clone().unwrap_or_default(),
        false => markup::join(&blocks),
    };
    let moment = entry.published.or(entry.updated);
    document.date = moment.and_then(|m| Timestamp::from_second(m.timestamp()).ok()).map(Into::into);
    let mut links = entry.links.into_iter().filter(|link| link.target.is_none());
    let page = links.find(|link| link.rel.as_deref().is_none_or(|rel| rel == "alternate"));
    let own_id = Some(&document.id).filter(|id| is_web_address(id));
    document.link = page.map(|link| link.href).or(own_id.cloned());
    document
}

/// A title. RSS has no way to say that one holds HTML, and many do.
fn plain(title: &Text) -> String {
    markup::text(&as_html(&title.content, title.content_type.as_ref()))
}

/// A body as HTML. Feeds often call HTML text, and text HTML.
fn as_html(body: &str, media_type: &str) -> String {
    let has_tags = body.contains("</") || body.contains("/>") || markup::is_html(body);
    if has_tags || (media_type.contains("html") && body.contains('<')) {
        body.to_owned()
    } else {
        body.replace('<', "&lt;").replace("\r\n", "\n").replace("\n\n", "<p>")
    }
}
