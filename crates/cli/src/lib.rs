//! The `tidings` command: arguments in, a library call, a result out.

mod commands;
mod console;
mod failure;
mod gather;
mod options;
mod pipeline;
mod remember;
mod topics;
mod visits;

use std::{ffi::OsString, path::PathBuf};

use clap::{CommandFactory, Parser};

use crate::{commands::Command, console::Console};

/// More than any machine has cores, and few enough to start at once.
const MOST_THREADS: i64 = 1024;

/// Tells you what is new: a short summary of new documents that repeats nothing you have read.
#[derive(Debug, Parser)]
#[command(name = "tidings", version, max_term_width = 100)]
struct Arguments {
    #[command(subcommand)]
    command: Command,

    /// Work on this many threads [default: one for each core]
    #[arg(long, global = true, value_name = "N", help_heading = "General")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=MOST_THREADS))]
    threads: Option<u16>,

    /// Print only errors on standard error
    #[arg(long, global = true, help_heading = "General")]
    quiet: bool,

    /// Exit with 3 if nothing is new
    #[arg(long, global = true, help_heading = "General")]
    exit_code: bool,

    /// The file of follow, digest and memory [default: tidings/memory.db in your data folder]
    #[arg(long, global = true, value_name = "FILE", help_heading = "General")]
    memory: Option<PathBuf>,
}

/// Runs a command line, whose first word is the program's name, and gives its exit code.
///
/// It takes over the standard streams and rayon's global pool, so a process calls it once.
pub fn main(command_line: impl IntoIterator<Item = OsString>) -> u8 {
    match Arguments::try_parse_from(command_line) {
        Ok(arguments) => run(arguments).unwrap_or_else(failure::report),
        Err(error) => failure::report_arguments(&error),
    }
}

fn run(arguments: Arguments) -> anyhow::Result<u8> {
    if let Some(threads) = arguments.threads {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.into());
        // A pool of one starts no thread, so no work is ever handed over.
        if threads == 1 { pool.use_current_thread() } else { pool }.build_global()?;
    }
    let console = Console::new(arguments.quiet);
    arguments.command.run(&console, Arguments::command)?;
    Ok(if arguments.exit_code && console.is_nothing_new() {
        failure::NOTHING_NEW
    } else {
        failure::SUCCESS
    })
}
