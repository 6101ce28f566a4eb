//! What CSV rows and JSON objects share: which field holds what, and dates settled as a column.

use tidings_text::Document;

use crate::{Error, ErrorKind, Fields, collector::Collector, dates::Column, markup};

/// What a field can hold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Text,
    Title,
    Date,
    Id,
    Link,
}

const ROLES: [Role; 5] = [Role::Text, Role::Title, Role::Date, Role::Id, Role::Link];

/// The usual names of each role's field, in the form that [`fold`] gives, best first.
#[rustfmt::skip]
const USUAL_NAMES: [&[&str]; 5] = [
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
      "datum", "fecha", "updatedat", "updated"],
    &["id", "docid", "documentid", "articleid", "guid", "uuid", "docno"],
    &["link", "url", "permalink", "weburl", "articleurl", "sourceurl", "href", "uri", "lien"],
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
        [&fields.text, &fields.title, &fields.date, &fields.id, &fields.link][self as usize]
            .as_deref()
    }
}

/// For each role, the places of the fields that may hold it, best first.
#[derive(Default)]
pub(crate) struct Layout([Vec<usize>; 5]);

impl Layout {
    pub(crate) fn new<'a>(names: impl Iterator<Item = &'a str>, fields: &Fields) -> Self {
        let names: Vec<String> = names.map(fold).collect();
        let place = |name: &str| names.iter().position(|n| n == name && !n.is_empty());
        Self(ROLES.map(|role| match role.chosen(fields) {
            Some(name) => place(&fold(name)).into_iter().collect(),
            None => USUAL_NAMES[role as usize].iter().filter_map(|name| place(name)).collect(),
        }))
    }

    pub(crate) fn has(&self, role: Role) -> bool {
        !self.0[role as usize].is_empty()
    }

    /// How many roles have a field.
    pub(crate) fn known(&self) -> usize {
        ROLES.into_iter().filter(|&role| self.has(role)).count()
    }

    /// The first field that the user named and that is not there.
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
        let [text, title, date, id, link] = ROLES.map(|role| {
            self.0[role as usize].iter().filter_map(|&at| value(at)).find(|v| !v.trim().is_empty())
        });
        let mut document = Document::new(id.unwrap_or_default().trim(), text.unwrap_or_default());
        document.title = title;
        document.link = link;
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

/// Settles the dates of all the records of one input, and hands over their documents.
pub(crate) fn finish(records: Vec<Record>, out: &mut Collector<'_>) -> Result<(), Error> {
    let column =
        Column::new(records.iter().filter_map(|r| r.date.as_deref()), out.options.date_order);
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
        if markup::is_html(&document.text) {
            document.text = markup::text(&document.text);
        }
        out.record(document);
    }
    Ok(())
}
