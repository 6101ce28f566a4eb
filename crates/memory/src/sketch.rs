//! What is kept of a document for knowing it again, and for telling its edits and its story.

use rusqlite::params;
use tidings::{Corpus, Document};
use tidings_text::{Key, fingerprint};
use tidings_update::Profile;
use xxhash_rust::xxh3::xxh3_64;

use crate::{error::Result, store::Store};

/// A document is filed under this many of its terms, for its story to be found by.
const MAIN_TERMS: usize = 20;
/// The square root of a weight is kept in a byte, to one part in this many.
const STEPS: f32 = 36.0;

#[derive(Debug, Default)]
pub(crate) struct Sketch {
    /// The distinct fingerprints of its title and sentences, in rising order.
    pub(crate) prints: Vec<u64>,
    /// Empty but in a digest.
    pub(crate) profile: Profile,
}

/// A hash of a title and a text, whatever their white space and the bars between cells.
pub(crate) fn content_key(title: Option<&str>, text: &str) -> u64 {
    let title = title.unwrap_or_default();
    let text = if text.trim().is_empty() { title } else { text };
    let mut words = Vec::with_capacity(title.len() + text.len() + 4);
    for word in title
        .split_whitespace()
        .chain(["\n"])
        .chain(text.split_whitespace().filter(|word| *word != "|"))
    {
        words.extend_from_slice(word.as_bytes());
        words.push(b' ');
    }
    xxh3_64(&words)
}

/// Code is never told, and memories of schema 1 have their documents without it.
pub(crate) fn key_of(document: &Document) -> u64 {
    let is_code = |block: &tidings::Block| block.kind == tidings::BlockKind::Code;
    if !document.structure.iter().any(is_code) {
        return content_key(document.title.as_deref(), &document.text);
    }
    let mut text = document.text.clone();
    for part in document.outline().into_iter().rev() {
        if part.block.is_some_and(|block| is_code(&document.structure[block])) {
            text.replace_range(part.span.clone(), &" ".repeat(part.span.len()));
        }
    }
    content_key(document.title.as_deref(), &text)
}

pub(crate) fn prints(corpus: &Corpus, index: usize) -> Vec<u64> {
    let title = corpus.documents()[index].title.as_deref().map(fingerprint);
    let sentences = corpus.document_sentences(index).map(|sentence| sentence.fingerprint());
    let mut prints: Vec<u64> = sentences.chain(title).collect();
    prints.sort_unstable();
    prints.dedup();
    prints
}

/// A term's key in 24 bits. One term in some hundreds then clashes with another, which only brings
/// a further candidate, or one shared term of the many that make a story.
pub(crate) fn short(key: Key) -> Key {
    Key((key.0 ^ key.0 >> 32) & 0xFF_FFFF)
}

/// A profile as it will be once it has been stored.
pub(crate) fn rounded(profile: Profile) -> Profile {
    profile.terms().iter().map(packed).map(unpacked).collect()
}

fn packed(&(key, weight): &(Key, f32)) -> [u8; 4] {
    let [a, b, c, ..] = short(key).0.to_le_bytes();
    [a, b, c, (weight.sqrt() * STEPS).round() as u8]
}

fn unpacked([a, b, c, root]: [u8; 4]) -> (Key, f32) {
    (Key(u32::from_le_bytes([a, b, c, 0]).into()), (f32::from(root) / STEPS).powi(2))
}

pub(crate) fn main_terms(profile: &Profile) -> impl Iterator<Item = Key> {
    profile.terms().iter().take(MAIN_TERMS).map(|term| term.0)
}

impl Store {
    /// With the document's story.
    pub(crate) fn sketch(&self, document: u32) -> Result<(u32, Sketch)> {
        let sql = "SELECT story, prints, profile FROM sketches WHERE document = ?";
        Ok(self.db.prepare_cached(sql)?.query_row([document], |row| {
            let prints =
                row.get_ref(1)?.as_blob()?.as_chunks().0.iter().copied().map(u64::from_le_bytes);
            let profile =
                row.get_ref(2)?.as_blob()?.as_chunks().0.iter().copied().map(unpacked).collect();
            Ok((row.get(0)?, Sketch { prints: prints.collect(), profile }))
        })?)
    }

    pub(crate) fn add_sketch(&self, document: u32, story: u32, sketch: &Sketch) -> Result<()> {
        let prints: Vec<u8> = sketch.prints.iter().flat_map(|print| print.to_le_bytes()).collect();
        let profile: Vec<u8> = sketch.profile.terms().iter().flat_map(packed).collect();
        self.db
            .prepare_cached("INSERT INTO sketches VALUES (?, ?, ?, ?)")?
            .execute(params![document, story, prints, profile])?;
        Ok(())
    }
}
