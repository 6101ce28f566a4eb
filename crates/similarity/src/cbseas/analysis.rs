//! The part of the work that no weight or threshold changes.

use tidings_text::{Corpus, Sentence};

use super::{
    parameters::{TYPES, TermType},
    relations::relate,
    vocabulary::Vocabulary,
};

/// Below this nearly every noun is related to every other, and the pairs would fill memory.
const LOWEST_FLOOR: f32 = 0.15;

/// A term or a sentence, with a weight or a similarity.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Entry {
    pub(super) id: u32,
    pub(super) value: f32,
}

pub(super) type Lists = crate::Lists<Entry>;

/// Sentences analysed for Bossard's similarity (Eq. 3-5 of the CBSEAS paper).
///
/// Terms are compared within their type: noun, verb, adjective, adverb, number, money, person,
/// place, organisation or other name. Each term is matched with its closest in the other sentence.
/// Equal terms, and a name and its short form, have similarity 1; nouns and verbs otherwise have the
/// Jiang-Conrath similarity of their commonest senses. For each type,
///
/// - *f* is half the sum, over both sentences' terms matched at δ or above, of that similarity times
///   the mean tf-idf of the two terms, scaled so that an average term weighs 1;
/// - *g* is the number of terms left unmatched.
///
/// The similarity is the weighted mean of *f* / (*f* + *g*) over the types present in either sentence.
/// It is symmetric and lies between 0 and 1. Outside English, or without the `tagger` feature, the
/// terms are stems and the types are number and noun.
///
/// Analysis is the costly step. Do it once, then try any parameters:
///
/// ```
/// use tidings_similarity::{CbseasAnalysis, CbseasParameters};
/// use tidings_text::{Corpus, Document};
///
/// let known = Corpus::new(vec![Document::new("a", "Two ferries sank at dawn.")], None)?;
/// let new = Corpus::new(vec![Document::new("b", "A ferry sank. Bread prices rose.")], None)?;
///
/// let parameters = CbseasParameters::default();
/// let sentences = known.sentences().chain(new.sentences());
/// let analysis = CbseasAnalysis::new(sentences, None, parameters.threshold);
/// let similarity = analysis.similarity(&parameters);
///
/// assert!(similarity.get(0, 1) > 0.3);
/// assert_eq!(similarity.get(0, 2), 0.0);
/// # Ok::<(), tidings_text::TooLarge>(())
/// ```
#[derive(Clone, Debug)]
pub struct CbseasAnalysis {
    /// At `row * TYPES + type`, a row's terms in order with their tf-idf. The last row is the query.
    pub(super) terms: Lists,
    /// For each term, the rows that hold it in order, with its tf-idf there.
    pub(super) postings: Lists,
    /// For each term, the others that are like it, closest first.
    pub(super) related: Lists,
    /// For each type, the number of such terms in each row.
    pub(super) sizes: [Vec<f32>; TYPES],
    /// For each row, its types as bits.
    pub(super) types: Vec<u16>,
}

impl CbseasAnalysis {
    /// Analyses sentences from any corpora, and numbers them from zero in the order given.
    ///
    /// All the sentences of `query` count as one, and should be in the documents' language.
    /// `lowest_threshold` is the lowest δ that will be asked for: a lower δ acts as this one, and
    /// none acts as lower than 0.15. The higher it is, the faster the analysis.
    pub fn new<'a>(
        sentences: impl IntoIterator<Item = Sentence<'a>>,
        query: Option<&'a Corpus>,
        lowest_threshold: f32,
    ) -> Self {
        let mut vocabulary = Vocabulary::default();
        let (mut uses, mut terms, mut count) = (Vec::new(), Vec::new(), 0);
        let mut end_row = |row: usize, terms: &mut Vec<u32>| {
            terms.sort_unstable();
            let counted = terms.chunk_by(|a, b| a == b);
            uses.extend(counted.map(|same| (row, Entry { id: same[0], value: same.len() as f32 })));
            terms.clear();
        };
        for sentence in sentences {
            vocabulary.read(sentence, &mut terms);
            end_row(count, &mut terms);
            count += 1;
        }
        vocabulary.settled = Some(vocabulary.len());
        query
            .into_iter()
            .flat_map(Corpus::sentences)
            .for_each(|sentence| vocabulary.read(sentence, &mut terms));
        end_row(count, &mut terms);
        weigh(&mut uses, count, vocabulary.len());

        let floor = lowest_threshold.max(LOWEST_FLOOR);
        let (term_types, pairs) = relate(&vocabulary, floor);
        let both_ways = pairs.into_iter().flat_map(|(a, b, value)| [(a, b, value), (b, a, value)]);
        let mut pairs: Vec<_> = both_ways.filter(|&(_, _, value)| value >= floor).collect();
        pairs.sort_unstable_by_key(|&(a, b, value)| (std::cmp::Reverse(value.to_bits()), b, a));
        let related = pairs.iter().map(|&(a, id, value)| (a as usize, Entry { id, value }));
        Self::index(&uses, count + 1, &term_types, Lists::new(term_types.len(), related))
    }

    fn index(
        uses: &[(usize, Entry)],
        rows: usize,
        term_types: &[TermType],
        related: Lists,
    ) -> Self {
        let type_of = |term: Entry| term_types[term.id as usize] as usize;
        let mut sizes: [_; TYPES] = std::array::from_fn(|_| vec![0.0; rows]);
        let mut types = vec![0; rows];
        for &(row, term) in uses {
            sizes[type_of(term)][row] += 1.0;
            types[row] |= 1 << type_of(term);
        }
        let by_row = uses.iter().map(|&(row, term)| (row * TYPES + type_of(term), term));
        let by_term =
            uses.iter().map(|&(row, term)| (term.id as usize, Entry { id: row as u32, ..term }));
        Self {
            terms: Lists::new(rows * TYPES, by_row),
            postings: Lists::new(term_types.len(), by_term),
            related,
            sizes,
            types,
        }
    }

    /// The number of sentences, not counting the query.
    pub fn len(&self) -> usize {
        self.types.len() - 1
    }

    /// Whether there are no sentences.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }
}

/// Turns counts into tf-idf, with idf = ln(1 + n / df) over the sentences, and scales their mean to 1.
fn weigh(uses: &mut [(usize, Entry)], sentences: usize, terms: usize) {
    let own = uses.partition_point(|&(row, _)| row < sentences);
    let mut frequencies = vec![0_u32; terms];
    uses[..own].iter().for_each(|(_, term)| frequencies[term.id as usize] += 1);
    let idf: Vec<_> =
        frequencies.iter().map(|&df| (sentences as f32 / df.max(1) as f32).ln_1p()).collect();
    uses.iter_mut().for_each(|(_, term)| term.value *= idf[term.id as usize]);
    let total: f64 = uses[..own].iter().map(|(_, term)| f64::from(term.value)).sum();
    let scale = if own == 0 { 1.0 } else { (own as f64 / total) as f32 };
    uses.iter_mut().for_each(|(_, term)| term.value *= scale);
}
