//! E-mail: one message, or an mbox of them.

mod links;
mod mailbox;
mod mime;
mod own_words;
mod quoted_header;

use tidings_text::{BlockKind, Document};

use self::{
    mime::{Content, Entity},
    quoted_header::Subject,
};
use crate::{
    Error,
    bytes::decode,
    clean::clean,
    collector::Collector,
    markup,
    paragraph::{self, Paragraph},
};

/// The author names the senders of at most so many forwarded messages.
const MOST_FORWARDED: usize = 3;

pub(super) fn read(bytes: &[u8], out: &mut Collector<'_>) -> Result<(), Error> {
    // Each part of a message declares its own encoding, unless an editor saved the whole file again.
    let saved_again = encoding_rs::Encoding::for_bom(bytes).map(|_| decode(bytes, None));
    let bytes = saved_again.as_deref().map_or(bytes, str::as_bytes).trim_ascii_start();
    let with_line_feeds: Vec<u8>;
    let bytes = if bytes.contains(&b'\n') {
        bytes
    } else {
        with_line_feeds = bytes.iter().map(|&b| if b == b'\r' { b'\n' } else { b }).collect();
        &with_line_feeds
    };
    if bytes.starts_with(b"From ") {
        return mailbox::messages(bytes).try_for_each(|(line, message)| {
            match documents(&message) {
                Ok(documents) => {
                    documents.into_iter().try_for_each(|document| out.record(document))
                }
                Err(error) => out.fail(error.at(line)),
            }
        });
    }
    match <[Document; 1]>::try_from(documents(bytes)?) {
        // A Maildir renames a message's file when it is read or flagged.
        Ok([only]) if !out.in_maildir => out.whole(only),
        Ok([only]) => out.record(only)?,
        Err(posts) => posts.into_iter().try_for_each(|post| out.record(post))?,
    }
    Ok(())
}

/// A message, or each post of it if it is a digest.
fn documents(bytes: &[u8]) -> Result<Vec<Document>, Error> {
    let message = Entity::new(bytes, 0)?;
    if !message.has_headers() {
        return Err(Error::malformed("e-mail", "it has no headers"));
    }
    let mut posts = Vec::new();
    let whole = document(&message, Some(&mut posts))?;
    for post in &mut posts {
        post.date = post.date.or(whole.date);
    }
    // The rest of a digest is its table of contents and the list's footer.
    Ok(if posts.is_empty() { vec![whole] } else { posts })
}

fn document(message: &Entity<'_>, posts: Option<&mut Vec<Document>>) -> Result<Document, Error> {
    let (mut paragraphs, mut forwarded) = (Vec::new(), Vec::new());
    body(message, (&mut paragraphs, &mut forwarded), posts)?;
    let mut document = paragraph::document(paragraphs);
    let headers = &message.headers;
    if message.has_headers() {
        document.id = headers.message_id().unwrap_or_default().to_owned();
        document.title = headers.subject().map(Into::into);
        // The "I" of a forwarded message is not who passes it on.
        forwarded.truncate(MOST_FORWARDED);
        forwarded.dedup();
        document.author = sender(message).map(|sender| match &forwarded[..] {
            [] => sender,
            others => format!("{sender}, forwarding {}", others.join(" and ")),
        });
        let date = headers.date().filter(|date| date.is_valid());
        document.date = date.and_then(|date| date.to_rfc3339().parse().ok());
    }
    Ok(document)
}

fn sender(message: &Entity<'_>) -> Option<String> {
    let first = Some(&message.headers).filter(|_| message.has_headers())?.from()?.first()?;
    first.name().or(first.address()).map(Into::into)
}

/// Adds the sender's own words, and the words and senders of the messages that are forwarded.
/// Without a place for `posts`, they count as forwarded.
fn body(
    message: &Entity<'_>,
    (paragraphs, forwarded): (&mut Vec<Paragraph>, &mut Vec<String>),
    mut posts: Option<&mut Vec<Document>>,
) -> Result<bool, Error> {
    let headers = Some(&message.headers).filter(|_| message.has_headers());
    let is_reply = headers.is_some_and(|headers| !headers.in_reply_to().is_empty());
    let subject = Subject::new(headers.and_then(|h| h.subject()).unwrap_or_default(), is_reply);
    message.walk(&mut |content| {
        let before = paragraphs.len();
        match (content, &mut posts) {
            (Content::Post(post), Some(posts)) => {
                posts.push(document(post, None)?);
                return Ok(true);
            }
            (Content::Post(inner) | Content::Forwarded(inner), _) => {
                forwarded.extend(sender(inner));
                body(inner, (paragraphs, forwarded), None)?;
            }
            (Content::Html(html), _) => paragraphs.extend(from_html(html, &subject, forwarded)),
            (Content::Plain { text, flowed, delsp }, posts) => {
                let text = clean(text.to_owned());
                let found = mailbox::posts(&text);
                let is_digest = found.len() > usize::from(!subject.is_digest()) && !subject.follows;
                if let Some(posts) = posts.as_mut().filter(|_| is_digest) {
                    for post in found {
                        posts.push(document(&Entity::new(post.as_bytes(), 1)?, None)?);
                    }
                    return Ok(true);
                }
                let text = own_words::of(&text, &subject, forwarded);
                // RFC 3676: a space before the line end marks a wrap.
                let text =
                    if flowed { text.replace(" \n", if delsp { "" } else { " " }) } else { text };
                let text = links::without_tracking(&text);
                let text = text.lines().map(str::trim_end).collect::<Vec<_>>().join("\n");
                let text = text.trim_matches('\n');
                paragraphs
                    .extend((!text.is_empty()).then(|| Paragraph::new(text.to_owned(), None)));
            }
        }
        Ok(paragraphs.len() > before)
    })
}

/// Quotations and signatures are found in lines of text, so each paragraph goes there as its
/// lines, and comes back if any of them is kept.
fn from_html(html: &str, subject: &Subject, forwarded: &mut Vec<String>) -> Vec<Paragraph> {
    /// Stands before the number of a block. Clean text has no such character.
    const MARK: char = '\u{1}';
    // A forward may have been given a subject of its own.
    let keeps_quotes = subject.forwards || !subject.follows && html.contains("orwarded message");
    let mut all = markup::paragraphs(html, |tag| is_aside(tag, subject, keeps_quotes));
    let is_field =
        |at: usize| all[at].kind.is_none() && quoted_header::field(&all[at].text).is_some();
    let lines = all.iter().enumerate().map(|(index, paragraph)| match paragraph.kind {
        // Some programs lay a quoted header out as a table.
        Some(BlockKind::Row | BlockKind::Columns)
            if paragraph.text.contains(":\t") && subject.follows =>
        {
            format!(
                "{}{}",
                if paragraph.continues_table { "\n" } else { "\n\n" },
                clean(paragraph.text.clone())
            )
        }
        Some(_) => format!("\n\n{MARK}{index} {}", crate::clean::clean_line(&paragraph.text)),
        // Others give each of its fields a block.
        None if subject.follows && index > 0 && is_field(index - 1) && is_field(index) => {
            format!("\n{}", clean(paragraph.text.clone()))
        }
        None => format!("\n\n{}", clean(paragraph.text.clone())),
    });
    let kept = own_words::of(lines.collect::<String>().trim_start(), subject, forwarded);
    let restored = kept.split("\n\n").map(|text| text.trim_matches('\n')).filter(|t| !t.is_empty());
    let restore = |text: &str| {
        let index =
            text.strip_prefix(MARK).and_then(|t| t.split(' ').next()?.parse::<usize>().ok());
        index.map_or_else(
            || Paragraph::new(text.to_owned(), None),
            |at| std::mem::take(&mut all[at]),
        )
    };
    restored.map(restore).collect()
}

/// Whether mail programs use this element for a signature, a quoted reply or a hidden preview.
fn is_aside(tag: &markup::Tag, subject: &Subject, keeps_quotes: bool) -> bool {
    let has = |attribute, marks: &[&str]| {
        tag.attribute(attribute).is_some_and(|value| marks.iter().any(|mark| value.contains(mark)))
    };
    let is_quote = has("type", &["cite"])
        || has("class", &["_quote", "moz-cite-prefix"])
        || tag.name == "blockquote" && subject.follows;
    (is_quote && !keeps_quotes)
        || has("class", &["signature"])
        || has("id", &["Signature"])
        || (matches!(&*tag.name, "div" | "span")
            && has("style", &["display:none", "display: none"]))
}
