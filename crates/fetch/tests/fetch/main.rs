//! The tests of this crate, as one binary.

mod articles;
mod manners;
mod mock;
mod privacy;

const SANK: &str = "A ferry sank near the harbour on Monday, killing seven people.";

/// A feed with an item for each link.
fn feed(links: &[&str]) -> String {
    let item = |link| {
        format!(
            "<item><title>Ferry sinks near harbour</title><link>{link}</link><description>{SANK}</description></item>"
        )
    };
    format!("<rss><channel>{}</channel></rss>", links.iter().map(item).collect::<String>())
}
