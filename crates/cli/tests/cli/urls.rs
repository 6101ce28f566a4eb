use std::{io::Write, sync::Barrier, thread};

use flate2::{Compression, write::GzEncoder};

use crate::{
    ARREST, SANK, STORM,
    sandbox::Sandbox,
    server::{Server, plain, response},
};

fn feed(link: &str, text: &str) -> Vec<u8> {
    let item = format!("<item><link>{link}</link><description>{text}</description></item>");
    let feed = format!("<rss version=\"2.0\"><channel>{item}</channel></rss>");
    response(200, "Content-Type: application/rss+xml", feed)
}

fn opml(urls: &[String]) -> String {
    let outlines: String = urls.iter().map(|url| format!("<outline xmlUrl=\"{url}\"/>")).collect();
    format!("<opml version=\"2.0\"><body>{outlines}</body></opml>")
}

fn redirect(to: &str) -> Vec<u8> {
    response(302, &format!("Location: {to}"), "")
}

fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn a_url_is_read_through_redirects_and_compression_by_its_content_type() {
    let server = Server::new(|path, _| match path {
        "/caf%C3%A9" => redirect("page"),
        _ => response(
            200,
            "Content-Type: text/plain; charset=iso-8859-7\r\nContent-Encoding: gzip",
            gzipped(b"Plan \xe1 failed."),
        ),
    });
    let document = Sandbox::new().run(&format!("extract {}", server.url("/café"))).json();
    assert_eq!(document["text"], "Plan α failed.");
    assert_eq!(document["link"], server.url("/caf%C3%A9"));
}

#[test]
fn urls_are_fetched_at_the_same_time_even_on_one_thread() {
    let both_asked = Barrier::new(2);
    let server = Server::new(move |_, _| {
        both_asked.wait();
        plain(SANK)
    });
    let urls = ["/a", "/b"].map(|path| server.url(path));
    assert_eq!(
        Sandbox::new().run(&format!("extract {} --threads 1", urls.join(" "))).column("id"),
        urls
    );
}

#[test]
fn only_given_urls_and_the_feeds_of_a_given_list_are_fetched() {
    let other = Server::new(|_, _| plain(STORM));
    let elsewhere = other.url("/story");
    let server = Server::new(move |path, _| match path {
        "/feed" => feed(&elsewhere, SANK),
        _ => response(200, "Content-Type: text/x-opml", opml(std::slice::from_ref(&elsewhere))),
    });
    let sandbox = Sandbox::new()
        .with("mine.opml", opml(&[server.url("/feed"), server.url("/list.opml")]))
        .with("in/found.opml", opml(&[other.url("/feed")]));
    assert_eq!(sandbox.run("extract mine.opml in").column("text"), [SANK]);
    assert_eq!(
        (server.paths(), other.paths()),
        (vec!["/feed".into(), "/list.opml".into()], vec![])
    );
}

#[test]
fn each_limit_gets_a_refusal_that_names_the_url() {
    let server = Server::new(|path, _| match path {
        "/loop" => redirect("/loop"),
        "/file" => redirect("file:///nowhere.txt"),
        "/huge" => b"HTTP/1.1 200 OK\r\nContent-Length: 9000000000\r\n\r\n".into(),
        "/swells" => response(200, "Content-Encoding: gzip", gzipped(&[b' '; 1 << 20]).repeat(65)),
        "/torn" => b"HTTP/1.1 200 OK\r\nContent-Length: 99\r\n\r\nHalf a sen".into(),
        "/slow" => loop {
            thread::park();
        },
        _ => response(404, "Content-Type: text/plain", SANK),
    });
    for (path, options, words) in [
        ("/loop", "", "10 redirects"),
        ("/file", "", "out of http"),
        ("/huge", "", "64 MiB"),
        ("/swells", "", "64 MiB"),
        ("/torn", "", ""),
        ("/slow", " --timeout 0.2", "time limit"),
        ("/gone", "", "404"),
    ] {
        let url = server.url(path);
        Sandbox::new().run(&format!("summarize {url}{options}")).says(1, &[&url, words]);
    }
}

#[test]
fn keep_going_outlives_a_url_that_is_down() {
    let server = Server::new(|path, _| match path {
        "/up" => plain(ARREST),
        _ => response(503, "Retry-After: 60", ""),
    });
    let [down, up] = ["/down", "/up"].map(|path| server.url(path));
    let run = Sandbox::new().run(&format!("summarize {down} {up} --keep-going"));
    run.says(0, &[&down, "503"]);
    assert_eq!(run.text().trim(), ARREST);
}

#[test]
fn a_login_goes_to_its_own_server_only() {
    let other = Server::new(|_, _| plain(SANK));
    let elsewhere = other.url("/page");
    let server = Server::new(move |path, _| redirect(if path == "/a" { "/b" } else { &elsewhere }));
    let run = Sandbox::new().run(&format!("summarize http://ann:p%40ss@{}/a", server.host));
    assert_eq!(run.text().trim(), SANK);
    let logins = |server: &Server| server.requests().concat().matches("Basic YW5uOnBAc3M=").count();
    assert_eq!((logins(&server), logins(&other)), (2, 0));
}

#[test]
fn secrets_in_a_url_reach_no_output_or_message() {
    let server = Server::new(|path, head| match path {
        "/page?id=7&token=s3cret" => plain(SANK),
        "/feed?id=7&token=s3cret" => {
            let host = head.lines().find_map(|line| line.strip_prefix("host: ")).unwrap();
            feed(&format!("http://s3cret:s3cret@{host}/item?token=s3cret"), SANK)
        }
        "/empty?id=7&token=s3cret" => plain(""),
        _ => response(500, "Retry-After: 60", ""),
    });
    let sandbox = Sandbox::new();
    for path in ["/page", "/feed", "/empty", "/down", ":bad"] {
        let url = format!("http://s3cret:s3cret@{}{path}?id=7&token=s3cret", server.host);
        let formats = ["markdown", "json", "html"].map(|f| format!("summarize --format {f}"));
        let others = ["extract", "batch", "man", "summarize - --config"];
        for command in formats.iter().map(String::as_str).chain(others) {
            let run = sandbox.run(&format!("{command} {url}"));
            let shown = run.stdout + &run.stderr;
            assert!(shown.contains(&server.host) && !shown.contains("s3cret"), "{shown}");
        }
    }
}
