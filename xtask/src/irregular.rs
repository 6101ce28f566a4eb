//! Generates the table of irregular English forms that ROUGE looks up before it stems.

use std::{collections::BTreeMap, fs, path::PathBuf};

use anyhow::{Context, Result};

use crate::embedded;

/// A later list overrides an earlier one, so that "better" and "best" become "good", not "well".
const LISTS: [&str; 4] = ["noun.exc", "adv.exc", "verb.exc", "adj.exc"];

/// ROUGE-1.5.5 uses the lists of WordNet 2.0, which lack these forms.
const ADDED_SINCE: [&str; 6] =
    ["ashes", "cognosenti", "halfpence", "lisente", "morses", "staretsy"];

/// Generate ROUGE's table of irregular English forms.
#[derive(clap::Args)]
pub(crate) struct Args {
    /// The folder that holds WordNet 3.0's noun.exc, verb.exc, adj.exc and adv.exc.
    #[arg(long)]
    data: PathBuf,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let mut lines = BTreeMap::new();
    for list in LISTS {
        let file = args.data.join(list);
        let text =
            fs::read_to_string(&file).with_context(|| format!("cannot read {}", file.display()))?;
        for mut words in text.lines().map(str::split_whitespace) {
            if let (Some(form), Some(base)) = (words.next(), words.next())
                && form.bytes().all(|byte| byte.is_ascii_alphanumeric())
                && !ADDED_SINCE.contains(&form)
            {
                lines.insert(form.to_owned(), format!("{form} {base}\n"));
            }
        }
    }
    embedded::write("eval/data/irregular.txt", lines.into_values().collect::<String>().as_bytes())
}
