//! Benchmarks, and the generators of every embedded table and model.

use clap::Parser;

/// Benchmarks, and the generators of every embedded table and model.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {}

fn main() {
    Task::parse();
}
