//! The units that ROUGE-1, -2 and -SU4 count, and how many of them a summary shares.

use super::score::Overlap;

/// A stem's number among those of the references.
pub(super) type Token = u32;

/// Any stem that no reference holds.
pub(super) const UNKNOWN: Token = Token::MAX;

/// Two tokens, or a token and [`ALONE`].
pub(super) type Gram = u64;

const ALONE: Token = Token::MAX - 1;

/// The most words that may stand between the two of a skip-bigram.
const SKIP: usize = 4;

fn gram(first: Token, second: Token) -> Gram {
    Gram::from(first) << 32 | Gram::from(second)
}

pub(super) fn unigrams(tokens: &[Token]) -> Vec<Gram> {
    tokens.iter().map(|&token| gram(token, ALONE)).collect()
}

pub(super) fn bigrams(tokens: &[Token]) -> Vec<Gram> {
    tokens.windows(2).map(|pair| gram(pair[0], pair[1])).collect()
}

/// Skip-bigrams and unigrams. ROUGE-1.5.5 leaves out the last word's unigram.
pub(super) fn skip_bigrams(tokens: &[Token]) -> Vec<Gram> {
    let mut grams = unigrams(&tokens[..tokens.len().saturating_sub(1)]);
    for (at, &first) in tokens.iter().enumerate() {
        grams.extend(tokens[at + 1..].iter().take(SKIP + 1).map(|&second| gram(first, second)));
    }
    grams
}

/// How often one reference holds a gram.
#[derive(Clone, Copy, Debug)]
pub(super) struct Holding {
    pub(super) reference: usize,
    pub(super) count: usize,
}

/// The grams of one kind in all references.
#[derive(Clone, Debug)]
pub(super) struct GramTable {
    grams_of: fn(&[Token]) -> Vec<Gram>,
    /// Grams are numbered in the order of their first appearance.
    ids: foldhash::HashMap<Gram, usize>,
    pub(super) holdings: Vec<Vec<Holding>>,
    /// The number of grams in each reference.
    pub(super) totals: Vec<usize>,
}

impl GramTable {
    pub(super) fn new<'a>(
        references: impl Iterator<Item = &'a [Token]>,
        grams_of: fn(&[Token]) -> Vec<Gram>,
    ) -> Self {
        let (mut ids, mut holdings, mut totals) = (foldhash::HashMap::default(), vec![], vec![]);
        for (reference, grams) in references.map(grams_of).enumerate() {
            totals.push(grams.len());
            for gram in grams {
                let id = *ids.entry(gram).or_insert_with(|| {
                    holdings.push(Vec::<Holding>::new());
                    holdings.len() - 1
                });
                match holdings[id].last_mut() {
                    Some(last) if last.reference == reference => last.count += 1,
                    _ => holdings[id].push(Holding { reference, count: 1 }),
                }
            }
        }
        Self { grams_of, ids, holdings, totals }
    }

    /// For each gram of a text, its number if a reference holds it.
    pub(super) fn find(&self, tokens: &[Token]) -> impl ExactSizeIterator<Item = Option<usize>> {
        (self.grams_of)(tokens).into_iter().map(|gram| self.ids.get(&gram).copied())
    }

    /// A gram is a hit at most as often as the reference holds it.
    pub(super) fn overlaps(&self, tokens: &[Token]) -> Vec<Overlap> {
        let found = self.find(tokens);
        let summary = found.len();
        let mut overlaps: Vec<Overlap> =
            self.totals.iter().map(|&reference| Overlap { hits: 0, reference, summary }).collect();
        let mut shared: Vec<usize> = found.flatten().collect();
        shared.sort_unstable();
        for repeats in shared.chunk_by(|a, b| a == b) {
            for holding in &self.holdings[repeats[0]] {
                overlaps[holding.reference].hits += holding.count.min(repeats.len());
            }
        }
        overlaps
    }
}
