//! What CSV rows and JSON objects share: which field holds what, and dates settled as a column.

use tidings_text::{BlockKind, Document};

use crate::{
    Error, ErrorKind, Fields,
    collector::Collector,
    dates::Column,
    markup,
    paragraph::{self, Paragraph},
};

/// What a field can hold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Text,
    Title,
    Date,
    Id,
    Link,
    Author,
}

const ROLES: [Role; 6] = [Role::Text, Role::Title, Role::Date, Role::Id, Role::Link, Role::Author];

/// The usual names of each role's field, in the form that [`fold`] gives, best first.
#[rustfmt::skip]
const USUAL_NAMES: [&[&str]; 6] = [
    &["text", "fulltext", "articlebody", "articletext", "bodytext", "maintext", "contenttext",
      "plaintext", "body", "content", "contents", "article", "story", "document", "transcript",
      "selftext", "contenthtml", "bodyhtml", "html", "paragraphs", "sentences", "texte", "texto",
      "testo", "tekst", "inhalt", "contenu", "contenido", "conteúdo", "message", "review",
      "reviewtext", "post", "comment", "description", "abstract", "summary", "snippet"],
    &["title", "headline", "subject", "heading", "articletitle", "webtitle", "titre", "titel",
      "título", "titulo", "titolo"],
    &["date", "published", "publishedat", "datepublished", "publisheddate", "publicationdate",
      "publishdate", "datepublish", "pubdate", "publishedon", "webpublicationdate", "datetime",
      "timestamp", "createdat", "created", "createdutc", "datecreated", "postedat", "posted",
      "datum", "fecha", "updatedat", "updated", "datemodified"],
    &["id", "docid", "documentid", "articleid", "guid", "uuid", "docno"],
    &["link", "url", "permalink", "weburl", "articleurl", "sourceurl", "href", "uri", "lien"],
    &["author", "authors", "byline", "creator", "sender", "auteur", "autor", "autore"],
];

/// A name without case, spaces or punctuation.
fn fold(name: &str) -> String {
    use unicode_normalization::UnicodeNormalization;
    let kept = |c: &char| c.is_alphanumeric();
    match name.is_ascii() {
        true => name.chars().filter(kept).map(|c| c.to_ascii_lowercase()).collect(),
        false => name.nfc().filter(kept).flat_map(char::to_lowercase).collect(),
    }
}

impl Role {
    /// The name that the user gave for this role's field.
    pub(crate) fn chosen(self, fields: &Fields) -> Option<&str> {
        [&fields.text, &fields.title, &fields.date, &fields.id, &fields.link]
            .get(self as usize)?
            .as_deref()
    }
}

/// The first of the usual names for text that may also name a note on something else.
const FIRST_VAGUE_NAME: &str = "message";

/// For each role, the fields that may hold it, best first.
#[derive(Default)]
pub(crate) struct Layout([Vec<Place>; 6]);

struct Place {
    index: usize,
    is_vague: bool,
    /// Whether its name says that it is HTML, or that it is not.
    is_html: Option<bool>,
}

impl Place {
    /// The value without its HTML. Titles and descriptions come from feeds and pages, and often
    /// have a tag or two; a body is the user's text unless it is clearly laid out in HTML.
    fn read(&self, role: Role, value: String) -> Document {
        let is_html = match role {
            Role::Title => {
                markup::has_tags(&value) || value.contains("&#") || value.contains("&amp;")
            }
            Role::Text if self.is_html == Some(true) => return markup::document(&value),
            Role::Text if self.is_html == Some(false) => false,
            Role::Text if self.is_vague => markup::has_tags(&value),
            Role::Text => markup::has_block_tags(&value),
            _ => false,
        };
        match is_html {
            true => markup::document(&markup::to_html(&value, markup::has_tags(&value))),
            false => Document::new("", value),
        }
    }
}

impl Layout {
    pub(crate) fn new<'a>(names: impl Iterator<Item = &'a str>, fields: &Fields) -> Self {
        let names: Vec<String> = names.map(fold).collect();
        let place = |name: &str, is_vague| {
            let index = names.iter().position(|n| n == name && !n.is_empty())?;
            let is_plain = matches!(name, "contenttext" | "plaintext");
            Some(Place {
                index,
                is_vague,
                is_html: (is_plain || name.ends_with("html")).then_some(!is_plain),
            })
        };
        Self(ROLES.map(|role| match role.chosen(fields) {
            Some(name) => place(&fold(name), false).into_iter().collect(),
            None => {
                let mut is_vague = false;
                let usual = USUAL_NAMES[role as usize].iter().filter_map(|&name| {
                    is_vague |= name == FIRST_VAGUE_NAME;
                    place(name, is_vague)
                });
                usual.collect()
            }
        }))
    }

    /// Whether the text's field has a name, such as `description`, that a list or an author may have too.
    pub(crate) fn is_vague(&self) -> bool {
        self.0[Role::Text as usize].iter().all(|place| place.is_vague)
    }

    pub(crate) fn has(&self, role: Role) -> bool {
        !self.0[role as usize].is_empty()
    }

    /// How many roles have a field.
    pub(crate) fn known(&self) -> usize {
        ROLES.into_iter().filter(|&role| self.has(role)).count()
    }

    /// The fields that the user named and that are not there.
    pub(crate) fn missing<'a>(&self, fields: &'a Fields) -> impl Iterator<Item = &'a str> {
        let absent = ROLES.into_iter().filter(|&role| !self.has(role));
        absent.filter_map(|role| role.chosen(fields)).filter(|name| !name.is_empty())
    }

    /// The record whose fields `value` gives by place. Each role takes its best field that is filled.
    pub(crate) fn record(
        &self,
        line: Option<usize>,
        mut value: impl FnMut(usize) -> Option<String>,
    ) -> Record {
        let [body, others @ ..] = ROLES.map(|role| {
            self.0[role as usize].iter().find_map(|place| {
                Some(place.read(role, value(place.index)?)).filter(|d| !d.text.trim().is_empty())
            })
        });
        let [title, date, id, link, author] = others.map(|field| Some(field?.text));
        // A headline with a link is an item, as in a feed, while a lone label is a table's total.
        let headline = || Some(Document::new("", title.clone().filter(|_| link.is_some())?));
        let mut document = body.or_else(headline).unwrap_or_default();
        document.id = id.unwrap_or_default().trim().to_owned();
        (document.title, document.link, document.author) = (title, link, author);
        Record { document, date, line }
    }
}

/// Whether these are surely the names of a table's columns.
pub(crate) fn is_header<'a>(names: impl Iterator<Item = &'a str> + Clone) -> bool {
    names.clone().nth(1).is_some() && {
        let layout = Layout::new(names, &Fields::default());
        layout.has(Role::Text) && layout.known() > 1
    }
}

/// The error for fields that lack the text, or a field that the user named.
pub(crate) fn missing_field(name: Option<&str>, found: Vec<String>) -> Error {
    match name {
        Some(name) => ErrorKind::NoSuchField { name: name.to_owned(), found }.into(),
        None => ErrorKind::NoTextField { found }.into(),
    }
}

/// A document whose date is still as written.
pub(crate) struct Record {
    pub(crate) document: Document,
    pub(crate) date: Option<String>,
    pub(crate) line: Option<usize>,
}

impl Record {
    /// Puts a row under the text for each of these fields, so that a comparison sees them.
    pub(crate) fn add_rows<'a>(&mut self, fields: impl Iterator<Item = (&'a str, &'a str)>) {
        let rows = fields.filter(|(_, value)| !value.trim().is_empty());
        let rows =
            rows.map(|(name, value)| Paragraph::row([short_name(name), value], BlockKind::Row));
        paragraph::append(&mut self.document, rows);
    }

    /// Takes what it lacks from the object around it, as when only the text is nested.
    pub(crate) fn complete(&mut self, outer: Self) {
        let document = &mut self.document;
        if document.id.is_empty() {
            document.id = outer.document.id;
        }
        document.title = document.title.take().or(outer.document.title);
        document.link = document.link.take().or(outer.document.link);
        document.author = document.author.take().or(outer.document.author);
        self.date = self.date.take().or(outer.date);
    }
}

/// The end of a field's name, since one that every row repeats could make a small file a huge text.
pub(crate) fn short_name(name: &str) -> &str {
    &name[name.ceil_char_boundary(name.len().saturating_sub(60))..]
}

/// Settles the dates of all the records of one input, and hands over their documents.
pub(crate) fn finish(records: Vec<Record>, out: &mut Collector<'_>) -> Result<(), Error> {
    let column =
        Column::new(records.iter().filter_map(|r| r.date.as_deref()), out.options.date_order);
    let mut documents = Vec::with_capacity(records.len());
    for Record { mut document, date, line } in records {
        // A row without text, such as a table's total, yields nothing, so its date does not matter.
        match date.filter(|_| !document.text.is_empty()).map(|date| column.read(&date)) {
            Some(Err(kind)) => {
                out.fail(Error::from(kind).at(line))?;
                document.text.clear();
            }
            Some(Ok(date)) => document.date = date,
            None => {}
        }
        drop_repeated_title(&mut document);
        documents.push(document);
    }
    out.records(documents)
}

fn drop_repeated_title(document: &mut Document) {
    let body = document.title.as_ref().and_then(|title| document.text.strip_prefix(title.trim()));
    if let Some(body) =
        body.filter(|body| body.starts_with(['\n', '\r']) && !body.trim().is_empty())
    {
        let cut = document.text.len() - body.trim_start().len();
        document.text.drain(..cut);
        document.structure.retain(|block| block.span[0] >= cut);
        for block in &mut document.structure {
            let edges = block.span.iter_mut().chain(block.cells.iter_mut().flatten());
            edges.for_each(|edge| *edge = edge.saturating_sub(cut));
        }
    }
}
