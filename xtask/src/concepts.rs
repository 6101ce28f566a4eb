//! Fits the shipped concept model.

use std::path::PathBuf;

use anyhow::Result;
use rayon::prelude::*;
use tidings_formats::disk;
use tidings_lab::{Examples, fit};

use crate::embedded;

/// Fits the concept model of the default method.
#[derive(clap::Args)]
pub(crate) struct Args {
    /// Data sets with reference summaries
    #[arg(long, num_args = 1.., required = true, value_name = "SET")]
    data: Vec<PathBuf>,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let topics = args.data.iter().map(disk::load_data_set).collect::<Result<Vec<_>, _>>()?.concat();
    let examples = topics.par_iter().map(Examples::of).collect::<Result<Vec<_>, _>>()?;
    embedded::write("select/data/concepts.bin", &fit(&examples, 0)?.to_bytes())
}
