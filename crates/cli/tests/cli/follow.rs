//! `follow` and `memory`.

use std::{io::Read, process::Child};

use crate::{
    ARREST, SANK, STORM,
    sandbox::{Run, Sandbox},
};

fn sandbox() -> Sandbox {
    let second = format!("{SANK} {ARREST}");
    Sandbox::new().with("1.txt", SANK).with("2.txt", second).with("3.txt", STORM)
}

fn line(sentence: &str) -> String {
    format!("{sentence}\n")
}

/// A run that has begun to write more than a pipe holds, and so waits with its turn in hand.
fn stalled(sandbox: Sandbox) -> (Sandbox, Child) {
    let record = serde_json::json!({"id": "long ".repeat(100_000), "text": SANK});
    let sandbox = sandbox.with("long.jsonl", record.to_string());
    let mut child = sandbox.command("follow ferry long.jsonl --format json").spawn().unwrap();
    child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    (sandbox, child)
}

#[test]
fn each_run_tells_what_is_new_since_the_last() {
    let sandbox = sandbox().with("empty/.keep", "");
    assert_eq!(sandbox.run("follow ferry 1.txt").text(), line(SANK));
    assert_eq!(sandbox.run("follow ferry 1.txt 2.txt").text(), line(ARREST));
    let again = sandbox.run("follow ferry 1.txt 2.txt");
    again.says(0, &["nothing new"]);
    assert_eq!(again.stdout, "");
    assert_eq!(sandbox.run("follow ferry empty --format json").json()["status"], "nothing_new");
    assert_eq!(sandbox.run("follow other 1.txt").text(), line(SANK));
    assert_eq!(sandbox.run("follow ferry 1.txt --memory own.db").text(), line(SANK));
}

#[test]
fn a_peek_creates_nothing_and_marking_read_shows_nothing() {
    let sandbox = sandbox();
    assert_eq!(sandbox.run("follow ferry 1.txt --peek").text(), line(SANK));
    sandbox.run("memory list").says(0, &["nothing is remembered"]);
    assert!(!sandbox.path("data").exists());
    assert_eq!(sandbox.run("follow ferry 1.txt --mark-read").text(), "");
    for _ in 0..2 {
        assert_eq!(sandbox.run("follow ferry 2.txt --peek").text(), line(ARREST));
    }
}

#[test]
fn the_budget_is_remembered() {
    let sandbox = sandbox();
    sandbox.run("follow ferry 3.txt --sentences 1").text();
    assert_eq!(sandbox.run("follow ferry 2.txt").text().lines().count(), 1);
}

#[test]
fn the_memory_is_listed_shown_undone_moved_and_forgotten() {
    let sandbox = sandbox();
    sandbox.run("follow ferry 1.txt").text();
    sandbox.run("follow ferry 2.txt").text();
    assert!(
        sandbox.run("memory list").text().ends_with("2 runs, 2 documents, 2 sentences shown\n")
    );
    assert!(sandbox.run("memory show ferry").text().ends_with(&format!("- {ARREST} (2.txt)\n")));

    sandbox.run("memory undo ferry").says(0, &["took back", "1 sentence"]);
    let updates = sandbox.run("memory show ferry --format json").json()["updates"].take();
    assert_eq!((updates[0]["sentences"][0]["text"].as_str(), updates.get(1)), (Some(SANK), None));

    let export = sandbox.run("memory export");
    sandbox.pipe(export.text(), "memory import - --memory new.db").says(0, &["imported 1 name"]);
    sandbox.pipe(export.text(), "memory import").says(1, &["ferry", "already"]);
    sandbox.run("memory import 1.txt").says(1, &["1.txt", "line 1"]);
    assert_eq!(sandbox.run("follow ferry 2.txt --memory new.db").text(), line(ARREST));

    sandbox.run("memory forget ferry").says(0, &["forgot"]);
    sandbox.run("memory show ferry").says(1, &["ferry", "nothing is remembered"]);
}

#[test]
fn mistakes_are_named() {
    let sandbox = sandbox();
    sandbox.run("follow 1.txt 2.txt").says(2, &["1.txt", "name"]);
    sandbox.run("follow ferry 1.txt --peek --mark-read").says(2, &["--peek"]);
    sandbox.run("follow ferry 1.txt --memory 2.txt").says(1, &["2.txt", "not a tidings memory"]);
    sandbox.run("follow ferry 1.txt missing.txt").says(1, &["missing.txt"]);
    assert_eq!(sandbox.run("follow ferry 1.txt").text(), line(SANK));
    sandbox.run("digest ferry 3.txt").says(1, &["ferry", "follow"]);
}

#[test]
fn a_stalled_run_holds_its_own_name_until_it_is_killed() {
    let (sandbox, mut child) = stalled(sandbox());
    sandbox.run("follow ferry 1.txt --wait 0.1").says(1, &["ferry", "another run"]);
    assert_eq!(sandbox.run("follow other 1.txt --wait 0").text(), line(SANK));
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(sandbox.run("follow ferry long.jsonl").text(), line(SANK));
}

#[test]
fn a_run_whose_pipe_is_closed_is_not_remembered() {
    let (sandbox, mut child) = stalled(sandbox());
    drop(child.stdout.take());
    Run::from(child.wait_with_output().unwrap()).says(0, &["not remembered"]);
    assert_eq!(sandbox.run("follow ferry long.jsonl").text(), line(SANK));
}

#[cfg(target_os = "linux")]
#[test]
fn a_run_whose_output_meets_a_full_disk_is_not_remembered() {
    let sandbox = sandbox();
    let full = std::fs::OpenOptions::new().write(true).open("/dev/full").unwrap();
    let output = sandbox.command("follow ferry 1.txt").stdout(full).output().unwrap();
    Run::from(output).says(1, &["standard output"]);
    assert_eq!(sandbox.run("follow ferry 1.txt").text(), line(SANK));
}
