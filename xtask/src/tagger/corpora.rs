//! Reads CoNLL-U treebanks and column files of names.

use std::{ops::Range, path::Path};

use anyhow::Result;
use tidings_text::tagger::{
    EntityKind, Tag,
    training::{normalize, tokenize},
};

use crate::embedded::{files_in, read_text};

/// A treebank's line for one word.
pub(super) struct TreeWord {
    pub(super) text: String,
    pub(super) lemma: String,
    /// `None` for the tag X.
    pub(super) tag: Option<Tag>,
    pub(super) penn: String,
    /// The index of the word that this one depends on.
    pub(super) head: Option<usize>,
    pub(super) relation: String,
    pub(super) notes: String,
}

pub(super) struct Tree {
    pub(super) text: String,
    pub(super) words: Vec<TreeWord>,
}

pub(super) type Name = (Range<usize>, EntityKind);

/// Tokens, and the names among them.
#[derive(Default)]
pub(super) struct Named {
    pub(super) tokens: Vec<String>,
    pub(super) names: Vec<Name>,
}

pub(super) fn normal(token: &str) -> String {
    let mut word = String::new();
    normalize(token, &mut word);
    word
}

pub(super) fn read_trees(path: &Path) -> Result<Vec<Tree>> {
    let tree = |block: &str| Tree {
        text: block.lines().find_map(|line| line.strip_prefix("# text = ")).unwrap_or("").into(),
        words: block.lines().filter_map(tree_word).collect(),
    };
    Ok(read_text(path)?.split("\n\n").map(tree).filter(|tree| !tree.words.is_empty()).collect())
}

fn tree_word(line: &str) -> Option<TreeWord> {
    let columns: Vec<_> = line.split('\t').collect();
    let &[id, text, lemma, tag, penn, _, head, relation, _, notes] = &columns[..] else {
        return None;
    };
    id.parse::<usize>().ok()?;
    Some(TreeWord {
        text: text.into(),
        lemma: lemma.into(),
        tag: Tag::ALL.iter().copied().find(|known| known.code() == tag),
        penn: penn.into(),
        head: head.parse::<usize>().ok()?.checked_sub(1),
        relation: relation.into(),
        notes: notes.into(),
    })
}

/// Every treebank file in a folder, in the order of their names.
pub(super) fn read_tree_folder(folder: &Path) -> Result<Vec<Tree>> {
    let paths = files_in(folder, ".conllu")?;
    let files = paths.iter().map(|path| read_trees(path)).collect::<Result<Vec<_>>>()?;
    Ok(files.into_iter().flatten().collect())
}

/// Reads lines that have a token in `column` and its IOB label in the next, splitting each token as
/// the tagger would.
pub(super) fn read_names(path: &Path, column: usize) -> Result<Vec<Named>> {
    let mut sentences = vec![];
    let mut sentence = Named::default();
    for line in read_text(path)?.lines().chain([""]) {
        let mut columns = line.split_whitespace().skip(column);
        let (Some(token), Some(label)) = (columns.next(), columns.next()) else {
            sentences.push(std::mem::take(&mut sentence));
            continue;
        };
        if line.starts_with("# ") || token == "-DOCSTART-" {
            continue;
        }
        let start = sentence.tokens.len();
        sentence.tokens.extend(tokenize(token).into_iter().map(|span| token[span].to_owned()));
        let Some((position, kind)) = label.split_once('-') else { continue };
        let (kind, end) = (kind_of(kind), sentence.tokens.len());
        match sentence.names.last_mut() {
            Some((name, open)) if position == "I" && name.end == start && *open == kind => {
                name.end = end
            }
            _ => sentence.names.push((start..end, kind)),
        }
    }
    sentences.retain(|sentence| !sentence.tokens.is_empty());
    Ok(sentences)
}

/// The kind for a label of any of the corpora.
pub(super) fn kind_of(label: &str) -> EntityKind {
    match label {
        "PER" | "person" => EntityKind::Person,
        "LOC" | "location" | "place" => EntityKind::Place,
        "ORG" | "corporation" | "group" | "organization" => EntityKind::Organisation,
        _ => EntityKind::OtherName,
    }
}
