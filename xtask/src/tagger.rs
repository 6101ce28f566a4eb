//! Trains the English tagger, and scores it.

mod corpora;
mod evaluate;
mod examples;
mod gum_names;
mod lemmas;
mod lexicon;
mod penn;
mod perceptron;
mod train;

use std::path::PathBuf;

use anyhow::Result;
use tidings_text::tagger::training::Model;

/// Train the English tagger, and score it on the English Web Treebank.
#[derive(clap::Args)]
pub(crate) struct Args {
    /// The folder that holds gum-ccby, masc, wikigold and wnut17, and for scoring ud-en-ewt and uner-en.
    #[arg(long)]
    data: PathBuf,
    /// Train nothing: score the embedded model on this part of the treebank.
    #[arg(long, value_parser = ["dev", "test"])]
    score: Option<String>,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    match &args.score {
        Some(part) => evaluate::report(&Model::embedded(), &args.data, part),
        None => crate::embedded::write("text/data/tagger.bin", &train::train(&args.data)?),
    }
}
