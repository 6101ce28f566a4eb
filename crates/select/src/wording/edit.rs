//! Deletions that keep a sentence grammatical and its claim unchanged.

mod clause;
mod days;
mod line;

use std::ops::Range;

use tidings_text::{Language, Sentence, WordClass};

use self::line::Line;
pub(crate) use self::line::quotation_marks;
use crate::{Cues, Excerpt};

/// Each further clause doubles the variants of a sentence.
const MOST_CLAUSES: usize = 3;
/// What is left of a sentence must still say something.
const FEWEST_WORDS_LEFT: usize = 8;
/// The rules look at every token from every other, and no real sentence has more.
const MOST_TOKENS: usize = 120;

impl Cues {
    /// A sentence of this corpus without its leading connective (`However, …`), if it has one.
    pub fn mend(&self, sentence: Sentence<'_>) -> Excerpt {
        let whole = Excerpt::whole(sentence.id());
        let cut = |length: usize| {
            let gap = gap(sentence, length);
            let kept = gap.trim_start_matches([',', '，', '、']).trim_start();
            whole.cut(sentence.span().start..sentence.tokens()[length].span().start - kept.len())
        };
        leading_connective(sentence).and_then(cut).unwrap_or(whole)
    }

    /// Shorter ways to tell a sentence, each [mended](Self::mend): without asides in brackets
    /// and, in English, without stale weekdays, relative clauses, appositives and trailing clauses.
    ///
    /// No cut takes a number, a negation, a hedge, a condition or a word of saying with it, and
    /// none is made inside a quotation. The first variant has only the cuts that lose next to
    /// nothing, and may be the whole sentence.
    pub fn shorten(&self, sentence: Sentence<'_>) -> Vec<Excerpt> {
        let mended = self.mend(sentence);
        if sentence.tokens().len() > MOST_TOKENS || !sentence.is_closed() {
            return vec![mended];
        }
        let line = Line::new(sentence);
        let english = sentence.language() == Language::ENGLISH;
        let slight = if english { days::slight_cuts(&line) } else { Vec::new() };
        let cut = |excerpt: Excerpt, span: Range<usize>| excerpt.cut(span).unwrap_or(excerpt);
        let mut variants = vec![slight.into_iter().fold(mended, cut)];
        let mut clauses = clause::brackets(&line);
        if english {
            clauses.extend(clause::clauses(&line));
        }
        for span in clauses.into_iter().take(MOST_CLAUSES) {
            for index in 0..variants.len() {
                let shorter = variants[index].cut(span.clone()).filter(|shorter| {
                    shorter.tokens(sentence.corpus()).count() >= FEWEST_WORDS_LEFT
                        && !variants.contains(shorter)
                });
                variants.extend(shorter);
            }
        }
        variants
    }
}

/// The text between a token and the one before it, or the sentence's edge.
pub(crate) fn gap<'a>(sentence: Sentence<'a>, index: usize) -> &'a str {
    &sentence.document().text[gap_span(sentence, index)]
}

fn gap_span(sentence: Sentence<'_>, index: usize) -> Range<usize> {
    let tokens = sentence.tokens();
    let start =
        index.checked_sub(1).map_or(sentence.span().start, |before| tokens[before].span().end);
    start..tokens.get(index).map_or(sentence.span().end, |token| token.span().start)
}

/// The length in tokens of a connective that opens the sentence and can go.
pub(crate) fn leading_connective(sentence: Sentence<'_>) -> Option<usize> {
    let length = sentence.phrase_length(0, WordClass::Connective)?;
    let first = sentence.word(&sentence.tokens()[0]);
    // Without a comma, an adverb may belong to the clause: "Also killed was the driver."
    let conjunction =
        length == 1 && first.chars().count() <= 4 && !matches!(first, "Also" | "Plus");
    let after = gap(sentence, length);
    let parted = after.starts_with([',', '，', '、'])
        || (conjunction || first == "Meanwhile") && after.trim().is_empty();
    let free =
        gap(sentence, 0).is_empty() && sentence.phrase_length(0, WordClass::NonReferring).is_none();
    // "But, the mayor said, it will open" needs its first words.
    (parted
        && free
        && sentence.tokens().len() > length + 2
        && !(conjunction && after.starts_with(',') && first.is_ascii()))
    .then_some(length)
}
