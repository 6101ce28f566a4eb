//! The words of titles that few sentences have. They hold a report's own fact, which its
//! background would otherwise outweigh.

use std::collections::{BTreeMap, BTreeSet};

use tidings_text::{Corpus, SentenceId, TermId};

/// A word is a headline's own if this share of the titles has it, and no more sentences than this.
const LEAST_SHARE: f32 = 0.3;
const MOST_HOLDERS: usize = 3;
/// The importance of such a word, where the whole of a query has 1.
const IMPORTANCE: f32 = 0.2;
/// That of a word which only one sentence has, in a lone report whose lead lacks half of the title.
const BURIED_IMPORTANCE: f32 = 0.35;

/// Each with its importance, which falls with the square of its share of the titles.
pub(super) fn headline_terms(corpus: &Corpus, sentences: &[SentenceId]) -> Vec<(TermId, f32)> {
    let mut documents: Vec<usize> =
        sentences.iter().map(|&id| corpus.sentence(id).document_index()).collect();
    documents.dedup();
    let titled = documents
        .iter()
        .flat_map(|&at| corpus.title_tokens(at).iter().map(move |token| (token.term(), at)));
    let titled: BTreeSet<(TermId, usize)> =
        titled.filter(|&(term, _)| corpus.term(term).is_content()).collect();
    let mut shares: BTreeMap<TermId, f32> = BTreeMap::new();
    titled
        .into_iter()
        .for_each(|(term, _)| *shares.entry(term).or_default() += 1.0 / documents.len() as f32);
    shares.retain(|_, share| *share >= LEAST_SHARE);
    let holders = |term: TermId| {
        let holders = sentences
            .iter()
            .filter(|&&id| corpus.sentence(id).tokens().iter().any(|token| token.term() == term));
        holders.take(MOST_HOLDERS + 1).count()
    };
    let is_buried = documents.len() == 1 && {
        let lead = sentences.iter().map(|&id| corpus.sentence(id)).find(|s| !s.is_headline());
        let leads = |term: &&TermId| lead.is_some_and(|s| s.content_terms().any(|t| t == **term));
        2 * shares.keys().filter(leads).count() <= shares.len()
    };
    #[cfg(feature = "wordnet")]
    if is_buried {
        let absent: Vec<TermId> = shares.keys().copied().filter(|&id| holders(id) == 0).collect();
        let stand_ins = stand_ins(corpus, documents[0], &absent);
        shares.extend(stand_ins.into_iter().map(|term| (term, 1.0)));
    }
    let weigh = |(term, share): (TermId, f32)| match holders(term) {
        1 if is_buried => Some((term, BURIED_IMPORTANCE)),
        1..=MOST_HOLDERS => Some((term, IMPORTANCE * share * share)),
        _ => None,
    };
    shares.into_iter().filter_map(weigh).collect()
}

/// For each word of an English title that the text lacks, its first synonym there: "shut" for "close".
#[cfg(feature = "wordnet")]
fn stand_ins(corpus: &Corpus, document: usize, absent: &[TermId]) -> Vec<TermId> {
    use tidings_similarity::wordnet::Meaning;
    use tidings_text::Language;

    /// A headline's fact stands within so many words.
    const REACH: usize = 150;
    let meaning = |&term: &TermId| Meaning::of(corpus.spelling(term));
    let (mut wanted, mut found) = (absent.iter().map(meaning).collect::<Vec<_>>(), Vec::new());
    let english = corpus.document_sentences(document).filter(|s| s.language() == Language::ENGLISH);
    for term in english.flat_map(|sentence| sentence.content_terms()).take(REACH) {
        if wanted.is_empty() {
            break;
        }
        let own = meaning(&term);
        if wanted.extract_if(.., |word| word.is_synonym_of(&own)).count() > 0 {
            found.push(term);
        }
    }
    found
}
