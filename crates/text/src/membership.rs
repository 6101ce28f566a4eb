//! Which classes of the lexicon a word or phrase belongs to, as it is spelled where it stands.

use std::{cmp::Ordering, ops::Range};

use crate::{
    Language, Sentence, Token, WordClass, WordClasses,
    lexicon::Lexicon,
    listing::{Listing, Listings},
    spelling, words,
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
        Listings::of(self).all[spelling::read(word, self).1.marks.listing()].classes
    }

    /// The classes of all the words and phrases of a short text.
    pub(crate) fn classes_in(self, text: &str) -> WordClasses {
        let read: Vec<_> = words(text).map(|word| spelling::read(&text[word], self)).collect();
        let each = read.iter().enumerate().map(|(at, (_, spelling))| {
            let listing = &Listings::of(self).all[spelling.marks.listing()];
            let after = read[at + 1..].iter().map(|(term, _)| term.key);
            listing.classes | listing.phrases(after).map(|(class, _)| class).collect()
        });
        each.fold(WordClasses::default(), |all, one| all | one)
    }

    /// The classes of which the language's lexicon lists any word.
    pub fn listed_classes(self) -> WordClasses {
        Lexicon::of(self).classes
    }
}

impl Sentence<'_> {
    /// The classes of one of its tokens, by itself.
    #[inline]
    pub fn word_classes(&self, token: &Token) -> WordClasses {
        self.listing(token).classes
    }

    /// The classes of the words and phrases that start at any of the tokens with these indices.
    /// Indices past the end have none.
    #[inline]
    pub fn classes(&self, tokens: Range<usize>) -> WordClasses {
        let (all, mut classes) = (self.tokens(), WordClasses::default());
        for (index, token) in tokens.clone().zip(all.get(tokens.start..).unwrap_or_default()) {
            classes |= self.word_classes(token);
            if token.marks.opens_phrase() {
                classes |= self.phrases(index).map(|(class, _)| class).collect();
            }
        }
        classes
    }

    /// Whether any word or phrase of the sentence is of one of these classes, which takes no search.
    #[inline]
    pub fn has_any(&self, classes: &[WordClass]) -> bool {
        self.data.classes.has_any(classes)
    }

    /// The length in tokens of the longest word or phrase of a class that starts at a token.
    pub fn phrase_length(&self, index: usize, class: WordClass) -> Option<usize> {
        self.tokens().get(index)?;
        Some(self.longest_phrase(index, class.into()).0).filter(|&length| length > 0)
    }

    /// The longest word or phrase of any of some classes that starts at a token: its length in
    /// tokens, which is zero if there is none, and those of the classes that it has.
    #[inline]
    pub fn longest_phrase(&self, index: usize, among: WordClasses) -> (usize, WordClasses) {
        let token = &self.tokens()[index];
        let own = self.word_classes(token) & among;
        let word = (usize::from(!own.is_empty()), own);
        if !token.marks.opens_phrase() {
            return word;
        }
        let phrases = self.phrases(index).filter(|&(class, _)| among.has(class));
        phrases.fold(word, |(longest, classes), (class, length)| match length.cmp(&longest) {
            Ordering::Less => (longest, classes),
            Ordering::Equal => (length, classes | class.into()),
            Ordering::Greater => (length, class.into()),
        })
    }

    #[inline]
    fn listing(&self, token: &Token) -> &'static Listing {
        &self.data.listings.all[token.marks.listing()]
    }

    #[inline(never)]
    fn phrases(&self, index: usize) -> impl Iterator<Item = (WordClass, usize)> {
        let after = self.tokens()[index + 1..].iter().map(|t| self.corpus().term(t.term()).key);
        self.listing(&self.tokens()[index]).phrases(after)
    }
}
