//! The layout of the embedded table, shared with its generator. Not part of the stable API.

use std::collections::BTreeMap;

use tidings_text::tables::{
    ADJECTIVE_ENDINGS, Ending, NOUN_ENDINGS, VERB_ENDINGS, WordTable, base_forms, join_sections,
    split_sections,
};

/// From a word to the index of its first link (high 20 bits) and the number of its links (low 8).
type Words<'a> = WordTable<'a, 7, 28>;

/// Steps in one nat of information content.
pub const STEPS_PER_NAT: f32 = 2048.0;

static EMBEDDED: &[u8] = include_bytes!("../../data/wordnet.bin");

/// WordNet's parts of speech.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Class {
    /// Nouns.
    Noun,
    /// Verbs.
    Verb,
    /// Adjectives.
    Adjective,
    /// Adverbs.
    Adverb,
}

impl Class {
    /// Every class, in order of declaration.
    pub const ALL: [Self; 4] = [Self::Noun, Self::Verb, Self::Adjective, Self::Adverb];

    fn endings(self) -> &'static [Ending] {
        [NOUN_ENDINGS, VERB_ENDINGS, ADJECTIVE_ENDINGS, &[]][self as usize]
    }
}

/// What a synset is to a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Relation {
    /// One of its commonest senses.
    Common,
    /// Any other of its senses.
    Rare,
    /// Derived from a common sense, just above it, or the head of its adjective cluster.
    Near,
    /// The opposite of a common sense.
    Opposite,
}

/// A synset that a word leads to when it is used in one class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Link {
    /// The class of the word.
    pub class: Class,
    /// What the synset is to the word.
    pub relation: Relation,
    /// The synset's number.
    pub synset: u32,
}

impl Link {
    fn pack(&self) -> [u8; 3] {
        pack(self.synset << 4 | (self.class as u32) << 2 | self.relation as u32)
    }

    fn unpack(bytes: &[u8; 3]) -> Self {
        use Relation::{Common, Near, Opposite, Rare};
        let bits = unpack(bytes);
        Self {
            class: Class::ALL[bits as usize >> 2 & 3],
            relation: [Common, Rare, Near, Opposite][bits as usize & 3],
            synset: bits >> 4,
        }
    }
}

/// A noun's or verb's synset in the taxonomy.
#[derive(Clone, Copy, Debug, Default)]
pub struct Node {
    /// Its information content, in steps of 1 / [`STEPS_PER_NAT`].
    pub information: u16,
    /// Up to two hypernyms.
    pub parents: [Option<u32>; 2],
}

fn pack(number: u32) -> [u8; 3] {
    let [a, b, c, _] = number.to_le_bytes();
    [a, b, c]
}

fn unpack(&[a, b, c]: &[u8; 3]) -> u32 {
    u32::from_le_bytes([a, b, c, 0])
}

/// Lays out words with their links, and the nodes in order of their synsets' numbers.
pub fn build(words: &BTreeMap<String, Vec<Link>>, nodes: &[Node]) -> Vec<u8> {
    let (mut entries, mut links) = (BTreeMap::new(), Vec::new());
    for (word, own) in words {
        let own = &own[..own.len().min(255)];
        entries.insert(word.clone(), (links.len() << 8 | own.len()) as u64);
        links.extend(own.iter().map(Link::pack));
    }
    let node_bytes = |node: &Node| {
        let parents = node.parents.map(|parent| pack(parent.map_or(0, |parent| parent + 1)));
        [&node.information.to_le_bytes(), parents.as_flattened()].concat()
    };
    let nodes: Vec<u8> = nodes.iter().flat_map(node_bytes).collect();
    join_sections(&[&Words::build(&entries), links.as_flattened(), &nodes])
}

#[derive(Clone, Copy)]
pub(super) struct Table {
    words: Words<'static>,
    links: &'static [[u8; 3]],
    nodes: &'static [[u8; 8]],
}

impl Table {
    pub(super) fn embedded() -> Self {
        let [words, links, nodes] = split_sections(EMBEDDED);
        Self { words: Words::new(words), links: links.as_chunks().0, nodes: nodes.as_chunks().0 }
    }

    /// The links of a lemma or an irregular form in one class.
    pub(super) fn listed(&self, word: &str, class: Class) -> impl Iterator<Item = Link> + use<> {
        let entry = self.words.get(word).unwrap_or(0) as usize;
        let links = self.links.get(entry >> 8..(entry >> 8) + (entry & 255)).unwrap_or_default();
        links.iter().map(Link::unpack).filter(move |link| link.class == class)
    }

    /// The links of any lower-case form in one class: its own, and those of its regular base form.
    pub(super) fn resolved(&self, word: &str, class: Class) -> Vec<Link> {
        let mut links: Vec<_> = self.listed(word, class).collect();
        // A verb that is listed is not also a regular form: "seed" is not from "see".
        if class == Class::Noun || links.is_empty() {
            let mut bases = base_forms(word, class.endings())
                .filter(|base| base.len() > 2 || class == Class::Verb);
            let base = bases.find(|base| self.listed(base, class).next().is_some());
            links.extend(base.iter().flat_map(|base| self.listed(base, class)));
        }
        links
    }

    pub(super) fn node(&self, synset: u32) -> Node {
        let Some(&[low, high, a, b, c, d, e, f]) = self.nodes.get(synset as usize) else {
            return Node::default();
        };
        let parents = [[a, b, c], [d, e, f]].map(|parent| unpack(&parent).checked_sub(1));
        Node { information: u16::from_le_bytes([low, high]), parents }
    }
}
