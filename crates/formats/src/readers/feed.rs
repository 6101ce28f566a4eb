//! RSS 0.9 to 2.0, RDF, Atom 0.3 and 1.0, and JSON Feed. They differ little but in their names.

use quick_xml::events::BytesStart;
use tidings_text::Document;

use super::{
    json,
    xml::{self, Name, Node},
};
use crate::{Error, address::is_web_address, collector::Collector, dates, markup};

/// The elements of an item that may hold each part, best first. A leading colon marks those of
/// an extension, such as `content:encoded` or `dc:date`, whatever its prefix.
const BODIES: &[&str] =
    &[":encoded", "content", "description", "summary", ":description", ":summary"];
const DATES: &[&str] =
    &["pubdate", "published", "issued", ":date", ":published", "updated", "modified", ":updated"];

const EXPECTED: &str = "RSS or Atom";

pub(super) fn read(text: &str, out: &mut Collector<'_>) -> Result<(), Error> {
    if text.trim_start().starts_with('{') {
        return json::read(text, out);
    }
    let mut is_feed = false;
    let mut open: Option<Item> = None;
    xml::walk(text, EXPECTED, |path, node| match (&mut open, node, path.last()) {
        (None, Node::Open(_), Some(name)) => match &*name.local {
            "rss" | "feed" | "RDF" => is_feed = true,
            "item" | "entry" if is_feed => open = Some(Item { depth: path.len(), fields: vec![] }),
            _ => {}
        },
        (Some(item), Node::Close, _) if path.len() == item.depth => {
            out.record(item.document(out.name));
            open = None;
        }
        (Some(item), node, _) => item.add(&path[item.depth - 1..], node),
        _ => {}
    })?;
    match is_feed {
        true => Ok(()),
        false => Err(Error::malformed(EXPECTED, "it has no rss, feed or RDF element")),
    }
}

struct Item {
    /// The length of the path to it.
    depth: usize,
    fields: Vec<Field>,
}

/// A child of an item.
struct Field {
    name: String,
    kind: Kind,
    /// Its text, with any elements inside it written out as tags.
    content: String,
}

/// Atom's `type`.
#[derive(PartialEq)]
enum Kind {
    Text,
    Html,
    Xhtml,
    Unknown,
}

impl Item {
    /// Takes a node whose path starts at the item.
    fn add(&mut self, path: &[Name], node: Node<'_>) {
        // Media RSS may wrap an item's own description in a group.
        let inside =
            &path[1 + usize::from(path.get(1).is_some_and(|name| name.local == "group"))..];
        match (inside, node, self.fields.last_mut()) {
            ([name], Node::Open(tag), _) => {
                self.fields.push(Field::new(name, name.prefix != path[0].prefix, tag));
            }
            ([_, ..], Node::Text(text), Some(field)) if field.kind == Kind::Xhtml => {
                field.content += &text.replace('<', "&lt;");
            }
            ([_, ..], Node::Text(text), Some(field)) => field.content += text,
            ([_, .., name], Node::Open(_), Some(field)) => {
                field.content.extend(["<", &name.local, ">"])
            }
            // In HTML, `</br>` is a second line break.
            ([_, .., name], Node::Close, Some(field)) if name.local != "br" => {
                field.content.extend(["</", &name.local, ">"])
            }
            _ => {}
        }
    }

    fn fields(&self, names: &'static [&str]) -> impl Iterator<Item = &Field> {
        let named =
            |name: &'static &str| self.fields.iter().filter(move |field| field.name == *name);
        names.iter().flat_map(named).filter(|field| !field.content.trim().is_empty())
    }

    fn document(&self, feed: &str) -> Document {
        let first = |names| self.fields(names).next().map(|field| field.content.trim());
        let title = self.fields(&["title"]).next().map(|title| markup::text(&title.html()));
        let mut bodies = self.fields(BODIES).map(|body| markup::blocks(&body.html(), |_| false));
        let mut blocks = bodies.find(|blocks| !blocks.is_empty()).unwrap_or_default();

        let id = first(&["guid", "id"]);
        let mut document = Document::new(id.unwrap_or_default(), "");
        document.title = markup::take_title(&mut blocks, title);
        document.text = match blocks.is_empty() {
            // An item that is only a headline would otherwise vanish.
            true => document.title.clone().unwrap_or_default(),
            false => markup::join(&blocks),
        };
        document.date = self.fields(DATES).find_map(|date| dates::lenient(&date.content));
        let link = first(&["link"]).or(id.filter(|id| is_web_address(id)));
        document.link = link.map(|link| absolute(link, feed));
        document
    }
}

impl Field {
    fn new(name: &Name, is_extension: bool, tag: &BytesStart<'_>) -> Self {
        let is_page = xml::attribute(tag, "rel").is_none_or(|relation| relation == "alternate");
        Self {
            name: format!("{}{}", if is_extension { ":" } else { "" }, name.local.to_lowercase()),
            kind: match &*xml::attribute(tag, "type").unwrap_or_default() {
                "text" | "text/plain" => Kind::Text,
                kind if kind.contains("xhtml") => Kind::Xhtml,
                kind if kind.contains("html") => Kind::Html,
                _ => Kind::Unknown,
            },
            content: xml::attribute(tag, "href").filter(|_| is_page).unwrap_or_default(),
        }
    }

    /// The content as HTML. Where no type is given, as in RSS, the content has to tell.
    fn html(&self) -> String {
        let has_tags = self.kind != Kind::Text && markup::has_tags(&self.content);
        match matches!(self.kind, Kind::Html | Kind::Xhtml) && self.content.contains('<') {
            true => self.content.clone(),
            false => markup::to_html(&self.content, has_tags),
        }
    }
}

/// A link that starts at the root of the feed's site, made whole.
fn absolute(link: &str, feed: &str) -> String {
    match feed.splitn(4, '/').collect::<Vec<_>>()[..] {
        [scheme, ..] if is_web_address(feed) && link.starts_with("//") => format!("{scheme}{link}"),
        [scheme, _, host, ..] if is_web_address(feed) && link.starts_with('/') => {
            format!("{scheme}//{host}{link}")
        }
        _ => link.to_owned(),
    }
}
