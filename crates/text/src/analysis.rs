//! Reads a run of documents into flat arrays.

use std::ops::Range;

use foldhash::HashMap;
use rayon::prelude::*;

use crate::{
    Document, Key, Language, Part, Term, TermId, Token, WordClasses,
    dateline::dateline,
    lexicon::Lexicon,
    listing::Listings,
    punctuation::is_closed,
    quotes::Quotation,
    spelling::Spellings,
    structure::{context::Place, pieces::pieces},
    words::{count_words, words},
};

/// A dateline may follow a headline, a byline and a note.
const DATELINE_REACH: usize = 4;

/// Everything that analysis finds. Terms are numbered in order of first appearance.
#[derive(Clone, Debug, Default)]
pub(crate) struct Analysis {
    pub(crate) documents: Vec<DocumentData>,
    pub(crate) sentences: Vec<SentenceData>,
    pub(crate) tokens: Vec<Token>,
    pub(crate) terms: Vec<Term>,
    /// Where each term first stands.
    pub(crate) first_uses: Vec<Use>,
    pub(crate) ids: HashMap<Key, TermId>,
}

#[derive(Clone, Debug)]
pub(crate) struct DocumentData {
    pub(crate) language: Language,
    pub(crate) sentences: Range<u32>,
    /// The tokens of `Document::title`.
    pub(crate) title: Range<u32>,
    /// Empty if it is all prose.
    pub(crate) outline: Vec<Part>,
}

#[derive(Clone, Debug)]
pub(crate) struct SentenceData {
    pub(crate) document: u32,
    pub(crate) start: u32,
    pub(crate) body: Range<u32>,
    pub(crate) tokens: Range<u32>,
    pub(crate) fingerprint: u64,
    /// Those of all its words and phrases.
    pub(crate) classes: WordClasses,
    pub(crate) listings: &'static Listings,
    pub(crate) words: u32,
    pub(crate) position: u32,
    /// Its place in its document's outline, if that has any block.
    pub(crate) part: Option<u32>,
    pub(crate) opens_paragraph: bool,
    pub(crate) headline: bool,
    pub(crate) closed: bool,
    pub(crate) quoted: bool,
    pub(crate) quotes: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Use {
    pub(crate) document: u32,
    pub(crate) token: u32,
}

/// What the words of a sentence or a title come to.
struct Reading {
    tokens: Range<u32>,
    fingerprint: u64,
    classes: WordClasses,
}

impl Analysis {
    pub(crate) fn new(documents: &[Document], languages: &[Language]) -> Self {
        let bytes: usize = documents.iter().map(|d| d.text.len()).sum();
        // Heaps' law, fitted loosely on news.
        let terms = (bytes as f64).powf(0.7) as usize;
        let mut out = Self::default();
        out.tokens.reserve(bytes / 5);
        out.ids.reserve(terms);
        out.terms.reserve(terms);
        out.first_uses.reserve(terms);
        // Before too, since a panic may have cut the last analysis short.
        Spellings::with(Spellings::next_run);
        for (document, &language) in documents.iter().zip(languages) {
            out.document(document, language);
        }
        Spellings::with(Spellings::next_run);
        out
    }

    /// The analyses of some runs of documents, as one.
    pub(crate) fn joined(runs: Vec<Self>) -> Self {
        let mut all = Self::default();
        all.tokens.reserve(runs.iter().map(|run| run.tokens.len()).sum());
        all.sentences.reserve(runs.iter().map(|run| run.sentences.len()).sum());
        runs.into_iter().for_each(|run| all.append(run));
        all
    }

    fn append(&mut self, later: Self) {
        let shift = |range: Range<u32>, by: u32| range.start + by..range.end + by;
        let [documents, sentences, tokens] =
            [self.documents.len(), self.sentences.len(), self.tokens.len()].map(|n| n as u32);
        let ids: Vec<TermId> = (later.terms.iter().zip(&later.first_uses))
            .map(|(&term, first)| {
                self.intern(
                    term,
                    Use { document: first.document + documents, token: first.token + tokens },
                )
            })
            .collect();
        self.tokens
            .par_extend(later.tokens.par_iter().map(|&t| Token { term: ids[t.term.index()], ..t }));
        self.sentences.par_extend(later.sentences.into_par_iter().map(|s| SentenceData {
            document: s.document + documents,
            tokens: shift(s.tokens, tokens),
            ..s
        }));
        self.documents.extend(later.documents.into_iter().map(|d| DocumentData {
            sentences: shift(d.sentences, sentences),
            title: shift(d.title, tokens),
            ..d
        }));
    }

    /// Appends the analysis of one document of another run.
    pub(crate) fn copy(&mut self, from: &Self, index: usize) {
        let (old, document) = (&from.documents[index], self.documents.len() as u32);
        let (title, first) = (self.copy_tokens(from, &old.title), self.sentences.len() as u32);
        for sentence in &from.sentences[old.sentences.start as usize..old.sentences.end as usize] {
            let tokens = self.copy_tokens(from, &sentence.tokens);
            self.sentences.push(SentenceData { document, tokens, ..sentence.clone() });
        }
        let sentences = first..self.sentences.len() as u32;
        self.documents.push(DocumentData { sentences, title, ..old.clone() });
    }

    fn copy_tokens(&mut self, from: &Self, range: &Range<u32>) -> Range<u32> {
        let first = self.tokens.len() as u32;
        for &token in &from.tokens[range.start as usize..range.end as usize] {
            let place =
                Use { document: self.documents.len() as u32, token: self.tokens.len() as u32 };
            let term = self.intern(from.terms[token.term.index()], place);
            self.tokens.push(Token { term, ..token });
        }
        first..self.tokens.len() as u32
    }

    fn intern(&mut self, term: Term, place: Use) -> TermId {
        let id = *self.ids.entry(term.key).or_insert_with(|| {
            self.terms.push(term);
            self.first_uses.push(place);
            TermId(self.terms.len() as u32 - 1)
        });
        // Two languages may share a stem.
        self.terms[id.index()].classes |= term.classes;
        id
    }
}

impl Analysis {
    fn document(&mut self, document: &Document, language: Language) {
        let title = document.title.as_deref().unwrap_or_default();
        let title = self.words(title, 0..title.len(), language).tokens;
        let first = self.sentences.len();
        let outline = if document.structure.is_empty() { Vec::new() } else { document.outline() };
        let pieces = pieces(document, &outline, Lexicon::of(language));
        let (mut quotation, mut position) = (Quotation::default(), 0);
        for (index, (piece, part)) in pieces.iter().enumerate() {
            let block = part.and_then(|part| outline[part as usize].block);
            let kind = block.map(|block| document.structure[block].kind);
            let entry = kind.is_some_and(|kind| kind.is_entry());
            let whole = &document.text[piece.span.clone()];
            // Further down, as in a round-up of several reports, only a place in capitals opens one.
            let shouts = || whole.bytes().take(3).all(|byte| byte.is_ascii_uppercase());
            let early =
                piece.opens_paragraph && kind.is_none() && (index < DATELINE_REACH || shouts());
            let body = piece.span.start + if early { dateline(whole) } else { 0 };
            let text = &document.text[body..piece.span.end];
            let Reading { tokens, fingerprint, classes } =
                self.words(&document.text, body..piece.span.end, language);
            if tokens.is_empty() {
                continue;
            }
            let place =
                |part: u32| Place { document, outline: &outline, part: &outline[part as usize] };
            let identity =
                part.filter(|_| entry).and_then(|part| place(part).identity(piece.span.clone()));
            let fingerprint = identity.map_or(fingerprint, |text| crate::fingerprint(&text));
            let quoted = quotation.open && !piece.opens_paragraph;
            quotation.open = quoted;
            let paired = quotation.read(text);
            let closed = document.presplit || entry || is_closed(text);
            let followed = pieces.get(index + 1).is_some_and(|next| next.0.opens_paragraph);
            self.sentences.push(SentenceData {
                document: self.documents.len() as u32,
                start: piece.span.start as u32,
                body: body as u32..piece.span.end as u32,
                tokens,
                fingerprint,
                classes,
                listings: Listings::of(language),
                words: count_words(text) as u32,
                position,
                part: *part,
                opens_paragraph: piece.opens_paragraph,
                headline: index == 0 && !closed && followed,
                closed,
                quoted: quoted || !paired,
                quotes: quotation.marked,
            });
            position += u32::from(closed || position > 0 || index >= DATELINE_REACH);
        }
        let sentences = first as u32..self.sentences.len() as u32;
        self.documents.push(DocumentData { language, sentences, title, outline });
    }

    /// Adds the tokens of some bytes of a text.
    fn words(&mut self, text: &str, bytes: Range<usize>, language: Language) -> Reading {
        let (first, listings) = (self.tokens.len() as u32, &Listings::of(language).all[..]);
        let (mut fingerprint, mut classes) = (0, WordClasses::default());
        let (mut last, mut openers) = (&listings[0], Vec::new());
        Spellings::with(|spellings| {
            for word in words(&text[bytes.clone()]) {
                let span = bytes.start + word.start..bytes.start + word.end;
                let place =
                    Use { document: self.documents.len() as u32, token: self.tokens.len() as u32 };
                let spelling = spellings
                    .interned((text, span.clone()), language, |term| self.intern(term, place));
                if last.may_go_on(spelling.sketch) {
                    openers.push(self.tokens.len() - 1);
                }
                last = &listings[spelling.marks.listing()];
                (fingerprint, classes) =
                    (spelling.letters.after(fingerprint), classes | last.classes);
                let longest = || text[span.clone()].floor_char_boundary(u16::MAX.into()) as u16;
                self.tokens.push(Token {
                    start: span.start as u32,
                    length: u16::try_from(span.len()).unwrap_or_else(|_| longest()),
                    marks: spelling.marks,
                    term: spelling.id,
                });
            }
        });
        for at in openers {
            let after =
                self.tokens[at + 1..].iter().map(|token| self.terms[token.term.index()].key);
            let phrases = listings[self.tokens[at].marks.listing()].phrases(after);
            let found: WordClasses = phrases.map(|(class, _)| class).collect();
            if !found.is_empty() {
                classes |= found;
                self.tokens[at].marks.set_opens_phrase();
            }
        }
        Reading { tokens: first..self.tokens.len() as u32, fingerprint, classes }
    }
}
