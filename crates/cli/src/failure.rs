//! From a failure to one message and an exit code.

use std::io::Write;

use crate::console::{self, ClosedPipe};

pub(crate) const SUCCESS: u8 = 0;
const FAILURE: u8 = 1;
const BAD_USAGE: u8 = 2;
pub(crate) const NOTHING_NEW: u8 = 3;

/// A fault in the command line that only shows after parsing it.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct Usage(pub(crate) String);

/// A failure that an earlier run has told of. It sets the exit code, and gives cron nothing to mail.
#[derive(Debug, thiserror::Error)]
#[error("the inputs are still failing")]
pub(crate) struct Told;

pub(crate) fn report(error: anyhow::Error) -> u8 {
    // The reader, such as `head`, has all that it wants.
    if error.is::<ClosedPipe>() {
        return SUCCESS;
    }
    if !error.is::<Told>() {
        console::say(format_args!("{error:#}"));
    }
    if error.is::<Usage>() { BAD_USAGE } else { FAILURE }
}

/// Prints what clap has to say: the help, the version or a fault.
pub(crate) fn report_arguments(error: &clap::Error) -> u8 {
    let message = error.render();
    if !error.use_stderr() {
        let written = console::print(|out| match console::has_colour() {
            true => write!(out, "{}", message.ansi()),
            false => write!(out, "{message}"),
        });
        return written.map_or_else(report, |()| SUCCESS);
    }
    // It quotes the arguments, which a glob may have taken from anyone's file names.
    let lines: Vec<String> = message.to_string().lines().map(console::harmless).collect();
    let _ = writeln!(std::io::stderr(), "{}", lines.join("\n"));
    BAD_USAGE
}
