//! Which different terms are alike: short forms of names, and neighbours in WordNet.

use super::{parameters::TermType, vocabulary::Vocabulary};

/// Two terms of one type, and their similarity.
pub(super) type Pair = (u32, u32, f32);

/// Longer runs of capitalised words are headings or lists, and have no short forms.
const LONGEST_NAME: usize = 8;

/// The type of each term, and the related pairs in no particular order.
pub(super) fn relate(vocabulary: &Vocabulary, floor: f32) -> (Vec<TermType>, Vec<Pair>) {
    let mut types = vocabulary.types();
    let mut pairs = short_forms(vocabulary, &mut types);
    pairs.extend(neighbours(vocabulary, &types, floor));
    (types, pairs)
}

/// Pairs "George W. Bush" with "George Bush" and "Bush", and "Airbus Industrie" with "Airbus".
fn short_forms(vocabulary: &Vocabulary, types: &mut [TermType]) -> Vec<Pair> {
    let id = |spelling: &str| vocabulary.spelled.get(spelling).copied();
    let (mut pairs, mut surnames) = (Vec::new(), Vec::new());
    for (name, &long) in vocabulary.spelled.iter().filter(|&(_, &id)| types[id as usize].is_name())
    {
        let spaces: Vec<_> = name.match_indices(' ').map(|(index, _)| index).collect();
        let (Some(&first), Some(&last)) = (spaces.first(), spaces.last()) else { continue };
        let shorts = match types[long as usize] {
            _ if spaces.len() >= LONGEST_NAME => continue,
            // "New Mexico" is not "Mexico".
            TermType::Place => continue,
            TermType::Person => {
                surnames.extend(id(&name[last + 1..]).filter(|&id| types[id as usize].is_name()));
                let ends = spaces.iter().map(|&space| id(&name[space + 1..]));
                ends.chain([id(&[&name[..first], &name[last..]].concat())]).collect::<Vec<_>>()
            }
            _ => spaces
                .iter()
                .flat_map(|&space| [id(&name[..space]), id(&name[space + 1..])])
                .collect(),
        };
        pairs.extend(
            shorts
                .into_iter()
                .flatten()
                .filter(|&short| short != long)
                .map(|short| (short, long, 1.0)),
        );
    }
    // The tagger is surer of a full name than of a surname alone.
    surnames.into_iter().for_each(|surname| types[surname as usize] = TermType::Person);
    pairs.retain(|&(short, long, _)| types[short as usize] == types[long as usize]);
    pairs
}

#[cfg(all(feature = "tagger", feature = "wordnet"))]
fn neighbours(vocabulary: &Vocabulary, types: &[TermType], floor: f32) -> Vec<Pair> {
    use crate::wordnet::{related_pairs, table::Class};

    let lemmas = vocabulary.spelled.iter().filter_map(|(lemma, &id)| match types[id as usize] {
        TermType::Noun => Some((id, lemma.as_str(), Class::Noun)),
        TermType::Verb => Some((id, lemma.as_str(), Class::Verb)),
        _ => None,
    });
    if floor > 1.0 { Vec::new() } else { related_pairs(lemmas, floor) }
}

#[cfg(not(all(feature = "tagger", feature = "wordnet")))]
fn neighbours(_: &Vocabulary, _: &[TermType], _: f32) -> Vec<Pair> {
    Vec::new()
}
