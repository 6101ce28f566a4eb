//! The commands, one file each.

mod batch;
mod completions;
mod extract;
mod man;
mod rouge;
mod summarize;
mod update;

use crate::console::Console;

#[derive(Debug, clap::Subcommand)]
pub(crate) enum Command {
    /// Summarize documents
    Summarize(summarize::Summarize),
    /// Summarize what new documents add to those already read
    Update(update::Update),
    /// Summarize every batch of a data set, as JSON Lines
    Batch(batch::Batch),
    /// Print the documents as they are read, as JSON Lines
    Extract(extract::Extract),
    /// Score summaries against a data set's references
    Rouge(rouge::Rouge),
    /// Print a shell's completion script
    Completions(completions::Completions),
    /// Print the manual page
    Man,
}

impl Command {
    pub(crate) fn run(self, console: &Console) -> anyhow::Result<()> {
        match self {
            Self::Summarize(command) => command.run(console),
            Self::Update(command) => command.run(console),
            Self::Batch(command) => command.run(console),
            Self::Extract(command) => command.run(console),
            Self::Rouge(command) => command.run(console),
            Self::Completions(command) => command.run(console),
            Self::Man => man::run(console),
        }
    }
}
