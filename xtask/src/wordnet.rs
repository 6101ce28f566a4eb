//! Generates the WordNet table, and scores it.

mod database;
mod evaluate;
mod generate;

use std::path::PathBuf;

use anyhow::Result;

/// Generate the WordNet table, or score it against people's ratings of word pairs.
#[derive(clap::Args)]
pub(crate) struct Args {
    /// The folder that holds WordNet 3.0's data.*, *.exc and index.sense, or with --score the ratings.
    #[arg(long)]
    data: PathBuf,
    /// Generate nothing: score the embedded table on each EN-*.txt file of `word word rating` lines.
    #[arg(long)]
    score: bool,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    if args.score {
        return evaluate::report(&args.data);
    }
    let database = database::Database::read(&args.data)?;
    crate::embedded::write("similarity/data/wordnet.bin", &generate::table(&database))
}
