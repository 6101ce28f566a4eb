use serde_json::json;

use crate::{ARREST, SANK, STORM, sandbox::Sandbox};

#[test]
fn extract_prints_id_title_date_and_text() {
    let record = json!({"id": "a", "title": "Ferry", "date": "2024-03-09", "text": SANK});
    assert_eq!(Sandbox::new().pipe(&record.to_string(), "extract -").json(), record);
}

#[test]
fn different_documents_with_one_id_are_told_apart_as_in_extract() {
    let record = |date, text| json!({"id": "1", "date": date, "text": text}).to_string();
    let sandbox = Sandbox::new()
        .with("old.jsonl", record("2024-03-08", SANK))
        .with("new.jsonl", record("2024-03-09", ARREST));
    assert_eq!(sandbox.run("extract new.jsonl old.jsonl").column("id"), ["1", "1~2"]);
    let summary = sandbox.run("update --known old.jsonl --new new.jsonl --format json").json();
    assert_eq!(summary["sentences"][0]["document"], "1~2");
}

#[test]
fn an_empty_known_folder_means_that_nothing_is_known() {
    let sandbox = Sandbox::new().with("a.txt", SANK);
    std::fs::create_dir(sandbox.path("none")).unwrap();
    assert_eq!(sandbox.run("update --known none --new a.txt").text().trim(), SANK);
}

#[test]
fn files_passed_over_are_counted() {
    let sandbox =
        Sandbox::new().with("in/a.txt", SANK).with("in/.b.txt", STORM).with("in/c.bin", [0; 99]);
    let run = sandbox.run("extract in");
    run.says(0, &["passed over 2 files"]);
    assert_eq!(run.column("text"), [SANK]);
}

#[test]
fn an_unreadable_file_fails_the_run_unless_told_to_keep_going() {
    let sandbox = Sandbox::new().with("in/a.txt", SANK).with("in/b.pdf", "%PDF-1.4 torn");
    sandbox.run("summarize in").says(1, &["b.pdf"]);
    let run = sandbox.run("summarize in --keep-going");
    run.says(0, &["skipped", "b.pdf"]);
    assert_eq!(run.text().trim(), SANK);
}

#[test]
fn options_name_the_format_the_fields_and_the_order_of_dates() {
    let sandbox = Sandbox::new().with("a.txt", format!("k;w;h;u;b\nx;01/02/2024;Ferry;;{STORM}\n"));
    let read = "extract a.txt --input-format csv --id-field k --date-field w --title-field h \
                --link-field u --text-field b";
    sandbox.run(read).says(1, &["a.txt", "01/02/2024", "--date-order"]);
    assert_eq!(
        sandbox.run(&format!("{read} --date-order dmy")).json(),
        json!({"id": "x", "title": "Ferry", "date": "2024-02-01", "text": STORM})
    );
}
