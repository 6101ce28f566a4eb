//! What a Penn Treebank tag in MASC says about the universal tag.
//!
//! The two sets do not map one to one, and many of MASC's tags were given by a program. So each word
//! gets a set of possible tags, and a tagger trained on GUM picks among them.

use std::collections::HashMap;

use tidings_text::tagger::Tag::{self, *};

use super::corpora::{Tree, normal};
use crate::masc::PennWord;

/// A word this common in GUM is taken to have shown all its tags there.
const WELL_KNOWN: u32 = 15;

pub(super) fn bits(tags: &[Tag]) -> u16 {
    tags.iter().fold(0, |bits, &tag| bits | 1 << tag as u16)
}

/// The universal tags that GUM gives each word, alone and with each Penn tag.
#[derive(Default)]
pub(super) struct Conversion {
    by_word: HashMap<String, (u16, u32)>,
    by_pair: HashMap<(String, String), u16>,
    /// The tags that MASC gives each word where it has no capital.
    in_lower_case: HashMap<String, u16>,
}

impl Conversion {
    pub(super) fn new(gum: &[Tree], masc: &[Vec<PennWord>]) -> Self {
        let mut conversion = Self::default();
        for word in gum.iter().flat_map(|tree| &tree.words) {
            let tag = bits(word.tag.as_slice());
            *conversion.by_pair.entry((normal(&word.text), word.penn.clone())).or_default() |= tag;
            let (tags, count) = conversion.by_word.entry(normal(&word.text)).or_default();
            (*tags, *count) = (*tags | tag, *count + 1);
        }
        for word in masc.iter().flatten().filter(|word| word.text.starts_with(char::is_lowercase)) {
            *conversion.in_lower_case.entry(normal(&word.text)).or_default() |=
                bits(usual_tags(&word.tag));
        }
        conversion
    }

    /// The possible tags as bits.
    pub(super) fn possible(&self, word: &PennWord) -> u16 {
        let key = (normal(&word.text), word.tag.clone());
        let has_capital = word.text.starts_with(char::is_uppercase);
        let (seen, count) = self.by_word.get(&key.0).copied().unwrap_or_default();
        let usual = usual_tags(&word.tag);
        let is_open_class = matches!(usual, [Noun | ProperNoun | Verb | Adjective]);
        if !word.text.contains(char::is_alphanumeric) {
            return if seen == 0 { bits(&[Punctuation, Symbol]) } else { seen };
        } else if word.text.starts_with(|c: char| c.is_ascii_digit() || c == '$') {
            return bits(if word.text.contains(char::is_alphabetic) {
                &[Numeral, Noun, Adjective]
            } else {
                &[Numeral]
            });
        } else if usual == [ProperNoun] && !has_capital {
            return if count >= WELL_KNOWN { seen & !bits(usual) } else { u16::MAX };
        } else if has_capital && is_open_class && usual != [Verb] {
            // The program took nearly any capital for a proper noun.
            let in_lower_case = self.in_lower_case.get(&key.0).copied().unwrap_or(0);
            let is_demonym = ["an", "ese", "ish", "i", "ic"].iter().any(|end| key.0.ends_with(end));
            let adjective = if is_demonym { bits(&[Adjective]) } else { 0 };
            let usual = if word.tag == "NN" { &[] } else { usual };
            return bits(usual) | bits(&[ProperNoun]) | seen | in_lower_case | adjective;
        }
        match self.by_pair.get(&key) {
            _ if count >= WELL_KNOWN && !is_open_class => seen,
            Some(&tags) if tags != 0 => tags,
            _ if count >= WELL_KNOWN => seen,
            _ if usual.is_empty() => u16::MAX,
            _ => bits(usual) | seen & bits(&[Interjection]),
        }
    }
}

/// The universal tags that a Penn tag stands for.
fn usual_tags(penn: &str) -> &'static [Tag] {
    match penn {
        "NN" | "NNS" => &[Noun],
        "NNP" | "NNPS" => &[ProperNoun],
        "VB" | "VBD" | "VBG" | "VBN" | "VBP" | "VBZ" => &[Verb],
        "JJ" | "JJR" | "JJS" => &[Adjective],
        "RB" | "RBR" | "RBS" | "WRB" => &[Adverb],
        "CD" | "LS" => &[Numeral],
        "IN" | "RP" => &[Adposition, SubordinatingConjunction],
        "MD" => &[Auxiliary],
        "CC" => &[CoordinatingConjunction],
        "DT" | "PDT" => &[Determiner, Pronoun],
        "PRP" | "PRP$" | "WP" | "WP$" | "WDT" | "EX" => &[Pronoun],
        "TO" | "POS" => &[Particle, Adposition],
        "UH" => &[Interjection],
        _ => &[],
    }
}
