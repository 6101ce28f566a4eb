//! Web pages, reduced to their article by a port of Mozilla's Readability.

mod content;
mod entries;
mod furniture;
mod looks;
mod tree;
mod widgets;
mod xhtml;

use dom_query::Document as Tree;
use dom_smoothie::Readability;
use tidings_text::{Date, Document};

use crate::{
    Error,
    address::{is_web_address, resolve},
    bytes,
    collector::Collector,
    dates,
    limits::MAX_PAGE_BYTES,
    markup, paragraph,
};

pub(super) fn read(html: &str, out: &mut Collector<'_>) -> Result<(), Error> {
    bytes::check_size(html.len() as u64, MAX_PAGE_BYTES)?;
    let tree = tree::parse(&xhtml::as_html(html))?;
    looks::settle(&tree);
    widgets::rewrite(&tree);
    let entries = entries::take(&tree);
    let page = article(tree, out.base);
    let (link, title) = (page.link.clone(), page.title.clone());
    // Beside its entries a page may have a summary, or only its headline.
    if entries.is_empty() || page.text.contains(['.', '。']) {
        out.whole(page);
    }
    entries.into_iter().try_for_each(|mut entry| {
        entry.id = format!("{}#{}", out.name, entry.id);
        entry.link = Some(out.name.to_owned()).filter(|name| is_web_address(name)).or(link.clone());
        entry.title = entry.title.or(title.clone());
        out.record(entry)
    })
}

fn article(tree: Tree, base: &str) -> Document {
    let attribute = |selector, name| tree.select_single(selector).attr(name).map(String::from);
    let canonical = attribute("link[rel=canonical]", "href").map(|link| resolve(base, &link));
    let marked_date = marked_date(&tree);
    let headlines: Vec<String> =
        tree.select("h1").iter().take(5).map(|h| h.text().into()).collect();
    furniture::remove(&tree);
    let main = content::main(&tree);
    let (all, is_main) = (content::paragraphs(&tree, main), main.is_some());
    main.inspect(content::join_parts);

    // It fails only on a page with no text.
    let Ok(article) = Readability::with_document(tree, None, None).and_then(|mut r| r.parse())
    else {
        return Document::default();
    };
    let title = headline(&article.title, headlines);
    let found = markup::paragraphs(&article.content, |_| false);
    let is_listing = content::is_listing(&all, &found, is_main);
    let mut blocks = if is_listing { all } else { content::complete(found, all, is_main) };
    furniture::trim(&mut blocks, &title, is_listing && is_main);
    let mut document = paragraph::document(blocks);
    document.author = article.byline;
    document.title = Some(title);
    document.date = article.published_time.as_deref().and_then(dates::lenient).or(marked_date);
    document.link = canonical.into_iter().chain(article.url).find(|link| is_web_address(link));
    document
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
