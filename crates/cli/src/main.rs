//! The `tidings` command: arguments, files, HTTP, the terminal and rendering.

mod address;
mod commands;
mod console;
mod failure;
mod fetch;
mod gather;
mod inert;
mod options;
mod pipeline;
mod render;
mod topics;

use std::{num::NonZeroU16, process::ExitCode};

use clap::Parser;

use crate::{commands::Command, console::Console};

/// Tells you what is new: a short summary of new documents that repeats nothing you have read.
#[derive(Debug, Parser)]
#[command(name = "tidings", version, max_term_width = 100)]
struct Arguments {
    #[command(subcommand)]
    command: Command,

    /// Work on this many threads [default: one for each core]
    #[arg(long, global = true, value_name = "N", help_heading = "General")]
    threads: Option<NonZeroU16>,

    /// Print only errors on standard error
    #[arg(long, global = true, help_heading = "General")]
    quiet: bool,
}

fn main() -> ExitCode {
    match Arguments::try_parse() {
        Ok(arguments) => run(arguments).map_or_else(failure::report, |()| ExitCode::SUCCESS),
        Err(error) => failure::report_arguments(&error),
    }
}

fn run(arguments: Arguments) -> anyhow::Result<()> {
    if let Some(threads) = arguments.threads.map(NonZeroU16::get) {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.into());
        // A pool of one starts no thread, so no work is ever handed over.
        if threads == 1 { pool.use_current_thread() } else { pool }.build_global()?;
    }
    arguments.command.run(&Console::new(arguments.quiet))
}
