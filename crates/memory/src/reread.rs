//! The sentences that a document's last version had too, but was read otherwise for: schema 1 holds
//! footnote marks as digits, and lists and tables as prose.

use tidings::Document;
use tidings_text::{BlockKind, Sentence, words};

use crate::{
    earlier::{Earlier, has},
    error::Result,
    index::List,
    store::Store,
    tables::Load,
};

/// Searching is quadratic, and no article is longer.
const LONGEST: usize = 200_000;

impl Store {
    /// Counts them as unchanged.
    pub(crate) fn add_reread<'a>(
        &self,
        document: &Document,
        sentences: impl Iterator<Item = Sentence<'a>>,
        earlier: &mut Earlier,
    ) -> Result<()> {
        let Some(row) = self.last(List::Namesakes(&document.id))? else { return Ok(()) };
        let old = self.document(row, Load::Whole)?;
        if old.text.len().max(document.text.len()) > LONGEST {
            return Ok(());
        }
        let letters = |text: &str| text.replace(|c: char| !c.is_alphanumeric(), "");
        let unmarked = without_marks(&old.text);
        // Only in schema 1 can an item of a feed lack its feed.
        let of_schema_1 = (old.feed.is_none() && document.feed.is_some())
            .then(|| [&old.text, &unmarked].map(|text| letters(text)));
        let flat = (old.structure.is_empty() && !document.structure.is_empty())
            .then(|| format!("{} ", spaced(&old.text)));
        let stood_there = |sentence: &Sentence<'_>| match (&of_schema_1, &flat) {
            (Some(old), _) => old.iter().any(|old| old.contains(&letters(sentence.text()))),
            (_, Some(old)) if sentence.is_entry() => old.contains(&in_place(*sentence)),
            _ => {
                sentence.is_closed()
                    && unmarked.len() < old.text.len()
                    && unmarked.contains(sentence.text())
            }
        };
        let changed = sentences.filter(|sentence| !has(&earlier.unchanged, sentence.fingerprint()));
        let reread: Vec<u64> =
            changed.filter(stood_there).map(|sentence| sentence.fingerprint()).collect();
        earlier.unchanged.extend(reread);
        earlier.unchanged.sort_unstable();
        Ok(())
    }
}

/// An entry's words. An item has those before it too, since "Closed" may have stood under another day.
fn in_place(entry: Sentence<'_>) -> String {
    let before = entry.previous().filter(|_| entry.block_kind() != Some(BlockKind::Row));
    format!("{}{} ", spaced(before.map_or("", |before| before.text())), spaced(entry.text()))
}

/// Each word after a space.
fn spaced(text: &str) -> String {
    words(text).flat_map(|word| [" ", &text[word]]).collect()
}

/// A text without the digits that end a word after its punctuation, as the 3 of "review,3" does.
fn without_marks(text: &str) -> String {
    let unmarked = |word: &str| {
        let (whole, bare) =
            (word.trim_end(), word.trim_end().trim_end_matches(|c: char| c.is_ascii_digit()));
        let before = bare.trim_end_matches(['.', ',', ';', '!', '?', ')', '"', '”', '’']);
        let is_mark = before.len() < bare.len() && before.ends_with(char::is_alphabetic);
        [if is_mark { bare } else { whole }, &word[whole.len()..]].concat()
    };
    text.split_inclusive(char::is_whitespace).map(unmarked).collect()
}
