//! Whether a sentence can be told apart from its document.

mod anaphora;
mod boilerplate;
mod contact;
mod descriptions;
mod entries;
mod features;
mod fragment;
mod model;

use serde::{Deserialize, Serialize};
use tidings_text::{Sentence, is_unspaced};

use super::{cues::Cues, edit::connective::without_leading, word::Word};
use crate::Excerpt;

/// A shorter sentence seldom says enough to be understood alone.
const FEWEST_WORDS: usize = 8;
/// A first sentence was written to be.
const FEWEST_WORDS_OF_LEAD: usize = 6;
/// From this chance of leaning, a sentence is told only with its antecedent.
const DANGLING: f32 = 0.85;

/// How well a sentence stands alone, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Standing {
    /// It can be read alone, perhaps after [`Cues::mend`].
    Sound,
    /// It is whole, but only a few words long.
    Terse,
    /// It leans on what stands before it: by a pronoun, a connective, "the study" or a bare surname.
    Dangling,
    /// It is an unpunctuated line, a question, a piece of a quotation, a quotation with no speaker,
    /// or only where to turn for more.
    Fragment,
    /// It is a headline, a subheading or a scrap among real sentences.
    Heading,
    /// It is the publisher speaking: a byline, a credit, a copyright or an invitation.
    Boilerplate,
}

/// A sentence's standing, and how near it comes to dangling.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Footing {
    /// Its standing.
    pub standing: Standing,
    /// Its [chance of leaning](Cues::leaning) before any name is given in full. It is zero where
    /// the sentence's form or its first words settle its standing.
    pub leaning: f32,
}

impl Cues {
    /// How well a sentence of this corpus stands alone. With `mended` false, a leading
    /// connective stays and so dangles.
    pub fn standing(&self, sentence: Sentence<'_>, mended: bool) -> Standing {
        self.footing(sentence, mended).standing
    }

    /// The same, with the chance on which it rests.
    pub fn footing(&self, sentence: Sentence<'_>, mended: bool) -> Footing {
        if let Some(standing) = self.plain_standing(sentence) {
            return Footing { standing, leaning: 0.0 };
        }
        let corpus = sentence.corpus();
        let excerpt =
            if mended { without_leading(sentence) } else { Excerpt::whole(sentence.id()) };
        let leaning = self.leaning(&excerpt, corpus);
        let name_mends = || {
            let named = self.introduced(&excerpt, corpus);
            mended && named.is_some_and(|named| self.leaning(&named, corpus) < DANGLING)
        };
        let fewest = if sentence.position() == 0 { FEWEST_WORDS_OF_LEAD } else { FEWEST_WORDS };
        let standing = if leaning >= DANGLING && !name_mends() {
            Standing::Dangling
        } else if sentence.word_count() < fewest && !sentence.text().starts_with(is_unspaced) {
            Standing::Terse
        } else {
            Standing::Sound
        };
        Footing { standing, leaning }
    }

    /// The standing of a sentence whose form or first words settle it.
    pub fn plain_standing(&self, sentence: Sentence<'_>) -> Option<Standing> {
        self.untellable(sentence).or_else(|| {
            if entries::is_whole(sentence) {
                Some(Standing::Sound)
            } else if !sentence.is_closed() || fragment::is_fragment(sentence) {
                Some(Standing::Fragment)
            } else {
                self.needs_antecedent(sentence).then_some(Standing::Dangling)
            }
        })
    }

    /// A sentence's standing if that is worse than [`Standing::Fragment`], which is quick to tell.
    pub fn untellable(&self, sentence: Sentence<'_>) -> Option<Standing> {
        if self.is_boilerplate(sentence) {
            return Some(Standing::Boilerplate);
        }
        let heads =
            !entries::is_whole(sentence) && (entries::leads(sentence) || is_heading(sentence));
        heads.then_some(Standing::Heading)
    }

    /// Whether a sentence would take a false sense from any sentence before it but its own
    /// antecedent, as "The Senate acquitted both of them" would.
    pub fn needs_antecedent(&self, sentence: Sentence<'_>) -> bool {
        let mended = without_leading(sentence);
        let first = Word::all(sentence).find(|word| mended.keeps(word.token()));
        sentence.position() > 0
            && !(sentence.opens_paragraph() && entries::is_record(sentence))
            && first.is_some_and(|first| {
                anaphora::opens_backwards(first)
                    || anaphora::has_loose_pronoun(first)
                    || self.describes_newcomer(first)
            })
    }
}

fn is_heading(sentence: Sentence<'_>) -> bool {
    if sentence.is_closed() {
        return sentence.tokens().len() < 2
            && sentence.previous().is_some()
            && !sentence.is_entry();
    }
    // The first lines settle it, which keeps a long unpunctuated list linear.
    let mut document = sentence.corpus().document_sentences(sentence.document_index()).take(8);
    let scrap = sentence.word_count() < 4 || sentence.text().ends_with(':');
    (sentence.is_headline() || scrap) && document.any(|other| other.is_closed())
}
