//! Every new sentence, with what it is to the reader.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use tidings_text::{BlockKind, Corpus, Document, Sentence};
use tidings_update::{Judgement, Verdict, Verdicts};

/// A mark cites at most this many known sentences.
const MOST_EVIDENCE: usize = 3;

/// A quoted sentence is cut after this many characters, which few real ones reach.
const MOST_CHARS: usize = 500;

/// What a sentence is to the reader.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum News {
    /// It may add something.
    New,
    /// It gives another value or outcome for what a known sentence reports.
    Revised,
    /// It surely tells only known facts.
    Known,
}

impl From<&Judgement> for News {
    fn from(judgement: &Judgement) -> Self {
        match judgement.verdict {
            Verdict::Known(_) => Self::Known,
            Verdict::Revises(_) => Self::Revised,
            _ => Self::New,
        }
    }
}

/// A sentence of a document.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Quote {
    /// The sentence on one line, cut short with `…` after 500 characters.
    pub text: String,
    /// The id of its document.
    pub document: String,
}

impl Quote {
    pub(crate) fn of(sentence: Sentence<'_>) -> Self {
        let whole = sentence.text();
        let cut = whole.char_indices().nth(MOST_CHARS).map(|(at, _)| at);
        let text = tidings_text::one_line(&whole[..cut.unwrap_or(whole.len())]);
        Self {
            text: text + if cut.is_some() { "…" } else { "" },
            document: sentence.document().id.clone(),
        }
    }
}

/// The judgement of one new sentence.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Mark {
    /// The id of its document.
    pub document: String,
    /// Its start and end in that document's text, in bytes.
    pub span: [usize; 2],
    /// The text there.
    pub text: String,
    /// What it is to the reader.
    pub news: News,
    /// The chance, from 0 to 1, that the reader has had its main statement.
    pub known_chance: f32,
    /// The known sentences that hold parts of it, first the one that it repeats or revises.
    pub evidence: Vec<Quote>,
}

/// A new document with a mark for each of its sentences, from [`Summarizer::mark`](crate::Summarizer::mark).
///
/// A known heading has no mark: it is kept, since it gives its sense to what stands under it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Marked {
    /// The document.
    pub document: Document,
    /// In reading order.
    pub marks: Vec<Mark>,
}

impl Marked {
    pub(crate) fn all(corpus: &Corpus, verdicts: &Verdicts<'_>) -> Vec<Self> {
        verdicts.prepare(corpus.sentences().map(|sentence| sentence.id()));
        let history = verdicts.novelty().history();
        let mark = |sentence: Sentence<'_>| {
            let (judgement, span) = (verdicts.of(sentence.id()), sentence.span());
            let evidence = judgement.evidence.iter().take(MOST_EVIDENCE);
            let is_heading = sentence.block_kind().is_some_and(BlockKind::is_heading);
            (!(is_heading && judgement.is_known())).then(|| Mark {
                document: sentence.document().id.clone(),
                span: [span.start, span.end],
                text: sentence.text().to_owned(),
                news: judgement.into(),
                known_chance: judgement.known_chance,
                evidence: evidence.map(|&id| Quote::of(history.sentence(id))).collect(),
            })
        };
        let marked = |(index, document): (usize, &Document)| Self {
            document: document.clone(),
            marks: corpus.document_sentences(index).filter_map(mark).collect(),
        };
        corpus.documents().iter().enumerate().map(marked).collect()
    }

    /// The whole text in order: each marked sentence, and each stretch between them.
    pub fn pieces(&self) -> impl Iterator<Item = (&str, Option<&Mark>)> {
        let (text, mut end) = (&self.document.text, 0);
        let marked = self.marks.iter().flat_map(move |mark| {
            let gap = std::mem::replace(&mut end, mark.span[1])..mark.span[0];
            [(text.get(gap).unwrap_or_default(), None), (&*mark.text, Some(mark))]
        });
        let rest = text.get(self.marks.last().map_or(0, |last| last.span[1])..);
        marked.chain([(rest.unwrap_or_default(), None)]).filter(|piece| !piece.0.is_empty())
    }

    /// The document with its known sentences removed and every other byte kept.
    pub fn drop_known(&self) -> Document {
        self.without_known().document
    }

    /// The same with the marks that are left, at their new places.
    pub fn without_known(&self) -> Self {
        let known = self.marks.iter().filter(|mark| mark.news == News::Known);
        let cuts: Vec<Range<usize>> = known.map(|mark| mark.span[0]..mark.span[1]).collect();
        // How many bytes are cut before each cut's end.
        let totals: Vec<usize> = cuts
            .iter()
            .scan(0, |total, cut| {
                *total += cut.len();
                Some(*total)
            })
            .collect();
        let moved = |at: usize| match cuts.partition_point(|cut| cut.start < at).checked_sub(1) {
            Some(last) => at.max(cuts[last].end) - totals[last],
            None => at,
        };
        let kept =
            self.pieces().filter(|(_, mark)| mark.is_none_or(|mark| mark.news != News::Known));
        let mut document = self.document.clone();
        document.text = kept.map(|piece| piece.0).collect();
        document.structure.retain_mut(|block| {
            block
                .cells
                .iter_mut()
                .chain([&mut block.span])
                .for_each(|span| *span = span.map(moved));
            !block.range().is_empty()
        });
        let marks = self.marks.iter().filter(|mark| mark.news != News::Known);
        let marks = marks.map(|mark| Mark { span: mark.span.map(moved), ..mark.clone() });
        Self { document, marks: marks.collect() }
    }
}
