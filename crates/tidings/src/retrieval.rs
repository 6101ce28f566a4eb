//! Finds the documents that a query asks for: by its words, then by likeness to the best matches.

use tidings_select::choose;
use tidings_text::{Corpus, TermId};

use crate::query::Query;

/// A word of the title or the first sentence counts this many times.
const LEAD: u32 = 3;
/// In a document of this many words, a word must come twice to count as one does in the shortest.
const USUAL_WORDS: f32 = 300.0;
/// A document fits a query if it has this share of its weight, or this many of its words,
const FITTING_SHARE: f32 = 0.4;
const FITTING_WORDS: usize = 3;
/// or this share with its rarest word, as when the rest is "the latest news about".
const SHARE_WITH_RAREST: f32 = 0.2;
/// All fit if this share of them leads with one of its words, and those have this mean cosine
/// or are nearly all.
const LEADING: f32 = 0.25;
const ALIKE: f32 = 0.25;
const NEARLY_ALL: f32 = 0.75;
/// The story is learned from at most so many documents, which match at least this well.
const EXAMPLES: usize = 5;
const EXAMPLE_MATCH: f32 = 0.7;
/// A document that matches this well is retrieved, whatever else it is about.
const SURE_MATCH: f32 = 0.9;
/// Any other needs this much cosine to the examples, to which its match adds this share.
const LEAST_SCORE: f32 = 0.28;
const MATCH_SHARE: f32 = 0.2;
/// The batch is on one subject if most documents have that, or match this well.
const FAIR_MATCH: f32 = 0.35;
/// Among other stories, it also needs this share of the examples' own score.
const SHARE_OF_USUAL: f32 = 0.6;

/// A term's rarity in a batch is reckoned as if there were so many more documents, and so many had it.
const UNSEEN: [f32; 2] = [100.0, 5.0];

/// For each document, whether it is on the query's subject. None is if none fits the query.
pub(crate) fn retrieve(corpus: &Corpus, query: &Query, rarity: &[f32]) -> Vec<bool> {
    let mut scratch = vec![0; rarity.len()];
    let bags: Vec<Bag> =
        (0..corpus.documents().len()).map(|at| Bag::new(corpus, at, &mut scratch)).collect();
    if !any_fits(&bags, query, rarity) {
        return vec![false; bags.len()];
    }
    let rarity = &in_batch(rarity, &bags)[..];
    let asked: Vec<f32> =
        query.counts.iter().zip(rarity).map(|(count, rarity)| count * rarity).collect();
    let mut matches: Vec<f32> = bags.iter().map(|bag| bag.matching(&asked)).collect();
    tidings_select::score::normalise(&mut matches);
    let mut examples = choose::ranking(&matches);
    examples.truncate(EXAMPLES);
    examples.retain(|&at| matches[at] >= EXAMPLE_MATCH);
    let story = |without: Option<usize>| {
        let others = examples.iter().filter(|&&at| Some(at) != without);
        centroid(others.map(|&at| (&bags[at], matches[at].powi(2))), rarity)
    };
    let all = story(None);
    // An example cannot vouch for itself.
    let cosine = |at: usize| match examples.contains(&at) {
        true => bags[at].cosine(&story(Some(at)), rarity),
        false => bags[at].cosine(&all, rarity),
    };
    let cosines: Vec<f32> = (0..bags.len()).map(cosine).collect();
    let reaches = |at: usize, least: f32| {
        matches[at] >= SURE_MATCH || cosines[at] + MATCH_SHARE * matches[at] >= least
    };
    // Where most documents are on the subject, the rest have the benefit of the doubt.
    let is_one_story = 2
        * (0..bags.len())
            .filter(|&at| matches[at] >= FAIR_MATCH || reaches(at, LEAST_SCORE))
            .count()
        > bags.len();
    let usual = examples.iter().map(|&at| cosines[at] + MATCH_SHARE * matches[at]).sum::<f32>()
        / examples.len().max(1) as f32;
    let least =
        if is_one_story { LEAST_SCORE / 2.0 } else { LEAST_SCORE.max(SHARE_OF_USUAL * usual) };
    // One that mentions the subject in passing is more like the documents that were left out.
    let left_out = (0..bags.len()).filter(|&at| !reaches(at, least));
    let rest = centroid(left_out.map(|at| (&bags[at], 1.0)), rarity);
    let is_nearer =
        |at: usize| matches[at] >= SURE_MATCH || cosines[at] >= bags[at].cosine(&rest, rarity);
    (0..bags.len()).map(|at| reaches(at, least) && is_nearer(at)).collect()
}

fn any_fits(bags: &[Bag], query: &Query, rarity: &[f32]) -> bool {
    let asked = |term: usize| query.counts[term] * rarity[term];
    let weights = (0..rarity.len()).map(asked).chain(query.missing.iter().copied());
    let (whole, rarest) = weights.fold((0.0, 0.0), |(sum, most), w| (sum + w, w.max(most)));
    let fits = |bag: &Bag| {
        let held =
            bag.counts.iter().map(|entry| asked(entry.0.index())).filter(|&weight| weight > 0.0);
        let has_rarest = held.clone().any(|weight| weight >= rarest);
        let share = if has_rarest { SHARE_WITH_RAREST } else { FITTING_SHARE };
        held.clone().count() >= FITTING_WORDS || held.sum::<f32>() >= share * whole
    };
    let leading = bags.iter().filter(|bag| bag.lead.iter().any(|term| asked(term.index()) > 0.0));
    let is_subject = || {
        let (count, middle) = (
            leading.clone().count() as f32,
            centroid(leading.clone().map(|bag| (bag, 1.0)), rarity),
        );
        // The squared length of a sum of unit vectors is the sum of the cosines of all their pairs.
        let length: f32 = leading.clone().map(|bag| bag.cosine(&middle, rarity)).sum();
        let are_alike = count > 1.0 && length * length - count >= ALIKE * count * (count - 1.0);
        count > 0.0 && count >= if are_alike { LEADING } else { NEARLY_ALL } * bags.len() as f32
    };
    whole > 0.0 && (bags.iter().any(fits) || is_subject())
}

/// Lowers the weight of a term that many documents have. A few documents say little about that.
fn in_batch(rarity: &[f32], bags: &[Bag]) -> Vec<f32> {
    let mut holders = vec![0.0_f32; rarity.len()];
    bags.iter().flat_map(|bag| &bag.counts).for_each(|(term, _)| holders[term.index()] += 1.0);
    let idf = |holders: f32| ((bags.len() as f32 + UNSEEN[0]) / (holders + UNSEEN[1])).ln_1p();
    rarity.iter().zip(holders).map(|(rarity, holders)| rarity * idf(holders) / idf(1.0)).collect()
}

/// The weighted sum of some documents, indexed by term, with length one unless there are none.
fn centroid<'b>(bags: impl Iterator<Item = (&'b Bag, f32)>, rarity: &[f32]) -> Vec<f32> {
    let mut sum = vec![0.0; rarity.len()];
    for (bag, weight) in bags {
        bag.unit_vector(rarity).for_each(|(term, value)| sum[term] += value * weight);
    }
    let length = sum.iter().map(|value| value * value).sum::<f32>().sqrt().max(f32::MIN_POSITIVE);
    sum.into_iter().map(|value| value / length).collect()
}

/// The content terms of one document.
struct Bag {
    counts: Vec<(TermId, f32)>,
    lead: Vec<TermId>,
    words: f32,
}

impl Bag {
    /// `scratch` has a zero for each term, and is left so.
    fn new(corpus: &Corpus, document: usize, scratch: &mut [u32]) -> Self {
        let first = corpus.document_sentences(document).find(|sentence| !sentence.is_headline());
        let lead =
            corpus.title_tokens(document).iter().chain(first.iter().flat_map(|s| s.tokens()));
        let lead: Vec<TermId> =
            lead.map(|token| token.term()).filter(|&term| corpus.term(term).is_content()).collect();
        let tokens = corpus.document_tokens(document);
        let (mut terms, mut found, mut words) = (vec![TermId(0); lead.len() + tokens.len()], 0, 0);
        // Every term is written and only a first use kept, since a branch here is a coin toss.
        let mut add = |term: TermId, count: u32| {
            terms[found] = term;
            found += usize::from((scratch[term.index()] == 0) & (count > 0));
            scratch[term.index()] += count;
            words += count;
        };
        lead.iter().for_each(|&term| add(term, LEAD - 1));
        tokens.iter().for_each(|token| add(token.term(), token.is_content().into()));
        terms.truncate(found);
        let counts =
            terms.into_iter().map(|term| (term, std::mem::take(&mut scratch[term.index()]) as f32));
        Self { counts: counts.collect(), lead, words: words as f32 }
    }

    /// Okapi's match to a query with these weights.
    fn matching(&self, asked: &[f32]) -> f32 {
        let half = 1.0 + self.words / USUAL_WORDS;
        self.counts.iter().map(|&(term, count)| asked[term.index()] * count / (count + half)).sum()
    }

    fn cosine(&self, centroid: &[f32], rarity: &[f32]) -> f32 {
        self.unit_vector(rarity).map(|(term, value)| value * centroid[term]).sum()
    }

    fn unit_vector(&self, rarity: &[f32]) -> impl Iterator<Item = (usize, f32)> {
        let weighed = self
            .counts
            .iter()
            .map(|&(term, count)| (term.index(), count.sqrt() * rarity[term.index()].powi(2)));
        let length = weighed.clone().map(|entry| entry.1 * entry.1).sum::<f32>().sqrt();
        weighed.map(move |(term, value)| (term, value / length))
    }
}
