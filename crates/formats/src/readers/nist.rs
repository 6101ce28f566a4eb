//! NIST's files for DUC and TAC: AQUAINT and AQUAINT-2 documents, and lists of topics.

use tidings_text::Document;

use crate::{
    Batch, Error, Topic,
    clean::clean_line,
    collector::Collector,
    dates,
    markup::{self, Piece, pieces},
};

pub(super) fn read(text: &str, out: &mut Collector<'_>) -> Result<(), Error> {
    let documents = documents(text, out)?;
    if documents.is_empty() {
        return Err(Error::malformed("NIST SGML", "it has no DOC element"));
    }
    // A wire story has only paragraphs, and reads alike here and in a data set.
    out.reads_layout = false;
    documents.into_iter().try_for_each(|document| out.record(document))
}

/// A `DOC` element, with its parts as written.
#[derive(Default)]
struct Story {
    id: String,
    /// TAC 2011 gives only this one, and some wires both.
    second_id: String,
    date: String,
    headline: String,
    /// The text, parted at each `P` tag.
    parts: Vec<String>,
}

impl Story {
    fn part(&mut self) {
        if self.parts.len() < 2 || self.parts.last().is_some_and(|part| !part.is_empty()) {
            self.parts.push(String::new());
        }
    }
}

fn documents(markup: &str, out: &Collector<'_>) -> Result<Vec<Document>, Error> {
    let mut stories: Vec<Story> = Vec::new();
    let mut field = String::new();
    let mut in_annotation = false;
    for piece in pieces(markup) {
        match (piece, stories.last_mut()) {
            (Piece::Open(tag), _) if tag.name == "doc" => {
                let id = tag.attribute("id").unwrap_or_default().to_owned();
                stories.push(Story { id, ..Story::default() });
                out.check_room(stories.len())?;
            }
            (Piece::Open(tag), Some(story)) => match &*tag.name {
                "annotation" => in_annotation = true,
                "docno" | "docid" | "datetime" | "headline" => field = tag.name,
                "text" => {
                    field = tag.name;
                    story.part();
                }
                "p" => story.part(),
                _ => {}
            },
            (Piece::Close(name), Some(story)) => match &*name {
                "annotation" => in_annotation = false,
                "p" => story.part(),
                _ if name == field => field.clear(),
                _ => {}
            },
            (Piece::Text(text), Some(story)) if !in_annotation => match &*field {
                "docno" => story.id += &text,
                "docid" => story.second_id += &text,
                "datetime" => story.date += &text,
                "headline" => story.headline += &text,
                "text" => story.parts.last_mut().into_iter().for_each(|part| *part += &text),
                _ => {}
            },
            _ => {}
        }
    }
    Ok(stories.into_iter().map(document).collect())
}

fn document(story: Story) -> Document {
    let parts = match &story.parts[..] {
        // Without P tags, an indented or blank line starts a paragraph.
        [text] => {
            let marked = text.replace("\r\n", "\n").replace("\n\t", "\n\n").replace("\n ", "\n\n");
            marked.split("\n\n").map(plain).collect()
        }
        parts => parts.iter().map(|part| plain(part)).collect::<Vec<_>>(),
    };
    let paragraphs: Vec<String> = parts.into_iter().filter(|part| !part.is_empty()).collect();
    let id = if story.id.trim().is_empty() { &story.second_id } else { &story.id }.trim();
    let mut document = Document::new(id, paragraphs.join("\n\n"));
    document.title = Some(plain(&story.headline));
    let mut numbers = id.split(|c: char| !c.is_ascii_digit());
    let in_id = || numbers.find(|number| number.len() == 8).and_then(dates::lenient);
    document.date = dates::lenient(&story.date).or_else(in_id);
    document
}

/// Text on one line, without the wire's typesetting codes such as `&QL;` and `&Cx1f;`.
fn plain(text: &str) -> String {
    let is_code = |name: &str| {
        ["QL", "QC", "QR", "UR", "LR", "MD", "HT"].contains(&name)
            || (name.len() == 4 && name.starts_with("Cx"))
    };
    let mut parts = text.split('&');
    let mut kept = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part.split_once(';') {
            Some((name, rest)) if is_code(name) => kept.extend([" ", rest]),
            // The wires escape some references twice.
            Some((name, rest)) if name.chars().all(char::is_alphanumeric) => {
                kept.extend([&markup::text(&format!("&{name};")), rest]);
            }
            _ => kept.extend(["&", part]),
        }
    }
    clean_line(&kept)
}

/// The topics of a DUC or TAC topic file. A batch's documents have only their ids, and a topic
/// that lists no documents has no batches.
pub(crate) fn topics(markup: &str) -> Vec<Topic> {
    let mut topics: Vec<Topic> = Vec::new();
    let mut field = String::new();
    for piece in pieces(markup) {
        match (piece, topics.last_mut()) {
            (Piece::Open(tag), _) if tag.name == "topic" => {
                topics.push(Topic::new(tag.attribute("id").unwrap_or_default(), vec![]));
            }
            (Piece::Open(tag), Some(topic)) => {
                if let Some(set) =
                    tag.name.strip_prefix("docset").or(tag.name.strip_prefix("docs-"))
                {
                    topic.batches.push(Batch::new(set.to_uppercase(), vec![]));
                } else if tag.name == "docs" {
                    topic.batches.push(Batch::new("A", vec![]));
                } else if tag.name == "doc" {
                    list(topic, tag.attribute("id").unwrap_or_default());
                }
                field = tag.name;
            }
            (Piece::Text(text), Some(topic)) => match &*field {
                "num" => topic.id = plain(&text),
                "title" => topic.title = Some(plain(&text)).filter(|t| !t.is_empty()),
                "narr" | "narrative" => topic.query = Some(plain(&text)).filter(|t| !t.is_empty()),
                _ if field.starts_with("docs") => list(topic, &text),
                _ => {}
            },
            _ => field.clear(),
        }
    }
    topics.retain(|topic| !topic.id.is_empty());
    topics
}

fn list(topic: &mut Topic, ids: &str) {
    if let Some(batch) = topic.batches.last_mut() {
        batch.documents.extend(ids.split_whitespace().map(|id| Document::new(id, "")));
    }
}
