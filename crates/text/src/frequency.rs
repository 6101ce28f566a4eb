//! How common a word is in general English.

use crate::word_table::WordTable;

/// Words to their Zipf values, in steps of 1 / [`ZIPF_STEPS`].
pub type FrequencyTable<'a> = WordTable<'a, 4, 8>;

/// Steps in one Zipf unit: a byte then reaches 7.97, above "the".
pub const ZIPF_STEPS: f32 = 32.0;

static TABLE: FrequencyTable = WordTable::new(include_bytes!("../data/frequency.bin"));

/// How common a word is in general English, on the Zipf scale: log₁₀ of its occurrences per billion
/// words, or 0 for an unseen word.
///
/// The counts come from the half a million words of the MASC corpus, so the rarest seen words have
/// about 3.3 and "the" has about 7.7. Write an apostrophe as `'`.
///
/// ```
/// use tidings_text::english_frequency;
///
/// assert!(english_frequency("the") > english_frequency("river"));
/// assert!(english_frequency("river") > 4.0);
/// assert_eq!(english_frequency("zyxxqv"), 0.0);
/// ```
#[inline]
pub fn english_frequency(lower_case_word: &str) -> f32 {
    TABLE.get(lower_case_word).map_or(0.0, |steps| steps as f32 / ZIPF_STEPS)
}
