use tidings_fetch::Proxies;

use crate::{
    feed,
    mock::{Mock, ok, redirect},
};

fn proxies(name: &'static str, value: &'static str) -> Proxies {
    Proxies::from_variables(|wanted| (wanted == name).then(|| value.to_owned()))
}

#[test]
fn a_socks_proxy_is_used() {
    for proxy in ["socks5://proxy.test:1080", "socks5h://proxy.test"] {
        let mock = Mock::new(|_| ok(&feed(&["/a"])));
        let mut gatherer = mock.gatherer();
        gatherer.proxies = proxies("ALL_PROXY", proxy);
        assert_eq!(gatherer.read(["http://feed.test/news"]).unwrap().documents.len(), 1);
        let first = &mock.requests()[0];
        assert!(first.starts_with("socks") && first.contains("feed.test") == proxy.contains("5h"));
    }
}

#[test]
fn with_a_proxy_that_cannot_be_used_nothing_is_sent() {
    let mock = Mock::new(|_| ok(&feed(&["/a"])));
    let mut gatherer = mock.gatherer();
    gatherer.proxies = proxies("http_proxy", "quic://ann:hush@proxy.test");
    let message = gatherer.read(["http://feed.test/news"]).unwrap().failures[0].to_string();
    assert!(message.contains("http_proxy") && !message.contains("hush"));
    assert!(mock.requests().is_empty());
}

#[test]
fn a_secret_is_hidden_wherever_it_comes_back() {
    const SECRET: &str = "k7Qp2mX9vL4tZ";
    let mock =
        Mock::new(|target| match target.split(['?', ';']).next().unwrap() {
            "/list" => ok(&format!(
                "<opml><body><outline xmlUrl='http://feed.test/{SECRET}/old'/></body></opml>"
            )),
            path if path.ends_with("/old") => redirect(301, &format!("/{SECRET}/new")),
            _ => ok(&feed(&[&format!("http://feed.test/{SECRET}/1?r={SECRET}")])
                .replace("seven", SECRET)),
        });
    for url in ["/old?u=@", "/old;token=@", "/old#access_token=@", "/old?@", "/list?jwt=@"] {
        let gathered = mock
            .gatherer()
            .read([format!("http://feed.test{}", url.replace('@', SECRET))])
            .unwrap();
        assert_eq!(gathered.documents.len(), 1);
        assert!(!format!("{gathered:?}").contains(SECRET), "{gathered:#?}");
    }
}

#[test]
fn feeds_that_differ_only_in_a_hidden_value_stay_apart() {
    let mock = Mock::new(|target| ok(&feed(&[&format!("/{}", target.len())])));
    let urls =
        ["UC1a2b3c4d5e6f", "UC9z8y7x6w5v4u3"].map(|id| format!("http://feed.test/?channel={id}"));
    let tidings_fetch::Gathered { pages, documents, .. } = mock.gatherer().read(urls).unwrap();
    assert!(pages[0].url == pages[1].url && pages[0].key != pages[1].key);
    assert_ne!(documents[0].feed, documents[1].feed);
}
