//! What stands in and around an article without being part of it, and that Readability keeps.

use dom_query::{Document as Tree, NodeRef};

use crate::markup::{self, Block};

/// Words of a class or id that mark furniture. From common naming, checked on the tuning half of
/// the benchmark's pages.
#[rustfmt::skip]
const MARKS: &[&str] = &[
    "ad", "ads", "advert", "advertisement", "breadcrumb", "breadcrumbs", "byline", "caption",
    "consent", "cookie", "copyright", "credit", "credits", "editsection", "newsletter", "promo",
    "recommended", "related", "share", "sharing", "signup", "subscribe", "subscription", "tags",
    "timestamp",
];

/// Removes furniture before the article is sought.
pub(super) fn remove(tree: &Tree) {
    let Some(body) = tree.body() else { return };
    tree.select("style, svg, script:not([type*='ld+json']), sup.reference").remove();
    // A wrapper of the whole article may have such a class too, as in "has-ads".
    let Some(most) = prose_length(&body).checked_sub(1).map(|length| length / 4) else { return };
    let mut pending = body.element_children();
    while let Some(element) = pending.pop() {
        if is_marked(&element) && prose_length(&element) <= most && !is_within_sentence(&element) {
            element.remove_from_parent();
        } else {
            pending.extend(element.element_children());
        }
    }
}

fn is_marked(element: &NodeRef<'_>) -> bool {
    let has_mark = |names: &str| {
        let names = names.split_whitespace();
        // WordPress turns a post's own tags and categories into classes.
        let names =
            names.filter(|name| !name.starts_with("tag-") && !name.starts_with("category-"));
        names.flat_map(words).any(|word| MARKS.iter().any(|mark| mark.eq_ignore_ascii_case(word)))
    };
    element.has_name("nav")
        || element.class().into_iter().chain(element.id_attr()).any(|n| has_mark(&n))
}

/// The words of `photo-credit`, `photo_credit` or `photoCredit`.
fn words(name: &str) -> impl Iterator<Item = &str> {
    let joined = |a: &u8, b: &u8| {
        a.is_ascii_alphanumeric()
            && b.is_ascii_alphanumeric()
            && !(a.is_ascii_lowercase() && b.is_ascii_uppercase())
    };
    name.as_bytes().chunk_by(joined).filter_map(|word| str::from_utf8(word).ok())
}

/// Whether it is a link or other phrase with words of the same paragraph before it.
fn is_within_sentence(element: &NodeRef<'_>) -> bool {
    ["a", "span", "em", "strong"].iter().any(|name| element.has_name(name))
        && element.prev_sibling().is_some_and(|before| before.is_nonempty_text())
}

/// The bytes in runs of text long enough to be prose, not labels.
fn prose_length(element: &NodeRef<'_>) -> usize {
    let runs = element.descendants_it().filter(|node| node.is_text());
    let runs = runs.filter(|run| !run.parent().is_some_and(|parent| parent.has_name("script")));
    runs.map(|run| run.text().trim().len()).filter(|&length| length > 40).sum()
}

/// Removes the title, links to other pages and leftover labels from the article's blocks.
pub(super) fn trim(blocks: &mut Vec<Block>, title: &str) {
    let is_link = |block: &Block| block.linked * 10 > block.text.len() * 8;
    let is_label = |block: &Block| {
        ["advertisement", "advert", "ad", "photo"]
            .iter()
            .any(|l| markup::same_words(&block.text, l))
    };
    // Stripped once, not for each block.
    let title = &title.replace(|c: char| !c.is_alphanumeric(), "");
    let is_furniture = |b: &Block| is_link(b) || is_label(b) || markup::same_words(&b.text, title);
    if !blocks.iter().all(is_furniture) {
        blocks.retain(|block| !is_furniture(block));
    }
    // A heading at the end led something that was removed.
    while blocks.len() > 1 && blocks.pop_if(|block| block.heading.is_some()).is_some() {}
}
