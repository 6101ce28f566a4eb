//! Generates the table of English word frequencies.

use std::{collections::BTreeMap, path::PathBuf};

use anyhow::Result;
use tidings_text::tables::{FrequencyTable, ZIPF_STEPS};

use crate::{embedded, masc};

/// Generate the table of English word frequencies.
#[derive(clap::Args)]
pub(crate) struct Args {
    /// The folder that holds masc/masc_tagged.zip.
    #[arg(long)]
    data: PathBuf,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let mut counts = BTreeMap::<String, u32>::new();
    let mut total = 0_u32;
    for sentence in masc::read(&args.data)? {
        let mut previous = String::new();
        for word in sentence {
            let word = word.text.to_lowercase();
            // The corpus splits "don't" in two, and word segmenters do not.
            let is_clitic = word == "n't" || word.starts_with('\'') && word.len() > 1;
            let counted = if is_clitic { previous + &word } else { word.clone() };
            if is_word(&counted) {
                total += u32::from(!is_clitic);
                *counts.entry(counted).or_default() += 1;
            }
            previous = word;
        }
    }
    let steps = |count: u32| {
        let zipf = (f64::from(count) * 1e9 / f64::from(total)).log10();
        (zipf * f64::from(ZIPF_STEPS)).round().min(255.0) as u64
    };
    println!("{} distinct words in {total}", counts.len());
    let entries = counts.into_iter().map(|(word, count)| (word, steps(count))).collect();
    embedded::write("text/data/frequency.bin", &FrequencyTable::build(&entries))
}

fn is_word(text: &str) -> bool {
    let is_short_number = text.len() <= 4 && text.parse::<u32>().is_ok();
    is_short_number
        || text.starts_with(char::is_alphabetic)
            && text.chars().all(|c| c.is_alphabetic() || c == '\'')
}
