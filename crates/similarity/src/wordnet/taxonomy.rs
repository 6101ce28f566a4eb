//! Jiang and Conrath's distance: IC(a) + IC(b) − 2 · IC(their most informative shared ancestor).
//!
//! That is the information lost in climbing from a to the ancestor plus that lost from b, so close
//! words can be found by listing who reaches each ancestor.

use super::table::{Class, Relation, STEPS_PER_NAT, Table};

/// A word's way up to a synset.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct HypernymPath {
    ancestor: u32,
    /// The information lost on the way.
    loss: u32,
    word: u32,
}

/// Adds a path and all that go on from it, as far as they lose at most `limit`.
fn add_paths(table: &Table, from: HypernymPath, limit: u32, paths: &mut Vec<HypernymPath>) {
    paths.push(from);
    let node = table.node(from.ancestor);
    for ancestor in node.parents.into_iter().flatten() {
        let step = node.information.saturating_sub(table.node(ancestor).information);
        let loss = from.loss + u32::from(step);
        if loss <= limit {
            add_paths(table, HypernymPath { ancestor, loss, ..from }, limit, paths);
        }
    }
}

/// The pairs of different words at most `limit` apart, each once, with their similarity.
fn pairs_by_subsumer(mut paths: Vec<HypernymPath>, limit: u32) -> Vec<(u32, u32, f32)> {
    paths.sort_unstable();
    let mut pairs = Vec::new();
    for group in paths.chunk_by(|a, b| a.ancestor == b.ancestor) {
        for (index, a) in group.iter().enumerate() {
            let near = group[index + 1..].iter().take_while(|b| a.loss + b.loss <= limit);
            let others = near.filter(|b| b.word != a.word);
            pairs.extend(others.map(|b| (a.word.min(b.word), a.word.max(b.word), a.loss + b.loss)));
        }
    }
    pairs.sort_unstable();
    pairs.dedup_by_key(|&mut (a, b, _)| (a, b));
    let similarity = |distance: u32| 1.0 / (1.0 + distance as f32 / STEPS_PER_NAT);
    pairs.into_iter().map(|(a, b, distance)| (a, b, similarity(distance))).collect()
}

/// 1 / (1 + the Jiang-Conrath distance) of the closest senses of two English words, as nouns or as
/// verbs: 1 for synonyms, and 0 if a word is unknown or they share no ancestor.
///
/// The words may be inflected and in any case. Information content comes from WordNet's own tag
/// counts with add-one smoothing.
pub fn jiang_conrath(a: &str, b: &str) -> f32 {
    let (table, mut paths) = (Table::embedded(), Vec::new());
    for (text, word) in [a, b].into_iter().zip(0..) {
        let text = text.to_lowercase();
        let links = [Class::Noun, Class::Verb].map(|class| table.resolved(&text, class));
        for link in links.iter().flatten().filter(|link| link.relation <= Relation::Rare) {
            add_paths(
                &table,
                HypernymPath { ancestor: link.synset, loss: 0, word },
                u32::MAX,
                &mut paths,
            );
        }
    }
    pairs_by_subsumer(paths, u32::MAX).first().map_or(0.0, |&(_, _, similarity)| similarity)
}

/// The pairs of numbered lemmas whose commonest senses have a similarity of about `floor` or more.
#[cfg(feature = "tagger")]
pub(crate) fn related_pairs<'a>(
    lemmas: impl Iterator<Item = (u32, &'a str, Class)>,
    floor: f32,
) -> Vec<(u32, u32, f32)> {
    let limit = ((1.0 / floor - 1.0) * STEPS_PER_NAT).ceil() as u32;
    let (table, mut paths) = (Table::embedded(), Vec::new());
    for (word, lemma, class) in lemmas {
        for link in table.listed(lemma, class).filter(|link| link.relation == Relation::Common) {
            add_paths(
                &table,
                HypernymPath { ancestor: link.synset, loss: 0, word },
                limit,
                &mut paths,
            );
        }
    }
    pairs_by_subsumer(paths, limit)
}
