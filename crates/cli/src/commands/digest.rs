//! `tidings digest`.

use anyhow::Result;
use tidings_memory::{Kind, Turn};
use tidings_render::Report;

use crate::{console::Console, remember::Remembering};

#[derive(Debug, clap::Args)]
pub(crate) struct Digest {
    /// Tell at most this many stories; the rest are listed by title, and stay new
    #[arg(long, value_name = "N", conflicts_with = "mark_read")]
    stories: Option<usize>,
    #[command(flatten)]
    remembering: Remembering,
}

impl Digest {
    pub(super) fn run(self, console: &Console) -> Result<()> {
        let Remembering { subject, output, .. } = &self.remembering;
        self.remembering.run(
            Kind::Digest,
            console,
            |turn: Turn, config, documents| turn.digest(config, documents, self.stories),
            |news| {
                output.show(
                    &Report::of_digest(&subject.name, news.output(), news.documents()),
                    console,
                )
            },
        )
    }
}
