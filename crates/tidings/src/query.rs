//! The query, as every method reads it.

use foldhash::{HashMap, HashMapExt};
use tidings_text::{Corpus, Document, Token};

#[derive(Debug)]
pub(crate) struct Query {
    /// The query as a corpus of one document.
    pub(crate) corpus: Corpus,
    /// For each term of the batch, how often the query has it as a content word.
    pub(crate) counts: Vec<f32>,
}

impl Query {
    /// A text with no content word asks for nothing.
    pub(crate) fn new(text: &str, batch: &Corpus) -> Option<Self> {
        let corpus = Corpus::new(vec![Document::new("query", text)], batch.language()).ok()?;
        let asks = corpus.terms().iter().any(|term| term.is_content());
        asks.then(|| Self { corpus, counts: query_counts(text, batch) })
    }

    pub(crate) fn text(&self) -> &str {
        &self.corpus.documents()[0].text
    }

    /// Whether any of some tokens of the batch is a word of the query.
    pub(crate) fn matches(&self, tokens: &[Token]) -> bool {
        tokens.iter().any(|token| self.counts[token.term().index()] > 0.0)
    }
}

/// The query is stemmed in each language of the corpus, since it is too short to tell its own.
/// If none of its words occurs, the words that are near them in meaning stand in.
fn query_counts(query: &str, corpus: &Corpus) -> Vec<f32> {
    let mut counts = vec![0.0_f32; corpus.terms().len()];
    for language in corpus.languages() {
        let mut own: HashMap<usize, f32> = HashMap::new();
        for id in language
            .terms(query)
            .filter(|term| term.is_content())
            .filter_map(|term| corpus.term_id(term.key))
        {
            *own.entry(id.index()).or_default() += 1.0;
        }
        #[cfg(feature = "wordnet")]
        if own.is_empty() && language == tidings_text::Language::ENGLISH {
            own.extend(related_terms(query, corpus).map(|term| (term, 1.0)));
        }
        own.into_iter().for_each(|(term, count)| counts[term] = counts[term].max(count));
    }
    counts
}

#[cfg(feature = "wordnet")]
fn related_terms(query: &str, corpus: &Corpus) -> impl Iterator<Item = usize> {
    use tidings_similarity::wordnet::Meaning;
    use tidings_text::{Language, TermId, words};

    let is_content = |word: &&str| Language::ENGLISH.terms(word).any(|term| term.is_content());
    let asked: Vec<Meaning> =
        words(query).map(|word| &query[word]).filter(is_content).map(Meaning::of).collect();
    let terms = if asked.is_empty() { 0 } else { corpus.terms().len() };
    (0..terms).filter(move |&term| {
        let meaning = || Meaning::of(corpus.spelling(TermId(term as u32)));
        corpus.terms()[term].is_content() && asked.iter().any(|word| word.is_synonym_of(&meaning()))
    })
}
