use tidings_fetch::{Gatherer, Proxies};

use crate::{
    SANK, feed,
    mock::{Mock, ok, redirect, response},
};

const MORE: &str = "Police have arrested the captain at his home.";

fn site(links: &'static [&str]) -> Mock {
    Mock::new(|target| match target.trim_start_matches("http://feed.test") {
        "/feed" => ok(&feed(links)),
        "/away" => redirect(302, "http://inside.test/story"),
        "/wall" => ok(
            "We use cookies to improve your visit. Please accept all of them to go on to our site.",
        ),
        busy if busy.starts_with("/busy") => response(429, "Retry-After: 60", ""),
        _ => ok(&format!("{SANK} {MORE}")),
    })
}

/// For each item, its article's text or the cause of its failure.
fn articles(gatherer: &Gatherer<'_>, input: &str) -> Vec<String> {
    let gathered = gatherer.read([input]).unwrap();
    let fetched = gathered.articles.fetch(&gathered.documents.iter().collect::<Vec<_>>()).unwrap();
    fetched.into_iter().map(|article| article.map_or_else(|e| e.to_string(), |a| a.text)).collect()
}

#[test]
fn an_article_on_the_feed_s_own_host_is_fetched_without_any_login() {
    let mock = site(&["http://bob:word@feed.test/story"]);
    assert!(articles(&mock.gatherer(), "http://ann:hush@feed.test/feed")[0].contains(MORE));
    let logins: Vec<bool> =
        mock.requests().iter().map(|head| head.contains("authorization")).collect();
    assert_eq!(logins, [true, false]);
}

#[test]
fn neither_a_link_nor_its_redirect_leads_to_another_private_host() {
    let links = &["http://inside.test/story", "http://127.0.0.1/story", "http://feed.test/away"];
    for proxy in [None, Some("http://proxy.test:3128")] {
        let mock = site(links);
        let mut gatherer = mock.gatherer();
        gatherer.proxies =
            Proxies::from_variables(|name| proxy.filter(|_| name == "all_proxy").map(String::from));
        let results = articles(&gatherer, "http://feed.test/feed");
        assert!(
            results.len() == 3 && results.iter().all(|result| result.contains("private address")),
            "{results:?}"
        );
        assert!(mock.requests().iter().all(|head| !head.contains("/story")));
    }
}

#[test]
fn a_feed_in_a_file_is_on_no_host() {
    let (mock, file) = (site(&[]), tempfile::Builder::new().suffix(".rss").tempfile().unwrap());
    std::fs::write(&file, feed(&["http://feed.test/story"])).unwrap();
    assert!(
        articles(&mock.gatherer(), file.path().to_str().unwrap())[0].contains("private address")
    );
    assert!(mock.requests().is_empty());
}

#[test]
fn a_wall_is_no_article() {
    let mock = site(&["http://feed.test/wall"]);
    assert!(
        articles(&mock.gatherer(), "http://feed.test/feed")[0].contains("not the teaser's article")
    );
}

#[test]
fn a_busy_host_is_left_alone() {
    let mock =
        site(&["/busy1", "/busy2", "/busy3", "/busy4", "/busy5", "/busy6", "/busy7", "/busy8"]);
    assert_eq!(articles(&mock.gatherer(), "http://feed.test/feed").len(), 8);
    assert!(mock.requests().len() <= 1 + 2);
}
