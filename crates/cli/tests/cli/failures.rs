use crate::{
    SANK,
    sandbox::{Run, Sandbox},
};

#[test]
fn bad_input_gets_one_message_with_the_file_and_the_cause() {
    let sandbox = Sandbox::new()
        .with("a.txt", SANK)
        .with("empty.txt", " \n")
        .with("blob.txt", [0, 1, 2, 3, 0, 0, 0, 255].repeat(20))
        .with("torn.jsonl", "{\"text\": \"Fine.\"}\n{\"text\": \n");
    for (arguments, words) in [
        ("summarize missing.txt", &["missing.txt"][..]),
        ("summarize empty.txt", &["empty.txt", "no text"]),
        ("summarize -", &["stdin", "no text"]),
        ("update --known a.txt --new empty.txt", &["empty.txt", "no text"]),
        ("update --known missing --new a.txt", &["missing"]),
        ("extract blob.txt", &["blob.txt", "binary"]),
        ("summarize torn.jsonl", &["torn.jsonl", "line 2"]),
        ("summarize a.txt --tokens 9 --tokenizer a.txt", &["a.txt", "tokenizer"]),
        ("summarize a.txt --config missing.toml", &["missing.toml"]),
        ("batch empty.txt", &["empty.txt", "no topic"]),
        ("batch blob.txt", &["blob.txt", "binary"]),
    ] {
        let run = sandbox.run(arguments);
        run.says(1, words);
        assert_eq!(run.stdout, "");
    }
}

#[test]
fn bad_usage_exits_2_and_says_what_is_valid() {
    let sandbox = Sandbox::new();
    for (options, words) in [
        ("--words 0", &["--words", "above 0"][..]),
        ("--sentences 0", &["above 0"]),
        ("--chars 0", &["above 0"]),
        ("--ratio 0", &["at most 1"]),
        ("--ratio NaN", &["at most 1"]),
        ("--words 5 --chars 50", &["--words", "--chars"]),
        ("--tokens 5", &["--tokenizer"]),
        ("--tokenizer t.json --words 5", &["--tokenizer"]),
        ("--method best", &["coverage", "cbseas"]),
        ("--language klingon", &["en, ", "fr, "]),
        ("--format pdf", &["markdown", "html"]),
        ("--input-format xls", &["csv", "docx"]),
        ("--threads 0", &["--threads"]),
        ("--threads 60000", &["--threads"]),
        ("--timeout 0", &["above 0"]),
        ("-", &["only once"]),
    ] {
        sandbox.run(&format!("summarize - {options}")).says(2, words);
    }
}

#[test]
fn a_bad_configuration_names_the_file_and_what_is_valid() {
    for (config, words) in [
        ("method = 'best'", "coverage"),
        ("wrods = 5", "words"),
        ("words = 0", "above 0"),
        ("[cbseas]\nwanted-length = -3", "a number from"),
        ("words = 5\nmethod = ", "line 2"),
    ] {
        let run = Sandbox::new().with("my.toml", config).pipe(SANK, "summarize - --config my.toml");
        run.says(1, &["my.toml", words]);
    }
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    for arguments in ["summarize fixtures/ferry/monday", "batch fixtures", "completions bash"] {
        let (sandbox, (reader, writer)) = (Sandbox::new(), std::io::pipe().unwrap());
        drop(reader);
        let run = Run::from(sandbox.command(arguments).stdout(writer).output().unwrap());
        assert_eq!((run.code, &*run.stderr), (Some(0), ""));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_a_failure() {
    for arguments in ["summarize fixtures/ferry/monday", "batch fixtures", "--help", "man"] {
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        let run = Run::from(Sandbox::new().command(arguments).stdout(full).output().unwrap());
        run.says(1, &["standard output", "No space left"]);
    }
}
