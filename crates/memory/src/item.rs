//! A document reduced to what is its own.

use std::ops::Range;

use tidings::{Document, Language};
use tidings_text::{BlockKind, count_words, sentences, words};

use crate::templates::{Templates, has_same_words, is_closed};

/// A longer text that trails off does so by its author's choice.
pub(crate) const LONGEST_TEASER: usize = 150;
/// As in "Continue reading on our site", besides the item's title.
const LONGEST_INVITATION: usize = 5;
/// So many fields fit beside a title, with at most so many words in a name or a value.
const MOST_FIELDS: usize = 4;
const FIELD_WORDS: usize = 4;
const ELLIPSES: [&str; 6] = ["[…]", "[...]", "(…)", "(...)", "…", "..."];

#[derive(Debug)]
pub(crate) struct Item {
    /// What is not its own is blanked, so that spans of the text that was given still hold.
    pub(crate) own: Document,
    /// As it was given, if that is otherwise.
    pub(crate) given: Option<Box<Document>>,
    /// Whether its last sentence breaks off.
    pub(crate) is_cut_off: bool,
}

impl Item {
    /// `is_news` may save a stretch from being taken for a template's.
    pub(crate) fn new(
        given: Document,
        templates: &Templates,
        is_news: impl Fn(&str) -> bool,
    ) -> Self {
        let (title, mut spans) = (templates.title(&given), templates.spans(&given));
        // A term that every item defines is still what gives its value a sense.
        let is_term = |span: &Range<usize>| {
            let mut blocks = given.structure.iter().take(2 * MOST_FIELDS);
            blocks.any(|block| block.kind == BlockKind::Label && block.range() == *span)
        };
        spans.retain(|span| !is_term(span) && !is_news(&given.text[span.clone()]));
        let is_echo = |document: &Document| {
            given
                .title
                .iter()
                .chain(&document.title)
                .any(|title| has_same_words(&document.text, title))
        };
        let is_empty = |document: &Document| {
            !document.text.contains(char::is_alphanumeric)
                || is_echo(document)
                || is_placeholder(document)
        };
        let is_whole = title.is_none() && spans.is_empty() && ellipsis(&given).is_none();
        if is_whole && !is_empty(&given) && with_fields(&given).is_none() {
            return Self { is_cut_off: templates.is_at_limit(&given), own: given, given: None };
        }
        let mut own = given.clone();
        spans.into_iter().for_each(|span| blank(&mut own.text, span));
        let cut = ellipsis(&own);
        cut.into_iter().for_each(|at| blank(&mut own.text, at..given.text.len()));
        own.title = title.map(String::from).or(own.title);
        own.structure.retain(|block| {
            own.text.get(block.range()).is_some_and(|text| !text.trim().is_empty())
        });
        if own.title.is_some() && is_empty(&own) {
            own = headline(&own);
        } else if let Some(title) = with_fields(&own) {
            own.title = Some(title);
            own = headline(&own);
        }
        let is_cut_off = (cut.is_some() || templates.is_at_limit(&given))
            && !own.presplit
            && (!is_closed(&own.text) || ends_in_abbreviation(&own.text));
        Self { own, given: Some(Box::new(given)), is_cut_off }
    }

    /// An item whose news is in its title alone.
    pub(crate) fn of_title(given: Document, templates: &Templates) -> Self {
        let mut own = given.clone();
        own.title = templates.title(&given).map(String::from).or(own.title);
        Self { own: headline(&own), given: Some(Box::new(given)), is_cut_off: false }
    }
}

/// Whether a feed has put "No description available" where an item has no text.
fn is_placeholder(item: &Document) -> bool {
    let mut words = words(&item.text).map(|word| item.text[word].to_lowercase());
    item.feed.is_some()
        && words.next().is_some_and(|first| first == "no")
        && words.next().is_some_and(|part| ["description", "summary", "abstract"].contains(&&*part))
        && words.nth(1).is_none()
}

/// The title of a feed's item with its text in brackets, if that is only a few lines such as
/// "Depth: 35 km", which say nothing of what they measure.
fn with_fields(item: &Document) -> Option<String> {
    let title = item.title.as_ref().filter(|_| item.feed.is_some())?;
    let is_field = |line: &String| {
        let parts = line.split_once(": ").filter(|_| !is_closed(line) && !line.contains("://"));
        parts.is_some_and(|(name, value)| count_words(name).max(count_words(value)) <= FIELD_WORDS)
    };
    let lines = item.text.lines().map(str::trim).filter(|line| !line.is_empty());
    let lines: Vec<&str> = lines.take(2 * MOST_FIELDS + 1).collect();
    let fields: Vec<String> = match item.structure.first().map(|block| block.kind) {
        None => lines.into_iter().map(String::from).collect(),
        // Terms and their definitions.
        Some(BlockKind::Label) => lines.chunks(2).map(|pair| pair.join(": ")).collect(),
        Some(_) => return None,
    };
    ((1..=MOST_FIELDS).contains(&fields.len()) && fields.iter().all(is_field))
        .then(|| format!("{title} ({})", fields.join(", ")))
}

/// The document with its title as its one sentence.
pub(crate) fn headline(document: &Document) -> Document {
    let mut headline = document.clone();
    headline.text = document.title.as_deref().unwrap_or_default().replace(['\r', '\n'], " ");
    (headline.presplit, headline.structure) = (true, Vec::new());
    headline
}

pub(crate) fn is_headline(document: &Document) -> bool {
    document.presplit && document.title.as_ref() == Some(&document.text)
}

/// Whether a name after its last full stop would go on with the sentence, as after "the U.S.".
fn ends_in_abbreviation(text: &str) -> bool {
    let longer = format!("{} Name", text.trim_end());
    sentences(&longer, Language::ENGLISH).last().is_some_and(|last| last.len() > " Name".len())
}

fn blank(text: &mut String, span: Range<usize>) {
    let spaces: String =
        text[span.clone()].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect();
    text.replace_range(span, &spaces);
}

/// Where the ellipsis stands with which a teaser ends, before any invitation to read on.
fn ellipsis(document: &Document) -> Option<usize> {
    let title = document.title.as_deref().unwrap_or_default();
    let text = document.text.trim_end();
    let from = text.floor_char_boundary(text.len().saturating_sub(title.len() + 100));
    ELLIPSES.iter().find_map(|mark| {
        let at = from + text[from..].rfind(mark)?;
        let rest = text[at + mark.len()..].trim_start_matches(['.', ' ']);
        let rest = if title.is_empty() { rest.to_owned() } else { rest.replace(title, "") };
        let is_bracketed = mark.starts_with(['[', '(']);
        let is_invitation = count_words(&rest) <= LONGEST_INVITATION
            && !rest.starts_with(['"', '”', '’', '»'])
            && (!is_closed(&rest) || is_bracketed && !rest.starts_with(char::is_lowercase));
        let is_teaser =
            is_bracketed || document.feed.is_some() && count_words(text) <= LONGEST_TEASER;
        (is_invitation && is_teaser).then_some(at)
    })
}
