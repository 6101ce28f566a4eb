//! A subscription list from day to day.

use std::sync::atomic::{AtomicUsize, Ordering};

use crate::{
    ARREST, SANK, STORM,
    sandbox::Sandbox,
    server::{Server, plain, response},
};

/// Its links are relative, so none leads anywhere but to the server that it came from.
fn feed(items: &[(&str, &str)]) -> String {
    let item = |(title, text): &(&str, &str)| {
        let link = title.replace(' ', "-");
        format!(
            "<item><title>{title}</title><link>/{link}</link><description>{text}</description></item>"
        )
    };
    format!("<rss><channel>{}</channel></rss>", items.iter().map(item).collect::<String>())
}

fn asked(server: &Server, path: &str) -> usize {
    server.paths().iter().filter(|asked| *asked == path).count()
}

#[test]
fn a_dead_feed_is_reported_once_and_then_listed() {
    let server = Server::new(|path, _| match path {
        "/up" => response(200, "Cache-Control: max-age=600", feed(&[("Ferry sinks", SANK)])),
        "/gone" => response(410, "A: b", ""),
        "/busy" => response(429, "Retry-After: 600", ""),
        _ => response(500, "A: b", ""),
    });
    let paths = ["/up", "/gone", "/busy", "/down"];
    let (sandbox, urls) = (Sandbox::new(), paths.map(|path| server.url(path)));
    let digest =
        |urls: &[String]| sandbox.run(&format!("digest morning {} --quiet", urls.join(" ")));
    assert_eq!(digest(&urls).stderr.lines().count(), 3);
    let second = digest(&urls);
    assert_eq!((second.text(), &*second.stderr), ("", ""));
    assert_eq!(paths.map(|path| asked(&server, path)), [1, 1, 1, 2]);
    let list = || sandbox.run("memory list").stdout;
    assert!(list().contains("/down: failing since") && list().contains("410 Gone"));
    digest(&urls[..1]).text();
    assert!(!list().contains("/down"));
}

#[test]
fn a_lone_feed_that_is_down_fails_every_run_and_is_mailed_once() {
    let (sandbox, server) = (Sandbox::new(), Server::new(|_, _| response(500, "A: b", "")));
    let follow = |options| sandbox.run(&format!("follow x {}{options}", server.url("/feed")));
    follow(" --quiet").says(1, &["500"]);
    let again = follow(" --quiet");
    assert_eq!((again.code, &*again.stderr), (Some(1), ""));
    follow("").says(1, &["500"]);
}

#[test]
fn an_article_is_fetched_once_and_only_when_asked_for() {
    let server = Server::new(|path, _| match path {
        "/feed" => response(
            200,
            "A: b",
            feed(&[("Ferry sinks", "A ferry sank near the […]"), ("Storm ahead", STORM)]),
        ),
        "/Ferry-sinks" => plain(&format!("{SANK} {ARREST}")),
        _ => response(404, "A: b", ""),
    });
    let sandbox = Sandbox::new();
    let digest = |options: &str| {
        sandbox.run(&format!("digest morning {} {options}", server.url("/feed"))).stdout
    };
    assert!(!digest("--peek").contains(ARREST) && server.paths() == ["/feed"]);
    assert!(!digest("--full-text --stories 0").contains(ARREST));
    let told = digest("--full-text");
    assert!(told.contains(ARREST) && told.contains(STORM), "{told}");
    assert_eq!([digest("--full-text"), digest("--quiet")], ["", ""]);
    assert_eq!(["/Ferry-sinks", "/Storm-ahead"].map(|path| asked(&server, path)), [1, 1]);
}

#[test]
fn a_teaser_s_own_fact_is_kept_and_a_muted_article_is_not_fetched() {
    let teaser = "The ferry that sank had no lifeboats.";
    let server = Server::new(move |path, _| match path {
        "/feed" => response(200, "A: b", feed(&[("Ferry sinks", teaser), ("Storm ahead", STORM)])),
        _ => plain(&format!("{SANK} {ARREST}")),
    });
    let command = format!("follow x {} --full-text --mute storm", server.url("/feed"));
    let told = Sandbox::new().run(&command).stdout;
    assert!(told.contains(ARREST) && told.contains(teaser), "{told}");
    assert_eq!(server.paths(), ["/Ferry-sinks", "/feed"]);
}

#[test]
fn atom_keeps_the_recent_updates_under_the_same_ids() {
    let days = AtomicUsize::new(0);
    let server = Server::new(move |_, _| {
        let items = [("Ferry sinks", SANK), ("Storm &amp; rain", STORM)];
        response(200, "A: b", feed(&items[..(days.fetch_add(1, Ordering::SeqCst) + 1).min(2)]))
    });
    let sandbox = Sandbox::new();
    let entries = |command: &str| {
        let atom = sandbox.run(&format!("{command} --format atom")).stdout;
        let read = sandbox.pipe(&atom, "extract -");
        let mut entries: Vec<_> = read.column("title").into_iter().zip(read.column("id")).collect();
        entries.sort();
        entries
    };
    let [first, second, third] =
        [(); 3].map(|()| entries(&format!("digest morning {}", server.url("/feed"))));
    assert_eq!((&first[..], &*second[1].0), (&second[..1], "Storm & rain"));
    assert_eq!([&third, &entries("memory show morning")], [&second; 2]);
}

#[test]
fn every_format_counts_the_items() {
    let items =
        [("Ferry sinks", SANK), ("Storm ahead", STORM), ("Shop news", "Our deals end on Friday.")];
    let sandbox = Sandbox::new().with("a.rss", feed(&items));
    let digest = |format| {
        sandbox.run(&format!("digest m a.rss --peek --stories 1 --mute deal --format {format}"))
    };
    for format in ["text", "markdown", "html", "atom"] {
        assert!(
            digest(format)
                .text()
                .contains("3 items read, 2 not shown (1 listed by title, 1 muted)")
        );
    }
    let piped = sandbox.run("follow f a.rss --mute deal");
    assert!(piped.stderr.contains("3 items read, 1 not shown") && !piped.stdout.contains("items"));
    assert_eq!(digest("json").json()["items"]["not_shown"], 2);
}
