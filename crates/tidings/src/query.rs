//! The query, as every method reads it.

use tidings_similarity::rarity;
use tidings_text::{Corpus, Document, Language, Token, words};

#[derive(Debug)]
pub(crate) struct Query {
    /// The query as a corpus of one document.
    pub(crate) corpus: Corpus,
    /// For each term of the batch, how often the query has it as a content word.
    pub(crate) counts: Vec<f32>,
    /// The rarity of each of its words that the batch lacks.
    pub(crate) missing: Vec<f32>,
}

impl Query {
    /// A text with no content word asks for nothing. If the batch has none of its words, those
    /// that are near them in meaning stand in.
    pub(crate) fn new(text: &str, batch: &Corpus) -> Option<Self> {
        let query = Self::literal(&as_spelled_in(text, batch), batch)?;
        #[cfg(feature = "wordnet")]
        if query.counts.iter().all(|&count| count == 0.0)
            && batch.languages().contains(&Language::ENGLISH)
        {
            return Self::literal(&with_synonyms(text, batch).join(" "), batch).or(Some(query));
        }
        Some(query)
    }

    fn literal(text: &str, batch: &Corpus) -> Option<Self> {
        let corpus = Corpus::new(vec![Document::new("query", text)], batch.language()).ok()?;
        let (mut counts, mut missing) = (vec![0.0; batch.terms().len()], Vec::new());
        let languages = batch.languages();
        for word in words(text).map(|span| &text[span]) {
            let found = batch.content_ids(word, &languages);
            found.iter().for_each(|id| counts[id.index()] += 1.0);
            let is_content = |language: &Language| language.terms(word).any(|t| t.is_content());
            if found.is_empty() && languages.iter().all(is_content) {
                missing.push(rarity(word, batch.language()));
            }
        }
        corpus.terms().iter().any(|term| term.is_content()).then_some(Self {
            corpus,
            counts,
            missing,
        })
    }

    pub(crate) fn text(&self) -> &str {
        &self.corpus.documents()[0].text
    }

    /// Whether any of some tokens of the batch is a word of the query.
    pub(crate) fn matches(&self, tokens: &[Token]) -> bool {
        tokens.iter().any(|token| self.counts[token.term().index()] > 0.0)
    }
}

/// The query with two words run together where the batch writes them so, and lacks one of them:
/// "La Fave" for "Lafave", "air port" for "airport".
fn as_spelled_in(query: &str, batch: &Corpus) -> String {
    let occurs =
        |word: &str| batch.language().terms(word).any(|term| batch.term_id(term.key).is_some());
    let spans: Vec<_> = words(query).collect();
    let mut spelled = query.to_owned();
    for pair in spans.windows(2).rev() {
        let [first, second] = [0, 1].map(|at| &query[pair[at].clone()]);
        let is_split = || !(occurs(first) && occurs(second)) && occurs(&format!("{first}{second}"));
        if &query[pair[0].end..pair[1].start] == " " && is_split() {
            spelled.remove(pair[0].end);
        }
    }
    spelled
}

/// The words of the batch that mean what a word of the query does, and the query's words that have none.
#[cfg(feature = "wordnet")]
fn with_synonyms<'a>(query: &'a str, batch: &'a Corpus) -> Vec<&'a str> {
    use tidings_similarity::wordnet::Meaning;
    use tidings_text::TermId;

    let is_content = |word: &&str| Language::ENGLISH.terms(word).any(|term| term.is_content());
    let asked = words(query).map(|word| &query[word]).filter(is_content);
    let mut asked: Vec<_> = asked.map(|word| (Meaning::of(word), Some(word))).collect();
    let terms =
        (0..batch.terms().len() as u32).map(TermId).filter(|&id| batch.term(id).is_content());
    let stands_in = |word: &&str| {
        let meaning = Meaning::of(word);
        let answered = asked.iter_mut().filter(|(asked, _)| asked.is_synonym_of(&meaning));
        answered.map(|(_, unanswered)| *unanswered = None).count() > 0
    };
    let found: Vec<&str> = terms.map(|id| batch.spelling(id)).filter(stands_in).collect();
    found.into_iter().chain(asked.into_iter().filter_map(|(_, word)| word)).collect()
}
