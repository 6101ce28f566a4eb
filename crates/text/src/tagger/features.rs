//! What the classifiers see, and the left-to-right passes that training and tagging share.

use std::ops::Range;

use xxhash_rust::xxh3::xxh3_64;

use super::{
    Tag,
    lexicon::{Entry, Lexicon, normalize},
};

const CAPITAL: u8 = 1;
const INNER_CAPITAL: u8 = 2;
const LOWER_CASE: u8 = 4;
const DIGIT: u8 = 8;
const HYPHEN: u8 = 16;
const STOP: u8 = 32;
const OTHER: u8 = 64;
const SINGLE: u8 = 128;

/// A token reduced to what features are made of. The default stands beyond a sentence's ends.
#[derive(Clone, Copy, Debug, Default)]
pub struct Word {
    hash: u64,
    head: u32,
    tail: u32,
    entry: Entry,
    shape: u8,
}

impl Word {
    /// Describes each token of a sentence.
    pub fn describe<'a>(tokens: impl Iterator<Item = &'a str>, lexicon: Lexicon) -> Vec<Self> {
        let mut normal = String::with_capacity(32);
        let pack = |packed: u32, byte: u8| packed << 8 | u32::from(byte);
        let describe = |token| {
            normalize(token, &mut normal);
            let has_letters = token.starts_with(char::is_alphanumeric);
            Self {
                hash: xxh3_64(normal.as_bytes()),
                head: normal.bytes().take(3).fold(0, pack),
                tail: normal.bytes().fold(0, pack),
                entry: Entry::of(&normal, lexicon),
                shape: shape(if has_letters { token } else { &normal }),
            }
        };
        tokens.map(describe).collect()
    }

    /// The word as it would look had training never met it.
    pub fn as_unknown(self) -> Self {
        Self { hash: 1, entry: Entry::default(), ..self }
    }

    fn has_capital(self) -> bool {
        self.shape & (CAPITAL | INNER_CAPITAL) != 0
    }

    fn shape(self) -> u64 {
        u64::from(self.shape)
    }

    /// The shape with the lexicon's class.
    fn class(self) -> u64 {
        self.entry.class() << 8 | self.shape()
    }

    fn suffix(self, bytes: u32) -> u64 {
        u64::from(self.tail) & ((1 << (8 * bytes)) - 1)
    }
}

fn shape(token: &str) -> u8 {
    let flag = |(index, c): (usize, char)| match c {
        _ if c.is_lowercase() => LOWER_CASE,
        _ if c.is_uppercase() && index == 0 => CAPITAL,
        _ if c.is_uppercase() => INNER_CAPITAL,
        '0'..='9' => DIGIT,
        '-' => HYPHEN,
        '.' => STOP,
        _ => OTHER,
    };
    let length = if token.len() == 1 { SINGLE } else { 0 };
    token.char_indices().map(flag).fold(length, |shape, flag| shape | flag)
}

fn both(a: u64, b: u64) -> u64 {
    a.wrapping_mul(0xff51_afd7_ed55_8ccd).rotate_left(29) ^ b
}

fn near(words: &[Word], index: usize, offset: isize) -> Word {
    words.get(index.wrapping_add_signed(offset)).copied().unwrap_or_default()
}

fn tag_near(tags: &[Tag], index: usize, offset: isize) -> u64 {
    tags.get(index.wrapping_add_signed(offset)).map_or(0, |&tag| tag as u64 + 1)
}

/// How much a capital can mean in this sentence: 0 without any, 2 in a headline, otherwise 1.
fn casing(words: &[Word]) -> u64 {
    let capitals = words.iter().filter(|word| word.has_capital()).count();
    let plain = words.iter().filter(|word| word.shape & !SINGLE == LOWER_CASE).count();
    u64::from(capitals > 0) + u64::from(capitals > 2 * plain)
}

/// Tags a sentence. `classify` gets the index and features of each word that the lexicon leaves open.
#[inline]
pub fn choose_tags(words: &[Word], mut classify: impl FnMut(usize, &[u64]) -> usize) -> Vec<Tag> {
    let casing = casing(words);
    let mut tags = Vec::with_capacity(words.len());
    // The latest verb or auxiliary, past any adverbs and nouns: it tells "has ... cut" from "a cut".
    let mut verb = 0;
    for (index, &word) in words.iter().enumerate() {
        let certain = word.entry.certain_tag().filter(|_| !word.has_capital());
        let tag = certain.unwrap_or_else(|| {
            let [before, next, after] = [-1, 1, 2].map(|offset| near(words, index, offset));
            let previous = tag_near(&tags, index, -1);
            let history = previous << 8 | tag_near(&tags, index, -2);
            let features = [
                word.hash,
                both(word.hash, word.shape() << 1 | u64::from(index == 0)),
                word.class(),
                both(word.class(), casing << 1 | u64::from(index == 0)),
                word.suffix(1),
                word.suffix(2),
                both(word.suffix(3), u64::from(word.has_capital())),
                word.suffix(4),
                u64::from(word.head),
                history,
                both(previous, word.hash),
                both(previous, word.class()),
                both(previous, word.suffix(2)),
                both(previous, next.class()),
                before.hash,
                next.hash,
                next.suffix(2),
                both(before.hash, word.hash),
                both(word.hash, next.hash),
                both(word.hash, next.entry.class() & 0x30f),
                both(word.class(), next.class()),
                both(next.entry.class() & 0x30f, after.entry.class() & 0x30f),
                both(word.hash, after.entry.class() & 0x30f),
                before.shape() << 16 | word.shape() << 8 | next.shape(),
                both(verb, word.entry.class()),
            ];
            Tag::ALL[classify(index, &features)]
        });
        if matches!(tag, Tag::Verb | Tag::Auxiliary) {
            verb = tag as u64;
        }
        tags.push(tag);
    }
    tags
}

/// Where a token stands with respect to a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Boundary {
    /// In no name.
    Outside,
    /// A name's first token.
    First,
    /// A later token.
    Inside,
}

/// Finds the token ranges of names. `classify` gets a token's index, its features and the allowed
/// classes as bits, and returns a [`Boundary`] as a number.
#[inline]
pub fn choose_names(
    words: &[Word],
    tags: &[Tag],
    mut classify: impl FnMut(usize, &[u64], u16) -> usize,
) -> Vec<Range<usize>> {
    let casing = casing(words);
    let mut names: Vec<Range<usize>> = Vec::new();
    for (index, &word) in words.iter().enumerate() {
        let open = names.last().filter(|name| name.end == index).map(|name| name.start);
        let may_start = word.has_capital() || tags[index] == Tag::ProperNoun;
        if open.is_none() && !may_start {
            continue;
        }
        let [before, next, after] = [-1, 1, 2].map(|offset| near(words, index, offset));
        let [previous, tag, following] = [-1, 0, 1].map(|offset| tag_near(tags, index, offset));
        let state = u64::from(open.is_some());
        let features = [
            both(tag, word.shape() << 2 | casing),
            word.hash,
            both(word.class(), u64::from(index == 0)),
            word.suffix(3),
            u64::from(word.head),
            before.hash,
            next.hash,
            both(before.class(), tag),
            both(next.class(), tag),
            both(before.hash, word.hash),
            both(word.hash, next.shape()),
            both(before.hash, word.shape()),
            both(word.hash, open.map_or(0, |start| words[start].class())),
            previous << 16 | tag << 8 | following,
            both(tag << 8 | following, tag_near(tags, index, 2) << 8 | after.shape()),
            before.shape() << 16 | word.shape() << 8 | next.shape(),
        ];
        let allowed = 1 | u16::from(may_start) << 1 | u16::from(open.is_some()) << 2;
        let class = classify(index, &features.map(|feature| both(feature, state)), allowed);
        match names.last_mut() {
            Some(name) if class == Boundary::Inside as usize => name.end += 1,
            _ if class == Boundary::First as usize => names.push(index..index + 1),
            _ => {}
        }
    }
    // "Bank of" may turn out to lead nowhere.
    for name in &mut names {
        let ends_name = |index: &usize| {
            words[*index].has_capital()
                || matches!(tags[*index], Tag::ProperNoun | Tag::Numeral | Tag::Noun)
        };
        name.end = name.clone().rfind(ends_name).unwrap_or(name.start) + 1;
    }
    names
}

/// The features that decide what kind of thing a name stands for.
pub fn kind_features(words: &[Word], tags: &[Tag], name: &Range<usize>) -> [u64; 25] {
    let (start, end) = (name.start, name.end - 1);
    let (first, last) = (words[start], words[end]);
    let (before, next) = (near(words, start, -1), near(words, end, 1));
    let length = name.len().min(4) as u64;
    let inner = &words[name.clone()];
    [
        inner.iter().fold(0, |hash, word| both(hash, word.hash)),
        inner.iter().fold(0, |shapes, word| both(shapes, word.shape())),
        first.hash,
        last.hash,
        if length > 2 { words[start + 1].hash } else { length },
        if length > 2 { words[end - 1].hash } else { length },
        both(first.class(), length),
        both(last.class(), length),
        both(first.entry.company(), length),
        both(last.entry.company(), length),
        both(last.entry.company(), last.class()),
        last.suffix(1),
        last.suffix(2),
        last.suffix(3),
        last.suffix(4),
        first.suffix(3),
        u64::from(first.head),
        u64::from(last.head),
        before.hash,
        next.hash,
        near(words, start, -2).hash,
        near(words, end, 2).hash,
        both(before.hash, tag_near(tags, end, 1)),
        both(tag_near(tags, start, -1), before.shape()),
        both(tag_near(tags, end, 1), next.shape()),
    ]
}
