//! What a source puts into its items whatever they are about: counters, sponsors' lines, bylines,
//! headers and its own name. It is learned from the items, and blanked out of them.

mod learn;
mod lines;
mod shape;

use std::ops::Range;

use foldhash::HashSet;
use tidings::Document;
use tidings_text::words;
use xxhash_rust::xxh3::xxh3_64;

pub(crate) use self::{learn::subject, shape::is_closed};
use self::{
    lines::{frames, lines, sentences_of},
    shape::{Form, LONG, Shaper, is_time, suffix},
};

/// The templates that a name knows.
#[derive(Clone, Debug, Default)]
pub(crate) struct Templates {
    keys: HashSet<u64>,
    /// Those that are not stored yet, in order.
    pub(crate) learned: Vec<u64>,
}

/// Its feed, or else the host of its link.
pub(crate) fn source(document: &Document) -> Option<&str> {
    document.feed.as_deref().or_else(|| host(document))
}

/// Where the templates of its source apply. Feeds in files are one scope, since each day's copy of
/// a feed may be saved under another name.
pub(crate) fn scope(document: &Document) -> Option<&str> {
    scope_of(document.feed.as_deref(), document)
}

pub(crate) fn scope_of<'a>(feed: Option<&'a str>, document: &'a Document) -> Option<&'a str> {
    feed.map(|feed| if feed.contains("://") { feed } else { "" }).or_else(|| host(document))
}

fn host(document: &Document) -> Option<&str> {
    document.link.as_deref()?.split_once("://")?.1.split(['/', '?', '#']).next()?.rsplit('@').next()
}

fn shaper(document: &Document) -> Option<Shaper> {
    scope(document).map(|scope| Shaper(xxh3_64(scope.as_bytes())))
}

impl Extend<u64> for Templates {
    fn extend<I: IntoIterator<Item = u64>>(&mut self, stored: I) {
        self.keys.extend(stored);
    }
}

impl Templates {
    /// From items of one scope, the latest first.
    pub(crate) fn learn(&mut self, items: &[&Document]) {
        let Some(shaper) = items.first().and_then(|item| shaper(item)) else { return };
        self.learned
            .extend(learn::learn(shaper, items).into_iter().filter(|&key| self.keys.insert(key)));
        self.learned.sort_unstable();
    }

    /// The title without its publisher, if it has one.
    pub(crate) fn title<'a>(&self, item: &'a Document) -> Option<&'a str> {
        let whole = item.title.as_deref()?;
        let (title, name) = suffix(whole)?;
        // An aggregator's text is the title again, with the publisher set apart in another way.
        let is_set_apart =
            item.feed.is_some() && item.text.trim() != whole && has_same_words(&item.text, whole);
        let is_learned =
            |name| shaper(item).is_some_and(|s| self.keys.contains(&s.key(Form::Suffix, name)));
        // A section may stand before the publisher.
        let title =
            suffix(title).filter(|parts| is_learned(parts.1)).map_or(title, |parts| parts.0);
        (is_set_apart || is_learned(name)).then_some(title)
    }

    /// Whether an item's text stops at the length where its feed cuts them.
    pub(crate) fn is_at_limit(&self, item: &Document) -> bool {
        let shaper = shaper(item).filter(|_| item.feed.is_some() && !self.keys.is_empty());
        shaper.is_some_and(|shaper| shaper.limits(&item.text).any(|key| self.keys.contains(&key)))
    }

    /// The stretches of an item's text that are a template's.
    pub(crate) fn spans(&self, item: &Document) -> Vec<Range<usize>> {
        let Some(shaper) = shaper(item).filter(|_| !self.keys.is_empty()) else {
            return Vec::new();
        };
        let (text, mut lines, mut spans) = (item.text.as_str(), lines(item), Vec::new());
        if item.feed.is_some() && item.title.is_some() {
            let is_frame = |span: &Range<usize>| {
                shaper.frames(&text[span.clone()]).iter().any(|frame| self.keys.contains(&frame.1))
            };
            spans.extend(frames(item, &lines).into_iter().filter(is_frame));
            spans.extend(
                shaper
                    .header(text)
                    .filter(|(_, key)| self.keys.contains(key))
                    .map(|(end, _)| 0..end),
            );
        }
        let framed: HashSet<Range<usize>> = spans.iter().cloned().collect();
        let form = |span: &Range<usize>| {
            let (form, key) = shaper.exact(&text[span.clone()], item.title.as_deref())?;
            self.keys.contains(&key).then_some(form)
        };
        // A short stock sentence is a template only at the very start or in the footer. Elsewhere it
        // says something of this item, as does any sentence under the time of an entry in a log.
        let mut is_footer = true;
        while let Some(line) = lines.pop() {
            let is_logged = lines.last().is_some_and(|above| is_time(&text[above.span.clone()]));
            let is_long = || text[line.span.clone()].split_whitespace().count() >= LONG;
            is_footer &= !is_logged;
            let is_template = |form| {
                is_footer
                    || form == Form::Link
                    || form == Form::Prose && (lines.is_empty() || !is_logged && is_long())
            };
            if form(&line.span).is_some_and(is_template) {
                spans.push(line.span);
            } else if !framed.contains(&line.span) && (is_footer || lines.is_empty()) {
                let sentences = sentences_of(text, &line);
                spans.extend(
                    sentences
                        .iter()
                        .rev()
                        .take_while(|span| is_footer && form(span).is_some())
                        .cloned(),
                );
                spans.extend(
                    sentences
                        .first()
                        .filter(|span| lines.is_empty() && form(span).is_some())
                        .cloned(),
                );
                is_footer = false;
            }
        }
        spans
    }
}

/// Whether two texts differ only in case, spacing and punctuation.
pub(crate) fn has_same_words(a: &str, b: &str) -> bool {
    fn folded(text: &str) -> impl Iterator<Item = char> {
        words(text).flat_map(|span| text[span].chars()).flat_map(char::to_lowercase)
    }
    folded(a).eq(folded(b))
}
