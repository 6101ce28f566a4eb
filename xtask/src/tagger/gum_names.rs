//! Cuts names out of GUM's mentions, which are whole noun phrases and may nest.

use std::ops::Range;

use tidings_text::tagger::{EntityKind, Tag};

use super::corpora::{Name, Named, Tree, TreeWord, kind_of};

pub(super) fn names(tree: &Tree) -> Named {
    let mut mentions = mentions(&tree.words);
    mentions.sort_by_key(|(range, _)| std::cmp::Reverse(range.len()));
    let mut names: Vec<Name> = Vec::new();
    for (mention, label) in mentions.into_iter().filter(|(_, label)| *label != "time") {
        let kind = kind_of(label);
        let Some(name) = name_in(&tree.words, mention, kind) else { continue };
        if names.iter().all(|(other, _)| other.end <= name.start || name.end <= other.start) {
            names.push((name, kind));
        }
    }
    Named { tokens: tree.words.iter().map(|word| word.text.clone()).collect(), names }
}

/// Reads brackets such as `Entity=(4-place-new(5-person-new)` and `Entity=4)`.
fn mentions(words: &[TreeWord]) -> Vec<(Range<usize>, &str)> {
    let (mut open, mut closed) = (Vec::new(), Vec::new());
    for (index, word) in words.iter().enumerate() {
        let brackets = word.notes.split('|').find_map(|note| note.strip_prefix("Entity="));
        for piece in brackets.unwrap_or("").split_inclusive(')') {
            for opening in piece.split('(').skip(1) {
                open.push((index, opening.split('-').nth(1).unwrap_or("")));
            }
            if piece.ends_with(')') {
                closed.extend(open.pop().map(|(start, label)| (start..index + 1, label)));
            }
        }
    }
    closed
}

/// The capitalised words around a mention's head, if that is a proper noun.
fn name_in(words: &[TreeWord], mention: Range<usize>, kind: EntityKind) -> Option<Range<usize>> {
    let is_head = |index: &usize| {
        words[*index].tag != Some(Tag::Punctuation)
            && words[*index].head.is_none_or(|head| !mention.contains(&head))
    };
    let head =
        mention.clone().find(is_head).filter(|&head| words[head].tag == Some(Tag::ProperNoun))?;
    let is_capitalised = |index: &usize| {
        words[*index].text.starts_with(char::is_uppercase)
            && words[*index].tag != Some(Tag::Determiner)
    };
    let belongs = |index: &usize| {
        let word = &words[*index];
        match kind {
            EntityKind::Person => {
                word.text == "-"
                    || word.head == Some(head)
                        && matches!(&*word.relation, "flat" | "compound")
                        && *index > head
            }
            _ => is_capitalised(index) || matches!(&*word.text, "of" | "for" | "-" | "&" | "the"),
        }
    };
    let start = (mention.start..head).rev().take_while(belongs).filter(is_capitalised).last();
    let end = (head + 1..mention.end).take_while(belongs).filter(is_capitalised).last();
    Some(start.unwrap_or(head)..end.unwrap_or(head) + 1)
}
