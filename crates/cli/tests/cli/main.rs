//! The binary, run as a user runs it.

mod batch;
mod cases;
mod diff;
mod digest;
mod explain;
mod failures;
mod feeds;
mod follow;
mod inert;
mod inputs;
mod judges;
mod mark;
mod rendering;
mod rouge;
#[cfg(unix)]
mod samples;
mod sandbox;
mod server;
mod structure;
mod summaries;
mod tune;
mod urls;

const SANK: &str = "A ferry sank near the harbour on Monday night, killing seven people.";
const ARREST: &str = "Police arrested the captain at his home on suspicion of negligence.";
const STORM: &str = "Forecasters expect another storm to reach the islands by Friday.";
