//! RSS 0.9 to 2.0, RDF, Atom 0.3 and 1.0, and JSON Feed. They differ little but in their names.

use quick_xml::events::BytesStart;
use tidings_text::Document;

use super::{
    json,
    xml::{self, Name, Node},
};
use crate::{
    Error,
    address::{is_web_address, resolve},
    collector::Collector,
    dates, markup,
    paragraph::{self, Paragraph},
};

/// The elements of an item that may hold each part, best first. A leading colon marks those of
/// an extension, such as `content:encoded` or `dc:date`, whatever its prefix.
#[rustfmt::skip]
const BODIES: &[&str] = &[
    ":encoded", "content", "description", "summary", ":description", ":summary", ":full-text",
    ":fulltext", "fulltext", "full-text", "body", ":body",
];
const DATES: &[&str] =
    &["pubdate", "published", "issued", ":date", ":published", "updated", "modified", ":updated"];

const EXPECTED: &str = "RSS or Atom";

pub(super) fn read(text: &str, out: &mut Collector<'_>) -> Result<(), Error> {
    if text.trim_start().starts_with('{') {
        return json::read(text, out);
    }
    let (mut is_feed, mut is_atom, mut outcome) = (false, false, Ok(()));
    let mut open: Option<Item> = None;
    // What `xml:base` says at each depth above the items.
    let mut bases = vec![out.base.to_owned()];
    xml::walk(text, EXPECTED, |path, node| match (&mut open, node, path.last()) {
        (None, Node::Open(tag), Some(name)) if outcome.is_ok() => {
            bases.truncate(path.len());
            let base = base_in(tag, &bases[bases.len() - 1]);
            match &*name.local {
                "rss" | "feed" | "RDF" => (is_feed, is_atom) = (true, name.local == "feed"),
                "item" | "entry" if is_feed => {
                    open = Some(Item {
                        depth: path.len(),
                        is_atom,
                        base: base.clone(),
                        fields: vec![],
                    });
                }
                _ => {}
            }
            bases.push(base);
        }
        (Some(item), Node::Close, _) if path.len() == item.depth => {
            outcome = out.record(item.document());
            open = None;
        }
        (Some(item), node, _) => item.add(&path[item.depth - 1..], node),
        _ => {}
    })?;
    outcome?;
    match is_feed {
        true => Ok(()),
        false => Err(Error::malformed(EXPECTED, "it has no rss, feed or RDF element")),
    }
}

/// The base of the links in an element, where `outer` is that of the element around it.
fn base_in(tag: &BytesStart<'_>, outer: &str) -> String {
    /// Longer than servers accept, and it is copied to every element.
    const LONGEST: usize = 2048;
    let own = xml::attribute(tag, "base").map(|base| resolve(outer, &base));
    own.filter(|base| base.len() <= LONGEST).unwrap_or_else(|| outer.to_owned())
}

/// More children than any item has, with its categories and enclosures.
const MOST_FIELDS: usize = 10_000;

struct Item {
    /// The length of the path to it.
    depth: usize,
    is_atom: bool,
    base: String,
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
                let mut field = Field::new(name, name.prefix != path[0].prefix, tag);
                // RFC 4287, 3.1.1.
                if self.is_atom && field.kind == Kind::Unknown && name.prefix == path[0].prefix {
                    field.kind = Kind::Text;
                }
                if name.local == "link" && !field.content.is_empty() {
                    field.content = resolve(&base_in(tag, &self.base), field.content.trim());
                }
                self.fields.truncate(MOST_FIELDS);
                self.fields.push(field);
            }
            ([_, ..], Node::Text(text), Some(field)) if field.kind == Kind::Xhtml => {
                // An HTML entity that XML does not know comes whole, and is left for HTML to read.
                let is_entity = text.len() > 2 && text.starts_with('&') && text.ends_with(';');
                let text = if is_entity { text } else { &text.replace('&', "&amp;") };
                field.content += &text.replace('<', "&lt;");
            }
            ([_, ..], Node::Text(text), Some(field)) => field.content += text,
            ([_, .., name], Node::Open(tag), Some(field)) => {
                if field.kind == Kind::Text {
                    field.kind = Kind::Xhtml;
                }
                field.content.extend(["<", &name.local, tag.attributes_raw(), ">"])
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

    fn document(&self) -> Document {
        let first = |names| self.fields(names).next().map(|field| field.content.trim());
        let title = self.fields(&["title"]).next().map(|title| markup::text(&title.html()));
        let bodies = self.fields(BODIES).map(|body| markup::paragraphs(&body.html(), |_| false));
        let length = |body: &[Paragraph]| body.iter().map(|p| p.text.len()).sum::<usize>();
        // Of two about as long the first is kept, since a plain copy has lost the structure.
        let fuller = |best: Vec<_>, next: Vec<_>| {
            if length(&next) * 10 > length(&best) * 11 { next } else { best }
        };
        let mut body = bodies.reduce(fuller).unwrap_or_default();

        let title = paragraph::take_title(&mut body, title);
        let mut document = match body.is_empty() {
            // An item that is only a headline would otherwise vanish.
            true => Document::new("", title.clone().unwrap_or_default()),
            false => paragraph::document(body),
        };
        let id = first(&["guid", "id"]);
        (document.id, document.title) = (id.unwrap_or_default().to_owned(), title);
        document.author = first(&[":creator", "author", ":author"]).map(name_of);
        document.date = self.fields(DATES).find_map(|date| dates::lenient(&date.content));
        let link = first(&["link"]).or(id.filter(|id| is_web_address(id)));
        document.link = link.map(|link| resolve(&self.base, link));
        document
    }
}

impl Field {
    fn new(name: &Name, is_extension: bool, tag: &BytesStart<'_>) -> Self {
        let is_page = xml::attribute(tag, "rel").is_none_or(|relation| relation == "alternate");
        Self {
            name: format!("{}{}", if is_extension { ":" } else { "" }, name.local.to_lowercase()),
            kind: match &*xml::attribute(tag, "type").unwrap_or_default() {
                // Atom 0.3 says so of text that may hold markup.
                _ if xml::attribute(tag, "mode").is_some_and(|mode| mode == "escaped") => {
                    Kind::Html
                }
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
        match self.kind {
            Kind::Text => markup::to_html(&self.content.replace('&', "&amp;"), false),
            Kind::Html | Kind::Xhtml if self.content.contains('<') => self.content.clone(),
            _ => markup::to_html(&self.content, markup::has_tags(&self.content)),
        }
    }
}

/// The name in Atom's `<name>Ana</name><uri>…</uri>`, or in RSS's `ana@example.org (Ana)`.
fn name_of(person: &str) -> String {
    let between = |open, close| Some(person.split_once(open)?.1.split_once(close)?.0);
    let commented = || between("(", ")").filter(|_| person.contains('@'));
    markup::text(between("<name>", "</name>").or_else(commented).unwrap_or(person))
}
