use super::*;

#[test]
fn a_page_is_reduced_to_its_article() {
    let document = one("page.html", sample("page.html"));
    let starts: Vec<_> = document.text.split("\n\n").map(|p| &p[..10]).collect();
    assert_eq!(starts, ["The Orlen ", "About 9,00", "Zoë March"]);
    assert!(document.text.contains("piers, the county council said"));
    assert_eq!(document.title.as_deref(), Some("Bridge closed after cracks are found"));
    assert_eq!(document.link.as_deref(), Some("https://example.org/bridge"));
    assert_eq!(date(&document), "2024-03-04T08:30:00Z");
    assert_reads_alike_however_saved("page.html");
}

#[test]
fn a_short_page_keeps_its_text() {
    assert_eq!(one("a.html", "<p>It is shut.").text, "It is shut.");
    assert_eq!(one("a.html", "<div class='has-ads'><p>It is shut.</p></div>").text, "It is shut.");
    assert_eq!(read("a.html", "<html><script>go()</script></html>"), []);
}

#[test]
fn the_server_tells_the_format_and_the_encoding() {
    let page = encoding_rs::KOI8_R.encode("Мост <b>закрыт</b>.").0;
    let input =
        Input::new("https://example.org/a.txt").with_content_type("text/html; charset=KOI8-R");
    let documents = input.read(&page, &Options::default()).unwrap().documents;
    assert_eq!(texts(&documents), ["Мост закрыт."]);
    assert_eq!(documents[0].link.as_deref(), Some("https://example.org/a.txt"));
}

#[test]
fn nesting_is_read_up_to_the_limit_and_refused_past_it() {
    assert_eq!(one("a.html", "<div>".repeat(510) + "Deep.").text, "Deep.");
    for page in ["<div>".repeat(511), "<table>".to_owned() + &"<div>".repeat(100_000)] {
        assert!(refusal("a.html", page).contains("limit of 512 levels"));
    }
}

#[test]
fn a_huge_page_is_refused() {
    assert!(refusal("a.html", "a".repeat(33 << 20)).contains("limit of 32 MiB"));
}

#[test]
fn attributes_are_read_up_to_the_limit_and_refused_past_it() {
    let names = |count, gap| (0..count).map(|n| format!(" a{n}{gap}")).collect::<String>();
    assert_eq!(
        one("a.html", format!("<p{0}>It is <i{0}>shut.", names(1000, ""))).text,
        "It is shut."
    );
    let (many, merged) = (names(1001, "='>'"), names(1001, "><body"));
    for page in [format!("<p{many}>"), format!("<p>a</p{many}>"), format!("<body{merged}>")] {
        assert!(refusal("a.html", page).contains("attributes on one element than the limit"));
    }
}

#[test]
fn code_in_a_script_is_no_element_with_attributes() {
    let page = format!("<script>a<b{}</script><p>It is shut.", " c".repeat(2000));
    assert_eq!(one("a.html", page).text, "It is shut.");
}

#[test]
fn a_small_page_that_makes_a_huge_tree_is_refused() {
    let unclosed: String = (0..400).map(|n| format!("<b id={n}>")).collect();
    let page = format!("<p>{unclosed}{}", "<p>a".repeat(2600));
    assert!(refusal("a.html", page).contains("limit of 1000000"));
}

#[test]
fn an_empty_title_or_script_in_xhtml_hides_nothing() {
    let head = r#"<html xmlns="http://www.w3.org/1999/xhtml"><title/><script src="a.js" />"#;
    assert_eq!(one("a.xhtml", format!("{head}<p>It is shut.</p></html>")).text, "It is shut.");
}

#[test]
fn a_declared_encoding_of_ascii_bytes_is_decoded() {
    let page = encoding_rs::ISO_2022_JP.encode("<meta charset=iso-2022-jp><p>橋は閉鎖された。").0;
    assert_eq!(one("a.html", page).text, "橋は閉鎖された。");
}

const PROSE: &str =
    "The council met on Monday, heard the engineers, and voted to close the bridge until May.";

#[test]
fn a_price_list_is_read_whole() {
    let card = |plan, price| format!("<div class=card><h3>{plan}</h3><div>{price}</div></div>");
    let page = format!("<main><p>{PROSE}</p>{}</main>", card("Team plan", "$55 a month").repeat(6));
    assert_eq!(one("a.html", page).text.matches("Team plan\n\n$55 a month").count(), 6);
}

#[test]
fn a_section_about_cookies_is_no_banner() {
    let body = format!("<p>{PROSE}</p>").repeat(9);
    let section =
        "<section id=cookies-sharing><h2>Cookies and sharing</h2><p>We sell them.</p></section>";
    let page = format!("<main>{body}{section}<div id=cookie-bar>Accept all.</div></main>");
    assert!(one("a.html", page).text.ends_with("Cookies and sharing\n\nWe sell them."));
}

#[test]
fn a_paywall_loses_its_pitch_and_keeps_its_article() {
    let page =
        |inner| one("a.html", format!("<article><p>{PROSE}</p><div class=paywall><p>{inner}")).text;
    assert_eq!(page("Subscribe for a pound to read on."), PROSE);
    assert!(page("Buses will divert.").ends_with("Buses will divert."));
}

#[test]
fn a_live_blog_has_a_document_for_each_entry_and_comments_have_none() {
    let page = |class| {
        let entry =
            |hour| format!("<li><time datetime=2026-03-03T{hour}:00Z>now</time><p>{PROSE}</li>");
        read(
            "a.html",
            format!("<h1>Live</h1><ol class={class}>{}</ol>", [12, 11, 10].map(entry).concat()),
        )
    };
    let entries = page("stream");
    assert_eq!(texts(&entries), [PROSE; 3]);
    assert_eq!(entries[1].id, "a.html#2026-03-03T11:00:00Z");
    assert!(page("comments").len() <= 1);
}

#[test]
fn a_heading_that_links_to_itself_or_heads_a_version_is_kept() {
    let article = format!("<p>{PROSE}<h2><a href=#fees>Fees</a></h2><p>{PROSE}");
    assert!(one("a.html", article).text.contains("Fees"));
    let changelog =
        "<main><h2><a href=/v2>Unreleased</a></h2><ul><li>Export to PDF and to EPUB</ul></main>";
    assert!(one("a.html", changelog).text.starts_with("Unreleased"));
}

#[test]
fn the_cards_of_subscriptions_are_content_and_a_price_is_an_item() {
    let card = |plan, price| {
        format!("<div><h3>{plan}</h3><p><sup>$</sup>{price}/month</p><ul><li>Support</ul></div>")
    };
    let cards = card("Solo", 10) + &card("Team", 55);
    let page = one("a.html", format!("<div class=subscription-plans>{cards}</div><p>{PROSE}</p>"));
    let items = page.structure.iter().filter(|block| block.kind.is_entry());
    assert_eq!(items.map(|item| &page.text[item.range()]).nth(2), Some("$55/month"));
}
