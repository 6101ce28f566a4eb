//! A batch of documents, analysed once.

use std::ops::Range;

use rayon::prelude::*;

use crate::{
    Document, Key, Language, Term, TermId, Token,
    analysis::Analysis,
    detect::{commonest, detect_all},
};

/// Below this many bytes, handing work to another thread costs more than it saves.
const SMALLEST_SHARE: usize = 128 << 10;
/// Some text takes longer than other, so a thread that is done takes a further run.
const RUNS_PER_THREAD: usize = 4;

/// How the language of each document is settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LanguageChoice {
    /// Detect it. A document too short to tell leans to the others' language, or else to this one.
    Detect(Language),
    /// Every document is in this language.
    Fixed(Language),
}

impl Default for LanguageChoice {
    fn default() -> Self {
        Self::Detect(Language::ENGLISH)
    }
}

impl From<Option<Language>> for LanguageChoice {
    fn from(language: Option<Language>) -> Self {
        language.map_or_else(Self::default, Self::Fixed)
    }
}

impl From<Language> for LanguageChoice {
    fn from(language: Language) -> Self {
        Self::Fixed(language)
    }
}

/// More text than a corpus can number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("one batch may hold at most 4 GiB of text")]
pub struct TooLarge;

/// Documents in order of date and id, with their sentences, tokens and terms.
#[derive(Clone, Debug, Default)]
pub struct Corpus {
    documents: Vec<Document>,
    pub(crate) analysis: Analysis,
}

impl Corpus {
    /// Analyses documents, on rayon's current pool if they are long. `language` is a
    /// [`Language`], `None` to detect each document's, or a [`LanguageChoice`].
    ///
    /// # Errors
    ///
    /// [`TooLarge`] above 4 GiB of text.
    pub fn new(
        mut documents: Vec<Document>,
        language: impl Into<LanguageChoice>,
    ) -> Result<Self, TooLarge> {
        let size = |d: &Document| d.text.len() + d.title.as_ref().map_or(0, String::len) + 1;
        let bytes: usize = documents.iter().map(size).sum();
        u32::try_from(bytes).map_err(|_| TooLarge)?;
        documents.sort_by(|a, b| (a.date, &a.id, &a.text).cmp(&(b.date, &b.id, &b.text)));
        let languages = match language.into() {
            LanguageChoice::Fixed(language) => vec![language; documents.len()],
            LanguageChoice::Detect(usual) => detect_all(&documents, usual),
        };
        if bytes < 2 * SMALLEST_SHARE || rayon::current_num_threads() == 1 {
            return Ok(Self { analysis: Analysis::new(&documents, &languages), documents });
        }
        let share = SMALLEST_SHARE.max(bytes / (RUNS_PER_THREAD * rayon::current_num_threads()));
        let (mut runs, mut start, mut filled) = (Vec::new(), 0, 0);
        for (index, document) in documents.iter().enumerate() {
            filled += size(document);
            if filled > share || index + 1 == documents.len() {
                runs.push(start..index + 1);
                (start, filled) = (index + 1, 0);
            }
        }
        let analyse = |run: Range<usize>| Analysis::new(&documents[run.clone()], &languages[run]);
        let runs: Vec<Analysis> = runs.into_par_iter().with_max_len(1).map(analyse).collect();
        Ok(Self { analysis: Analysis::joined(runs), documents })
    }

    /// A corpus of documents that are analysed already, each given by its corpus and its index
    /// there. They must come in order of date and id.
    pub fn gather<'a>(picks: impl IntoIterator<Item = (&'a Self, usize)>) -> Self {
        let mut gathered = Self::default();
        for (corpus, index) in picks {
            gathered.documents.push(corpus.documents[index].clone());
            gathered.analysis.copy(&corpus.analysis, index);
        }
        gathered
    }

    /// The corpus of some of its documents, each given by its index, in rising order. Where a corpus
    /// comes with the index, its first document, of the same date and id, stands in.
    #[must_use]
    pub fn amended(mut self, kept: impl IntoIterator<Item = (usize, Option<Self>)>) -> Self {
        let (mut analysis, mut count) = (Analysis::default(), 0);
        analysis.tokens.reserve(self.analysis.tokens.len());
        for (index, stand_in) in kept {
            self.documents.swap(count, index);
            match stand_in.filter(|other| !other.documents.is_empty()) {
                Some(mut other) => {
                    analysis.copy(&other.analysis, 0);
                    self.documents[count] = other.documents.swap_remove(0);
                }
                None => analysis.copy(&self.analysis, index),
            }
            count += 1;
        }
        self.documents.truncate(count);
        Self { documents: self.documents, analysis }
    }

    /// The documents: undated ones first, then by date, and by id within a date.
    pub fn documents(&self) -> &[Document] {
        &self.documents
    }

    /// The language of most documents.
    pub fn language(&self) -> Language {
        commonest(self.analysis.documents.iter().map(|d| d.language)).unwrap_or(Language::ENGLISH)
    }

    /// The languages of the documents, each once.
    pub fn languages(&self) -> Vec<Language> {
        let mut languages: Vec<Language> =
            self.analysis.documents.iter().map(|d| d.language).collect();
        languages.sort_unstable();
        languages.dedup();
        languages
    }

    /// The language of the document at `index`.
    pub fn document_language(&self, index: usize) -> Language {
        self.analysis.documents[index].language
    }

    /// All terms, indexed by [`TermId`].
    pub fn terms(&self) -> &[Term] {
        &self.analysis.terms
    }

    /// The term with an id from this corpus.
    #[inline]
    pub fn term(&self, id: TermId) -> &Term {
        &self.analysis.terms[id.index()]
    }

    /// The id that a term has here, if it occurs.
    pub fn term_id(&self, key: Key) -> Option<TermId> {
        self.analysis.ids.get(&key).copied()
    }

    /// The content terms that a word from elsewhere, such as a query, has here. It is too short to
    /// tell its own language, so it is read in each of some, usually [`languages`](Self::languages).
    pub fn content_ids(&self, word: &str, languages: &[Language]) -> Vec<TermId> {
        let terms = languages.iter().flat_map(|language| language.terms(word));
        let mut ids: Vec<TermId> =
            terms.filter(Term::is_content).filter_map(|term| self.term_id(term.key)).collect();
        ids.sort_unstable();
        ids.dedup();
        ids
    }

    /// How a term is spelled where it first occurs.
    pub fn spelling(&self, id: TermId) -> &str {
        let first = self.analysis.first_uses[id.index()];
        let document = &self.documents[first.document as usize];
        let in_title =
            self.analysis.documents[first.document as usize].title.contains(&first.token);
        let text = document.title.as_deref().filter(|_| in_title).unwrap_or(&document.text);
        &text[self.analysis.tokens[first.token as usize].span()]
    }

    pub(crate) fn outline(&self, document: usize) -> &[crate::Part] {
        &self.analysis.documents[document].outline
    }

    #[inline]
    pub(crate) fn tokens(&self, range: &Range<u32>) -> &[Token] {
        &self.analysis.tokens[range.start as usize..range.end as usize]
    }
}
