//! A hash table from words to small numbers that is read in place from bytes.

use std::collections::BTreeMap;

use xxhash_rust::xxh3::xxh3_64;

/// The layout of every embedded word list: slots of `SLOT` bytes, probed linearly.
///
/// A slot is a little-endian number whose low `VALUE_BITS` bits hold the value and whose other bits
/// hold a fingerprint of the word. Zero marks an empty slot.
#[derive(Clone, Copy, Debug)]
pub struct WordTable<'a, const SLOT: usize, const VALUE_BITS: u32> {
    slots: &'a [[u8; SLOT]],
}

impl<'a, const SLOT: usize, const VALUE_BITS: u32> WordTable<'a, SLOT, VALUE_BITS> {
    const VALUE_MASK: u64 = (1 << VALUE_BITS) - 1;

    /// Views bytes made by [`Self::build`].
    pub const fn new(bytes: &'a [u8]) -> Self {
        Self { slots: bytes.as_chunks().0 }
    }

    /// The value stored for a word.
    #[inline]
    pub fn get(&self, word: &str) -> Option<u64> {
        let (mut index, fingerprint) = Self::locate(word, self.slots.len());
        loop {
            let mut bytes = [0; 8];
            bytes[..SLOT].copy_from_slice(self.slots.get(index)?);
            let slot = u64::from_le_bytes(bytes);
            if slot & !Self::VALUE_MASK == fingerprint {
                return Some(slot & Self::VALUE_MASK);
            } else if slot == 0 {
                return None;
            }
            index += 1;
        }
    }

    /// Lays out a table about two thirds full. Values lose their bits above `VALUE_BITS`.
    pub fn build(entries: &BTreeMap<String, u64>) -> Vec<u8> {
        // Probing does not wrap around, so the table grows until no run passes its end.
        let mut length = entries.len() * 3 / 2 + 1;
        loop {
            let mut slots = vec![0_u64; length];
            let placed = entries.iter().try_for_each(|(word, value)| {
                let (start, fingerprint) = Self::locate(word, length);
                *slots[start..].iter_mut().find(|slot| **slot == 0)? =
                    fingerprint | value & Self::VALUE_MASK;
                Some(())
            });
            if placed.is_some() {
                return slots
                    .iter()
                    .flat_map(|slot| slot.to_le_bytes().into_iter().take(SLOT))
                    .collect();
            }
            length += 1 + length / 1000;
        }
    }

    #[inline]
    fn locate(word: &str, length: usize) -> (usize, u64) {
        let hash = xxh3_64(word.as_bytes());
        let index = ((hash >> 32) * length as u64) >> 32;
        let fingerprint = ((hash | 1) << VALUE_BITS) & (u64::MAX >> (64 - 8 * SLOT));
        (index as usize, fingerprint)
    }
}

/// Joins several tables into one file, each after its length as four little-endian bytes.
pub fn join_sections(sections: &[&[u8]]) -> Vec<u8> {
    let framed = |section: &&[u8]| [&(section.len() as u32).to_le_bytes(), *section].concat();
    sections.iter().flat_map(framed).collect()
}

/// The tables that [`join_sections`] joined. Missing ones are empty.
pub fn split_sections<const COUNT: usize>(mut bytes: &[u8]) -> [&[u8]; COUNT] {
    std::array::from_fn(|_| {
        let Some((length, rest)) = bytes.split_first_chunk() else { return bytes };
        let section;
        (section, bytes) =
            rest.split_at_checked(u32::from_le_bytes(*length) as usize).unwrap_or_default();
        section
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_holds_exactly_the_words_it_was_built_from() {
        for size in [0, 1, 2, 7, 500] {
            let entries = (0..size).map(|n| (format!("word{n}"), n % 256)).collect();
            let bytes = WordTable::<4, 8>::build(&entries);
            let table = WordTable::<4, 8>::new(&bytes);
            for n in 0..2 * size + 1 {
                assert_eq!(table.get(&format!("word{n}")), (n < size).then_some(n % 256));
            }
        }
    }
}
