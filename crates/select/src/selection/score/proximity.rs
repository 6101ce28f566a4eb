//! Scorers that look at where the topic's words stand: LIA's S3 and S7.

use foldhash::HashMap;
use tidings_text::{Corpus, Sentence, TermId};

use super::{Topic, normalise};

/// Each match is compared with every other, so only this many in a sentence count, and only this
/// many places of one word in the query.
const MOST_MATCHES: usize = 32;
const INFLECTIONS: [&str; 11] = ["", "s", "e", "es", "d", "ed", "ing", "y", "ies", "ied", "x"];

/// The compactness of Gillard et al. Around an anchor, each topic word in the sentence adds the
/// density of topic words in the smallest centred window that reaches it. The sum is divided by the
/// topic's length, and the best anchor among the topic's words scores the sentence.
pub fn compactness(corpus: &Corpus, topic: &Topic) -> Vec<f32> {
    let total = topic.total();
    let (mut places, mut nearest) = (Vec::new(), Vec::<(TermId, usize)>::new());
    let score = |sentence: Sentence<'_>| {
        let terms = sentence.tokens().iter().map(|token| token.term()).enumerate();
        places.clear();
        places.extend(terms.filter(|&(_, term)| topic.weight(term) > 0.0).take(MOST_MATCHES));
        let around = |&(anchor, _): &(usize, TermId)| {
            nearest.clear();
            nearest.extend(places.iter().map(|&(place, term)| (term, anchor.abs_diff(place))));
            nearest.sort_unstable();
            nearest.dedup_by_key(|&mut (term, _)| term);
            let density = |&(term, radius): &(TermId, usize)| {
                let inside = nearest.iter().filter(|other| other.1 <= radius).count();
                topic.weight(term) * inside as f32 / (2 * radius + 1) as f32
            };
            nearest.iter().map(density).sum::<f32>()
        };
        places.iter().map(around).fold(0.0, f32::max) / total
    };
    corpus.sentences().map(score).collect()
}

/// LIA's n-terms with insertion gaps.
///
/// The topic's words, lemmas and stems make three patterns. An n-term is a run of neighbours in a
/// pattern that the sentence has in the same order, with at most `gap` other words between any two;
/// its k-th word counts k. These counts per content word, scaled so that the best is 1, are averaged
/// with the likewise scaled share of the topic that the sentence holds. The result is multiplied
/// by 1 + `position` ÷ the sentence's number in its document.
pub fn ngram_gap(corpus: &Corpus, topic: &Topic, gap: usize, position: f32) -> Vec<f32> {
    let mut places: HashMap<TermId, Vec<usize>> = HashMap::default();
    for (place, (term, _)) in topic.words.iter().enumerate() {
        places.entry(*term).or_default().push(place);
    }
    let aligned = |sentence: Sentence<'_>| {
        // Each match's token, its place in the topic, and the run that it ends in each pattern.
        let (mut matches, mut sum) = (Vec::<(usize, usize, [u32; 3])>::new(), 0);
        let tokens = sentence.tokens().iter().enumerate();
        for (at, token) in tokens.filter(|(_, token)| topic.weight(token.term()) > 0.0) {
            let Some(places) = places.get(&token.term()) else { continue };
            let (word, mut longest) = (sentence.word(token).to_lowercase(), [0; 3]);
            for &place in places.iter().take(MOST_MATCHES) {
                let mut near = matches
                    .iter()
                    .rev()
                    .take_while(|other| (at - other.0).saturating_sub(1) <= gap);
                let before = near.find(|other| other.0 < at && other.1 + 1 == place);
                let before = before.map_or([0; 3], |other| other.2);
                let asked = &topic.words[place].1;
                let agrees = [word == *asked, is_inflection(&word, asked), true];
                let runs = [0, 1, 2].map(|level| u32::from(agrees[level]) * (before[level] + 1));
                longest = [0, 1, 2].map(|level| longest[level].max(runs[level]));
                matches.push((at, place, runs));
            }
            sum += longest.iter().map(|&run| u64::from(run)).sum::<u64>();
        }
        sum as f32 / sentence.content_terms().count().max(1) as f32
    };
    let mut patterns: Vec<f32> = corpus.sentences().map(aligned).collect();
    let mut coverage = topic.coverage(corpus);
    normalise(&mut patterns);
    normalise(&mut coverage);
    (corpus.sentences().zip(patterns).zip(coverage))
        .map(|((sentence, pattern), coverage)| {
            (pattern + coverage) / 2.0 * (1.0 + position / (1 + sentence.position()) as f32)
        })
        .collect()
}

/// Whether two words with one stem differ only in an inflection, and so have one lemma.
fn is_inflection(a: &str, b: &str) -> bool {
    let shared = a.chars().zip(b.chars()).take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8());
    let shared: usize = shared.sum();
    INFLECTIONS.contains(&&a[shared..]) && INFLECTIONS.contains(&&b[shared..])
}
