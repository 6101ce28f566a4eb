use serde_json::json;

use crate::{ARREST, SANK, STORM, sandbox::Sandbox};

pub(crate) const FERRY: &str = "update --known fixtures/ferry/monday --new fixtures/ferry/tuesday";

#[test]
fn an_update_tells_only_the_news_one_sentence_a_line() {
    let sandbox = Sandbox::new().with("old.txt", SANK).with("new.txt", format!("{SANK} {ARREST}"));
    let run = sandbox.run("update --known old.txt --new new.txt");
    assert_eq!((run.text(), &*run.stderr), (&*format!("{ARREST}\n"), ""));
}

#[test]
fn every_repeated_known_is_read() {
    let all = format!("{SANK} {ARREST} {STORM}");
    let sandbox = Sandbox::new().with("a.txt", SANK).with("b.txt", ARREST).with("c.txt", all);
    assert_eq!(sandbox.run("update --known a.txt --known b.txt --new c.txt").text().trim(), STORM);
}

#[test]
fn spans_point_into_the_text_that_extract_prints() {
    let sandbox = Sandbox::new();
    let documents = sandbox.run("extract fixtures/crue/tuesday").json_lines();
    let summary = sandbox.run("summarize fixtures/crue/tuesday --verbatim --format json").json();
    assert_eq!(summary["status"], "ok");
    for sentence in summary["sentences"].as_array().unwrap() {
        let document = documents.iter().find(|d| d["id"] == sentence["document"]).unwrap();
        let [start, end] = [0, 1].map(|at| sentence["spans"][0][at].as_u64().unwrap() as usize);
        let source = document["text"].as_str().unwrap()[start..end].split_whitespace();
        assert!(source.eq(sentence["text"].as_str().unwrap().split_whitespace()));
    }
}

#[test]
fn an_empty_summary_is_a_success_with_one_line_that_quiet_silences() {
    let sandbox = Sandbox::new().with("a.txt", SANK);
    for (arguments, status, words) in [
        ("update --known a.txt --new ./a.txt", "nothing_new", "nothing new"),
        ("summarize a.txt --words 2", "nothing_fits", "budget"),
        ("summarize a.txt --query volcano", "no_match", "query"),
    ] {
        let run = sandbox.run(arguments);
        run.says(0, &[words]);
        assert_eq!(run.text(), "");
        let run = sandbox.run(&format!("{arguments} --format json --quiet"));
        assert_eq!((run.json(), &*run.stderr), (json!({"status": status, "sentences": []}), ""));
    }
}

#[test]
fn each_budget_bounds_the_output() {
    let tokenizer = json!({
        "pre_tokenizer": {"type": "Split", "pattern": {"String": " "}, "behavior": "Isolated", "invert": false},
        "model": {"type": "WordLevel", "vocab": {"?": 0}, "unk_token": "?"},
    });
    let sandbox = Sandbox::new().with("tokenizer.json", tokenizer.to_string());
    let run = |budget: &str| sandbox.run(&format!("{FERRY} {budget}")).text().to_owned();
    let words = |text: &str| text.split_whitespace().count();
    assert!((20..=40).contains(&words(&run("--words 40"))));
    assert_eq!(run("--sentences 2").lines().count(), 2);
    assert!((100..=200).contains(&run("--chars 200").chars().count()));
    let all = words(&sandbox.run("extract fixtures/ferry/tuesday").column("text").join(" "));
    assert!((all / 40..=all / 20).contains(&words(&run("--ratio 0.05"))));
    // That tokenizer makes a token of each space too.
    assert!((15..=32).contains(&words(&run("--tokens 60 --tokenizer tokenizer.json"))));
}

#[test]
fn options_override_the_configuration_file() {
    let sandbox = Sandbox::new().with("my.toml", "\u{feff}method = 'lead'\r\nsentences = 1\r\n");
    let run = |options: &str| sandbox.run(&format!("{FERRY} {options}")).text().to_owned();
    assert_eq!(run("--config my.toml"), run("--method lead --sentences 1"));
    assert_eq!(run("--config my.toml --words 60"), run("--method lead --words 60"));
    assert_eq!(run("--config my.toml --method coverage"), run("--sentences 1"));
}

#[test]
fn the_order_of_files_and_the_number_of_threads_change_nothing() {
    let sandbox = Sandbox::new();
    let [a, b] = ["fixtures/ferry/monday", "fixtures/ferry/tuesday"];
    let one = sandbox.run(&format!("summarize {a} {b} --threads 1 --format html --explain"));
    let three = sandbox.run(&format!("summarize {b} {a} --threads 3 --format html --explain"));
    assert_eq!(one.text(), three.text());
}

#[test]
fn degenerate_text_gets_an_answer_in_every_format() {
    let sandbox = Sandbox::new();
    let unpunctuated = "ferry sinks near harbour seven dead";
    for (text, told) in [(SANK, SANK), (&[SANK; 3].join(" "), SANK), (unpunctuated, unpunctuated)] {
        assert_eq!(sandbox.pipe(text, "summarize -").text().trim(), told);
    }
    for text in ["It is. So it was. And the of.", "?!", SANK, unpunctuated] {
        for format in ["text", "markdown", "json", "html"] {
            let run = sandbox.pipe(text, &format!("summarize - --explain --format {format}"));
            assert!(!run.text().is_empty() || run.stderr.lines().count() == 1, "{run:?}");
        }
    }
}

#[test]
fn since_and_until_keep_the_documents_of_their_days_and_the_undated() {
    let record =
        |date: &str, text: &str| format!("{}\n", serde_json::json!({"date": date, "text": text}));
    let records = [
        record("2024-03-08", "Bakers across the region raised the price of bread."),
        record("2024-03-09T23:00:00Z", crate::SANK),
        record("2024-03-10", "Nurses at the county hospital voted for a strike."),
    ];
    let sandbox = Sandbox::new().with("a.jsonl", records.concat()).with("b.txt", crate::ARREST);
    let run = sandbox.run("summarize a.jsonl b.txt --since 2024-03-09 --until 2024-03-09");
    let mut told: Vec<&str> = run.text().lines().collect();
    told.sort_unstable();
    assert_eq!(told, [crate::SANK, crate::ARREST]);
}

#[test]
fn the_parameters_that_methods_prints_are_the_defaults_as_a_configuration() {
    let sandbox = Sandbox::new();
    for method in tidings::Method::all() {
        assert!(sandbox.run("methods").text().contains(method.about()));
        let printed = sandbox.run(&format!("methods {method}"));
        let config: tidings::Config = toml::from_str(printed.text()).unwrap();
        assert_eq!(
            (config.method, printed.text().matches(" = ").count() > method.parameters().len()),
            (method, true)
        );
        assert!(
            method.parameters().iter().all(|parameter| config.get(parameter) == parameter.default)
        );
    }
}
