//! From a failure to one message and an exit code.

use std::{io::Write, process::ExitCode};

use crate::console::{self, ClosedPipe};

const BAD_USAGE: u8 = 2;

/// A fault in the command line that only shows after parsing it.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct Usage(pub(crate) String);

/// A failure that an earlier run has told of. It sets the exit code, and gives cron nothing to mail.
#[derive(Debug, thiserror::Error)]
#[error("the inputs are still failing")]
pub(crate) struct Told;

pub(crate) fn report(error: anyhow::Error) -> ExitCode {
    // The reader, such as `head`, has all that it wants.
    if error.is::<ClosedPipe>() {
        return ExitCode::SUCCESS;
    }
    if !error.is::<Told>() {
        console::say(format_args!("{error:#}"));
    }
    if error.is::<Usage>() { ExitCode::from(BAD_USAGE) } else { ExitCode::FAILURE }
}

/// Prints what clap has to say: the help, the version or a fault.
pub(crate) fn report_arguments(error: &clap::Error) -> ExitCode {
    let message = error.render();
    if !error.use_stderr() {
        let written = console::print(|out| match console::has_colour() {
            true => write!(out, "{}", message.ansi()),
            false => write!(out, "{message}"),
        });
        return written.map_or_else(report, |()| ExitCode::SUCCESS);
    }
    // It quotes the arguments, which a glob may have taken from anyone's file names.
    let lines: Vec<String> = message.to_string().lines().map(console::harmless).collect();
    let _ = writeln!(std::io::stderr(), "{}", lines.join("\n"));
    ExitCode::from(BAD_USAGE)
}
