//! What a document is about.

use foldhash::{HashMap, HashSet};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use tidings_similarity::rarity;
use tidings_text::{Corpus, Key, Sentence, TermId};

/// Further terms only make unrelated documents more alike.
const MOST_TERMS: usize = 80;
/// The factor for a term of the title or the first sentence.
const PROMINENT: f32 = 1.5;
/// A feed's footer has at most this many sentences.
const LONGEST_FOOTER: usize = 4;

/// A document's most telling terms, with their weights.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    /// The heaviest first.
    terms: Vec<(Key, f32)>,
    #[serde(default)]
    pub(super) source: Option<u64>,
}

#[derive(Default)]
struct Count {
    times: f32,
    prominent: bool,
    rarity: f32,
}

impl Profile {
    /// The profile of each document of a corpus.
    pub fn of_documents(corpus: &Corpus) -> Vec<Self> {
        Self::of_later_documents(corpus, |_| false)
    }

    /// The same where `was_seen` tells which sentences earlier documents had. That shows up a
    /// feed's footer even under a single new item.
    pub fn of_later_documents(
        corpus: &Corpus,
        was_seen: impl Fn(&Sentence<'_>) -> bool + Sync,
    ) -> Vec<Self> {
        let mut copies: HashMap<u64, u32> = HashMap::default();
        corpus.sentences().for_each(|s| *copies.entry(s.fingerprint()).or_default() += 1);
        let recurs =
            |sentence: &Sentence<'_>| copies[&sentence.fingerprint()] > 1 || was_seen(sentence);
        let profile = |index: usize| {
            let footer = has_footer(corpus, index, recurs);
            let sentences = corpus.document_sentences(index);
            // All changelogs have the same headings and closing lines.
            let is_changelog = sentences.clone().any(|sentence| sentence.urgency().is_some());
            let is_own =
                |s: &Sentence<'_>| !(footer && recurs(s)) && (!is_changelog || s.is_entry());
            Self::new(corpus, index, sentences.filter(is_own))
        };
        (0..corpus.documents().len()).into_par_iter().with_min_len(256).map(profile).collect()
    }

    /// Says where the document is from, by any number that its source's other items share. Those
    /// have words in common whatever they are about, and so must be more alike to be one story.
    #[must_use]
    pub fn with_source(self, source: u64) -> Self {
        Self { source: Some(source), ..self }
    }

    /// Its terms and their weights, the heaviest first.
    pub fn terms(&self) -> &[(Key, f32)] {
        &self.terms
    }

    fn new<'a>(
        corpus: &'a Corpus,
        index: usize,
        sentences: impl Iterator<Item = Sentence<'a>>,
    ) -> Self {
        let language = corpus.document_language(index);
        let mut counts: HashMap<TermId, Count> = HashMap::default();
        let mut add = |term: TermId, word: &str, prominent: bool| {
            if corpus.term(term).is_content() {
                let count = counts.entry(term).or_insert_with(|| Count {
                    rarity: rarity(word, language),
                    ..Count::default()
                });
                count.times += 1.0;
                count.prominent |= prominent;
            }
        };
        let document = &corpus.documents()[index];
        for sentence in sentences {
            for token in sentence.tokens() {
                add(token.term(), sentence.word(token), sentence.position() == 0);
            }
        }
        if let Some(title) = document.title.as_ref().filter(|title| **title != document.text) {
            for token in corpus.title_tokens(index) {
                add(token.term(), title.get(token.span()).unwrap_or_default(), true);
            }
        }
        let weigh = |(id, count): (TermId, Count)| {
            let term = corpus.term(id);
            let factor = if count.prominent { PROMINENT } else { 1.0 };
            let frequency = 1.0 + count.times.ln();
            (term.key, factor * frequency * (frequency * count.rarity).sqrt())
        };
        let mut profile: Self = counts.into_iter().map(weigh).collect();
        profile.terms.truncate(MOST_TERMS);
        profile
    }
}

/// Takes the [`terms`](Profile::terms) of a stored profile. Those without a positive weight are
/// left out.
impl FromIterator<(Key, f32)> for Profile {
    fn from_iter<I: IntoIterator<Item = (Key, f32)>>(terms: I) -> Self {
        let mut terms: Vec<(Key, f32)> = terms.into_iter().filter(|term| term.1 > 0.0).collect();
        terms.sort_unstable_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
        terms.shrink_to_fit();
        Self { terms, source: None }
    }
}

/// Whether the few sentences that a document shares with others have nothing to do with the rest
/// of it, like the lines that a feed puts under every item.
fn has_footer(corpus: &Corpus, index: usize, recurs: impl Fn(&Sentence<'_>) -> bool) -> bool {
    let (shared, own): (Vec<_>, Vec<_>) = corpus.document_sentences(index).partition(recurs);
    let opens = shared.first().zip(own.first()).is_some_and(|(a, b)| a.id() < b.id());
    if opens || !(1..=LONGEST_FOOTER).contains(&shared.len()) {
        return false;
    }
    let title = corpus.title_tokens(index).iter().map(|token| token.term());
    let own: HashSet<TermId> = own.iter().flat_map(Sentence::content_terms).chain(title).collect();
    let shared: HashSet<TermId> = shared.iter().flat_map(Sentence::content_terms).collect();
    own.len() > 2 && shared.intersection(&own).count() * 4 < shared.len().min(own.len())
}
