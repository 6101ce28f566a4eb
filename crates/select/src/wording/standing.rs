//! Whether a sentence can be told apart from its document.

mod boilerplate;
mod dangling;

use serde::{Deserialize, Serialize};
use tidings_text::{Sentence, is_unspaced};

use crate::Cues;

/// A shorter sentence seldom says enough to be understood alone.
const FEWEST_WORDS: usize = 8;

/// How well a sentence stands alone, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Standing {
    /// It can be read alone, perhaps after [`Cues::mend`].
    Sound,
    /// It is whole, but only a few words long.
    Terse,
    /// A pronoun or connective in it leans on the sentence before.
    Dangling,
    /// It is a list item, a question, a piece of a quotation or a quotation with no speaker.
    Fragment,
    /// It is a headline, a subheading or a scrap among real sentences.
    Heading,
    /// It is the publisher speaking: a byline, a credit, a copyright or an invitation.
    Boilerplate,
}

impl Cues {
    /// How well a sentence of this corpus stands alone. With `mended` false, a leading
    /// connective stays and so dangles.
    pub fn standing(&self, sentence: Sentence<'_>, mended: bool) -> Standing {
        let cues = sentence.classes(0..sentence.tokens().len());
        let text = sentence.text();
        if boilerplate::is_boilerplate(sentence, cues) {
            Standing::Boilerplate
        } else if is_heading(sentence) {
            Standing::Heading
        } else if !sentence.is_closed() || dangling::is_fragment(sentence, cues) {
            Standing::Fragment
        } else if dangling::dangles(sentence, cues, mended) {
            Standing::Dangling
        } else if sentence.word_count() < FEWEST_WORDS && !text.starts_with(is_unspaced) {
            Standing::Terse
        } else {
            Standing::Sound
        }
    }
}

fn is_heading(sentence: Sentence<'_>) -> bool {
    if sentence.is_closed() {
        return sentence.tokens().len() < 2 && sentence.previous().is_some();
    }
    // The first lines settle it, which keeps a long unpunctuated list linear.
    let mut document = sentence.corpus().document_sentences(sentence.document_index()).take(8);
    let scrap = sentence.word_count() < 4 || sentence.text().ends_with(':');
    (sentence.is_headline() || scrap) && document.any(|other| other.is_closed())
}
