use std::fs;

use crate::sandbox::Sandbox;

const TUNE: &str = "tune fixtures --method lia-update --evaluations 6 --population 2";

/// The scores after and before tuning, from a line of the report.
fn scores(report: &str, side: &str) -> Vec<f64> {
    let line = report.lines().find(|line| line.contains(side)).unwrap();
    line.split([' ', ',']).filter(|word| word.contains('.')).map(|n| n.parse().unwrap()).collect()
}

#[test]
fn tuning_reports_both_scores_and_writes_a_file_that_gives_them_again() {
    let sandbox = Sandbox::new();
    let run = sandbox.run(&format!("{TUNE} --output tuned.toml"));
    assert_eq!(run.text(), "");
    let training = scores(&run.stderr, "training");
    assert!(training[0] >= training[1]);
    let again = sandbox.run("tune fixtures --config tuned.toml --evaluations 1");
    for side in ["training", "validation"] {
        assert_eq!(scores(&again.stderr, side)[1], scores(&run.stderr, side)[0]);
    }
    let on_one_thread = sandbox.run(&format!("{TUNE} --threads 1"));
    assert_eq!(on_one_thread.text(), fs::read_to_string(sandbox.path("tuned.toml")).unwrap());
}

#[test]
fn kept_parameters_stay_out_of_the_search() {
    let run = Sandbox::new().run(&format!("{TUNE} --keep bag --folds 1"));
    assert!(run.text().contains("\nboost = ") && !run.text().contains("\nbag = "));
    assert!(run.stderr.contains("validation: no topic"));
}

#[test]
fn tuning_the_default_method_fits_a_model_that_a_summary_can_use() {
    let topic = crate::batch::topic("t", &[crate::SANK, crate::ARREST]);
    let sandbox = Sandbox::new().with("set.jsonl", topic).with("news.txt", crate::STORM);
    let run = sandbox.run("tune set.jsonl");
    assert!(run.text().contains("[coverage]\nmodel = ["));
    let run =
        sandbox.with("fitted.toml", run.text()).run("summarize news.txt --config fitted.toml");
    assert!(run.text().contains("storm"));
}

#[test]
fn what_cannot_be_tuned_is_refused_at_once() {
    let bare = r#"{"id":"t","batches":[{"id":"A","documents":[{"id":"d","text":"It rained."}]}]}"#;
    let sandbox = Sandbox::new().with("bare.jsonl", bare);
    sandbox.run("tune bare.jsonl").says(1, &["bare.jsonl", "reference"]);
    sandbox.run("tune fixtures --method lead").says(2, &["lead", "no parameters"]);
    sandbox.run("tune fixtures --method okapi --keep k2").says(2, &["k2", "k1, b"]);
    sandbox.run("tune fixtures --folds 2 --fold 3").says(2, &["from 1 to 2"]);
    sandbox.run("tune fixtures --output no/tuned.toml").says(1, &["no such folder"]);
}
