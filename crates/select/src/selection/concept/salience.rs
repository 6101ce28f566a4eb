//! What makes a whole sentence important.

use tidings_similarity::{Idf, TermMatrix};
use tidings_text::{Corpus, Key, Sentence};

use crate::score::normalise;

/// With fewer sentences, handing work to another thread costs more than it saves.
const FEWEST_SHARED: usize = 4096;

/// What lies behind a summary besides the new documents.
#[derive(Clone, Copy)]
pub struct Background<'a> {
    /// For each term id, how often the query has it.
    pub query: &'a [f32],
    /// The share of the known documents that hold a term, or two joined by [`Key::then`].
    /// `None` when nothing is known.
    pub known_share: Option<&'a dyn Fn(Key) -> f32>,
    /// About how many words the summary may have.
    pub words: usize,
}

impl std::fmt::Debug for Background<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Background").field("words", &self.words).finish_non_exhaustive()
    }
}

/// The cosine of every sentence to a few telling vectors, each scaled so that the best is 1.
#[derive(Clone, Debug)]
pub struct Salience {
    pub(super) rarity: Vec<f32>,
    pub(super) document_shares: Vec<f32>,
    /// For each term, the share of the known documents that hold it.
    pub(super) known_shares: Vec<f32>,
    pub(super) central: Vec<f32>,
    pub(super) fresh: Vec<f32>,
    pub(super) asked: Vec<f32>,
    pub(super) titled: Vec<f32>,
    /// For each document, the mean of its sentences' `central`, with 1 for the highest.
    pub(super) typical: Vec<f32>,
}

impl Salience {
    /// Measures every sentence of a corpus, in time linear in its length.
    pub fn new(corpus: &Corpus, background: Background<'_>) -> Self {
        let rarity = Idf::General.weights(corpus);
        let share = 1.0 / corpus.documents().len().max(1) as f32;
        let terms = corpus.terms().len();
        let weigh = || TermMatrix::new(corpus, &rarity);
        let count = || Spread::new(corpus, &rarity, share);
        let (Spread { document_shares, leads }, matrix) = match corpus.sentences().len() {
            ..FEWEST_SHARED => (count(), weigh()),
            _ => rayon::join(count, weigh),
        };
        let known_shares: Vec<f32> = match background.known_share {
            Some(known_share) => corpus.terms().iter().map(|term| known_share(term.key)).collect(),
            None => vec![0.0; terms],
        };
        let cosines = |vector: &[f32]| {
            let mut cosines = matrix.cosines(vector);
            normalise(&mut cosines);
            cosines
        };
        let each = |value: &dyn Fn(usize) -> f32| {
            (0..terms).map(|term| value(term) * rarity[term]).collect::<Vec<_>>()
        };
        let central = cosines(&matrix.centroid());
        let mean = |document: usize| {
            let sentences = corpus.document_sentences(document);
            sentences.clone().map(|s| central[s.id().index()]).sum::<f32>()
                / sentences.len().max(1) as f32
        };
        let mut typical: Vec<f32> = (0..corpus.documents().len()).map(mean).collect();
        normalise(&mut typical);
        Self {
            central,
            typical,
            fresh: cosines(&each(&|term| {
                (document_shares[term] - known_shares[term] - share).max(0.0)
            })),
            asked: cosines(&each(&|term| background.query.get(term).copied().unwrap_or(0.0))),
            titled: cosines(&leads),
            rarity,
            document_shares,
            known_shares,
        }
    }

    /// A first guess at a sentence's worth, good enough to draw up a shortlist.
    pub fn rough(&self, sentence: Sentence<'_>) -> f32 {
        let index = sentence.id().index();
        self.central[index]
            + self.fresh[index]
            + self.asked[index]
            + 0.5 / (1 + sentence.position()) as f32
    }

    /// How near a sentence is to the query, from 0 to 1.
    pub fn relevance(&self, sentence: Sentence<'_>) -> f32 {
        self.asked[sentence.id().index()]
    }
}

/// How each term is spread over the documents.
struct Spread {
    document_shares: Vec<f32>,
    /// Higher for a rare term that titles hold, or that documents use early.
    leads: Vec<f32>,
}

impl Spread {
    fn new(corpus: &Corpus, rarity: &[f32], share: f32) -> Self {
        let terms = corpus.terms().len();
        let (mut document_shares, mut last, mut leads) =
            (vec![0.0; terms], vec![usize::MAX; terms], vec![0.0; terms]);
        for document in 0..corpus.documents().len() {
            for token in corpus.title_tokens(document) {
                leads[token.term().index()] += rarity[token.term().index()];
            }
            for sentence in corpus.document_sentences(document) {
                for term in sentence.tokens().iter().map(|token| token.term().index()) {
                    if std::mem::replace(&mut last[term], document) != document {
                        document_shares[term] += share;
                        leads[term] += rarity[term] / (1 + sentence.position()) as f32;
                    }
                }
            }
        }
        Self { document_shares, leads }
    }
}
