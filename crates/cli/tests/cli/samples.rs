//! Runs the manual's samples: each `console` or `sh` block that invokes `tidings`, and each
//! configuration, data set and job, in the order of its page and in one scratch folder for each page.
//!
//! Under a `$ ` prompt, what is shown must be what the command prints into a pipe, with its
//! messages; a line of `...` stands for any lines. With `TIDINGS_BLESS=1`, output that differs is
//! written into the page instead.

use std::{env, fs, ops::Range, path::Path};

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

use crate::sandbox::{BINARY, Run, Sandbox, workspace};

/// Commands that get, build or test the project, which has been done by the time that this runs.
const SET_UP: [&str; 3] = ["cargo ", "git ", "cd "];

#[derive(Debug, PartialEq)]
struct Sample {
    command: String,
    /// Where its output stands in the page.
    shown: Range<usize>,
}

fn samples(page: &str) -> Vec<Sample> {
    let blocks = Parser::new(page).into_offset_iter().filter_map(|(event, span)| match event {
        Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(kind))) => match &*kind {
            "console" => Some(commands(page, span, "$ ")),
            "sh" | "bash" | "shell" => Some(commands(page, span, "")),
            kind => {
                let body = page[span.clone()]
                    .trim_start_matches(|c| c != '\n')
                    .trim_end_matches(['`', '\n']);
                Some(vec![Sample {
                    command: use_of(kind, body.trim())?,
                    shown: span.end..span.end,
                }])
            }
        },
        _ => None,
    });
    let invokes = |sample: &Sample| sample.command.split([' ', '(']).any(|word| word == "tidings");
    blocks.filter(|block| block.iter().any(invokes)).flatten().collect()
}

/// The command that tries a block which is not itself for the shell.
fn use_of(kind: &str, body: &str) -> Option<String> {
    const TOPIC: &str = r#"{"id": 1, "batches": [{"id": "A", "documents": []}]}"#;
    Some(match kind {
        "toml" => format!(
            "cat > sample.toml <<'EOF'\n{body}\nEOF\n tidings summarize fixtures/ferry/monday --config sample.toml"
        ),
        "json" if body.contains("batches") => {
            format!("tr -d '\\n' <<'EOF' | tidings batch - | grep summary\n{body}\nEOF\n")
        }
        // A job's feed or page is a file here.
        "crontab" => {
            let is_remote = |word: &str| word.contains("://") || word.ends_with(".opml");
            let local = |word| if is_remote(word) { "fixtures/ferry/monday" } else { word };
            body.split(' ').skip(5).map(local).collect::<Vec<_>>().join(" ")
        }
        // The command that Spark pipes each partition through.
        "python" => {
            let piped = body.split_once(".pipe(\"")?.1.split('"').next()?;
            format!("echo '{TOPIC}' | {piped} | grep summary")
        }
        _ => return None,
    })
}

fn commands(page: &str, block: Range<usize>, prompt: &str) -> Vec<Sample> {
    let lines: Vec<&str> = page[block.clone()].split_inclusive('\n').collect();
    let (mut samples, mut at) = (Vec::<Sample>::new(), block.start + lines[0].len());
    for line in &lines[1..lines.len() - 1] {
        at += line.len();
        let unfinished = samples.last_mut().filter(|last| goes_on(&last.command));
        if let Some(last) = unfinished {
            *last = Sample { command: last.command.clone() + line, shown: at..at };
        } else if let Some(command) = line.trim_start().strip_prefix(prompt) {
            let command = command.replace("cargo run --release -- ", "tidings ");
            // NIST's data is not ours to ship.
            let command = command.replace("$TAC2008", "fixtures/ferry");
            samples.push(Sample { command, shown: at..at });
        } else if let Some(last) = samples.last_mut() {
            last.shown.end = at;
        }
    }
    samples.retain(|sample| !SET_UP.iter().any(|start| sample.command.starts_with(start)));
    samples
}

fn goes_on(command: &str) -> bool {
    let in_here_document = command.contains("<<") && !command.ends_with("\nEOF\n");
    in_here_document || command.trim_end().ends_with(['\\', '|'])
}

fn matches(shown: &[&str], printed: &[&str]) -> bool {
    match shown {
        [] => printed.is_empty(),
        ["..." | "…", rest @ ..] => (0..=printed.len()).any(|at| matches(rest, &printed[at..])),
        [line, rest @ ..] => printed.first() == Some(line) && matches(rest, &printed[1..]),
    }
}

fn lines(text: &str) -> Vec<&str> {
    text.trim_end().lines().map(str::trim).collect()
}

/// Runs a page's samples. It gives their faults, and the page with what they really print.
fn check(page: &str) -> (Vec<String>, String) {
    let (sandbox, mut faults, mut blessed, mut copied) = (Sandbox::new(), vec![], String::new(), 0);
    let folder = Path::new(BINARY).parent().unwrap().display();
    let papers = workspace().join("docs/papers.toml");
    for Sample { command, shown } in samples(page) {
        let command = command.replace("docs/papers.toml", &format!("'{}'", papers.display()));
        if command.contains("http://") || command.contains("https://") {
            faults.push(format!("{command}needs the network: show it in a `text` block"));
            continue;
        }
        let mut shell = sandbox.program("bash");
        shell.env("PATH", format!("{folder}:{}", env::var("PATH").unwrap()));
        shell.args(["-e", "-o", "pipefail", "-c", &format!("exec 2>&1\n{command}")]);
        let run = Run::from(shell.output().unwrap());
        let expected = lines(&page[shown.clone()]);
        if run.code != Some(0) {
            faults.push(format!("{command}fails:\n{}", run.stdout));
        } else if !expected.is_empty() && !matches(&expected, &lines(&run.stdout)) {
            faults.push(format!("{command}prints something else:\n{}", run.stdout));
            blessed.extend([&page[copied..shown.start], &run.stdout]);
            copied = shown.end;
        }
    }
    (faults, blessed + &page[copied..])
}

#[test]
fn every_sample_in_the_manual_runs_and_prints_what_it_shows() {
    let docs = fs::read_dir(workspace().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let readmes = ["README.md", "crates/cli/README.md"].map(|name| workspace().join(name));
    let is_page = |path: &Path| path.exists() && path.extension().is_some_and(|end| end == "md");
    let (mut report, mut count) = (String::new(), 0);
    for path in docs.chain(readmes).filter(|path| is_page(path)) {
        let page = fs::read_to_string(&path).unwrap();
        let (mut faults, blessed) = check(&page);
        if blessed != page && env::var_os("TIDINGS_BLESS").is_some() {
            fs::write(&path, &blessed).unwrap();
            faults = check(&blessed).0;
        }
        report.extend(faults.iter().map(|fault| format!("{}: {fault}\n", path.display())));
        count += samples(&page).len();
    }
    assert!(count > 0 && report.is_empty(), "{report}");
}

#[test]
fn a_sample_that_fails_or_shows_other_output_is_caught() {
    let page = |shown: &str| {
        format!(
            "```console\n$ echo 'Rain fell.' |\n  tidings extract - | cut -c3-4\n{shown}\n```\n"
        )
    };
    assert_eq!(check(&page("id")), (vec![], page("id")));
    assert_eq!(check(&page("...\nid")).0.len(), 0);
    let (faults, blessed) = check(&page("text"));
    assert_eq!((faults.len(), blessed), (1, page("id")));
    assert_eq!(check("```sh\ncargo test\ncargo run --release -- summarize none\n```").0.len(), 1);
}
