//! Prints the documents in files and folders as JSON Lines. Without arguments it reads a sample.
//!
//! `cargo run --example extract --features full -- notes.md feeds/`

use std::io::Write;

use tidings_formats::{Error, Input, Options, disk};

const SAMPLE: &str = r#"{"Headline": "Bridge closed", "Published": "9 March 2024", "Body": "Two piers have cracks."}"#;

fn main() -> std::process::ExitCode {
    match run() {
        Ok(()) => 0.into(),
        Err(error) => {
            eprintln!("{error}");
            1.into()
        }
    }
}

fn run() -> Result<(), Error> {
    let paths: Vec<_> = std::env::args_os().skip(1).collect();
    let options = Options::default();
    let contents = match paths.is_empty() {
        true => Input::new("sample.json").read(SAMPLE.as_bytes(), &options)?,
        false => disk::read(paths, &options)?,
    };
    let mut out = std::io::stdout().lock();
    for document in &contents.documents {
        writeln!(out, "{}", serde_json::json!(document))?;
    }
    for feed in &contents.feeds {
        writeln!(out, "{}", serde_json::json!({ "feed": feed }))?;
    }
    Ok(())
}
