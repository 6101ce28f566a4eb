//! What rules a sentence out, as it is recorded where that is decided.

use tidings_select::Standing;
use tidings_text::SentenceId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    /// The caller knows that the reader has had it.
    Seen,
    /// A filter of the configuration dropped it.
    Filtered,
    /// It is a copy, or the judge silences it.
    Known,
    /// It is too likely to be old.
    MostlyKnown,
    /// It does not stand well enough.
    Standing(Standing),
    OffQuery,
    /// This other sentence, which was chosen or stands in its place, says the same.
    Repeats(SentenceId),
    /// This later sentence corrects it.
    Corrected(SentenceId),
    TooLong {
        cost: usize,
        room: usize,
    },
}
