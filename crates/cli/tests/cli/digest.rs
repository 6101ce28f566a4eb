//! `digest`, on files and on feeds.

use serde_json::Value;

use crate::{
    SANK,
    sandbox::{Run, Sandbox},
    server::{Server, response},
};

const PLANT: &str = "Chipworks will close its Brennick plant in May and cut 400 jobs.";
const MODIFIED: &str = "Sat, 09 Mar 2024 08:00:00 GMT";

/// `/ferry` has an ETag and `/plant` a date. `/list` names both, and a feed that is down.
fn feeds() -> Server {
    Server::new(|path, head| {
        let feed = |header: &str, title: &str, text: &str| {
            let link = format!("<link>https://news.example{path}</link>");
            let item = format!("<title>{title}</title>{link}<description>{text}</description>");
            response(200, header, format!("<rss><channel><item>{item}</item></channel></rss>"))
        };
        match path.split('?').next().unwrap() {
            _ if head.contains("\"v1\"") || head.contains(MODIFIED) => response(304, "A: b", ""),
            "/ferry" => feed("ETag: \"v1\"", "Ferry sinks", SANK),
            "/plant" => feed(&format!("Last-Modified: {MODIFIED}"), "Plant to close", PLANT),
            "/list" => {
                let host = head.lines().find_map(|line| line.strip_prefix("host: ")).unwrap();
                let outline = |name| format!("<outline xmlUrl=\"http://{host}/{name}\"/>");
                let outlines = ["ferry", "plant", "down"].map(outline).concat();
                response(200, "ETag: \"v1\"", format!("<opml><body>{outlines}</body></opml>"))
            }
            _ => response(503, "A: b", ""),
        }
    })
}

fn titles(stories: &Value) -> Vec<&str> {
    stories.as_array().unwrap().iter().map(|story| story["title"].as_str().unwrap()).collect()
}

fn conditional_requests(server: &Server) -> usize {
    server.requests().iter().filter(|head| head.contains("\nif-")).count()
}

#[test]
fn every_format_has_the_titles_and_all_the_sources() {
    let sandbox =
        Sandbox::new().with("item.jsonl", r#"{"id":"desk/9","title":"Bakery opens","text":"©"}"#);
    let digest = |options: &str| sandbox.run(&format!("digest morning {options}"));
    digest("fixtures/ferry/monday").text();
    let inputs = "fixtures/ferry/tuesday fixtures/crue/monday item.jsonl --sentences 1 --peek";
    let json = digest(&format!("{inputs} --format json")).json();
    assert_eq!(titles(&json["stories"]).len(), 3);
    for format in ["text", "markdown", "html"] {
        let page = digest(&format!("{inputs} --format {format}"));
        for story in json["stories"].as_array().unwrap() {
            let documents = story["documents"].as_array().unwrap().iter();
            let heading = story.get("headline").unwrap_or(&story["title"]);
            for text in documents.chain([heading]).chain(story.get("follows")) {
                assert!(page.text().contains(text.as_str().unwrap()), "{text} in {page:#?}");
            }
        }
    }
}

#[test]
fn the_order_of_inputs_and_the_threads_change_no_byte() {
    let run =
        |arguments: &str| Sandbox::new().run(&format!("digest morning --format html {arguments}"));
    let forwards = run("fixtures/ferry/monday fixtures/crue/monday --threads 1");
    assert_eq!(
        forwards.text(),
        run("fixtures/crue/monday fixtures/ferry/monday --threads 3").text()
    );
}

#[test]
fn a_feed_that_is_down_is_reported_and_loses_no_other() {
    let (sandbox, server) = (Sandbox::new(), feeds());
    let digest = |path| sandbox.run(&format!("digest morning {} --format json", server.url(path)));
    let first = digest("/list");
    first.says(0, &["/down", "503"]);
    assert_eq!(titles(&first.json()["stories"]), ["Ferry sinks", "Plant to close"]);
    assert_eq!(conditional_requests(&server), 0);
    assert_eq!(digest("/list").json()["status"], "nothing_new");
    assert_eq!(conditional_requests(&server), 2);

    digest("/down").says(1, &["/down", "503"]);
    let all_down = sandbox.run(&format!("digest morning {0}1 {0}2", server.url("/down")));
    assert!(all_down.code == Some(1) && all_down.stderr.contains("no input could be read"));
}

#[test]
fn not_modified_never_hides_what_was_not_shown() {
    let (sandbox, server) = (Sandbox::new(), feeds());
    let digest = |options: &str| -> Run {
        sandbox.run(&format!("digest morning {} {options}", server.url("/list")))
    };
    let told = |options: &str| {
        titles(&digest(&format!("--format json {options}")).json()["stories"]).join(", ")
    };
    assert_eq!(told("--peek"), "Ferry sinks, Plant to close");
    assert_eq!(digest("--words 2").text(), "");
    let capped = digest("--words 50 --stories 1");
    assert!(capped.text().contains("More\n- Plant to close") && !capped.text().contains(PLANT));
    assert_eq!(told("--stories 1"), "Plant to close");
    assert_eq!(conditional_requests(&server), 1);
    sandbox.run("memory undo morning").text();
    assert_eq!(told("--stories 1"), "Plant to close");
    assert_eq!(digest("--mark-read --format json").json()["marked_read"], 2);
}

#[test]
fn the_secrets_of_a_url_are_not_remembered() {
    let (sandbox, server) = (Sandbox::new(), feeds());
    let run =
        sandbox.run(&format!("digest morning http://ann:hush@{}/ferry?token=hush", server.host));
    assert!(run.text().contains(SANK));
    assert!(!sandbox.run("memory export").text().contains("hush"));
}
