use serde_json::json;

use crate::{batch::topic, sandbox::Sandbox};

fn sandbox() -> Sandbox {
    Sandbox::new()
        .with("set.jsonl", topic("t", &["The dam failed today.", "Engineers blame rain."]))
}

fn summary(batch: &str, summary: &str) -> String {
    format!("{}\n", json!({"topic": "t", "batch": batch, "summary": summary}))
}

#[test]
fn per_topic_lines_hold_recall_and_a_missing_summary_scores_zero() {
    let run = sandbox().pipe(&summary("A", "The dam fails."), "rouge set.jsonl - --per-topic");
    run.says(0, &["1 batch has no summary"]);
    let rows = run.json_lines();
    assert_eq!(
        (run.column("topic"), run.column("batch")),
        (vec!["t".into(); 2], vec!["A".into(), "B".into()])
    );
    assert_eq!((&rows[0]["ROUGE-1"], &rows[0]["ROUGE-2"]), (&json!(0.75), &json!(2.0 / 3.0)));
    assert!(["ROUGE-1", "ROUGE-2", "ROUGE-SU4"].iter().all(|key| rows[1][key] == 0.0));
}

#[test]
fn means_keep_initial_summaries_and_updates_apart() {
    let summaries = ["A", "B"].map(|batch| summary(batch, "The dam failed today.")).concat();
    let run = sandbox().pipe(&summaries, "rouge set.jsonl -");
    let (initial, update) = run.text().split_once("update").unwrap();
    assert!(
        initial.contains("ROUGE-2    1.0000  (1.0000 to 1.0000)") && !initial.contains("retold")
    );
    assert!(update.contains("ROUGE-2    0.0000") && update.contains("retold     1.0000"));
}

#[test]
fn summaries_that_do_not_pair_off_with_the_batches_are_reported() {
    let [a, b, c] = ["A", "B", "C"].map(|batch| summary(batch, "Rain."));
    sandbox().pipe(&format!("{a}{a}"), "rouge set.jsonl -").says(1, &["line 2", "second summary"]);
    sandbox().pipe(&format!("{a}{b}{c}"), "rouge set.jsonl -").says(0, &["1 summary matches no"]);
}
