//! Web pages, reduced to their article by a port of Mozilla's Readability.

mod furniture;

use dom_query::{Document as Tree, NodeRef};
use dom_smoothie::Readability;
use html5ever::{ParseOpts, parse_document, tendril::TendrilSink, tree_builder::TreeBuilderOpts};
use tidings_text::{Date, Document};

use crate::{
    Error, ErrorKind, bytes,
    collector::{Collector, is_web_address},
    dates,
    limits::{MAX_DEPTH, MAX_PAGE_BYTES},
    markup,
};

pub(super) fn read(html: &str, out: &mut Collector<'_>) -> Result<(), Error> {
    bytes::check_size(html.len() as u64, MAX_PAGE_BYTES)?;
    out.whole(article(html)?);
    Ok(())
}

fn article(html: &str) -> Result<Document, Error> {
    let tree = parse(html)?;
    let attribute = |selector, name| tree.select_single(selector).attr(name).map(String::from);
    let canonical = attribute("link[rel=canonical]", "href");
    let marked_date = marked_date(&tree);
    let headlines: Vec<String> =
        tree.select("h1").iter().take(5).map(|h| h.text().into()).collect();
    furniture::remove(&tree);

    let mut document = Document::default();
    // It fails only on a page with no text.
    let Ok(article) = Readability::with_document(tree, None, None).and_then(|mut r| r.parse())
    else {
        return Ok(document);
    };
    let title = headline(&article.title, headlines);
    let mut blocks = markup::blocks(&article.content, |_| false);
    furniture::trim(&mut blocks, &title);
    document.text = markup::join(&blocks);
    document.title = Some(title);
    document.date = article.published_time.as_deref().and_then(dates::lenient).or(marked_date);
    document.link = canonical.into_iter().chain(article.url).find(|link| is_web_address(link));
    Ok(document)
}

/// The headline on the page, where the title is that plus the site's name, or is missing.
fn headline(title: &str, headlines: Vec<String>) -> String {
    let fits = |headline: &String| {
        title.is_empty() || (title.contains(&**headline) && headline.len() * 2 >= title.len())
    };
    let mut headlines = headlines.into_iter().map(|headline| crate::clean::clean_line(&headline));
    headlines.find(fits).unwrap_or_else(|| title.to_owned())
}

/// The date in microdata, in a `meta` element that Readability does not know, or in `time`.
fn marked_date(tree: &Tree) -> Option<Date> {
    let marks = [
        "[itemprop~=datePublished]",
        "meta[name=date i], meta[name=pubdate i], meta[name=publishdate i], meta[name='dc.date' i]",
        "time[pubdate], article time[datetime]",
    ];
    marks.into_iter().find_map(|selector| {
        let element = tree.select_single(selector);
        dates::lenient(&element.attr("content").or_else(|| element.attr("datetime"))?)
    })
}

/// The page's tree. Parsing is quadratic in depth, so depth is checked as the tree grows.
fn parse(mut html: &str) -> Result<Tree, Error> {
    /// Too few bytes to nest far past the limit.
    const STEP: usize = 1 << 14;
    let tree_builder = TreeBuilderOpts { scripting_enabled: false, ..Default::default() };
    let mut parser =
        parse_document(Tree::default(), ParseOpts { tree_builder, ..Default::default() });
    while !html.is_empty() {
        let (step, rest) = html.split_at(html.ceil_char_boundary(STEP));
        parser.process(step.into());
        html = rest;
        let root = parser.tokenizer.sink.sink.root();
        if std::iter::successors(Some(root), growing_child).nth(MAX_DEPTH + 1).is_some() {
            return Err(ErrorKind::TooDeep { limit: MAX_DEPTH }.into());
        }
    }
    let tree = parser.finish();
    let mut pending = vec![(tree.root(), 0)];
    while let Some((node, depth)) = pending.pop() {
        if depth > MAX_DEPTH {
            return Err(ErrorKind::TooDeep { limit: MAX_DEPTH }.into());
        }
        pending.extend(node.children_it(false).filter(NodeRef::is_element).map(|c| (c, depth + 1)));
    }
    drop(pending);
    Ok(tree)
}

/// The child that the parser adds to. Content that is misplaced in a table goes before the table.
fn growing_child<'a>(node: &NodeRef<'a>) -> Option<NodeRef<'a>> {
    let last = node.last_child()?;
    let length =
        |node| std::iter::successors(Some(node), NodeRef::last_child).take(MAX_DEPTH).count();
    let before = last.prev_sibling().filter(|_| last.has_name("table"));
    before.filter(|before| length(*before) > length(last)).or(Some(last))
}
