//! Which classes of the lexicon a word or phrase belongs to, as it is spelled where it stands.

use std::{cmp::Ordering, ops::Range};

use crate::{
    Language, Sentence, WordClass, WordClasses,
    lexicon::{Lexicon, Member},
    spelling,
};

impl Language {
    /// The classes of one word.
    ///
    /// ```
    /// use tidings_text::{Language, WordClass};
    ///
    /// assert!(Language::ENGLISH.classes("March").has(WordClass::Month));
    /// assert!(Language::ENGLISH.classes("marching").is_empty());
    /// ```
    pub fn classes(self, word: &str) -> WordClasses {
        let members = Lexicon::of(self).members(spelling::read(word, self).0.key).iter();
        members.filter(|m| m.rest.is_empty() && m.opens_with(word)).map(|m| m.class).collect()
    }

    /// The classes of which the language's lexicon lists any word.
    pub fn listed_classes(self) -> WordClasses {
        Lexicon::of(self).classes
    }
}

impl Sentence<'_> {
    /// The classes of the words and phrases that start at any of the tokens with these indices.
    /// Indices past the end have none.
    pub fn classes(&self, tokens: Range<usize>) -> WordClasses {
        let (lexicon, mut classes) = (Lexicon::of(self.language()), WordClasses::default());
        for index in tokens.start..tokens.end.min(self.tokens().len()) {
            self.members(lexicon, index).for_each(|member| classes |= member.class.into());
        }
        classes
    }

    /// Whether any word or phrase of the sentence is of one of these classes. It is quick where none is.
    pub fn has_any(&self, classes: &[WordClass]) -> bool {
        let (wanted, terms) = (WordClasses::of(classes), self.corpus().terms());
        self.tokens().iter().enumerate().any(|(index, token)| {
            let term = &terms[token.term().index()];
            !((term.classes | term.phrases) & wanted).is_empty()
                && self.classes(index..index + 1).has_any(classes)
        })
    }

    /// The length in tokens of the longest word or phrase of a class that starts at a token.
    pub fn phrase_length(&self, index: usize, class: WordClass) -> Option<usize> {
        self.tokens().get(index)?;
        let members = self.members(Lexicon::of(self.language()), index);
        members.filter(|member| member.class == class).map(|member| member.rest.len() + 1).max()
    }

    /// The longest word or phrase of any of some classes that starts at a token: its length in
    /// tokens, which is zero if there is none, and those of the classes that it has.
    pub fn longest_phrase(&self, index: usize, among: WordClasses) -> (usize, WordClasses) {
        let members = self.members(Lexicon::of(self.language()), index);
        let members = members.filter(|member| among.has(member.class));
        members.fold((0, WordClasses::default()), |(length, classes), member| {
            match (member.rest.len() + 1).cmp(&length) {
                Ordering::Less => (length, classes),
                Ordering::Equal => (length, classes | member.class.into()),
                Ordering::Greater => (member.rest.len() + 1, member.class.into()),
            }
        })
    }

    fn members<'a>(
        &'a self,
        lexicon: &'a Lexicon,
        index: usize,
    ) -> impl Iterator<Item = &'a Member> {
        let tokens = &self.tokens()[index..];
        let mut keys = tokens.iter().map(|token| self.corpus().term(token.term()).key);
        keys.next().map_or(&[][..], |first| lexicon.members(first)).iter().filter(move |member| {
            member.rest.iter().copied().eq(keys.clone().take(member.rest.len()))
                && member.opens_with(self.word(&tokens[0]))
        })
    }
}
