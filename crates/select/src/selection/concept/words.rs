//! The numbers that describe a term.

use tidings_text::{Corpus, TermId, TermKind, WordClass, WordClasses};

use super::{Background, Salience, occurrences::Occurrences, squash::squash};

pub(super) const WORD_FEATURES: usize = 21;
/// The Zipf frequency of a middling function word.
const USUAL_FUNCTION_WORD: f32 = 6.5;

/// Each vector is indexed by term id.
pub(super) struct Words {
    pub(super) features: Vec<[f32; WORD_FEATURES]>,
    pub(super) counts: Vec<f32>,
    pub(super) cues: Vec<WordClasses>,
}

impl Words {
    pub(super) fn is_content(&self, term: u32) -> bool {
        self.features[term as usize][0] == 0.0
    }

    pub(super) fn is_personal(&self, term: usize) -> bool {
        self.cues[term].has(WordClass::Pronoun) || self.cues[term].has(WordClass::Address)
    }
}

pub(super) fn describe(
    corpus: &Corpus,
    occurrences: &Occurrences,
    salience: &Salience,
    background: Background<'_>,
) -> Words {
    let terms = corpus.terms().len();
    let (mut sums, mut capitals, mut titles) =
        (vec![[0.0_f32; 4]; terms], vec![0.0_f32; terms], vec![0.0_f32; terms]);
    for sentence in occurrences.sentences.iter().map(|&id| corpus.sentence(id)) {
        let index = sentence.id().index();
        let own = [
            1.0,
            salience.central[index],
            salience.fresh[index],
            1.0 / (1 + sentence.position()) as f32,
        ];
        for (place, token) in sentence.tokens().iter().enumerate() {
            let term = token.term().index();
            sums[term] = std::array::from_fn(|f| sums[term][f] + own[f]);
            capitals[term] += f32::from(token.is_capitalised() & (place > 0));
        }
    }
    for token in (0..corpus.documents().len()).flat_map(|document| corpus.title_tokens(document)) {
        titles[token.term().index()] += 1.0 / corpus.documents().len() as f32;
    }
    let describe = |index: usize| {
        let (term, cues) = (&corpus.terms()[index], corpus.terms()[index].classes);
        let [count, central, fresh, early] =
            sums[index].map(|sum| squash(sum * occurrences.scale()));
        let stop = !term.is_content();
        let english = if term.frequency.is_some() && count > 0.0 {
            corpus.spelling(TermId(index as u32))
        } else {
            ""
        };
        [
            f32::from(stop),
            // Among function words, "the" and "of" fare differently from "we" and "because".
            term.frequency.filter(|_| stop).map_or(0.0, |zipf| zipf - USUAL_FUNCTION_WORD),
            f32::from(matches!(term.kind, TermKind::Number(_))),
            salience.rarity[index],
            count,
            central,
            fresh,
            early,
            salience.document_shares[index],
            titles[index].min(1.0),
            capitals[index] / sums[index][0].max(1.0),
            background.query.get(index).map_or(0.0, |&count| squash(count)),
            f32::from(cues.has(WordClass::Speech)),
            f32::from(cues.has_any(&[WordClass::Weekday, WordClass::RelativeDay])),
            f32::from(cues.has(WordClass::Pronoun) || cues.has(WordClass::Address)),
            f32::from(
                cues.has(WordClass::Hedge)
                    || cues.has(WordClass::Connective)
                    || term.kind == TermKind::Negation,
            ),
            f32::from(cues.has(WordClass::Preposition)),
            f32::from(cues.has(WordClass::Auxiliary)),
            f32::from(english.ends_with("ed")),
            f32::from(english.ends_with("ing") || english.ends_with("ly")),
            f32::from(english.ends_with('s') && !stop),
        ]
    };
    Words {
        features: (0..terms).map(describe).collect(),
        counts: sums.iter().map(|sums| sums[0]).collect(),
        cues: corpus.terms().iter().map(|term| term.classes).collect(),
    }
}
