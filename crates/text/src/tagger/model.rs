//! The trained tables, and the steps from tokens to a tagged sentence.

use std::ops::Range;

use super::{
    Tag, TaggedSentence, Token, entity,
    features::{Word, choose_names, choose_tags, kind_features},
    lemma::Lemmatizer,
    lexicon::Lexicon,
    perceptron::Perceptron,
    tagged::NAME_KINDS,
};
use crate::word_table::{join_sections, split_sections};

/// Classes in a row of the part-of-speech classifier.
pub const TAG_CLASSES: usize = Tag::ALL.len();

/// Classes in a row of either classifier of names.
pub const NAME_CLASSES: usize = NAME_KINDS.len();

/// A view of a trained model's bytes.
#[derive(Clone, Copy)]
pub struct Model<'a> {
    tags: Perceptron<'a, TAG_CLASSES>,
    boundaries: Perceptron<'a, NAME_CLASSES>,
    kinds: Perceptron<'a, NAME_CLASSES>,
    lemmatizer: Lemmatizer<'a>,
}

static EMBEDDED: &[u8] = include_bytes!("../../data/tagger.bin");

impl<'a> Model<'a> {
    /// The model that ships with the crate.
    pub fn embedded() -> Self {
        Self::new(EMBEDDED)
    }

    /// Lays out the weights of tags, boundaries and kinds, the lexicon, the table of irregular words
    /// and their lemmas, in that order.
    pub fn build(sections: [&[u8]; 6]) -> Vec<u8> {
        join_sections(&sections)
    }

    /// Views bytes made by [`Self::build`].
    pub fn new(bytes: &'a [u8]) -> Self {
        let [tags, boundaries, kinds, lexicon, exceptions, lemmas] = split_sections(bytes);
        Self {
            tags: Perceptron::new(tags),
            boundaries: Perceptron::new(boundaries),
            kinds: Perceptron::new(kinds),
            lemmatizer: Lemmatizer {
                lexicon: Lexicon::new(lexicon),
                exceptions: Lexicon::new(exceptions),
                lemmas,
            },
        }
    }

    /// Tags the tokens at `spans` of a sentence.
    pub fn tag<'s>(&self, sentence: &'s str, spans: &[Range<usize>]) -> TaggedSentence<'s> {
        let texts = spans.iter().map(|span| &sentence[span.clone()]);
        let words = Word::describe(texts.clone(), self.lemmatizer.lexicon);
        let tags = choose_tags(&words, |_, features| self.tags.classify(features, u16::MAX));
        let names = choose_names(&words, &tags, |_, features, allowed| {
            self.boundaries.classify(features, allowed)
        });
        let names = names.into_iter().map(|name| {
            let kind = self.kinds.classify(&kind_features(&words, &tags, &name), u16::MAX);
            (name, NAME_KINDS[kind])
        });
        let tokens: Vec<_> = (texts.zip(spans).zip(&tags))
            .map(|((text, span), &tag)| Token { text, span: span.clone(), tag })
            .collect();
        let entities = entity::collect(sentence, &tokens, names);
        TaggedSentence { tokens, entities }
    }

    /// A token's dictionary form, in lower case.
    pub fn lemma(&self, token: &str, tag: Tag) -> String {
        self.lemmatizer.lemma(token, tag)
    }
}
