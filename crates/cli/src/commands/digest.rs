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
    /// Put first the stories that have one of these words or phrases, parted by commas ("" for none)
    #[arg(long, value_name = "WORDS", value_delimiter = ',', help_heading = "Memory")]
    boost: Option<Vec<String>>,
    #[command(flatten)]
    remembering: Remembering,
}

impl Digest {
    pub(super) fn run(self, console: &Console) -> Result<()> {
        let Self { stories, boost, mut remembering } = self;
        remembering.boost = boost;
        remembering.run(
            Kind::Digest,
            console,
            |turn: Turn, config, documents| turn.digest(config, documents, stories),
            |run| remembering.show(Report::of_digest(&remembering.subject.name, run), run, console),
        )
    }
}
