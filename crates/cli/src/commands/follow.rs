//! `tidings follow`.

use anyhow::Result;
use tidings_memory::{Kind, Turn};
use tidings_render::Report;

use crate::{console::Console, remember::Remembering};

#[derive(Debug, clap::Args)]
pub(crate) struct Follow {
    /// List all that changed since the last version of each document, in place of a summary
    #[arg(long, conflicts_with_all = ["query", "method", "verbatim", "judge", "model", "explain", "mute", "full_text"])]
    diff: bool,
    #[command(flatten)]
    remembering: Remembering,
}

impl Follow {
    pub(super) fn run(mut self, console: &Console) -> Result<()> {
        self.remembering.whole_tables = self.diff;
        let remembering = &self.remembering;
        let Remembering { subject, output, settings, .. } = remembering;
        if self.diff {
            let budget = settings.config(console)?.budget;
            return remembering.run(Kind::Follow, console, Turn::versions, |run| {
                let old = run.output().iter().filter_map(|version| version.old.as_ref());
                let new = run.output().iter().map(|version| &version.new);
                output.show_changes(&subject.name, old, new, budget.as_ref(), console)
            });
        }
        remembering.run(Kind::Follow, console, Turn::follow, |run| {
            remembering.show(Report::of_follow(&subject.name, run), run, console)
        })
    }
}
