use super::*;

#[test]
fn each_item_is_a_document_with_its_fullest_text() {
    let documents = read("feed.rss", sample("feed.rss"));
    let link = "https://example.org/cafe?day=2&page=1";
    let first = Document::new(link, "Trade has halved.\n\nZoë blames the bridge.")
        .with_title("Café counts the cost")
        .with_date("2024-03-06T04:30:00Z".parse().unwrap())
        .with_link(link);
    let second = Document::new("echo-7", "They will take six weeks.").with_title("Repairs begin");
    assert_eq!(documents, [first, second].map(|item| item.with_feed("feed.rss")));
    assert_reads_alike_however_saved("feed.rss");
}

#[test]
fn every_dialect_gives_the_same_item() {
    for feed in [
        r#"<feed><entry><title type="html">A &amp;amp; B</title><link rel="edit" href="/e"/>
           <link href="/1"/><updated>2024-05-01</updated><published>2024-03-09</published>
           <source><title>Other</title></source><content type="xhtml">
           <div><p>1 &lt;b 2.</p></div></content></entry></feed>"#,
        r#"<a:feed version="0.3"><a:entry><a:title>A &amp; B</a:title><a:link href="//e.org/1"/>
           <a:issued>2024-03-09</a:issued><a:content/><a:summary>1 &lt;b 2.</a:summary></a:entry></a:feed>"#,
        r#"<rdf:RDF><item><title>A & B</title><link>https://e.org/1</link><dc:date>2024-03-09</dc:date>
           <m:group><m:description>1&nbsp;&lt;b 2.</m:description></m:group></item></rdf:RDF><br>cached"#,
        r#"{"version": "https://jsonfeed.org/version/1.1", "description": "A feed.", "items": [{"title":
           "A & B", "url": "https://e.org/1", "date_published": "2024-03-09", "content_text": "1 <b 2."}]}"#,
    ] {
        let expected = Document::new("https://e.org/1", "1 <b 2.")
            .with_title("A & B")
            .with_date("2024-03-09".parse().unwrap())
            .with_link("https://e.org/1")
            .with_feed("https://e.org/news");
        assert_eq!(one("https://e.org/news", feed), expected, "{feed}");
    }
}

#[test]
fn a_feed_served_as_a_page_is_a_feed() {
    let input = Input::new("https://example.org/").with_content_type("text/html");
    let contents = input.read(sample("feed.rss").as_bytes(), &Options::default()).unwrap();
    assert_eq!(contents.documents.len(), 2);
}

#[test]
fn a_bare_headline_is_its_own_text() {
    assert_eq!(one("a.rss", "<rss><item><title>Shut</title></item></rss>").text, "Shut");
}

#[test]
fn a_cut_or_deep_feed_or_an_error_page_is_refused() {
    assert!(refusal("a.rss", "<rss>\n<item><title>Sh").starts_with("a.rss: line 2: not valid RSS"));
    assert!(refusal("a.rss", "<rss>".repeat(600)).contains("limit of 512 levels"));
    assert!(refusal("a.rss", "<html>Not found</html>").contains("no rss, feed or RDF"));
}

#[test]
fn declared_entities_are_never_expanded() {
    let feed =
        r#"<!DOCTYPE rss [<!ENTITY own "more text">]><rss><item><title>&own;</title></item></rss>"#;
    assert_eq!(one("-", feed).text, "&own;");
}

#[test]
fn a_line_break_in_xhtml_content_ends_no_paragraph() {
    let entry = r#"<entry><content type="xhtml"><div>It is<br/>shut.</div></content></entry>"#;
    assert_eq!(one("a.atom", format!("<feed>{entry}</feed>")).text, "It is\nshut.");
}

#[test]
fn one_bad_byte_spoils_one_character() {
    for declaration in ["", "<?xml version='1.0' encoding='utf-8'?>"] {
        let start = format!("{declaration}<rss><item><title>Fermé ");
        let feed = [start.as_bytes(), b"\xc3</title></item></rss>"].concat();
        assert_eq!(one("a.rss", feed).text, "Fermé \u{fffd}");
    }
}

#[test]
fn links_start_from_the_base_and_from_where_redirects_led() {
    let feed = r#"<feed xml:base="posts/"><entry><title>A</title><link href="../a"/></entry>
        <entry xml:base="/b/"><title>B</title><link xml:base="c/" href="d"/></entry></feed>"#;
    let input = Input::new("https://old.org/feed").with_base("https://me:pw@e.org/blog/feed?key=1");
    let documents = input.read(feed.as_bytes(), &Options::default()).unwrap().documents;
    let links: Vec<_> = documents.iter().filter_map(|d| d.link.as_deref()).collect();
    assert_eq!(links, ["https://e.org/blog/a", "https://e.org/b/c/d"]);
}

#[test]
fn every_dialect_names_its_author() {
    for feed in [
        "<feed><entry><title>A</title><author><uri>x</uri><name>Ana</name></author></entry></feed>",
        "<rss><item><title>A</title><author>a@example.org (Ana)</author></item></rss>",
        "<rss><item><title>A</title><dc:creator>Ana</dc:creator></item></rss>",
        r#"{"items": [{"content_text": "A", "authors": [{"name": "Ana"}]}]}"#,
    ] {
        assert_eq!(one("a.rss", feed).author.as_deref(), Some("Ana"), "{feed}");
    }
}
