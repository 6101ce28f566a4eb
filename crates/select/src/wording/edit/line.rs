//! A sentence laid out for the cutting rules.

use std::ops::Range;

use tidings_text::{Sentence, TermKind, WordClass, WordClasses};

use super::{gap, gap_span};

pub(super) struct Line<'a> {
    sentence: Sentence<'a>,
    words: Vec<&'a str>,
    gaps: Vec<&'a str>,
    /// For each token, whether it stands inside quotation marks.
    quoted: Vec<bool>,
    /// The tokens with a mark that parts clauses before them.
    pauses: Vec<usize>,
}

impl<'a> Line<'a> {
    pub(super) fn new(sentence: Sentence<'a>) -> Self {
        let words: Vec<&str> = sentence.tokens().iter().map(|token| sentence.word(token)).collect();
        let gaps: Vec<&str> = (0..=words.len()).map(|index| gap(sentence, index)).collect();
        let mut inside = sentence.is_inside_quotation();
        let quoted = gaps.iter().map(|gap| {
            inside ^= quotation_marks(gap) % 2 == 1;
            inside
        });
        let pauses = (1..words.len()).filter(|&at| is_pause(gaps[at])).collect();
        Self { sentence, words, pauses, quoted: quoted.collect(), gaps }
    }

    pub(super) fn len(&self) -> usize {
        self.words.len()
    }

    /// The word at an index, or nothing beyond either end.
    pub(super) fn word(&self, index: usize) -> &'a str {
        self.words.get(index).copied().unwrap_or_default()
    }

    /// The text before the word at an index; at `len`, the closing punctuation.
    pub(super) fn gap(&self, index: usize) -> &'a str {
        self.gaps.get(index).copied().unwrap_or_default()
    }

    pub(super) fn gap_span(&self, index: usize) -> Range<usize> {
        gap_span(self.sentence, index)
    }

    /// Whether only white space stands before the word.
    pub(super) fn is_plain(&self, index: usize) -> bool {
        let gap = self.gap(index);
        index < self.len() && (gap == " " || !gap.is_empty() && gap.trim().is_empty())
    }

    /// Whether just a comma stands before the word.
    pub(super) fn has_comma(&self, index: usize) -> bool {
        self.gap(index) != " " && self.gap(index).trim() == ","
    }

    /// The indices after `index` with a mark that parts clauses before them.
    pub(super) fn pauses(&self, index: usize) -> impl Iterator<Item = usize> + Clone + use<'_, 'a> {
        self.pauses[self.pauses.partition_point(|&at| at <= index)..].iter().copied()
    }

    pub(super) fn is_capitalised(&self, index: usize) -> bool {
        self.word(index).starts_with(char::is_uppercase)
    }

    pub(super) fn kind(&self, index: usize) -> Option<TermKind> {
        let token = self.sentence.tokens().get(index)?;
        Some(self.sentence.corpus().term(token.term()).kind)
    }

    pub(super) fn classes(&self, tokens: Range<usize>) -> WordClasses {
        self.sentence.classes(tokens)
    }

    pub(super) fn denies(&self, mut tokens: Range<usize>) -> bool {
        tokens.any(|index| self.kind(index) == Some(TermKind::Negation))
    }

    /// Whether the tokens may go as far as their own content tells.
    pub(super) fn is_expendable(&self, tokens: Range<usize>) -> bool {
        let cues = self.classes(tokens.clone());
        let counts = |index: usize| {
            matches!(self.kind(index), Some(TermKind::Number(_)))
                || self.word(index).contains(|c: char| c.is_ascii_digit())
                || matches!(
                    self.word(index),
                    "half" | "dozens" | "hundreds" | "thousands" | "millions" | "billions"
                )
        };
        let marks = |index: usize| self.gap(index).matches(['(', ')', '[', ']']).count();
        !cues.has(WordClass::Speech)
            && !cues.has(WordClass::Hedge)
            && !self.denies(tokens.clone())
            && !tokens.clone().any(|index| self.quoted[index] || counts(index))
            && (tokens.start + 1..tokens.end).map(marks).sum::<usize>() % 2 == 0
    }

    /// Whether the word looks like a finite verb.
    pub(super) fn is_verb(&self, index: usize) -> bool {
        let word = self.word(index);
        let attributive = matches!(
            self.word(index.wrapping_sub(1)),
            "the" | "a" | "an" | "The" | "A" | "An" | "of"
        ) || self.gap(index) == "-";
        #[rustfmt::skip]
        let listed = matches!(word,
            "is" | "are" | "was" | "were" | "has" | "have" | "had" | "will" | "would" | "can"
            | "could" | "may" | "might" | "must" | "should" | "did" | "does" | "said" | "says" | "told"
            | "began" | "became" | "broke" | "brought" | "came" | "fell" | "flew" | "found" | "gave"
            | "grew" | "hit" | "held" | "kept" | "led" | "left" | "lost" | "made" | "met" | "ran"
            | "rose" | "sank" | "sent" | "shot" | "spent" | "stood" | "struck" | "swept" | "took"
            | "went" | "won" | "wrote" | "remains" | "burst" | "caught" | "fled" | "fought" | "paid" | "sold"
            | "bought" | "chose" | "drove" | "threw" | "withdrew" | "saw" | "knew" | "tore" | "shook" | "blew");
        !attributive
            && (listed || word.len() > 3 && word.ends_with("ed") && !self.is_capitalised(index))
    }
}

fn is_pause(gap: &str) -> bool {
    gap != " "
        && (gap.contains([',', ';', ':', '—', '_']) || gap.contains("--") || gap.contains(" - "))
}

pub(crate) fn quotation_marks(gap: &str) -> usize {
    if matches!(gap, " " | ", " | "-" | "." | "") {
        return 0;
    }
    gap.matches(['"', '“', '”', '«', '»', '„']).count()
        + gap.matches("``").count()
        + gap.matches("''").count()
}
