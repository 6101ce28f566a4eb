//! `tidings batch`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use tidings_lab::summarize_topic;
use tidings_render::inert::json_line;

use crate::{
    console::Console,
    gather::{self, is_standard_input},
    options::Settings,
    topics,
};

#[derive(Debug, clap::Args)]
pub(crate) struct Batch {
    /// A data set: JSON Lines with one topic a line, - for standard input, or a folder
    topics: PathBuf,
    /// Report each topic that cannot be read or summarized, and go on without it
    #[arg(long)]
    keep_going: bool,
    #[command(flatten)]
    settings: Settings,
}

impl Batch {
    pub(super) fn run(self, console: &Console) -> Result<()> {
        let config = self.settings.config(console)?;
        let (mut read, mut answered) = (0, 0);
        console.during("summarizing topics", None, |console| {
            let summarize = move |topic| summarize_topic(topic, &config);
            topics::for_each(&self.topics, summarize, |lines| {
                read += 1;
                console.step();
                match lines {
                    Err(failure) if self.keep_going => {
                        console.warn(format_args!("skipped {failure:#}"));
                        Ok(())
                    }
                    lines => {
                        let lines = lines?;
                        answered += 1;
                        console.print(|out| lines.iter().try_for_each(|line| json_line(out, line)))
                    }
                }
            })
        })?;
        let name = gather::name(&self.topics);
        ensure!(read == 0 || answered > 0, "{name}: no topic could be summarized");
        if read == 0 {
            let empty = format!("{name}: the input is empty: it holds no topic");
            // A stream may well be empty, as one partition of a Spark job can be.
            ensure!(is_standard_input(&self.topics), empty);
            console.note(empty);
        }
        Ok(())
    }
}
