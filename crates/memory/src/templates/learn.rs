//! Finds what one source puts into its items whatever they are about.

use foldhash::{HashMap, HashSet};
use tidings::{Corpus, Document, Language};
use tidings_text::{
    Token,
    WordClass::{
        Address, Auxiliary, DefiniteArticle, Demonstrative, Label, Notice, NoticeOpener, Service,
    },
    words,
};

use super::{
    lines::{edge_sentences, frames, lines},
    shape::{Form, LONG, Shaper, is_closed, suffix},
};

/// So many items on different subjects make a sentence that they share a template. With two, it
/// may be news that two reports repeat.
const UNRELATED: usize = 3;

/// The items that carry one shape.
struct Carriers<'a> {
    form: Form,
    /// As it first stood.
    text: &'a str,
    items: Vec<usize>,
    /// The words that have stood in a slot. Names are many, where states such as "open" are few.
    fillers: HashSet<&'a str>,
}

/// The keys of the templates in some items of one source, the latest first.
pub(super) fn learn(shaper: Shaper, items: &[&Document]) -> Vec<u64> {
    // Versions of one page and issues of one bulletin count once: what they share is their subject.
    let (mut ids, mut headings) = (HashSet::default(), HashSet::default());
    let items: Vec<&Document> = (items.iter().copied())
        .filter(|item| {
            ids.insert(&item.id) && headings.insert(heading(item).replace(char::is_numeric, ""))
        })
        .collect();
    let mut shapes: HashMap<u64, Carriers<'_>> = HashMap::default();
    for (index, item) in items.iter().enumerate() {
        for (form, key, text) in shapes_of(shaper, item) {
            let carriers = shapes.entry(key).or_insert(Carriers {
                form,
                text,
                items: Vec::new(),
                fillers: HashSet::default(),
            });
            if carriers.items.last() != Some(&index) {
                carriers.items.push(index);
                carriers.fillers.extend((form == Form::Slot).then_some(text));
            }
        }
    }
    shapes.retain(|_, carriers| carriers.items.len() > 1 && carriers.make_a_template(&items));
    shapes.into_keys().collect()
}

fn shapes_of(shaper: Shaper, item: &Document) -> Vec<(Form, u64, &str)> {
    let (title, mut found) = (item.title.as_deref(), Vec::new());
    let last = title.and_then(suffix);
    found.extend(last.map(|(_, name)| (Form::Suffix, shaper.key(Form::Suffix, name), name)));
    let section = last.and_then(|(rest, _)| suffix(rest)).map(|parts| parts.1);
    found.extend(section.map(|name| (Form::Frame, shaper.key(Form::Suffix, name), name)));
    let lines = lines(item);
    let whole = lines.iter().map(|line| line.span.clone());
    for text in whole.chain(edge_sentences(&item.text, &lines)).map(|span| &item.text[span]) {
        found.extend(shaper.exact(text, title).map(|(form, key)| (form, key, text)));
    }
    if item.feed.is_some() && title.is_some() {
        found.extend(
            frames(item, &lines).into_iter().flat_map(|span| shaper.frames(&item.text[span])),
        );
        found.extend(shaper.limits(&item.text).map(|key| (Form::Limit, key, "")));
        found.extend(shaper.header(&item.text).map(|(_, key)| (Form::Frame, key, "")));
    }
    found
}

impl Carriers<'_> {
    fn make_a_template(&self, all: &[&Document]) -> bool {
        let (count, length) = (self.items.len(), self.text.split_whitespace().count());
        let is_common = count * 2 >= all.len();
        match self.form {
            Form::Link | Form::Credit => count >= UNRELATED || is_common,
            Form::Frame => is_common && count >= UNRELATED.min(all.len()),
            Form::Slot => is_common && self.fillers.len() >= UNRELATED.max(count / 2),
            Form::Limit => is_common && count >= UNRELATED,
            Form::Suffix => {
                let is_name = length > 1
                    && self
                        .text
                        .rsplit(' ')
                        .take(2)
                        .all(|word| word.starts_with(char::is_uppercase));
                // "… - police" says who claims it.
                let is_speaker =
                    self.text.starts_with(char::is_lowercase) && !self.text.contains('.');
                let least = if is_speaker { all.len() } else { (all.len() * 4).div_ceil(5) };
                is_name || count >= UNRELATED.max(least)
            }
            Form::Prose => {
                (is_common || length >= LONG || !is_closed(self.text))
                    && !judges_its_item(self.text)
                    && self.have_unrelated_subjects(all)
            }
        }
    }

    fn have_unrelated_subjects(&self, all: &[&Document]) -> bool {
        let own = long_words(self.text);
        let subjects: Vec<_> = self.items.iter().map(|&item| subject(all[item])).collect();
        let (mut apart, mut taken) = (0, own.clone());
        for subject in &subjects {
            if subject.is_disjoint(&taken) {
                apart += 1;
                taken.extend(subject.iter().cloned());
            }
        }
        apart >= UNRELATED
            && subjects.iter().filter(|subject| !subject.is_disjoint(&own)).count() * 2
                < subjects.len()
    }
}

/// Whether an English sentence says how things stand with its item, as "This event has been
/// cancelled" does. A publisher's line names someone, speaks to the reader or has a word of the trade.
fn judges_its_item(line: &str) -> bool {
    let Ok(corpus) = Corpus::new(vec![Document::from_sentences("", [line])], Language::ENGLISH)
    else {
        return false;
    };
    corpus.sentences().any(|sentence| {
        let tokens = sentence.tokens();
        sentence.is_closed()
            && sentence.classes(0..1).has_any(&[Demonstrative, DefiniteArticle])
            && sentence.has_any(&[Auxiliary])
            && !sentence.has_any(&[Address, Notice, NoticeOpener, Service, Label])
            && !tokens.iter().skip(1).any(Token::is_capitalised)
    })
}

/// Its title, or else how it begins.
fn heading(item: &Document) -> &str {
    item.title.as_deref().unwrap_or(&item.text[..item.text.floor_char_boundary(100)])
}

/// The words of its heading, less any name of a series before a colon or of a publisher at the end.
pub(crate) fn subject(item: &Document) -> HashSet<String> {
    let heading = suffix(heading(item)).map_or(heading(item), |parts| parts.0);
    let series = heading.split_once(": ").filter(|(series, _)| series.split(' ').count() <= 3);
    long_words(series.map_or(heading, |parts| parts.1))
}

/// The language is not known yet, so a word's length stands in for its weight, and its start for
/// its stem.
fn long_words(text: &str) -> HashSet<String> {
    let long = words(text).map(|span| &text[span]).filter(|word| word.len() >= 4);
    long.map(|word| word.chars().take(5).flat_map(char::to_lowercase).collect()).collect()
}
