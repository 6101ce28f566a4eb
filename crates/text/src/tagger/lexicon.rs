//! What the training text says about each word, whatever its context.

use super::Tag;
use crate::word_table::WordTable;

/// Normalised words to packed [`Entry`] values.
pub type Lexicon<'a> = WordTable<'a, 6, 16>;

/// A word's record in the lexicon. Zero is an unknown word.
///
/// From the lowest bit: the commonest tag (4 bits), the next commonest (4), how often the word has a
/// capital (2, never zero), whether its tag is certain, whether it is the base form of a noun,
/// a verb and an adjective, and the company that it keeps as a name (2).
#[derive(Clone, Copy, Debug, Default)]
pub struct Entry(pub u16);

impl Entry {
    /// The tags that have base forms, in the order of their bits.
    const INFLECTED: [Tag; 3] = [Tag::Noun, Tag::Verb, Tag::Adjective];

    /// Packs a record. `capitals` runs from 1 (seldom) to 3 (nearly always), and `company` from 0 to 3.
    pub fn new(
        tags: [Tag; 2],
        capitals: u16,
        company: u16,
        certain: bool,
        is_base: impl Fn(Tag) -> bool,
    ) -> Self {
        let bases: u16 =
            Self::INFLECTED.into_iter().filter(|&tag| is_base(tag)).map(base_bit).sum();
        Self(
            tags[0] as u16
                | (tags[1] as u16) << 4
                | capitals << 8
                | u16::from(certain) << 10
                | bases
                | company << 14,
        )
    }

    pub(super) fn of(word: &str, lexicon: Lexicon) -> Self {
        Self(lexicon.get(word).unwrap_or(0) as u16)
    }

    /// The word's likely tags and capitals, as one feature.
    pub(super) fn class(self) -> u64 {
        u64::from(self.0 & 0x3ff)
    }

    pub(super) fn company(self) -> u64 {
        u64::from(self.0 >> 14)
    }

    pub(super) fn certain_tag(self) -> Option<Tag> {
        (self.0 >> 10 & 1 == 1).then(|| Tag::ALL[usize::from(self.0 & 15)])
    }

    pub(super) fn is_base(self, tag: Tag) -> bool {
        self.0 & base_bit(tag) != 0
    }
}

fn base_bit(tag: Tag) -> u16 {
    Entry::INFLECTED.iter().position(|&inflected| inflected == tag).map_or(0, |bit| 1 << (11 + bit))
}

/// Replaces `normal` with the token in lower case, with one kind of quotation mark and of dash.
pub fn normalize(token: &str, normal: &mut String) {
    normal.clear();
    match token {
        "``" | "''" | "“" | "”" | "„" | "«" | "»" => normal.push('"'),
        "`" | "‘" => normal.push('\''),
        "—" | "–" | "---" | "_" => normal.push_str("--"),
        "…" => normal.push_str("..."),
        "€" | "£" | "¥" | "₹" => normal.push('$'),
        _ if token.is_ascii() => {
            normal.push_str(token);
            normal.make_ascii_lowercase();
        }
        _ => normal.extend(
            token.chars().flat_map(char::to_lowercase).map(|c| if c == '’' { '\'' } else { c }),
        ),
    }
}
