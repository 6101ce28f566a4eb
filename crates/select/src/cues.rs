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

/// What a term starts.
#[derive(Clone, Copy, Default)]
struct Start {
    /// The cues that it signals wherever it stands.
    certain: CueSet,
    /// The cues that it signals by itself in some spelling.
    alone: CueSet,
    /// The indices of the phrases that need a closer look.
    doubtful: [u16; 2],
}

/// The cue words of one corpus. With them it tells how each sentence [stands](Self::standing)
/// alone, [mends](Self::mend) it and [shortens](Self::shorten) it.
///
/// English has the fullest lists; French, German, Spanish, Portuguese, Italian, Dutch, Russian,
/// Chinese and Japanese have lists for notices, connectives and pronouns.
pub struct Cues {
    /// The phrases whose words all occur in the corpus, by first term.
    found: Vec<Found>,
    /// Indexed by term id.
    starts: Vec<Start>,
}

impl Cues {
    /// Looks up the cue words of the corpus's languages.
    pub fn new(corpus: &Corpus) -> Self {
        let mut found = Vec::new();
        let languages = corpus.languages();
        let one_language = languages.len() == 1;
        for language in languages {
            found.extend(phrases(language).iter().filter_map(|phrase| {
                let terms =
                    phrase.keys.iter().map(|&key| corpus.term_id(key)).collect::<Option<_>>()?;
                Some(Found { phrase, language, terms })
            }));
        }
        let mut starts = vec![Start::default(); corpus.terms().len()];
        found.retain(|Found { phrase, terms, .. }| {
            let (start, alone) = (&mut starts[terms[0].index()], terms.len() == 1);
            // A function word has one spelling, and so has no inflections to tell apart.
            let certain = alone
                && one_language
                && (phrase.cue.inflects() || !corpus.term(terms[0]).is_content());
            if alone {
                start.alone.add(phrase.cue);
            }
            if certain {
                start.certain.add(phrase.cue);
            }
            !certain
        });
        found.sort_by_key(|found| found.terms[0]);
        let mut end = 0;
        for run in found.chunk_by(|a, b| a.terms[0] == b.terms[0]) {
            starts[run[0].terms[0].index()].doubtful = [end, end + run.len() as u16];
            end += run.len() as u16;
        }
        Self { found, starts }
    }

    fn start(&self, sentence: Sentence<'_>, index: usize) -> Start {
        self.starts.get(sentence.tokens()[index].term().index()).copied().unwrap_or_default()
    }

    /// The doubtful phrases that do start at a token.
    fn confirmed<'a>(
        &'a self,
        sentence: Sentence<'a>,
        index: usize,
        start: Start,
    ) -> impl Iterator<Item = &'a Found> {
        let tokens = &sentence.tokens()[index..];
        self.found[start.doubtful[0].into()..start.doubtful[1].into()].iter().filter(move |found| {
            found.terms.len() <= tokens.len()
                && found.terms.iter().zip(tokens).all(|(&term, token)| term == token.term())
                && found.language == sentence.language()
                && (found.phrase.cue.inflects() || {
                    let word = sentence.word(&tokens[0]).chars().flat_map(char::to_lowercase);
                    word.eq(found.phrase.first_word.chars())
                })
        })
    }

    /// The length in tokens of the longest phrase of one kind that starts at a token.
    pub(crate) fn length_at(
        &self,
        sentence: Sentence<'_>,
        index: usize,
        cue: Cue,
    ) -> Option<usize> {
        let start = self.start(sentence, index);
        let phrases =
            self.confirmed(sentence, index, start).filter(|found| found.phrase.cue == cue);
        phrases.map(|found| found.terms.len()).max().or(start.certain.has(cue).then_some(1))
    }

    /// The cues that start at any of some tokens.
    pub(crate) fn within(&self, sentence: Sentence<'_>, indices: std::ops::Range<usize>) -> CueSet {
        let mut set = CueSet::default();
        for index in indices {
            let start = self.start(sentence, index);
            set.0 |= start.certain.0;
            if start.doubtful[1] > 0 {
                self.confirmed(sentence, index, start).for_each(|found| set.add(found.phrase.cue));
            }
        }
        set
    }

    /// The cues that each term signals by itself.
    pub(crate) fn of_terms(&self) -> Vec<CueSet> {
        self.starts.iter().map(|start| start.alone).collect()
    }
}

impl std::fmt::Debug for Cues {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Cues").field("phrases", &self.found.len()).finish_non_exhaustive()
    }
}
