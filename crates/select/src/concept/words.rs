//! The numbers that describe a term.

use tidings_text::{Corpus, Language, SentenceId, TermId, TermKind, english_frequency};

use super::{Background, Salience, squash};
use crate::{Cues, cues::Cue};

pub(super) const WORD_FEATURES: usize = 16;

#[derive(Clone, Copy, Default)]
pub(super) struct WordCounts {
    pub(super) count: f32,
    capitals: f32,
    central: f32,
    fresh: f32,
    early: f32,
    titles: f32,
}

pub(super) fn count(
    corpus: &Corpus,
    sentences: &[SentenceId],
    salience: &Salience,
) -> Vec<WordCounts> {
    let mut counts = vec![WordCounts::default(); corpus.terms().len()];
    for &id in sentences {
        let sentence = corpus.sentence(id);
        let early = 1.0 / (1 + sentence.position()) as f32;
        for (place, token) in sentence.tokens().iter().enumerate() {
            let word = &mut counts[token.term().index()];
            word.count += 1.0;
            word.capitals += f32::from(token.is_capitalised() && place > 0);
            word.central += salience.central[id.index()];
            word.fresh += salience.fresh[id.index()];
            word.early += early;
        }
    }
    for token in (0..corpus.documents().len()).flat_map(|document| corpus.title_tokens(document)) {
        counts[token.term().index()].titles += 1.0 / corpus.documents().len() as f32;
    }
    counts
}

pub(super) struct Describer<'a> {
    pub(super) corpus: &'a Corpus,
    pub(super) cues: &'a Cues,
    pub(super) salience: &'a Salience,
    pub(super) background: Background<'a>,
    pub(super) english: bool,
    /// Brings counts to what they would be in ten documents.
    pub(super) scale: f32,
}

impl<'a> Describer<'a> {
    pub(super) fn new(
        corpus: &'a Corpus,
        cues: &'a Cues,
        salience: &'a Salience,
        background: Background<'a>,
        scale: f32,
    ) -> Self {
        Self {
            corpus,
            cues,
            salience,
            background,
            english: corpus.language() == Language::ENGLISH,
            scale,
        }
    }

    pub(super) fn describe(&self, id: TermId, counts: &WordCounts) -> [f32; WORD_FEATURES] {
        let (term, cues) = (self.corpus.term(id), self.cues.of_term(id));
        let stop = !term.is_content();
        // Among function words, "the" and "of" fare differently from "we" and "because".
        let commonness = match (stop, self.english) {
            (true, true) => english_frequency(&self.corpus.spelling(id).to_ascii_lowercase()) - 6.5,
            _ => 0.0,
        };
        [
            f32::from(stop),
            commonness,
            f32::from(matches!(term.kind, TermKind::Number(_))),
            self.salience.rarity[id.index()],
            squash(counts.count * self.scale),
            self.salience.document_shares[id.index()],
            squash(counts.central * self.scale),
            squash(counts.fresh * self.scale),
            squash(counts.early * self.scale),
            counts.titles.min(1.0),
            counts.capitals / counts.count.max(1.0),
            self.background
                .query
                .get(id.index())
                .map_or(0.0, |&count| squash(count) * f32::from(!stop)),
            self.salience.known_shares[id.index()],
            f32::from(cues.has(Cue::Speech)),
            f32::from(cues.has(Cue::Day)),
            f32::from(cues.has(Cue::Pronoun) || cues.has(Cue::Address)),
        ]
    }
}
