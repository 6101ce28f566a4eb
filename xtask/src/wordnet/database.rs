//! Reads WordNet's files, as its manual pages wndb(5) and senseidx(5) describe them.

use std::{
    collections::{BTreeMap, HashMap},
    path::Path,
};

use anyhow::{Context, Result};
use tidings_similarity::wordnet::table::Class;

use crate::embedded::read_text;

const FILE_NAMES: [&str; 4] = ["noun", "verb", "adj", "adv"];

pub(super) struct Pointer {
    pub(super) symbol: String,
    pub(super) target: u32,
    /// The word that it starts from, unless it holds for the whole synset.
    pub(super) word: Option<String>,
}

pub(super) struct Synset {
    pub(super) class: Class,
    pub(super) is_satellite: bool,
    pub(super) pointers: Vec<Pointer>,
}

pub(super) struct Sense {
    pub(super) class: Class,
    /// Its place among the word's senses in this class, from 1.
    pub(super) rank: u32,
    pub(super) synset: u32,
    /// How often it was tagged in WordNet's concordances.
    pub(super) count: u32,
}

pub(super) struct Database {
    /// Nouns, then verbs, adjectives and adverbs. A synset's number is its index here.
    pub(super) synsets: Vec<Synset>,
    pub(super) senses: BTreeMap<String, Vec<Sense>>,
    /// Irregular forms: the form, its class and a base form.
    pub(super) irregular: Vec<(String, Class, String)>,
}

/// From a class's index and an offset in its file to the synset's number.
type Numbers<'a> = HashMap<(usize, &'a str), u32>;

impl Database {
    pub(super) fn read(folder: &Path) -> Result<Self> {
        let read = |name: &str| read_text(&folder.join(name));
        let files = FILE_NAMES
            .iter()
            .map(|name| read(&format!("data.{name}")))
            .collect::<Result<Vec<_>>>()?;
        let lines = || {
            let lines = files
                .iter()
                .enumerate()
                .flat_map(|(class, file)| file.lines().map(move |line| (class, line)));
            lines.filter(|(_, line)| !line.starts_with(' '))
        };
        let numbers: Numbers =
            lines().map(|(class, line)| (class, line.get(..8).unwrap_or(""))).zip(0..).collect();
        let malformed = |line: &str| format!("not a line of WordNet 3.0: {line}");
        let synsets = lines()
            .map(|(class, line)| synset(class, line, &numbers).with_context(|| malformed(line)));
        let synsets = synsets.collect::<Result<_>>()?;

        let mut senses = BTreeMap::<String, Vec<Sense>>::new();
        for line in read("index.sense")?.lines() {
            let (word, sense) = sense(line, &numbers).with_context(|| malformed(line))?;
            senses.entry(word.into()).or_default().push(sense);
        }
        let mut irregular = Vec::new();
        for (name, class) in FILE_NAMES.into_iter().zip(Class::ALL) {
            for (form, bases) in
                read(&format!("{name}.exc"))?.lines().filter_map(|line| line.split_once(' '))
            {
                irregular
                    .extend(bases.split_whitespace().map(|base| (form.into(), class, base.into())));
            }
        }
        Ok(Self { synsets, senses, irregular })
    }
}

fn synset(class: usize, line: &str, numbers: &Numbers) -> Option<Synset> {
    let fields: Vec<_> = line.split(' ').collect();
    let word_count = usize::from_str_radix(fields.get(3)?, 16).ok()?;
    let (pointer_count, rest) = fields.get(4 + 2 * word_count..)?.split_first()?;
    let pointer = |&[symbol, offset, class, ends]: &[&str; 4]| {
        let class = ["n", "v", "as", "r"].iter().position(|letters| letters.contains(class))?;
        let source = usize::from_str_radix(ends.get(..2)?, 16).ok()?;
        // An adjective may carry a marker of its position: "galore(ip)".
        let word = fields.get(2 + 2 * source)?.split('(').next().filter(|_| source > 0);
        Some(Pointer {
            symbol: symbol.into(),
            target: *numbers.get(&(class, offset))?,
            word: word.map(str::to_lowercase),
        })
    };
    let pointers = rest.as_chunks().0.iter().take(pointer_count.parse().ok()?).map(pointer);
    Some(Synset {
        class: Class::ALL[class],
        is_satellite: fields[2] == "s",
        pointers: pointers.collect::<Option<_>>()?,
    })
}

fn sense<'a>(line: &'a str, numbers: &Numbers) -> Option<(&'a str, Sense)> {
    let (word, rest) = line.split_once('%')?;
    let &[key, offset, rank, count] = &rest.split(' ').collect::<Vec<_>>()[..] else { return None };
    let class =
        ["1", "2", "35", "4"].iter().position(|digits| key.starts_with(|c| digits.contains(c)))?;
    let synset = *numbers.get(&(class, offset))?;
    Some((
        word,
        Sense {
            class: Class::ALL[class],
            rank: rank.parse().ok()?,
            synset,
            count: count.parse().ok()?,
        },
    ))
}
