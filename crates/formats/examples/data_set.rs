//! Prints a data set, such as the folder of a DUC or TAC release, as JSON Lines of topics.
//!
//! `cargo run --example data_set -- DUC2007/ > duc2007.jsonl`

use std::io::Write;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut out = std::io::stdout().lock();
    for path in std::env::args_os().skip(1) {
        for topic in tidings_formats::disk::load_data_set(path).map_err(|e| e.to_string())? {
            writeln!(out, "{}", serde_json::to_string(&topic)?)?;
        }
    }
    Ok(())
}
