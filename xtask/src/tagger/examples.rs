//! Turns the corpora into sentences to learn from.

use tidings_text::tagger::{
    Tag,
    training::{Lexicon, Word},
};

use super::{
    corpora::{Tree, TreeWord},
    lexicon::Counts,
    penn::bits,
    perceptron::draw,
};
use crate::masc::PennWord;

/// GUM is learned in this many parts, each with a lexicon that leaves the part out. Otherwise the
/// lexicon would look more reliable than it is on new text.
const FOLDS: usize = 4;

type Recase = fn(&TreeWord) -> String;

/// Changes of case, each with the percentage of GUM's sentences that are also learned that way.
const RECASINGS: [(Recase, u64); 4] = [
    (|word| word.text.clone(), 100),
    (|word| word.text.to_lowercase(), 50),
    (title_case, 30),
    (|word| word.text.to_uppercase(), 10),
];

fn title_case(word: &TreeWord) -> String {
    use Tag::{Adjective, Adverb, Noun, Verb};
    let mut text = word.text.clone();
    let is_content = matches!(word.tag, Some(Noun | Verb | Adjective | Adverb));
    if let Some(initial) = text.get_mut(..1).filter(|_| is_content) {
        initial.make_ascii_uppercase();
    }
    text
}

/// A sentence to learn from.
pub(super) struct Example {
    pub(super) words: Vec<Word>,
    /// Each word's possible tags, as bits.
    pub(super) possible: Vec<u16>,
    /// How often the lexicon's corpora hold each word.
    counts: Vec<u32>,
}

impl Example {
    /// Hides rare words now and then, so that the classifiers learn what to do with unknown ones.
    pub(super) fn with_words_hidden(&self, index: usize, pass: usize) -> Vec<Word> {
        let hide = |(position, (word, &count)): (usize, (&Word, &u32))| {
            let is_hidden = draw([index, pass, position]).is_multiple_of(u64::from(count) + 1);
            if is_hidden && count > 0 { word.as_unknown() } else { *word }
        };
        self.words.iter().zip(&self.counts).enumerate().map(hide).collect()
    }
}

/// GUM, and MASC with the possible tags of each word as bits.
pub(super) struct Sources<'a> {
    pub(super) gum: &'a [Tree],
    pub(super) masc: &'a [Vec<PennWord>],
    pub(super) masc_tags: Vec<Vec<u16>>,
}

impl Sources<'_> {
    /// Counts the words whose tag is settled, in MASC and in all of GUM but one fold.
    pub(super) fn vocabulary(&self, left_out: Option<usize>) -> Vocabulary {
        let mut counts = Counts::default();
        let folds = self.folds().filter(|(fold, _)| Some(*fold) != left_out);
        for tree in folds.flat_map(|(_, trees)| trees) {
            for (index, word) in tree.words.iter().enumerate() {
                let previous = index.checked_sub(1).map(|index| &*tree.words[index].text);
                word.tag
                    .into_iter()
                    .for_each(|tag| counts.add(previous, &word.text, tag, &word.penn));
            }
        }
        for (words, tags) in self.masc.iter().zip(&self.masc_tags) {
            for (index, (word, tags)) in words.iter().zip(tags).enumerate() {
                if tags.is_power_of_two() {
                    let previous = index.checked_sub(1).map(|index| &*words[index].text);
                    counts.add(previous, &word.text, Tag::ALL[tags.ilog2() as usize], &word.tag);
                }
            }
        }
        Vocabulary { lexicon: counts.lexicon(), counts }
    }

    fn folds(&self) -> impl Iterator<Item = (usize, &[Tree])> {
        self.gum.chunks(self.gum.len().div_ceil(FOLDS).max(1)).enumerate()
    }

    pub(super) fn gum_examples(&self) -> Vec<Example> {
        let mut examples = Vec::new();
        for (fold, trees) in self.folds() {
            let vocabulary = self.vocabulary(Some(fold));
            for (way, (recase, percent)) in RECASINGS.into_iter().enumerate() {
                for (index, tree) in trees.iter().enumerate() {
                    if draw([index, way, fold]) % 100 < percent {
                        let tokens: Vec<_> = tree.words.iter().map(recase).collect();
                        let tags = tree.words.iter().map(|word| bits(word.tag.as_slice()));
                        examples.push(vocabulary.example(tokens.iter(), tags.collect()));
                    }
                }
            }
        }
        examples
    }

    pub(super) fn masc_examples(&self, vocabulary: &Vocabulary) -> Vec<Example> {
        let example = |(words, tags): (&Vec<PennWord>, &Vec<u16>)| {
            vocabulary.example(words.iter().map(|word| &word.text), tags.clone())
        };
        self.masc.iter().zip(&self.masc_tags).map(example).collect()
    }
}

/// A lexicon with the counts behind it.
pub(super) struct Vocabulary {
    pub(super) lexicon: Vec<u8>,
    counts: Counts,
}

impl Vocabulary {
    pub(super) fn example<'a>(
        &self,
        tokens: impl Iterator<Item = &'a String> + Clone,
        possible: Vec<u16>,
    ) -> Example {
        Example {
            counts: tokens.clone().map(|token| self.counts.of(token)).collect(),
            words: Word::describe(tokens.map(String::as_str), Lexicon::new(&self.lexicon)),
            possible,
        }
    }
}
