//! Puts chosen sentences in an order that reads well.

use tidings_text::{Corpus, Sentence, TermId};

use crate::{Cues, Excerpt, Footing, Standing};

/// A longer summary is an abridgement, and reads best in the documents' own order.
const MOST_REORDERED: usize = 40;
/// Two sentences that share this much of their content words are on one topic.
const SAME_TOPIC: f32 = 0.18;
/// As an opener, the best excerpt gains as much as a lead has over the second sentence of a report.
const FOREMOST: f32 = 0.5;

/// Orders excerpts that come the best first: the best opener first, and the rest by time, except that a sentence on the
/// topic just told comes next. Neighbours in a document stay together, and sentences from one
/// document keep their order.
pub fn order(excerpts: &mut Vec<Excerpt>, corpus: &Corpus, cues: &Cues) {
    let foremost = excerpts.first().map(Excerpt::sentence);
    excerpts.sort_by_key(Excerpt::sentence);
    let document = |excerpt: &Excerpt| corpus.sentence(excerpt.sentence()).document();
    // A live blog is told in the order of time, so that its latest word is the last.
    let is_live =
        excerpts.windows(2).any(|pair| document(&pair[0]).is_entry_beside(document(&pair[1])));
    if is_live || !(2..=MOST_REORDERED).contains(&excerpts.len()) {
        return;
    }
    let mut left: Vec<Placed> =
        excerpts.drain(..).map(|excerpt| Placed::new(excerpt, corpus)).collect();
    let mut last: Option<Placed> = None;
    while !left.is_empty() {
        let first_of_document = |&index: &usize| {
            index == 0
                || left[index - 1].sentence.document_index()
                    != left[index].sentence.document_index()
        };
        let ready = (0..left.len()).filter(first_of_document);
        let next = match &last {
            None => best(ready, |index| {
                let is_foremost = Some(left[index].sentence.id()) == foremost;
                left[index].worth_as_opener(&left, cues) + FOREMOST * f32::from(is_foremost)
            }),
            Some(last) => best(ready, |index| left[index].worth_after(last)),
        };
        let placed = left.remove(next);
        excerpts.push(placed.excerpt.clone());
        last = Some(placed);
    }
}

/// The earliest of the indices with the highest worth.
fn best(indices: impl Iterator<Item = usize>, worth: impl Fn(usize) -> f32) -> usize {
    let scored = indices.map(|index| (index, worth(index)));
    scored.reduce(|best, next| if next.1 > best.1 { next } else { best }).map_or(0, |best| best.0)
}

struct Placed<'a> {
    excerpt: Excerpt,
    sentence: Sentence<'a>,
    terms: Vec<TermId>,
}

impl<'a> Placed<'a> {
    fn new(excerpt: Excerpt, corpus: &'a Corpus) -> Self {
        let sentence = corpus.sentence(excerpt.sentence());
        let mut terms: Vec<TermId> = sentence.content_terms().collect();
        terms.sort_unstable();
        terms.dedup();
        Self { excerpt, sentence, terms }
    }

    fn overlap(&self, other: &Self) -> f32 {
        let shared =
            self.terms.iter().filter(|term| other.terms.binary_search(term).is_ok()).count();
        shared as f32 / ((self.terms.len() * other.terms.len()) as f32).sqrt().max(1.0)
    }

    /// A lead sentence was written to open a story; among leads, the one nearest to the rest.
    fn worth_as_opener(&self, all: &[Self], cues: &Cues) -> f32 {
        let typical = all.iter().map(|other| self.overlap(other)).sum::<f32>() / all.len() as f32;
        let Footing { standing, leaning } = cues.footing(self.sentence, true);
        let sound = if standing == Standing::Sound { 1.0 - leaning } else { -1.0 };
        let opens_with_quote = !self.sentence.text().starts_with(char::is_alphanumeric);
        1.0 / (1.0 + self.sentence.position() as f32) + typical + sound
            - 0.5 * f32::from(opens_with_quote)
    }

    fn worth_after(&self, last: &Self) -> f32 {
        if self.sentence.previous().is_some_and(|previous| previous.id() == last.sentence.id()) {
            return 2.0;
        }
        let overlap = self.overlap(last);
        let same_document = self.sentence.document_index() == last.sentence.document_index();
        if overlap >= SAME_TOPIC { overlap } else { SAME_TOPIC * f32::from(same_document) }
    }
}
