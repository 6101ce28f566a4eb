//! `tidings follow`.

use anyhow::Result;
use tidings::Document;
use tidings_memory::{Kind, Pending, Turn, Version};
use tidings_render::{Comparison, Report, change_line};

use super::diff::compare;
use crate::{console::Console, options::OutputFormat, remember::Remembering};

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
                let found = compare(old(run), new(run), budget.as_ref(), console)?;
                let mut recent = Vec::new();
                // A feed's reader may not look before the next run.
                if output.format == OutputFormat::Atom {
                    run.set_shown(found.changes().iter().map(|c| (c.document(), change_line(c))));
                    recent = run.recent()?;
                }
                let comparison = Comparison::new(&subject.name, &found, old(run).chain(new(run)));
                output.show_changes(&comparison.with_recent(&recent), console)
            });
        }
        remembering.run(Kind::Follow, console, Turn::follow, |run| {
            remembering.show(Report::of_follow(&subject.name, run), run, console)
        })
    }
}

fn old(run: &Pending<Vec<Version>>) -> impl Iterator<Item = &Document> {
    run.output().iter().filter_map(|version| version.old.as_ref())
}

fn new(run: &Pending<Vec<Version>>) -> impl Iterator<Item = &Document> {
    run.output().iter().map(|version| &version.new)
}
