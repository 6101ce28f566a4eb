//! What a lexicon lists for each word, numbered so that a token can name it.

use std::sync::OnceLock;

use foldhash::HashMap;

use crate::{
    Key, Language, TermKind, WordClass, WordClasses, fold::fold, language::LANGUAGES,
    lexicon::Lexicon, words::words,
};

/// The classes of one word as it is spelled, and the phrases that it opens.
#[derive(Clone, Default)]
pub(crate) struct Listing {
    pub(crate) classes: WordClasses,
    phrases: Vec<(WordClass, Box<[Key]>)>,
    /// The [`sketch`] of each phrase's second word, as a bit.
    seconds: u64,
}

/// Six bits of a key, by which most words are known to continue no phrase.
pub(crate) fn sketch(key: Key) -> u8 {
    (key.0 >> 58) as u8
}

impl Listing {
    fn add(&mut self, class: WordClass, rest: &[Key]) {
        match rest.first() {
            None => self.classes |= class.into(),
            Some(&second) => {
                self.seconds |= 1 << sketch(second);
                self.phrases.push((class, rest.into()));
            }
        }
    }

    /// Whether a word with this [`sketch`] may be the second of one of its phrases.
    #[inline]
    pub(crate) fn may_go_on(&self, sketch: u8) -> bool {
        self.seconds >> sketch & 1 == 1
    }

    /// The class and the length of each phrase that it makes with the words after it.
    pub(crate) fn phrases(
        &self,
        after: impl Iterator<Item = Key> + Clone,
    ) -> impl Iterator<Item = (WordClass, usize)> {
        let made = self.phrases.iter();
        made.filter(move |(_, rest)| rest.iter().copied().eq(after.clone().take(rest.len())))
            .map(|(class, rest)| (*class, rest.len() + 1))
    }
}

/// The listed words that share a stem.
#[derive(Default)]
struct Stem {
    classes: WordClasses,
    /// The numbers of the listings of some spellings, and of all others.
    spellings: Vec<(Box<str>, u16)>,
    others: u16,
}

/// The listings of a language. The first is that of every word that is not listed.
pub(crate) struct Listings {
    pub(crate) language: Language,
    pub(crate) all: Vec<Listing>,
    stems: HashMap<Key, Stem>,
}

impl Listings {
    /// They wait for first use, since detecting a language needs none of them.
    #[inline]
    pub(crate) fn of(language: Language) -> &'static Self {
        static LISTINGS: [OnceLock<Listings>; LANGUAGES.len()] =
            [const { OnceLock::new() }; LANGUAGES.len()];
        LISTINGS[language.index()].get_or_init(|| Self::new(Lexicon::of(language)))
    }

    fn new(lexicon: &Lexicon) -> Self {
        let (mut all, mut stems) = (vec![Listing::default()], HashMap::<Key, Stem>::default());
        let mut buffer = String::new();
        for &(class, entry) in &lexicon.listed {
            let mut words = words(entry).map(|word| &entry[word]);
            let first: Box<str> = fold(words.next().expect("it has a word"), &mut buffer).into();
            let rest: Vec<_> = words.map(|w| lexicon.identify(fold(w, &mut buffer)).0).collect();
            let (key, kind) = lexicon.identify(&first);
            let stem = stems.entry(key).or_default();
            stem.classes |= rest.is_empty().then_some(class).into_iter().collect();
            let mut copy = |number: u16| {
                all.push(all[usize::from(number)].clone());
                all.len() as u16 - 1
            };
            // Only content words are stemmed, so any other has one spelling.
            let is_exact = kind == TermKind::Content && !entry.ends_with('*');
            if is_exact && stem.spellings.iter().all(|listed| listed.0 != first) {
                stem.spellings.push((first.clone(), copy(stem.others)));
            } else if !is_exact && stem.others == 0 {
                stem.others = copy(0);
            }
            let spelled = stem.spellings.iter().filter(|listed| !is_exact || listed.0 == first);
            for number in spelled.map(|listed| listed.1).chain((!is_exact).then_some(stem.others)) {
                all[usize::from(number)].add(class, &rest);
            }
        }
        Self { language: lexicon.language, all, stems }
    }

    /// The number of a folded word's listing, and the classes of all the words with its key.
    pub(crate) fn find(&self, folded: &str, key: Key) -> (u16, WordClasses) {
        let Some(stem) = self.stems.get(&key) else { return Default::default() };
        let spelled = stem.spellings.iter().find(|listed| *listed.0 == *folded);
        (spelled.map_or(stem.others, |listed| listed.1), stem.classes)
    }
}

impl std::fmt::Debug for Listings {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.language.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::token::Marks;

    #[test]
    fn a_token_can_name_every_listing_of_every_language() {
        assert!(
            Language::all().all(|language| Listings::of(language).all.len() <= Marks::LISTINGS)
        );
    }
}
