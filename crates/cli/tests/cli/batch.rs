use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

use crate::{ARREST, SANK, STORM, sandbox::Sandbox};

/// One line of a data set. Each text is a batch, and that batch's reference too.
pub(crate) fn topic(id: &str, texts: &[&str]) -> String {
    let batch = |(id, text): (char, &&str)| json!({"id": id, "documents": [{"id": id, "text": text}], "references": [text]});
    let batches: Vec<Value> = ('A'..).zip(texts).map(batch).collect();
    format!("{}\n", json!({"id": id, "language": "en", "word_limit": 15, "batches": batches}))
}

#[test]
fn a_batch_knows_the_earlier_batches_of_its_topic() {
    let run =
        Sandbox::new().pipe(&topic("t", &[SANK, &format!("{SANK} {ARREST}"), SANK]), "batch -");
    let line = |batch, summary| json!({"topic": "t", "batch": batch, "summary": summary});
    assert_eq!(run.json_lines(), [line("A", SANK), line("B", ARREST), line("C", "")]);
}

#[test]
fn a_budget_option_overrides_the_word_limit() {
    let (sandbox, topic) = (Sandbox::new(), topic("t", &[&format!("{SANK} {ARREST} {STORM}")]));
    let sentences = |options| sandbox.pipe(&topic, options).column("summary")[0].lines().count();
    assert_eq!((sentences("batch -"), sentences("batch - --words 100")), (1, 3));
}

#[test]
fn topics_come_out_in_input_order_on_any_number_of_threads() {
    let ids: Vec<String> = (0..150).rev().map(|id| id.to_string()).collect();
    let text = |at: usize| [SANK, ARREST, STORM].repeat(1 + at % 7).join(" ");
    let topics: String = ids.iter().enumerate().map(|(at, id)| topic(id, &[&text(at)])).collect();
    let sandbox = Sandbox::new().with("set.jsonl", topics);
    let run = sandbox.run("batch set.jsonl --threads 4");
    assert_eq!(run.column("topic"), ids);
    assert_eq!(run, sandbox.run("batch set.jsonl --threads 1"));
}

#[test]
fn each_answer_and_a_failure_arrive_while_the_input_is_still_open() {
    for threads in [1, 3] {
        let sandbox = Sandbox::new();
        let mut child = sandbox.command(&format!("batch - --threads {threads}")).spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        for text in [SANK, ARREST, STORM] {
            input.write_all(topic("t", &[text]).as_bytes()).unwrap();
            assert!(answers.next().unwrap().unwrap().contains(text));
        }
        input.write_all(b"{\n").unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(1));
    }
}

#[test]
fn a_malformed_line_ends_the_run_after_the_answers_before_it_unless_told_to_keep_going() {
    let topics = [topic("a", &[SANK]), "{\"id\":\n".into(), topic("c", &[SANK])].concat();
    let sandbox = Sandbox::new().with("set.jsonl", topics);
    let run = sandbox.run("batch set.jsonl");
    run.says(1, &["set.jsonl", "line 2"]);
    assert_eq!(run.stdout.lines().count(), 1);
    assert_eq!(sandbox.run("batch set.jsonl --keep-going").column("topic"), ["a", "c"]);
}

#[test]
fn an_empty_stream_is_no_failure() {
    Sandbox::new().run("batch -").says(0, &["no topic"]);
}
