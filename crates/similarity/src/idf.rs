//! How much each term weighs.

use serde::{Deserialize, Serialize};
use tidings_text::{Corpus, Language, Term, TermId, english_frequency};

/// The Zipf value at which an English word says nothing: that of "the" is 7.7.
const COMMONEST_ZIPF: f32 = 7.5;
/// The frequency table cannot tell words rarer than this apart.
const RAREST_ZIPF: f32 = 3.0;

/// Where inverse document frequency is counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Idf {
    /// Nowhere: every content word weighs 1.
    None,
    /// Over the corpus's sentences: ln(1 + n / df).
    #[default]
    Sentences,
    /// Over the corpus's documents: ln(1 + n / df).
    Documents,
    /// Over the language at large, so that the words of the corpus's own subject stay heavy.
    /// English has a frequency table; elsewhere a word's length stands in for its rarity.
    General,
}

impl Idf {
    /// The weight of each term of a corpus, indexed by [`TermId`]. Function words weigh nothing.
    pub fn weights(self, corpus: &Corpus) -> Vec<f32> {
        let ids = (0..corpus.terms().len() as u32).map(TermId);
        let content = |id: TermId| corpus.term(id).is_content();
        match self {
            Self::None => ids.map(|id| f32::from(content(id))).collect(),
            Self::General => {
                let rarity = |id| term_rarity(corpus.term(id), || corpus.spelling(id));
                ids.map(|id| if content(id) { rarity(id) } else { 0.0 }).collect()
            }
            Self::Sentences | Self::Documents => {
                let mut counts = vec![(0_u32, usize::MAX); corpus.terms().len()];
                let mut units = 0;
                for sentence in corpus.sentences() {
                    let by_sentence = self == Self::Sentences;
                    let unit =
                        if by_sentence { sentence.id().index() } else { sentence.document_index() };
                    units = unit + 1;
                    for term in sentence.content_terms() {
                        let (count, last) = &mut counts[term.index()];
                        *count += u32::from(std::mem::replace(last, unit) != unit);
                    }
                }
                let idf = |df: u32| if df == 0 { 0.0 } else { (units as f32 / df as f32).ln_1p() };
                counts.into_iter().map(|(df, _)| idf(df)).collect()
            }
        }
    }
}

/// The weight that [`Idf::General`] gives a word, between 1 and 4.5.
pub fn rarity(word: &str, language: Language) -> f32 {
    let english = language == Language::ENGLISH;
    from_zipf(if english {
        english_frequency(&word.to_ascii_lowercase())
    } else {
        guessed_zipf(word)
    })
}

/// The same for a term, whose spelling is asked for only if it has no frequency.
pub fn term_rarity<'a>(term: &Term, spelling: impl FnOnce() -> &'a str) -> f32 {
    from_zipf(term.frequency.unwrap_or_else(|| guessed_zipf(spelling())))
}

fn from_zipf(zipf: f32) -> f32 {
    (COMMONEST_ZIPF - zipf.max(RAREST_ZIPF)).max(1.0)
}

/// Zipf's law of abbreviation, with an ideograph worth three letters.
fn guessed_zipf(word: &str) -> f32 {
    5.6 - 0.2 * word.chars().map(|c| if c >= '\u{3400}' { 3.0 } else { 1.0 }).sum::<f32>()
}

/// The `size` terms with the highest count × weight, which Radev calls the centroid. The heaviest
/// comes first, and each has its share of that one's value. `weights` is indexed by term id.
pub fn heaviest_terms(corpus: &Corpus, weights: &[f32], size: usize) -> Vec<(TermId, f32)> {
    let mut counts = vec![0_u32; corpus.terms().len()];
    for sentence in corpus.sentences() {
        sentence.tokens().iter().for_each(|token| counts[token.term().index()] += 1);
    }
    let values = counts.iter().zip(weights).map(|(&count, weight)| count as f32 * weight);
    let mut terms: Vec<_> = (0..).map(TermId).zip(values).filter(|term| term.1 > 0.0).collect();
    let heavier = |a: &(TermId, f32), b: &(TermId, f32)| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0));
    if size < terms.len() {
        terms.select_nth_unstable_by(size, heavier);
        terms.truncate(size);
    }
    terms.sort_unstable_by(heavier);
    let heaviest = terms.first().map_or(1.0, |term| term.1);
    terms.iter_mut().for_each(|term| term.1 /= heaviest);
    terms
}
