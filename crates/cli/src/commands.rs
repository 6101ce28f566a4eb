//! The commands, one file each.

mod batch;
mod completions;
mod diff;
mod digest;
mod extract;
mod follow;
mod man;
mod mark;
mod memory;
mod methods;
mod rouge;
mod summarize;
mod tune;
mod update;

use crate::console::Console;

#[derive(Debug, clap::Subcommand)]
pub(crate) enum Command {
    /// Summarize documents
    Summarize(summarize::Summarize),
    /// Summarize what new documents add to those already read
    Update(update::Update),
    /// Judge every new sentence, and show or drop those that are known
    Mark(mark::Mark),
    /// List every sentence, item and row that differs between two versions
    Diff(diff::Diff),
    /// Summarize what is new on one subject since the last run, and remember it
    Follow(follow::Follow),
    /// The same for mixed documents, sorted into stories
    Digest(digest::Digest),
    /// Inspect, undo, erase or move what follow and digest remember
    Memory(memory::Memory),
    /// Summarize every batch of a data set, as JSON Lines
    Batch(batch::Batch),
    /// Print the documents as they are read, as JSON Lines
    Extract(extract::Extract),
    /// Score summaries against a data set's references
    Rouge(rouge::Rouge),
    /// Fit a method to data sets, and write a file for --config
    Tune(tune::Tune),
    /// List the methods, or one's parameters
    Methods(methods::Methods),
    /// Print a shell's completion script
    Completions(completions::Completions),
    /// Print the manual page
    Man,
}

impl Command {
    /// `grammar` gives the whole command line, for the commands that describe it.
    pub(crate) fn run(
        self,
        console: &Console,
        grammar: fn() -> clap::Command,
    ) -> anyhow::Result<()> {
        match self {
            Self::Summarize(command) => command.run(console),
            Self::Update(command) => command.run("What is new", console),
            Self::Mark(command) => command.run(console),
            Self::Diff(command) => command.run(console),
            Self::Follow(command) => command.run(console),
            Self::Digest(command) => command.run(console),
            Self::Memory(command) => command.run(console),
            Self::Batch(command) => command.run(console),
            Self::Extract(command) => command.run(console),
            Self::Rouge(command) => command.run(console),
            Self::Tune(command) => command.run(console),
            Self::Methods(command) => command.run(console),
            Self::Completions(command) => command.run(grammar(), console),
            Self::Man => man::run(grammar(), console),
        }
    }
}
