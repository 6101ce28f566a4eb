//! What wording needs to know of a corpus.

use tidings_text::Corpus;

/// Tells how each sentence of one corpus [stands](Self::standing) alone, [mends](Self::mend) it
/// and [shortens](Self::shorten) it.
///
/// English has the fullest lexicon; French, German, Spanish, Portuguese, Italian, Dutch, Russian,
/// Chinese and Japanese have notices, connectives and pronouns.
#[derive(Debug)]
pub struct Cues(());

impl Cues {
    /// Prepares for the sentences of a corpus.
    pub fn new(_: &Corpus) -> Self {
        Self(())
    }
}
