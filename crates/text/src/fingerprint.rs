//! A hash of a sentence's letters and digits that ignores case, spacing and punctuation.

use crate::{Term, TermKind};

const BASE: u64 = 0x9E37_79B9_7F4A_7C15;

/// A polynomial hash, so that the hashes of words combine into that of their letters run together.
#[derive(Clone, Copy)]
pub(crate) struct Letters {
    hash: u64,
    power: u64,
}

impl Letters {
    /// Digits count by their value, so that `9,000` is `9000` and `9.5` is not `95`.
    pub(crate) fn of(folded: &str, term: &Term) -> Self {
        let value = term.key.0.to_le_bytes();
        let digits =
            matches!(term.kind, TermKind::Number(_)) && !folded.starts_with(char::is_alphabetic);
        let bytes = if digits { &value } else { folded.as_bytes() };
        bytes.iter().fold(Self { hash: 0, power: 1 }, |so_far, &byte| Self {
            hash: so_far.hash.wrapping_mul(BASE).wrapping_add(u64::from(byte) + 1),
            power: so_far.power.wrapping_mul(BASE),
        })
    }

    pub(crate) fn after(self, hash: u64) -> u64 {
        hash.wrapping_mul(self.power).wrapping_add(self.hash)
    }
}
