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
        let remembering = &self.remembering;
        remembering.run(Kind::Follow, console, Turn::follow, |run| {
            remembering.show(Report::of_follow(&remembering.subject.name, run), run, console)
        })
    }
}
