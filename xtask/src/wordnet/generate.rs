//! Works out information content, and each word's commonest senses with their neighbours.

use std::collections::{BTreeMap, BTreeSet};

use tidings_similarity::wordnet::table::{Class, Link, Node, Relation, STEPS_PER_NAT, build};

use super::database::{Database, Sense};

/// At most this many senses of a word in one class are common.
const COMMON_RANKS: u32 = 4;

/// A sense after the first is common if it has one in this many of the word's uses, each count
/// raised by one. A starting value, not tuned.
const COMMON_ONE_IN: u32 = 16;

/// A hypernym this close says nearly the same. Set on SimLex-999.
const CLOSE_NATS: f32 = 2.0;

pub(super) fn table(database: &Database) -> Vec<u8> {
    let nodes = nodes(database);
    let single = database.senses.iter().filter(|(word, _)| !word.contains('_'));
    let lemmas: BTreeMap<_, _> = single
        .map(|(word, senses)| (word.clone(), links(database, &nodes, word, senses)))
        .collect();
    let mut words = lemmas.clone();
    for (form, class, base) in &database.irregular {
        let inherited = lemmas.get(base).into_iter().flatten().filter(|link| link.class == *class);
        inherited.for_each(|link| words.entry(form.clone()).or_default().push(*link));
    }
    for links in words.values_mut() {
        links.sort();
        links.dedup();
    }
    build(&words, &nodes)
}

fn links(database: &Database, nodes: &[Node], word: &str, senses: &[Sense]) -> Vec<Link> {
    let uses: u32 = senses.iter().map(|sense| sense.count + 1).sum();
    let pointers = |synset: u32, symbols: &'static [&str]| {
        let all = database.synsets[synset as usize].pointers.iter();
        all.filter(move |pointer| symbols.contains(&&*pointer.symbol))
    };
    let mut links = Vec::new();
    for &Sense { class, rank, synset, count } in senses {
        let mut link = |relation, synset| links.push(Link { class, relation, synset });
        if rank > COMMON_RANKS || rank > 1 && (count + 1) * COMMON_ONE_IN < uses {
            link(Relation::Rare, synset);
            continue;
        }
        link(Relation::Common, synset);
        // Derived forms, what an adjective or adverb pertains to, and what a verb brings about.
        let derived =
            pointers(synset, &["+", "\\"]).filter(|pointer| pointer.word.as_deref() == Some(word));
        let results = pointers(synset, &[">"]);
        derived.chain(results).for_each(|pointer| link(Relation::Near, pointer.target));
        if let Some(node) = nodes.get(synset as usize) {
            let is_close = |parent: &u32| {
                let gap = node.information.saturating_sub(nodes[*parent as usize].information);
                f32::from(gap) <= CLOSE_NATS * STEPS_PER_NAT
            };
            let parents = node.parents.into_iter().flatten().filter(is_close);
            parents.for_each(|parent| link(Relation::Near, parent));
        }
        let is_satellite = database.synsets[synset as usize].is_satellite;
        let head = pointers(synset, &["&"]).find(|_| is_satellite).map(|pointer| pointer.target);
        head.into_iter().for_each(|head| link(Relation::Near, head));
        pointers(head.unwrap_or(synset), &["!"])
            .for_each(|pointer| link(Relation::Opposite, pointer.target));
    }
    links
}

fn nodes(database: &Database) -> Vec<Node> {
    let taxonomy = database.synsets.iter().take_while(|synset| synset.class <= Class::Verb);
    let mut nodes: Vec<_> = (taxonomy.clone())
        .map(|synset| {
            let hypernyms =
                synset.pointers.iter().filter(|pointer| pointer.symbol.starts_with('@'));
            let mut parents = hypernyms.map(|pointer| pointer.target);
            Node { information: 0, parents: [parents.next(), parents.next()] }
        })
        .collect();
    // Some releases hold a cycle of hypernyms, which a reader would climb for ever.
    for synset in 0..nodes.len() {
        for slot in 0..2 {
            let loops = |parent: &mut u32| ancestors(&nodes, *parent).contains(&(synset as u32));
            let mut parent = nodes[synset].parents[slot];
            parent.take_if(loops);
            nodes[synset].parents[slot] = parent;
        }
    }
    let mut own = vec![1_u32; database.synsets.len()];
    for sense in database.senses.values().flatten() {
        own[sense.synset as usize] += sense.count;
    }
    let (mut below, mut totals) = (vec![0; nodes.len()], [0; 2]);
    for ((synset, number), count) in taxonomy.clone().zip(0..).zip(own) {
        totals[synset.class as usize] += count;
        ancestors(&nodes, number)
            .into_iter()
            .for_each(|ancestor| below[ancestor as usize] += count);
    }
    for ((node, synset), count) in nodes.iter_mut().zip(taxonomy).zip(below) {
        let nats = (f64::from(totals[synset.class as usize]) / f64::from(count)).ln();
        node.information = (nats * f64::from(STEPS_PER_NAT)).round() as u16;
    }
    nodes
}

/// A synset and all those above it.
fn ancestors(nodes: &[Node], synset: u32) -> BTreeSet<u32> {
    let (mut found, mut waiting) = (BTreeSet::new(), vec![synset]);
    while let Some(synset) = waiting.pop() {
        if found.insert(synset) {
            waiting.extend(nodes[synset as usize].parents.into_iter().flatten());
        }
    }
    found
}
