use serde_json::Value;
use tidings::Method;

use crate::{ARREST, SANK, sandbox::Sandbox, summaries::FERRY};

fn list<'a>(value: &'a Value, key: &str) -> &'a [Value] {
    value[key].as_array().unwrap()
}

#[test]
fn every_method_is_explained_without_changing_its_summary() {
    let sandbox = Sandbox::new();
    for method in Method::all() {
        let run = |options| sandbox.run(&format!("{FERRY} --method {method} {options}")).json();
        let (plain, mut explained) = (run("--format json"), run("--format json --explain"));
        let explanation = explained.as_object_mut().unwrap().remove("explanation").unwrap();
        assert_eq!(explained, plain);
        let chosen = list(&explanation, "chosen");
        assert_eq!(chosen.len(), list(&plain, "sentences").len());
        assert!(chosen.iter().all(|sentence| sentence["reason"] == "chosen"), "{method}");
        assert!(chosen.iter().any(|sentence| sentence["score"].is_number()), "{method}");
        assert!(list(&explanation, "runners_up").iter().all(|other| other["reason"] != "chosen"));
        let clusters = list(&explanation, "clusters");
        assert_eq!(clusters.iter().any(|cluster| cluster["known"] == 0), method.name() == "cbseas");
    }
}

#[test]
fn each_runner_up_gets_the_reason_that_kept_it_out() {
    let long = format!("Engineers listed {}and more.", "bolts, ropes, ".repeat(20));
    let again = "Police have arrested the captain on suspicion of negligence.";
    let dangling = "He also refused to say where it had gone.";
    let notice = "Copyright 2024 Harbour Gazette, all rights reserved.";
    let new = [ARREST, again, dangling, SANK, &long, notice].join("\n\n");
    let sandbox = Sandbox::new().with("old.txt", SANK).with("new.txt", new);
    let update = "update --known old.txt --new new.txt --words 12 --explain";

    let summary = sandbox.run(&format!("{update} --format json")).json();
    let others = list(&summary["explanation"], "runners_up");
    let of = |text: &str| others.iter().find(|other| other["text"] == text).unwrap();
    assert_eq!(
        [again, dangling, SANK, &long, notice].map(|text| of(text)["reason"].as_str().unwrap()),
        ["redundant", "dangling", "known", "too_long", "boilerplate"]
    );
    assert_eq!(of(again)["with"]["text"], ARREST);
    assert_eq!(of(SANK)["known"]["document"], "old.txt");

    let run = sandbox.run(update);
    assert!(run.text().starts_with(&format!("{ARREST}\n\nWhy these\n")));
    assert!(run.text().contains(&format!("known from \"{SANK}\" (old.txt)")));
}

#[test]
fn an_explanation_stays_small_when_the_input_is_large() {
    let text: String =
        (0..5000).map(|n| format!("Crane c{n} lifted cargo k{n} at the quay. ")).collect();
    let sandbox = Sandbox::new().with("log.txt", text);
    let summary = sandbox.run("summarize log.txt --method lead --explain --format json").json();
    assert_eq!(summary["explanation"]["new_sentences"], 5000);
    assert!(list(&summary["explanation"], "sentences").len() < 2100);
}
