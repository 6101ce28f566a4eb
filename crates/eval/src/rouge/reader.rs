//! Text to tokens: ROUGE-1.5.5's way in English, and by Unicode words and Snowball stems otherwise.

use std::ops::Range;

use tidings_text::{Key, Language, count_words, words};

use super::english;
use super::grams::Token;

#[derive(Clone, Debug, Default)]
pub(super) struct Tokens {
    pub(super) all: Vec<Token>,
    pub(super) spans: Vec<Range<usize>>,
    pub(super) lines: Vec<Range<usize>>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Reader(pub(super) Language);

impl Reader {
    pub(super) fn read(self, text: &str, mut token: impl FnMut(Key) -> Token) -> Tokens {
        let (mut tokens, mut offset) = (Tokens::default(), 0);
        for line in text.split_inclusive('\n') {
            let first = tokens.all.len();
            let mut push = |span: Range<usize>, stem| {
                tokens.all.push(token(stem));
                tokens.spans.push(offset + span.start..offset + span.end);
            };
            if self.0 == Language::ENGLISH {
                english::stems(line, &mut push);
            } else {
                words(line).zip(self.0.terms(line)).for_each(|(span, term)| push(span, term.key));
            }
            if tokens.all.len() > first {
                tokens.lines.push(first..tokens.all.len());
            }
            offset += line.len();
        }
        tokens
    }

    /// The length of a text against the word limit.
    pub(super) fn count_words(self, text: &str) -> usize {
        if self.0 == Language::ENGLISH {
            english::word_ends(text).count()
        } else {
            count_words(text)
        }
    }

    /// The start of a text, up to the word limit.
    pub(super) fn cut(self, text: &str, limit: Option<usize>) -> &str {
        let text = text.trim();
        let Some(limit) = limit else { return text };
        let end = if self.0 == Language::ENGLISH {
            english::word_ends(text).take(limit).last()
        } else if count_words(text) <= limit {
            Some(text.len())
        } else {
            let ends: Vec<usize> = words(text).map(|word| word.end).collect();
            ends[..ends.partition_point(|&end| count_words(&text[..end]) <= limit)].last().copied()
        };
        &text[..end.unwrap_or(0)]
    }
}
