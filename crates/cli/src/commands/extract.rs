//! `tidings extract`.

use std::path::PathBuf;

use tidings_render::inert::json_line;

use crate::{
    console::Console,
    gather::{self, require_text},
    options::Reading,
};

#[derive(Debug, clap::Args)]
pub(crate) struct Extract {
    /// A file, a folder, an http(s) URL, or - for standard input
    #[arg(required = true, value_name = "INPUT")]
    inputs: Vec<PathBuf>,
    #[command(flatten)]
    reading: Reading,
}

impl Extract {
    pub(super) fn run(self, console: &Console) -> anyhow::Result<()> {
        let documents =
            gather::batches(self.reading.gatherer(), &[&self.inputs], console)?.documents.remove(0);
        require_text(&documents, &self.inputs)?;
        console.print(|out| documents.iter().try_for_each(|document| json_line(out, document)))
    }
}
