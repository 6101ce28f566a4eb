//! `tidings follow`.

use anyhow::Result;
use tidings_memory::{Kind, Turn};
use tidings_render::Report;

use crate::{console::Console, remember::Remembering};

#[derive(Debug, clap::Args)]
pub(crate) struct Follow {
    #[command(flatten)]
    remembering: Remembering,
}

impl Follow {
    pub(super) fn run(self, console: &Console) -> Result<()> {
        let Remembering { subject, output, .. } = &self.remembering;
        self.remembering.run(Kind::Follow, console, Turn::follow, |pending| {
            let report = Report::of(&subject.name, pending.output(), pending.documents());
            output.show(&report.followed(), console)
        })
    }
}
