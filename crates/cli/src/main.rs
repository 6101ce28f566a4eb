//! The `tidings` binary.

use std::{env, process::ExitCode};

fn main() -> ExitCode {
    tidings_cli::main(env::args_os()).into()
}
