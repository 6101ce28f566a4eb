//! The units that ROUGE-1, -2 and -SU4 count, and how many of them a summary shares.

use foldhash::{HashMap, HashMapExt};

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
pub(super) struct Posting {
    pub(super) reference: usize,
    pub(super) count: usize,
}

/// The grams of one kind in all references.
#[derive(Clone, Debug)]
pub(super) struct GramTable {
    grams_of: fn(&[Token]) -> Vec<Gram>,
    /// Grams are numbered in the order of their first appearance.
    ids: HashMap<Gram, usize>,
    /// For each gram, where its list starts in `lists`.
    heads: Vec<usize>,
    /// Linked lists in one allocation, since most grams have a single posting.
    lists: Vec<(Posting, Option<usize>)>,
    /// The number of grams in each reference.
    pub(super) totals: Vec<usize>,
}

impl GramTable {
    pub(super) fn new<'a>(
        references: impl Iterator<Item = &'a [Token]>,
        grams_of: fn(&[Token]) -> Vec<Gram>,
    ) -> Self {
        let references: Vec<Vec<Gram>> = references.map(grams_of).collect();
        let totals: Vec<usize> = references.iter().map(Vec::len).collect();
        let all = totals.iter().sum();
        let mut ids = HashMap::with_capacity(all);
        let mut heads = Vec::<usize>::with_capacity(all);
        let mut lists = Vec::<(Posting, _)>::with_capacity(all);
        for (reference, grams) in references.into_iter().enumerate() {
            for gram in grams {
                let id = *ids.entry(gram).or_insert(heads.len());
                let head = heads.get(id).copied();
                match head {
                    Some(head) if lists[head].0.reference == reference => {
                        lists[head].0.count += 1;
                        continue;
                    }
                    Some(_) => heads[id] = lists.len(),
                    None => heads.push(lists.len()),
                }
                lists.push((Posting { reference, count: 1 }, head));
            }
        }
        Self { grams_of, ids, heads, lists, totals }
    }

    /// The number of distinct grams.
    pub(super) fn len(&self) -> usize {
        self.heads.len()
    }

    pub(super) fn postings(&self, id: usize) -> impl Iterator<Item = Posting> {
        let places = std::iter::successors(Some(self.heads[id]), |&at| self.lists[at].1);
        places.map(|at| self.lists[at].0)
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
            for posting in self.postings(repeats[0]) {
                overlaps[posting.reference].hits += posting.count.min(repeats.len());
            }
        }
        overlaps
    }
}
