//! A sentence of a corpus.

use std::ops::Range;

use crate::{Corpus, Document, Language, SentenceId, TermId, Token, analysis::SentenceData};

impl Corpus {
    /// The sentences of the document at `index`.
    pub fn document_sentences(
        &self,
        index: usize,
    ) -> impl ExactSizeIterator<Item = Sentence<'_>> + DoubleEndedIterator + Clone {
        self.analysis.documents[index].sentences.clone().map(|id| self.sentence(SentenceId(id)))
    }

    /// The tokens of all the sentences of the document at `index`.
    pub fn document_tokens(&self, index: usize) -> &[Token] {
        let start = self.analysis.documents[index].title.end;
        let last = self.document_sentences(index).next_back();
        self.tokens(&(start..last.map_or(start, |last| last.data.tokens.end)))
    }

    /// The tokens of the title of the document at `index`, or else of its headline.
    pub fn title_tokens(&self, index: usize) -> &[Token] {
        let title = self.tokens(&self.analysis.documents[index].title);
        let headline = self.document_sentences(index).next().filter(Sentence::is_headline);
        headline.filter(|_| title.is_empty()).map_or(title, |headline| headline.tokens())
    }

    /// All sentences, in reading order.
    pub fn sentences(
        &self,
    ) -> impl ExactSizeIterator<Item = Sentence<'_>> + DoubleEndedIterator + Clone {
        (0..self.analysis.sentences.len() as u32).map(|id| self.sentence(SentenceId(id)))
    }

    /// The sentence with an id from this corpus.
    #[inline]
    pub fn sentence(&self, id: SentenceId) -> Sentence<'_> {
        Sentence { corpus: self, data: &self.analysis.sentences[id.index()], id }
    }
}

/// A view of one sentence. Its text, tokens and length leave out the dateline, if it has one.
#[derive(Clone, Copy)]
pub struct Sentence<'a> {
    pub(crate) corpus: &'a Corpus,
    pub(crate) data: &'a SentenceData,
    pub(crate) id: SentenceId,
}

impl<'a> Sentence<'a> {
    /// Its number in the corpus.
    pub fn id(&self) -> SentenceId {
        self.id
    }

    /// The corpus that holds it.
    #[inline]
    pub fn corpus(&self) -> &'a Corpus {
        self.corpus
    }

    /// The document that holds it.
    #[inline]
    pub fn document(&self) -> &'a Document {
        &self.corpus.documents()[self.document_index()]
    }

    /// The place of that document in [`Corpus::documents`].
    pub fn document_index(&self) -> usize {
        self.data.document as usize
    }

    /// The language of that document.
    pub fn language(&self) -> Language {
        self.data.listings.language
    }

    /// Its bytes in the document's text.
    pub fn span(&self) -> Range<usize> {
        self.data.body.start as usize..self.data.body.end as usize
    }

    /// The bytes of the dateline before it: an empty range at its start if there is none.
    pub fn dateline(&self) -> Range<usize> {
        self.data.start as usize..self.data.body.start as usize
    }

    /// Its text as it stands in the document, line breaks included.
    pub fn text(&self) -> &'a str {
        &self.document().text[self.span()]
    }

    /// Its words. There is at least one.
    #[inline]
    pub fn tokens(&self) -> &'a [Token] {
        self.corpus.tokens(&self.data.tokens)
    }

    /// The text of one of its tokens.
    #[inline]
    pub fn word(&self, token: &Token) -> &'a str {
        self.document().text.get(token.span()).unwrap_or_default()
    }

    /// Its content words and numbers, in order and with repeats.
    pub fn content_terms(&self) -> impl Iterator<Item = TermId> + Clone + use<'a> {
        self.tokens().iter().filter(|token| token.is_content()).map(Token::term)
    }

    /// Its length by [`count_words`](crate::count_words).
    pub fn word_count(&self) -> usize {
        self.data.words as usize
    }

    /// How many sentences of its document come before it, not counting headlines and bylines.
    pub fn position(&self) -> usize {
        self.data.position as usize
    }

    /// The sentence before it in its document.
    pub fn previous(&self) -> Option<Self> {
        let previous = self.corpus.sentence(SentenceId(self.id.0.checked_sub(1)?));
        (previous.data.document == self.data.document).then_some(previous)
    }

    /// The sentence after it in its document.
    pub fn next(&self) -> Option<Self> {
        let id = SentenceId(self.id.0 + 1);
        let next =
            (id.index() < self.corpus.sentences().len()).then(|| self.corpus.sentence(id))?;
        (next.data.document == self.data.document).then_some(next)
    }

    /// A hash that is equal for sentences that differ only in case, spacing or punctuation.
    pub fn fingerprint(&self) -> u64 {
        self.data.fingerprint
    }

    /// Whether it is the first of a paragraph or list item.
    pub fn opens_paragraph(&self) -> bool {
        self.data.opens_paragraph
    }

    /// Whether it is an unpunctuated line at the top of the text.
    pub fn is_headline(&self) -> bool {
        self.data.headline
    }

    /// Whether it ends as a sentence does, unlike a heading or a caption. An item or a row always does.
    pub fn is_closed(&self) -> bool {
        self.data.closed
    }

    /// Whether it has double quotation marks.
    pub fn has_quotation(&self) -> bool {
        self.data.quotes
    }

    /// Whether it is part of a quotation that starts or ends in another sentence.
    pub fn is_inside_quotation(&self) -> bool {
        self.data.quoted
    }
}

impl std::fmt::Debug for Sentence<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Sentence").field(&self.id.0).field(&self.text()).finish()
    }
}
