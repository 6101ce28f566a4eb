//! The `cargo xtask` commands of the manual work.

use std::{fs, path::Path, process::Command};

/// The arguments of every such command that stands on a line of its own.
fn commands(root: &Path) -> Vec<Vec<String>> {
    let pages = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = pages.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    let text: String =
        pages.map(|path| fs::read_to_string(path).unwrap().replace("\\\n", " ")).collect();
    let lines =
        text.lines().filter_map(|line| line.strip_prefix("cargo xtask ")?.split('#').next());
    lines.map(|line| line.split_whitespace().map(String::from).collect()).collect()
}

/// The data that the manual names is not ours to ship, so benchmarks run on the fixtures in its
/// place. The other tasks rewrite embedded tables or need that very data, and are only parsed.
#[test]
fn every_benchmark_runs_and_every_other_task_parses() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let (commands, scratch) = (commands(root), tempfile::tempdir().unwrap());
    assert!(commands.len() > 5);
    fs::create_dir(scratch.path().join("docs")).unwrap();
    for command in commands {
        let runs = command[0] == "bench" && !command.iter().any(|argument| argument == "--peer");
        let arguments = command.iter().map(|argument| match argument.as_str() {
            data if data.starts_with('$') => root.join("fixtures").into_os_string(),
            "docs/papers.toml" => root.join(argument).into_os_string(),
            other => other.into(),
        });
        let mut xtask = Command::new(env!("CARGO_BIN_EXE_xtask"));
        xtask.current_dir(&scratch).args(arguments).args((!runs).then_some("--help"));
        let output = xtask.output().unwrap();
        assert!(
            output.status.success(),
            "{command:?}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        assert!(
            !runs || String::from_utf8_lossy(&output.stdout).contains("| update "),
            "{command:?}"
        );
    }
}
