use pulldown_cmark::{Event, Options, Parser, Tag};
use serde_json::json;

use crate::{SANK, batch::topic, sandbox::Sandbox};

const CODES: &str = "\u{1b}[31m\u{1b}]0;x\u{7}\u{9b}2J\u{202e}\u{2066}";
const MARKUP: &str = "<img src=x onerror=y> \"><b> ![a](b) [c](javascript:d) *e* `f` &lt;";

fn is_inert(text: &str) -> bool {
    !text.contains(['\u{1b}', '\u{7}', '\u{9b}', '\u{202e}', '\u{2066}'])
}

fn render(format: &str) -> String {
    let record = |id: &str, deaths: &str, link: &str| {
        let text = format!("The ferry {MARKUP} sank on Monday{CODES}, killing {deaths} people.");
        let [id, title] = [id, "# Ferry"].map(|start| format!("{start}{MARKUP}{CODES}.txt"));
        json!({"id": id, "title": title, "link": link, "text": text}).to_string()
    };
    let sandbox = Sandbox::new()
        .with("old.jsonl", record("old", "seven", ""))
        .with("new.jsonl", record("javascript:", "twelve", "javascript:alert(1)"));
    let update = "update --known old.jsonl --new new.jsonl --verbatim --explain --format";
    sandbox.run(&format!("{update} {format}")).text().to_owned()
}

#[test]
fn no_format_passes_on_escape_codes_or_overrides_of_direction() {
    for format in ["text", "markdown", "json", "html"] {
        let output = render(format);
        assert!(is_inert(&output) && output.contains("twelve people"), "{output}");
    }
}

#[test]
fn markup_stays_text_in_html() {
    let page = render("html");
    assert!(page.contains("&lt;img src=x onerror=y&gt; &quot;&gt;&lt;b&gt;"));
    assert!(page.contains("&amp;lt;") && !page.contains("<img"));
    assert!(page.split("href=\"").skip(1).all(|target| target.starts_with('#')));
}

#[test]
fn markup_stays_text_in_markdown() {
    let (markdown, mut text) = (render("markdown"), String::new());
    for event in Parser::new_ext(&markdown, Options::all() - Options::ENABLE_SMART_PUNCTUATION) {
        match event {
            Event::Text(part) => text.push_str(&part),
            Event::Start(Tag::Link { dest_url, .. }) => assert!(!dest_url.contains(':')),
            Event::Start(Tag::Image { .. })
            | Event::Html(_)
            | Event::InlineHtml(_)
            | Event::Code(_) => {
                panic!("{event:?} in {markdown}")
            }
            _ => {}
        }
    }
    assert!(text.contains(&format!("The ferry {MARKUP} sank")), "{text}");
    assert!(text.contains("# Ferry") && text.contains(&format!("javascript:{MARKUP}")), "{text}");
}

#[test]
fn messages_are_inert() {
    let config = format!("{} = 1", json!(CODES));
    let sandbox = Sandbox::new().with("my.toml", config);
    for arguments in ["summarize x@", "summarize --x@", "batch x@", "summarize - --config my.toml"]
    {
        let run = sandbox.run(&arguments.replace('@', CODES));
        assert!(run.code != Some(0) && !run.stderr.is_empty() && is_inert(&run.stderr), "{run:?}");
    }
}

#[test]
fn a_topic_id_comes_back_whole_but_escaped() {
    let run = Sandbox::new().pipe(&topic(CODES, &[SANK]), "batch -");
    assert!(is_inert(run.text()));
    assert_eq!(run.column("topic"), [CODES]);
}
