//! Edits of one sentence that keep its claim.
//!
//! No clause or aside is ever cut. Any of them may limit, withdraw or reverse what the rest says,
//! and neither its words nor its parts of speech show that it does not.

pub(super) mod connective;
mod dates;
mod weekday;

use std::ops::Range;

use tidings_text::{Language, Sentence, WordClass};

use super::{cues::Cues, word::Word};
use crate::Excerpt;

/// The rules look at every token from every other, and no real sentence has more.
const MOST_TOKENS: usize = 120;

impl Cues {
    /// A sentence of this corpus without its leading connective (`However, …`). If the documents
    /// differ in date, "yesterday" and its kin give way to the date in English. An item or a row
    /// is [led](Excerpt::led).
    pub fn mend(&self, sentence: Sentence<'_>) -> Excerpt {
        let mut excerpt = connective::without_leading(sentence).led(sentence.corpus());
        if is_editable(sentence)
            && sentence.has_any(&[WordClass::RelativeDay, WordClass::TimeOfDay])
        {
            for (span, date) in
                Word::all(sentence).filter_map(|word| dates::dated(word, self.dates))
            {
                excerpt = excerpt.swap(span, date).unwrap_or(excerpt);
            }
        }
        excerpt
    }

    /// Ways to tell a sentence, each [mended](Self::mend). In English they lack a day that has
    /// passed and connectives in mid-sentence, where that is safe. If a minor figure has only a
    /// surname, the first way gives the full name and title from the same document.
    pub fn shorten(&self, sentence: Sentence<'_>) -> Vec<Excerpt> {
        let mended = self.mend(sentence);
        if !is_editable(sentence) || !sentence.is_closed() || sentence.is_entry() {
            return vec![mended];
        }
        let cuts = Word::all(sentence).filter_map(connective::inner).chain(weekday::past(sentence));
        let cut = |excerpt: Excerpt, span: Range<usize>| excerpt.cut(span).unwrap_or(excerpt);
        let short = cuts.fold(mended, cut);
        self.introduced(&short, sentence.corpus()).into_iter().chain([short]).collect()
    }
}

fn is_editable(sentence: Sentence<'_>) -> bool {
    sentence.language() == Language::ENGLISH && sentence.tokens().len() <= MOST_TOKENS
}
