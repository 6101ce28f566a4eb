//! Fits the default judge of what is new, and cross-validates it.

pub(crate) mod cases;
pub(crate) mod fit;
pub(crate) mod labels;
pub(crate) mod report;

use std::path::PathBuf;

use anyhow::{Context, Result};
use rayon::prelude::*;
use tidings_update::{Evidence, LexicalModel};

use self::cases::Labelled;

/// Fits the default judge on the `train` split, and prints what it gives on held-out folds of that.
#[derive(clap::Args)]
pub(crate) struct Args {
    /// A folder with sentences.jsonl, pairs.jsonl and paws.jsonl
    #[arg(long, value_name = "DIR")]
    pub(crate) labels: PathBuf,
    /// The data sets that hold the labelled sentences
    #[arg(long, num_args = 1.., required = true, value_name = "SET")]
    pub(crate) data: Vec<PathBuf>,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let updates = labels::read_training(&args.labels, &args.data)?;
    let crowded = cases::crowded_histories(&updates);
    let cases = cases::all(&updates, &crowded);
    let all: Vec<(&Labelled<'_>, Evidence)> =
        cases.par_iter().map(|labelled| (labelled, Evidence::of(&labelled.case))).collect();

    let mut held_out = Vec::new();
    for fold in 0..cases::FOLDS {
        let bytes =
            fit::networks(&all.iter().filter(|one| one.0.fold() != fold).collect::<Vec<_>>());
        let model = LexicalModel::from_bytes(&bytes).context("a kind of label is missing")?;
        let own = all.iter().filter(|one| one.0.fold() == fold);
        held_out.extend(own.map(|(labelled, evidence)| (*labelled, model.judge(evidence))));
    }
    report::print(&held_out);
    crate::embedded::write("update/data/judge.bin", &fit::networks(&all.iter().collect::<Vec<_>>()))
}
