//! Tells a query that names the story from one that asks about a part of it.
//!
//! The concept model was fitted on queries of the first kind, so it gives the second too little say.

use tidings_text::{Corpus, SentenceId, TermId};

use crate::query::Query;

/// A term names the story if this share of the sentences has it,
const COMMON: f32 = 0.25;
/// or this share of the documents, and at least two, has it in the title or the first sentences.
const LEADING: f32 = 0.25;

#[derive(Debug, Default)]
pub(crate) struct SideIssue {
    /// The terms that do not name the story, each with the square of its share of the query, so
    /// that the odd word of a long query counts for next to nothing.
    pub(crate) terms: Vec<(TermId, f32)>,
    /// Whether the query matches something, and none of its terms names the story.
    pub(crate) is_whole_query: bool,
}

impl SideIssue {
    pub(crate) fn new(corpus: &Corpus, query: Option<&Query>, sentences: &[SentenceId]) -> Self {
        let Some(query) = query else { return Self::default() };
        let asked = |term: usize| query.counts[term] > 0.0;
        let (mut counts, mut leads) = (
            vec![0.0_f32; corpus.terms().len()],
            vec![(0.0_f32, usize::MAX); corpus.terms().len()],
        );
        let (mut documents, mut last) = (0.0_f32, usize::MAX);
        for sentence in sentences.iter().map(|&id| corpus.sentence(id)) {
            let document = sentence.document_index();
            let opens = std::mem::replace(&mut last, document) != document;
            documents += f32::from(opens);
            let title = if opens { corpus.title_tokens(document) } else { &[] };
            for term in title
                .iter()
                .chain(sentence.tokens())
                .map(|token| token.term().index())
                .filter(|&term| asked(term))
            {
                counts[term] += 1.0;
                if sentence.position() < 2
                    && std::mem::replace(&mut leads[term].1, document) != document
                {
                    leads[term].0 += 1.0;
                }
            }
        }
        let all = sentences.len() as f32;
        let names_story = |term: usize| {
            counts[term] > (COMMON * all).max(1.0)
                || leads[term].0 >= (LEADING * documents).max(2.0)
        };
        let found = (0..counts.len()).filter(|&term| counts[term] > 0.0);
        let weight = |term: usize| (all / counts[term]).ln_1p();
        let query_terms = query.corpus.terms().iter().filter(|term| term.is_content()).count();
        // Terms that occur nowhere still take their part, so that one stray match is not the answer.
        let total = found.clone().map(weight).sum::<f32>()
            + query_terms.saturating_sub(found.clone().count()) as f32;
        let aside = found.clone().filter(|&term| !names_story(term));
        let terms =
            aside.map(|term| (TermId(term as u32), (weight(term) / total).powi(2))).collect();
        Self {
            terms,
            is_whole_query: found.clone().next().is_some() && !found.into_iter().any(names_story),
        }
    }
}
