//! `tidings mark`.

use anyhow::{Result, ensure};
use tidings::{Language, News, Summarizer};
use tidings_render::{write_marks, write_unknown};

use crate::{
    console::Console,
    failure::Usage,
    options::{Judging, Output, Reading, Sides},
};

#[derive(Debug, clap::Args)]
#[command(mut_arg("explain", |flag| flag.hide(true)))]
pub(crate) struct Mark {
    #[command(flatten)]
    sides: Sides,
    /// Print the new documents without their known sentences, and with every other byte
    #[arg(long)]
    drop_known: bool,
    /// The language of all documents, such as en or fr [default: detected for each]
    #[arg(long, value_name = "CODE")]
    language: Option<Language>,
    #[command(flatten)]
    judging: Judging,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    reading: Reading,
}

impl Mark {
    pub(super) fn run(self, console: &Console) -> Result<()> {
        ensure!(!self.output.explain, Usage("mark gives its evidence without --explain".into()));
        let mut config = tidings::Config::default();
        config.language = self.language;
        self.judging.apply(&mut config, console)?;
        let summarizer = Summarizer::builder().config(config).build()?;
        let (history, corpus) = self.sides.analyse(&summarizer, &self.reading, console)?;
        let documents =
            console.during("judging", None, |_| summarizer.task(&history, &corpus).marks());
        let write = if self.drop_known { write_unknown } else { write_marks };
        console.print(|out| write(&documents, &self.output.options(), out))?;
        let mut marks = documents.iter().flat_map(|marked| &marked.marks);
        console.set_nothing_new(marks.all(|mark| mark.news == News::Known));
        Ok(())
    }
}
