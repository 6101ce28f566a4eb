use std::{
    sync::atomic::{AtomicUsize, Ordering::SeqCst},
    thread,
    time::Duration,
};

use tidings_fetch::Gathered;

use crate::{
    feed,
    mock::{Mock, ok, redirect, response},
};

/// Two runs, the second with what the first learned.
fn twice(mock: &Mock, url: &str) -> [Gathered; 2] {
    let mut gatherer = mock.gatherer();
    let first = gatherer.read([url]).unwrap();
    gatherer.visits.extend(first.pages.iter().map(|page| (page.key.clone(), page.visit.clone())));
    [first, gatherer.read([url]).unwrap()]
}

#[test]
fn a_server_that_wants_a_rest_is_not_asked_again() {
    for (status, header, requests) in [
        (429, "Retry-After: 3600", 1),
        (503, "Retry-After: Fri, 01 Jan 2100 00:00:00 GMT", 1),
        (410, "Server: mock", 1),
        (200, "Cache-Control: public, max-age=600", 1),
        (503, "Retry-After: Sat, 01 Jan 2000 00:00:00 GMT", 2),
        (200, "Cache-Control: max-age=600\r\nAge: 600", 2),
        (200, "Cache-Control: no-cache, max-age=600", 2),
    ] {
        let mock = Mock::new(move |_| response(status, header, &feed(&["/a"])));
        let [first, second] = twice(&mock, "http://feed.test/news");
        assert_eq!(mock.requests().len(), requests, "{header}");
        let failed = usize::from(status != 200);
        assert_eq!(
            [first.failures.len(), second.failures.len(), second.still_failing.len()],
            [failed, 0, failed]
        );
        assert!(mock.requests()[0].contains("accept: text/html, application/atom+xml"));
    }
}

#[test]
fn a_host_gets_two_connections_at_most_even_through_redirects() {
    static OPEN: AtomicUsize = AtomicUsize::new(0);
    static MOST: AtomicUsize = AtomicUsize::new(0);
    let mock = Mock::new(|target| {
        if target == "/start" {
            return redirect(302, "http://shared.test/feed");
        }
        MOST.fetch_max(OPEN.fetch_add(1, SeqCst) + 1, SeqCst);
        thread::sleep(Duration::from_millis(20));
        OPEN.fetch_sub(1, SeqCst);
        ok(&feed(&["/a"]))
    });
    let gathered =
        mock.gatherer().read((0..8).map(|n| format!("http://blog{n}.test/start"))).unwrap();
    assert!(gathered.failures.is_empty() && MOST.load(SeqCst) <= 2);
}

#[test]
fn a_feed_that_has_moved_for_good_is_news_once() {
    let mock = Mock::new(|target| match target {
        "/old" => redirect(301, "/new"),
        "/new" => redirect(302, "/mirror"),
        _ => ok(&feed(&["/a"])),
    });
    let [first, second] = twice(&mock, "http://feed.test/old").map(|mut run| run.pages.remove(0));
    assert_eq!(first.visit.moved_to.as_deref(), Some("http://feed.test/new"));
    assert!(first.is_changed && !second.is_changed && second.visit == first.visit);
    assert_eq!(twice(&mock, "http://feed.test/new")[0].pages[0].visit.moved_to, None);
}

#[test]
fn a_feed_that_turns_into_something_else_has_failed() {
    let check =
        "<!doctype html><html><body><p>Please show that you are a human being.</p></body></html>";
    for (instead, words) in [
        ("", "empty"),
        (check, "a web page"),
        ("Access denied.", "plain text"),
        (r#"{"message": "Too many requests."}"#, "other JSON"),
    ] {
        let asked = AtomicUsize::new(0);
        let mock = Mock::new(move |_| match asked.fetch_add(1, SeqCst) {
            0 => ok(&feed(&["/a"])),
            _ => ok(instead),
        });
        let [_, second] = twice(&mock, "http://feed.test/news");
        assert!(second.documents.is_empty() && second.failures[0].to_string().contains(words));
    }
    let no_items = Mock::new(|_| ok(&feed(&[])));
    assert!(
        twice(&no_items, "http://feed.test/news.rss").iter().all(|run| run.failures.is_empty())
    );
}
