//! Finds the words and phrases that tell how a sentence stands and where it may be cut.

use std::sync::OnceLock;

use tidings_text::{Corpus, Key, Language, Sentence, TermId, words};

use crate::cue_lists;

/// What a word or phrase signals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cue {
    /// Only a publisher's notice holds it.
    Notice,
    /// Only a publisher's notice opens with it.
    NoticeOpener,
    /// A credit or a pointer opens with it and a colon.
    Label,
    /// A byline opens with it.
    Byline,
    /// It names something that a site offers or asks.
    Service,
    /// It speaks as the publisher or to the reader.
    Address,
    /// It ties a sentence to the one before, and can go without changing the claim.
    Connective,
    /// A sentence that opens with it leans on the one before.
    BackReference,
    /// A phrase that starts like a connective or back reference and is neither.
    Harmless,
    /// A third-person pronoun for people.
    Pronoun,
    /// A word of saying.
    Speech,
    /// A hedge or a condition.
    Hedge,
    /// A day named from the writer's standpoint.
    Day,
    /// One of the commonest prepositions.
    Preposition,
    /// A form of "be" or "have".
    Auxiliary,
}

impl Cue {
    /// Whether inflected forms signal it too.
    fn inflects(self) -> bool {
        matches!(self, Self::Service | Self::Speech | Self::Hedge)
    }
}

/// A set of cues.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct CueSet(u16);

impl CueSet {
    pub(crate) fn has(self, cue: Cue) -> bool {
        self.0 & 1 << cue as u16 != 0
    }

    fn add(&mut self, cue: Cue) {
        self.0 |= 1 << cue as u16;
    }
}

struct Phrase {
    cue: Cue,
    first_word: &'static str,
    keys: Vec<Key>,
}

fn phrases(language: Language) -> &'static [Phrase] {
    static COMPILED: [OnceLock<Vec<Phrase>>; cue_lists::LANGUAGES.len()] =
        [const { OnceLock::new() }; cue_lists::LANGUAGES.len()];
    let Some(index) = cue_lists::LANGUAGES.iter().position(|(code, _)| *code == language.code())
    else {
        return &[];
    };
    COMPILED[index].get_or_init(|| {
        let lists = cue_lists::LANGUAGES[index].1.iter();
        let texts = lists.flat_map(|&(cue, list)| list.split('|').map(move |text| (cue, text)));
        let compile = |(cue, text): (Cue, &'static str)| {
            let keys = language.terms(text).map(|term| term.key).collect();
            Some(Phrase { cue, first_word: &text[words(text).next()?], keys })
        };
        texts.filter_map(compile).collect()
    })
}

struct Found {
    phrase: &'static Phrase,
    language: Language,
    terms: Vec<TermId>,
}

/// The cue words of one corpus. With them it tells how each sentence [stands](Self::standing)
/// alone, [mends](Self::mend) it and [shortens](Self::shorten) it.
///
/// English has the fullest lists; French, German, Spanish, Portuguese, Italian, Dutch, Russian,
/// Chinese and Japanese have lists for notices, connectives and pronouns.
pub struct Cues {
    /// The phrases whose words all occur in the corpus, by first term.
    found: Vec<Found>,
    /// For each term, one more than the index of the first phrase that starts with it, or zero.
    starts: Vec<u16>,
}

impl Cues {
    /// Looks up the cue words of the corpus's languages.
    pub fn new(corpus: &Corpus) -> Self {
        let mut found = Vec::new();
        for language in corpus.languages() {
            found.extend(phrases(language).iter().filter_map(|phrase| {
                let terms =
                    phrase.keys.iter().map(|&key| corpus.term_id(key)).collect::<Option<_>>()?;
                Some(Found { phrase, language, terms })
            }));
        }
        found.sort_by_key(|found| found.terms[0]);
        let mut starts = vec![0; corpus.terms().len()];
        // These two only describe words, and are far too common to look at in every sentence.
        let sought = |found: &Found| !matches!(found.phrase.cue, Cue::Preposition | Cue::Auxiliary);
        for (index, found) in found.iter().enumerate().rev().filter(|(_, found)| sought(found)) {
            starts[found.terms[0].index()] = index as u16 + 1;
        }
        Self { found, starts }
    }

    fn starting_with(&self, term: TermId) -> impl Iterator<Item = &Found> {
        let first = self.starts.get(term.index()).and_then(|start| start.checked_sub(1));
        let from = first.map_or(&[][..], |first| &self.found[first.into()..]);
        from.iter().take_while(move |found| found.terms[0] == term)
    }

    /// The cues that start at a token, each with its length in tokens.
    pub(crate) fn at<'a>(
        &'a self,
        sentence: Sentence<'a>,
        index: usize,
    ) -> impl Iterator<Item = (Cue, usize)> {
        let tokens = &sentence.tokens()[index..];
        let matches = move |found: &&Found| {
            found.terms.len() <= tokens.len()
                && found.terms.iter().zip(tokens).all(|(&term, token)| term == token.term())
                && found.language == sentence.language()
                && (found.phrase.cue.inflects() || {
                    let word = sentence.word(&tokens[0]).chars().flat_map(char::to_lowercase);
                    word.eq(found.phrase.first_word.chars())
                })
        };
        self.starting_with(tokens[0].term()).filter(matches).map(|f| (f.phrase.cue, f.terms.len()))
    }

    /// The length in tokens of the longest phrase of one kind that starts at a token.
    pub(crate) fn length_at(
        &self,
        sentence: Sentence<'_>,
        index: usize,
        cue: Cue,
    ) -> Option<usize> {
        self.at(sentence, index).filter(|found| found.0 == cue).map(|found| found.1).max()
    }

    /// The cues that start at any of some tokens.
    pub(crate) fn within(&self, sentence: Sentence<'_>, indices: std::ops::Range<usize>) -> CueSet {
        let mut set = CueSet::default();
        for index in indices {
            if self.starts.get(sentence.tokens()[index].term().index()).is_some_and(|&s| s > 0) {
                self.at(sentence, index).for_each(|(cue, _)| set.add(cue));
            }
        }
        set
    }

    /// The cues that each term signals by itself.
    pub(crate) fn of_terms(&self) -> Vec<CueSet> {
        let mut sets = vec![CueSet::default(); self.starts.len()];
        let words = self.found.iter().filter(|found| found.terms.len() == 1);
        words.for_each(|found| sets[found.terms[0].index()].add(found.phrase.cue));
        sets
    }
}

impl std::fmt::Debug for Cues {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Cues").field("phrases", &self.found.len()).finish_non_exhaustive()
    }
}
