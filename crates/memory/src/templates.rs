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
    lines::{Line, lines, sentences_of},
    shape::{Form, Shaper, is_time, suffix},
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
        (is_set_apart || self.keys.contains(&shaper(item)?.key(Form::Suffix, name)))
            .then_some(title)
    }

    /// The stretches of an item's text that are a template's.
    pub(crate) fn spans(&self, item: &Document) -> Vec<Range<usize>> {
        let Some(shaper) = shaper(item).filter(|_| !self.keys.is_empty()) else {
            return Vec::new();
        };
        let (text, lines) = (item.text.as_str(), lines(item));
        let has_frames = item.feed.is_some() && item.title.is_some();
        let form = |span: &Range<usize>| {
            let (form, key) = shaper.exact(&text[span.clone()], item.title.as_deref())?;
            self.keys.contains(&key).then_some(form)
        };
        let is_frame = |line: &Line| {
            has_frames
                && !line.is_item
                && shaper
                    .frame(&text[line.span.clone()])
                    .is_some_and(|key| self.keys.contains(&key))
        };
        let header = shaper.header(text).filter(|(_, key)| has_frames && self.keys.contains(key));
        let mut spans: Vec<Range<usize>> = header.map(|(end, _)| 0..end).into_iter().collect();
        // Stock sentences are a template only at the very start and in the footer. Elsewhere, and
        // under the time of an entry in a log, they say something of this item.
        let mut is_footer = true;
        for (index, line) in lines.iter().enumerate().rev() {
            is_footer &= index == 0 || !is_time(&text[lines[index - 1].span.clone()]);
            let whole = form(&line.span);
            if whole.is_some_and(|form| {
                is_footer || form == Form::Link || index == 0 && form == Form::Prose
            }) || is_frame(line)
            {
                spans.push(line.span.clone());
            } else if is_footer || index == 0 {
                let sentences = sentences_of(text, line);
                spans.extend(
                    sentences
                        .iter()
                        .rev()
                        .take_while(|span| is_footer && form(span).is_some())
                        .cloned(),
                );
                spans.extend(
                    sentences.first().filter(|span| index == 0 && form(span).is_some()).cloned(),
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
