//! `tidings update`.

use anyhow::Result;
use tidings_render::Report;

use crate::{
    console::Console,
    options::{Output, Reading, Settings, Sides},
};

#[derive(Debug, clap::Args)]
pub(crate) struct Update {
    #[command(flatten)]
    pub(super) sides: Sides,
    #[command(flatten)]
    pub(super) settings: Settings,
    #[command(flatten)]
    pub(super) output: Output,
    #[command(flatten)]
    pub(super) reading: Reading,
}

impl Update {
    pub(super) fn run(self, heading: &str, console: &Console) -> Result<()> {
        let summarizer = self.output.summarizer(&self.settings, console)?;
        let (history, corpus) = self.sides.analyse(&summarizer, &self.reading, console)?;
        let summary = console.during("summarizing", None, |_| {
            summarizer.task(&history, &corpus).summary(summarizer.config())
        });
        let read = history.batches().iter().flat_map(|batch| batch.corpus.documents());
        let report = Report::of(heading, &summary, corpus.documents().iter().chain(read));
        let shown = self.output.show(&report, console);
        // The process ends next, which frees them much sooner.
        std::mem::forget((corpus, history));
        shown
    }
}
