//! What stands in and around an article without being part of it, and that Readability keeps.

use dom_query::{Document as Tree, NodeRef};
use tidings_text::{BlockKind, has_price};

use crate::paragraph::{Paragraph, same_words};

/// Words of a class or id that mark furniture. From common naming, checked on the tuning half of
/// the benchmark's pages.
#[rustfmt::skip]
const MARKS: &[&str] = &[
    "ad", "ads", "advert", "advertisement", "breadcrumb", "breadcrumbs", "byline", "caption",
    "consent", "cookie", "copyright", "credit", "credits", "editsection", "newsletter", "promo",
    "recommended", "related", "share", "sharing", "signup", "subscribe", "subscription", "tags",
    "timestamp",
];

const CALLOUTS: &[&str] =
    &["admonition", "alert", "callout", "caution", "danger", "important", "note", "tip", "warning"];

const WALLS: &[&str] = &["barrier", "gate", "paywall", "regwall", "upsell", "wall"];

/// Removes furniture before the article is sought.
pub(super) fn remove(tree: &Tree) {
    let Some(body) = tree.body() else { return };
    tree.select("style, svg, script:not([type*='ld+json']), sup.reference").remove();
    tree.select("body > main ~ footer").remove();
    tree.select("h2[id], h3[id], h4[id], section[id], div[id]")
        .nodes()
        .iter()
        .for_each(drop_anchor);
    // Manuals set their warnings aside, and they are content.
    let is_callout = |aside: &&NodeRef<'_>| {
        has_word(aside, CALLOUTS) || aside.attr("role").as_deref() == Some("note")
    };
    tree.select(":is(main, article) aside")
        .nodes()
        .iter()
        .filter(is_callout)
        .for_each(|aside| aside.rename("div"));
    let is_pitch = |element: &&NodeRef<'_>| has_word(element, WALLS) && is_pitch(element);
    tree.select("div, section, aside")
        .nodes()
        .iter()
        .filter(is_pitch)
        .for_each(NodeRef::remove_from_parent);
    // A wrapper of the whole article may have such a class too, as in "has-ads".
    let Some(most) = prose_length(&body).checked_sub(1).map(|length| length / 4) else { return };
    let (whole, mut pending) = (own_length(&body), body.element_children());
    while let Some(element) = pending.pop() {
        let is_marked = element.has_name("nav") || has_word(&element, MARKS) && !has_data(&element);
        // The cards of a price list have little prose, and may be "subscription-plans".
        let is_minor = || {
            element.has_name("nav") || own_length(&element) * 4 <= whole || !has_heading(&element)
        };
        if is_marked
            && prose_length(&element) <= most
            && !is_within_sentence(&element)
            && is_minor()
        {
            element.remove_from_parent();
        } else {
            pending.extend(element.element_children());
        }
    }
}

/// Drops an id that only repeats its section's heading, as `cookies` does in a privacy policy.
fn drop_anchor(element: &NodeRef<'_>) {
    let heading =
        [Some(*element), element.first_element_child()].into_iter().flatten().find(is_subheading);
    let Some((heading, id)) = heading.zip(element.id_attr()) else { return };
    let heading = heading.text().to_lowercase();
    if !is_discussion(element) && words(&id).all(|word| heading.contains(&word.to_lowercase())) {
        element.remove_attr("id");
    }
}

/// Whether a paywall's element asks the reader to pay or sign in. Many hold the article itself.
fn is_pitch(element: &NodeRef<'_>) -> bool {
    /// The bytes of prose in the longest pitch.
    const LONGEST: usize = 900;
    #[rustfmt::skip]
    const CALLS: &[&str] = &[
        "subscri", "sign in", "log in", "sign up", "a member", "abonn", "anmeld", "suscr", "assin", "abbona",
    ];
    prose_length(element) <= LONGEST && {
        let text = element.text().to_lowercase();
        CALLS.iter().any(|call| text.contains(call))
    }
}

/// Whether it is or holds a table with a header, which is content whatever its class.
fn has_data(element: &NodeRef<'_>) -> bool {
    element.descendants_it().any(|node| node.has_name("th"))
}

pub(super) fn is_discussion(element: &NodeRef<'_>) -> bool {
    !element.has_name("body")
        && has_word(element, &["comment", "comments", "replies", "discussion"])
}

/// Whether its class or id has one of these words.
fn has_word(element: &NodeRef<'_>, marks: &[&str]) -> bool {
    let has_mark = |names: &str| {
        let names = names.split_whitespace();
        // WordPress turns a post's own tags and categories into classes.
        let names =
            names.filter(|name| !name.starts_with("tag-") && !name.starts_with("category-"));
        names.flat_map(words).any(|word| marks.iter().any(|mark| mark.eq_ignore_ascii_case(word)))
    };
    element.class().into_iter().chain(element.id_attr()).any(|n| has_mark(&n))
}

/// The words of `photo-credit`, `photo_credit` or `photoCredit`.
fn words(name: &str) -> impl Iterator<Item = &str> {
    let joined = |a: &u8, b: &u8| {
        a.is_ascii_alphanumeric()
            && b.is_ascii_alphanumeric()
            && !(a.is_ascii_lowercase() && b.is_ascii_uppercase())
    };
    name.as_bytes()
        .chunk_by(joined)
        .filter(|word| word[0].is_ascii_alphanumeric())
        .filter_map(|word| str::from_utf8(word).ok())
}

/// Whether it is a link or other phrase with words of the same paragraph before it.
fn is_within_sentence(element: &NodeRef<'_>) -> bool {
    ["a", "span", "em", "strong"].iter().any(|name| element.has_name(name))
        && element.prev_sibling().is_some_and(|before| before.is_nonempty_text())
}

/// The bytes in runs of text long enough to be prose, not labels.
pub(super) fn prose_length(element: &NodeRef<'_>) -> usize {
    let runs = element.descendants_it().filter(|node| node.is_text());
    let runs = runs.filter(|run| !run.parent().is_some_and(|parent| parent.has_name("script")));
    runs.map(|run| run.text().trim().len()).filter(|&length| length > 40).sum()
}

/// The bytes of text that are no link's.
fn own_length(element: &NodeRef<'_>) -> usize {
    let is_own =
        |run: &NodeRef<'_>| !run.parent().is_some_and(|p| p.has_name("a") || p.has_name("script"));
    let runs = element.descendants_it().filter(|node| node.is_text() && is_own(node));
    runs.map(|run| run.text().trim().len()).sum()
}

fn has_heading(element: &NodeRef<'_>) -> bool {
    element.descendants_it().any(|node| is_subheading(&node))
}

fn is_subheading(node: &NodeRef<'_>) -> bool {
    ["h2", "h3", "h4"].iter().any(|name| node.has_name(name))
}

/// Whether it is little but a link. The names of columns are often links that sort them.
pub(super) fn is_link(paragraph: &Paragraph) -> bool {
    paragraph.linked * 10 > paragraph.text.len() * 8 && paragraph.kind != Some(BlockKind::Columns)
}

/// Whether it is a short line with a price, as in a cart's form or on a menu.
pub(super) fn is_price(Paragraph { text, .. }: &Paragraph) -> bool {
    const LONGEST: usize = 80;
    text.len() < LONGEST && has_price(text)
}

/// Removes the title, links to other pages and leftover labels from the article's blocks. In a
/// listing, a heading, item, row or price is content even if it is a link.
pub(super) fn trim(blocks: &mut Vec<Paragraph>, title: &str, is_listing: bool) {
    let is_label = |block: &Paragraph| {
        ["advertisement", "advert", "ad", "photo"].iter().any(|l| same_words(&block.text, l))
    };
    // Stripped once, not for each block.
    let title = &title.replace(|c: char| !c.is_alphanumeric(), "");
    let is_furniture = |b: &Paragraph| {
        is_link(b) && !(is_listing && (b.kind.is_some() || is_price(b)))
            || is_label(b)
            || same_words(&b.text, title)
    };
    if !blocks.iter().all(is_furniture) {
        blocks.retain(|block| !is_furniture(block));
    }
    // A heading at the end led something that was removed.
    while !is_listing && blocks.len() > 1 && blocks.pop_if(|block| block.is_heading()).is_some() {}
}
