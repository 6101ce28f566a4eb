use serde_json::json;

use crate::{ARREST, SANK, sandbox::Sandbox, summaries::FERRY};

#[test]
fn markdown_links_each_citation_to_its_source() {
    let link = "https://news.example/a_(b)";
    let record = json!({"title": "Arrest", "date": "2024-03-09", "link": link, "text": ARREST});
    let sandbox = Sandbox::new().with("a.json", record.to_string()).with("b.txt", SANK);
    let target = "https://news.example/a_%28b%29";
    assert_eq!(
        sandbox.run("summarize a.json --format markdown").text(),
        format!(
            "- {ARREST} [\\[1\\]]({target})\n\nSources:\n\n- \\[1\\] [Arrest]({target}), 2024-03-09\n"
        )
    );
    assert!(sandbox.run("summarize b.txt --format markdown").text().contains("[\\[1\\]](b.txt)"));
}

#[test]
fn a_page_loads_nothing_and_every_link_in_it_leads_to_one_place() {
    let run = Sandbox::new().run(&format!("{FERRY} --format html --explain"));
    let page = run.text();
    assert!(["<script", "<link", "src=", "url(", "@import"].iter().all(|tag| !page.contains(tag)));
    let targets: Vec<_> =
        page.split("href=\"#").skip(1).flat_map(|s| s.split('"').next()).collect();
    assert!(targets.len() > 5);
    assert!(targets.iter().all(|id| page.matches(&format!(" id=\"{id}\"")).count() == 1));
}

#[test]
fn a_page_marks_known_revised_and_new_sentences_and_adds_scores_only_to_explain() {
    let old = format!("{SANK} The harbour will stay closed until the wreck has been raised.");
    let new = format!("{} {ARREST}", old.replace("seven", "twelve"));
    let sandbox = Sandbox::new().with("old.txt", old).with("new.txt", new);
    let run = |options| sandbox.run(&format!("update --known old.txt --new new.txt {options}"));
    let (page, explained) = (run("--format html"), run("--format html --explain --method cbseas"));
    let class = |words: &str| {
        let span = page.text().split("<span id=").find(|span| {
            span.starts_with('"') && span.split(['>', '<']).nth(1).unwrap().contains(words)
        });
        span.unwrap().split('"').nth(3).unwrap()
    };
    assert_eq!(
        ["twelve", "wreck", "captain"].map(class),
        ["revised chosen", "known", "new chosen"]
    );
    for extra in ["class=\"score\"", "<svg"] {
        assert!(explained.text().contains(extra) && !page.text().contains(extra));
    }
}

#[test]
fn completions_and_the_manual_know_every_command_s_options() {
    let sandbox = Sandbox::new();
    for arguments in ["completions bash", "completions zsh", "completions fish", "man"] {
        let text = sandbox.run(arguments).text().replace('\\', "");
        assert!(["known", "per-topic", "tokenizer"].iter().all(|name| text.contains(name)));
    }
}
