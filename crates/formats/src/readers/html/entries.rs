//! The dated entries of a live blog or a status page.

use std::collections::{HashMap, HashSet};

use dom_query::{Document as Tree, NodeRef};
use tidings_text::{Date, Document};

use super::furniture::{is_discussion, is_link, prose_length};
use crate::{dates, markup, paragraph};

/// Two dated pieces are more often an article and its update.
const FEWEST: usize = 3;
/// How many levels above its time an entry's element may be.
const REACH: usize = 6;

/// Takes the entries out of the page, if like elements, each with its own time of day, hold most
/// of its prose. Each has its time for an id.
pub(super) fn take(tree: &Tree) -> Vec<Document> {
    let mut lists: HashMap<_, Vec<(NodeRef<'_>, Date)>> = HashMap::new();
    let mut seen = HashSet::new();
    for time in tree.select("time[datetime*=':']").nodes() {
        let Some(date) = time.attr("datetime").and_then(|date| dates::lenient(&date)) else {
            continue;
        };
        for element in time.ancestors_it(Some(REACH)).filter(|element| seen.insert(element.id)) {
            let list =
                (element.parent().map(|parent| parent.id), element.node_name().map(String::from));
            lists.entry(list).or_default().push((element, date));
        }
    }
    lists.retain(|_, list| list.len() >= FEWEST && list.iter().any(|entry| entry.1 != list[0].1));
    let weight =
        |list: &[(NodeRef<'_>, Date)]| list.iter().map(|e| prose_length(&e.0)).sum::<usize>();
    let weighed = lists.into_values().map(|list| (weight(&list), list));
    let Some((weight, list)) = weighed.max_by_key(|(weight, list)| (*weight, list[0].0.id)) else {
        return Vec::new();
    };
    // Comments, and teasers of other articles, are dated too.
    let is_teaser = |entry: &NodeRef<'_>| {
        let links =
            dom_query::Selection::from(*entry).select(":is(h1, h2, h3, h4) a, a:has(h2, h3, h4)");
        links.iter().any(|link| link.attr("href").is_some_and(|href| !href.contains(['#', '?'])))
    };
    let first = list[0].0;
    if weight * 2 <= tree.body().map_or(0, |body| prose_length(&body))
        || first.ancestors_it(None).chain([first]).any(|element| is_discussion(&element))
        || list.iter().all(|entry| is_teaser(&entry.0))
    {
        return Vec::new();
    }
    list.into_iter().map(|(element, date)| entry(&element, date)).collect()
}

fn entry(element: &NodeRef<'_>, date: Date) -> Document {
    // "10 minutes ago" would make the entry new at every reading.
    let is_stamp = |tag: &markup::Tag| matches!(&*tag.name, "time" | "footer");
    let mut paragraphs = markup::paragraphs(&element.inner_html(), is_stamp);
    element.remove_from_parent();
    paragraphs.retain(|paragraph| !is_link(paragraph));
    let has_title = paragraphs.len() > 1 && paragraphs[0].is_heading();
    let title = has_title.then(|| paragraphs.remove(0).text);
    let mut document = paragraph::document(paragraphs).with_date(date);
    (document.id, document.title) = (date.to_string(), title);
    document
}
