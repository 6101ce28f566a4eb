//! What Readability would lose: the rest of a split article, tables, and pages that are no article.

use std::{
    collections::{HashMap, HashSet},
    hash::{DefaultHasher, Hash, Hasher},
};

use dom_query::{Document as Tree, NodeRef};
use tidings_text::BlockKind;

use super::furniture::{is_discussion, is_link, is_price};
use crate::{markup, paragraph::Paragraph};

/// A paragraph of fewer bytes is a label or a caption as often as it is prose.
const SHORTEST_PROSE: usize = 80;

/// With fewer bytes of prose, Readability does not trust its own choice.
const SHORTEST_ARTICLE: usize = 500;

/// The element that the page marks as its content.
pub(super) fn main(tree: &Tree) -> Option<NodeRef<'_>> {
    ["article:has(h1)", "main, [role=main]", "article"].into_iter().find_map(|selector| {
        let found = tree.select(selector);
        found.nodes().first().copied().filter(|_| found.length() == 1)
    })
}

/// Where most of the prose stands in several containers of one kind, as around adverts, takes
/// the containers away. Readability would choose one of them.
pub(super) fn join_parts(main: &NodeRef<'_>) {
    // By the names and classes on the way down to them: the bytes of prose, and its parents.
    let mut kinds: HashMap<u64, (usize, Vec<NodeRef<'_>>)> = HashMap::new();
    let mut pending = vec![(*main, 0)];
    while let Some((parent, path)) = pending.pop() {
        for child in parent.children_it(true).filter(NodeRef::is_element) {
            if child.has_name("p") {
                let length = child.text().trim().len();
                if length >= SHORTEST_PROSE / 2 {
                    let (bytes, parents) = kinds.entry(path).or_default();
                    *bytes += length;
                    parents
                        .extend(parents.last().is_none_or(|p| p.id != parent.id).then_some(parent));
                }
            } else if (child.has_name("div") || child.has_name("section")) && !is_discussion(&child)
            {
                let mut hasher = DefaultHasher::new();
                // Further classes mark the first part, the last or a wide one.
                (path, child.class().as_deref().and_then(|c| c.split_whitespace().next()))
                    .hash(&mut hasher);
                pending.push((child, hasher.finish()));
            }
        }
    }
    let total: usize = kinds.values().map(|kind| kind.0).sum();
    let Some((_, mut parts)) = kinds.into_values().find(|kind| kind.0 * 2 > total) else { return };
    while parts.len() > 1 {
        let mut outer: Vec<NodeRef<'_>> = parts.iter().filter_map(NodeRef::parent).collect();
        outer.dedup_by_key(|parent| parent.id);
        for part in parts {
            part.children().iter().for_each(|child| part.insert_before(child));
            part.remove_from_parent();
        }
        parts = outer;
    }
}

/// All that the page shows in its content, or else outside its header, footer and sidebars.
pub(super) fn paragraphs(tree: &Tree, main: Option<NodeRef<'_>>) -> Vec<Paragraph> {
    let is_outside = |tag: &markup::Tag| {
        let has =
            |name, value| tag.attribute(name).is_some_and(|v| v.replace(' ', "").contains(value));
        matches!(&*tag.name, "aside" | "footer" | "dialog" | "nav")
            || tag.name == "header" && main.is_none()
            || tag.attribute("hidden").is_some()
            || has("style", "display:none")
            || ["id", "class"].into_iter().any(|name| has(name, "footer") || has(name, "sidebar"))
    };
    let html = main.or_else(|| tree.body()).map(|element| element.inner_html());
    markup::paragraphs(&html.unwrap_or_default(), is_outside)
}

/// Whether `all` of a page is its content, since it is mostly neither prose nor links, as a price
/// list or a changelog is, or since it is too short for Readability to find.
pub(super) fn is_listing(all: &[Paragraph], article: &[Paragraph], is_main: bool) -> bool {
    let bytes = |paragraphs: &[Paragraph], wanted: fn(&Paragraph) -> bool| {
        paragraphs.iter().filter(|p| wanted(p)).map(|p| p.text.len()).sum::<usize>()
    };
    let is_prose =
        |p: &Paragraph| p.kind.is_none() && p.text.len() >= SHORTEST_PROSE && !is_link(p);
    let (prose, links, whole) = (bytes(all, is_prose), bytes(all, is_link), bytes(all, |_| true));
    let found = bytes(article, |_| true);
    let (holds_article, is_short) = (whole * 10 >= found * 9, found < SHORTEST_ARTICLE);
    let is_sparse =
        prose * 2 < whole - links || prose < SHORTEST_ARTICLE && prose * 4 < (whole - links) * 3;
    // Where the content is a word or two, as "Sold out", Readability prefers the footer.
    let strays = || {
        is_short
            && all.iter().any(|own| !own.is_heading())
            && article
                .iter()
                .all(|found| found.is_heading() || all.iter().all(|own| own.text != found.text))
    };
    // Jobs and wares are links, and nothing else is there to read.
    let is_index =
        is_main && prose < 2 * SHORTEST_PROSE && links * 3 > whole && (holds_article || is_short);
    let has_few_links = links * if is_main { 3 } else { 10 } < whole;
    is_index || has_few_links && (holds_article && is_sparse || is_main && strays())
}

/// The `article` with the tables, lists and short sections of `all` that it lacks.
pub(super) fn complete(
    article: Vec<Paragraph>,
    all: Vec<Paragraph>,
    is_main: bool,
) -> Vec<Paragraph> {
    let mut places: HashMap<&str, Vec<usize>> = HashMap::new();
    for (place, paragraph) in article.iter().enumerate().rev() {
        places.entry(&paragraph.text).or_default().push(place);
    }
    // For each paragraph of the article, those that are put back after it.
    let mut lost: Vec<Vec<Paragraph>> = vec![Vec::new(); article.len()];
    let (mut last, mut headings, mut in_section) = (None, Vec::new(), false);
    let kept: HashSet<&str> = places.keys().copied().collect();
    let end = all.iter().rposition(|paragraph| kept.contains(&*paragraph.text)).unwrap_or(0);
    for (index, paragraph) in all.into_iter().enumerate() {
        let is_content = match paragraph.kind {
            None | Some(BlockKind::Item { .. })
                if is_main && paragraph.linked == 0 && is_price(&paragraph) =>
            {
                true
            }
            Some(BlockKind::Row | BlockKind::Columns | BlockKind::Code) => is_main || index < end,
            Some(BlockKind::Item { .. }) => {
                is_main && index < end && paragraph.linked * 2 < paragraph.text.len()
            }
            // A short section of a policy, with its heading.
            None => {
                is_main
                    && in_section
                    && paragraph.linked * 2 < paragraph.text.len()
                    && paragraph.text.ends_with(['.', '。'])
            }
            _ => false,
        };
        if let Some(place) = places.get_mut(&*paragraph.text).and_then(Vec::pop) {
            (last, in_section) = (Some(place), paragraph.is_heading());
            headings.clear();
        } else if let Some(last) = last.filter(|_| is_content) {
            lost[last].extend(headings.drain(..).chain([paragraph]));
        } else if paragraph.kind.is_some_and(BlockKind::is_heading) {
            in_section = paragraph.linked == 0;
            headings = vec![paragraph];
        } else {
            in_section = false;
            headings.clear();
        }
    }
    article.into_iter().zip(lost).flat_map(|(kept, lost)| [kept].into_iter().chain(lost)).collect()
}
