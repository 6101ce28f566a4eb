//! What two lines must have in common to be one template's.

use xxhash_rust::xxh3::xxh3_64_with_seed;

/// A sentence of fewer words, such as "No one was hurt", may recur by chance.
pub(super) const LONG: usize = 8;
/// A counter, a byline or a header has at most this many words.
pub(super) const LONGEST_FRAME: usize = 12;
/// The colon that ends a header comes within this many words of its id.
const LABELS_AFTER_ID: usize = 8;
/// A word with this many digits is an id or a date, not a quantity.
const DIGITS_OF_AN_ID: usize = 6;
/// No template's line has more bytes.
const LONGEST: usize = 1000;
/// No feed cuts its texts at fewer bytes.
const SHORTEST_LIMIT: usize = 100;
const SEPARATORS: [&str; 7] = [" - ", " – ", " — ", " | ", " · ", " :: ", " » "];

/// How a stretch of an item is compared with others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    /// Word for word.
    Prose,
    /// Word for word but for its URLs.
    Link,
    /// Word for word but for its item's title.
    Credit,
    /// But for its counts and names, as in "Points: 205" and "submitted by /u/ann".
    Frame,
    /// The same but for one more word, as a user's name in small letters.
    Slot,
    /// The length, in characters or in words, at which a text stops short.
    Limit,
    /// The end of a title, after a dash or a bar.
    Suffix,
}

/// Hashes shapes for one scope.
#[derive(Clone, Copy)]
pub(super) struct Shaper(pub(super) u64);

impl Shaper {
    /// In 53 bits, which any reader of JSON keeps whole.
    pub(super) fn key(self, form: Form, shape: &str) -> u64 {
        xxh3_64_with_seed(shape.as_bytes(), self.0 ^ form as u64) >> 11
    }

    pub(super) fn exact(self, line: &str, title: Option<&str>) -> Option<(Form, u64)> {
        if line.len() > LONGEST {
            return None;
        }
        // A title that opens a sentence is its subject, and the rest is the news.
        let credit = title.filter(|title| {
            title.contains(' ') && !line.starts_with(title) && line.contains(title)
        });
        let credited = credit.map(|title| line.replace(title, "\0"));
        let (mut shape, mut form) = (
            String::with_capacity(line.len()),
            if credit.is_some() { Form::Credit } else { Form::Prose },
        );
        for word in credited.as_deref().unwrap_or(line).split_whitespace() {
            if is_url(word) {
                form = Form::Link;
            }
            shape.extend([if is_url(word) { "\u{1}" } else { word }, " "]);
        }
        Some((form, self.key(form, &shape)))
    }

    /// The keys of a line's frames, each with the word that it leaves open, if any. A sentence has
    /// none, and prices and measures are no counts: changes in those are news.
    pub(super) fn frames(self, line: &str) -> Vec<(Form, u64, &str)> {
        let words: Vec<&str> = line.split_whitespace().take(LONGEST_FRAME + 1).collect();
        // A time under a label and a row of figures are what the item is there to tell.
        let is_data = matches!(words[..], [.., label, time] if label.ends_with(':') && is_time(time) && time.len() <= 5)
            || words.windows(4).any(|row| row.iter().all(|word| is_count(word)));
        if words.len() > LONGEST_FRAME || is_closed(line) || is_data {
            return Vec::new();
        }
        let is_label = |at: usize| words.get(at).is_some_and(|word| word.ends_with(':'));
        // None stands for a name.
        let shape_of = |(at, word): (usize, &&str)| {
            let is_value = at > 0 && is_label(at - 1) && !word.contains(char::is_numeric);
            let is_proper = at > 0 && word.starts_with(char::is_uppercase) && !is_label(at + 1);
            let is_handle =
                word.starts_with(['@', '/']) || word.starts_with("u/") || word.contains('_');
            match is_count(word) {
                true if is_id(word) => {
                    Some(word.chars().take_while(|c| c.is_alphabetic()).collect())
                }
                true => Some(word.replace(|c: char| !c.is_alphabetic(), "")),
                false if !is_label(at) && (is_value || is_proper || is_handle) => None,
                // "1 reply" and "2 replies" are one frame.
                false => Some(word.trim_end_matches(['s', 'e', 'i', 'y']).to_owned()),
            }
        };
        let shapes: Vec<Option<String>> = words.iter().enumerate().map(shape_of).collect();
        let key = |form: Form, open: Option<usize>| {
            let mut kept: Vec<Option<&str>> = shapes
                .iter()
                .enumerate()
                .map(|(at, shape)| shape.as_deref().filter(|_| Some(at) != open))
                .collect();
            kept.dedup_by(|a, b| a.is_none() && b.is_none());
            // After a label alone, as in "Current status: Resolved", a name is the news.
            let needed = if kept.contains(&None) && line.contains(':') { 3 } else { 2 };
            let shape: Vec<&str> = kept.iter().map(|shape| shape.unwrap_or("*")).collect();
            (kept.iter().flatten().count() >= needed)
                .then(|| (form, self.key(form, &shape.join(" ")), open.map_or("", |at| words[at])))
        };
        let varies = shapes.contains(&None) || words.iter().any(|word| is_count(word));
        let may_be_a_name =
            |&at: &usize| shapes[at].is_none() || words[at].starts_with(char::is_lowercase);
        let slots =
            (2..words.len()).filter(may_be_a_name).filter_map(|at| key(Form::Slot, Some(at)));
        key(Form::Frame, None).filter(|_| varies).into_iter().chain(slots).collect()
    }

    /// The keys of the lengths of a text that ends in no full stop.
    pub(super) fn limits(self, text: &str) -> impl Iterator<Item = u64> {
        let text = Some(text.trim())
            .filter(|text| (SHORTEST_LIMIT..=LONGEST).contains(&text.len()) && !is_closed(text));
        let lengths = text.into_iter().flat_map(|text| {
            [
                format!("{} characters", text.chars().count()),
                format!("{} words", text.split_whitespace().count()),
            ]
        });
        lengths.map(move |length| self.key(Form::Limit, &length))
    }

    /// The length and the key of an opening such as "arXiv:2603.00011v1 Type: new Abstract:". It
    /// needs an id, since a label alone, such as "Claim:", belongs to what follows. Or it is fields
    /// between bars, such as "Exclusive | 2 min read |".
    pub(super) fn header(self, text: &str) -> Option<(usize, u64)> {
        let words = text.split_inclusive(char::is_whitespace).scan(0, |end, word| {
            *end += word.len();
            Some((*end, word.trim_end()))
        });
        let words = words.filter(|word| !word.1.is_empty()).take(LONGEST_FRAME);
        let from_id = words.clone().skip_while(|word| !is_id(word.1));
        // The id may have its label, as in "doi:10.1/2", and end the header.
        let labelled = from_id
            .enumerate()
            .filter(|(at, word)| {
                *at < LABELS_AFTER_ID && word.1.ends_with(':') || *at == 0 && word.1.contains(':')
            })
            .map(|found| found.1);
        let barred = || words.filter(|word| word.1 == "|" && is_closed(text)).last();
        let end = labelled.last().or_else(barred)?.0;
        Some((end, self.frames(&text[..end]).first()?.1))
    }
}

/// A title without its suffix, and the suffix, if that could name a publisher.
pub(super) fn suffix(title: &str) -> Option<(&str, &str)> {
    let (rest, suffix) = SEPARATORS
        .iter()
        .filter_map(|mark| title.rsplit_once(mark))
        .min_by_key(|parts| parts.1.len())?;
    let is_name = suffix.split_whitespace().count() <= 6 && !suffix.starts_with(char::is_numeric);
    (is_name && tidings_text::count_words(rest) >= 2).then_some((rest.trim_end(), suffix.trim()))
}

pub(crate) fn is_closed(text: &str) -> bool {
    let bare = text.trim_end_matches(|c: char| c.is_whitespace() || "\"'”’»)」".contains(c));
    bare.ends_with(['.', '!', '?', '。', '！', '？', '।', '؟'])
}

/// Whether a line is the time of an entry in a log.
pub(super) fn is_time(line: &str) -> bool {
    let is_clock =
        |&[a, colon, b, c]: &[u8; 4]| colon == b':' && [a, b, c].iter().all(u8::is_ascii_digit);
    line.len() < 60 && !line.contains("://") && line.as_bytes().array_windows().any(is_clock)
}

fn is_url(word: &str) -> bool {
    word.contains("://") || word.starts_with("www.")
}

fn is_id(word: &str) -> bool {
    word.chars().filter(char::is_ascii_digit).count() >= DIGITS_OF_AN_ID
        && word.contains(char::is_alphabetic)
        && !is_url(word)
}

fn is_count(word: &str) -> bool {
    let number = word.trim_matches(|c| "[](),|".contains(c));
    let thousands = number.strip_suffix(['k', 'K']).map(|number| number.replace('.', ""));
    let digits = thousands.as_deref().unwrap_or(number);
    is_id(word)
        || digits.starts_with(|c: char| c.is_ascii_digit())
            && digits.chars().all(|c| c.is_ascii_digit() || ",:/-".contains(c))
}
